"""Checks the family's names against what the settings cannot know: the languages and the fonts."""

from collections.abc import Mapping
from difflib import get_close_matches

from ..errors import UserError
from ..game.entries import ANIMALS, Character
from ..languages import LANGUAGES
from ..screen.engine.lettering import lacking
from ..text import quoted
from ..words import translate
from ..words.lines import NAMES


def check_names(names: Mapping[Character, str], source: object) -> None:
    for character, name in names.items():
        if character not in ANIMALS:
            key = quoted(f"names.{character}")
            raise UserError(f"{source}: {key} is not a character; {_hint(character, name)}")
        if letters := lacking(name):
            raise UserError(
                f"{source}: names.{character} has {quoted(letters)}, which the screen cannot "
                "draw; spell the name another way"
            )


def _hint(key: str, name: str) -> str:
    animals = {
        translate(NAMES[animal].wordings[0], language).lower(): animal
        for animal in ANIMALS
        for language in LANGUAGES
    }
    if name.lower() in animals:
        return f"the character comes first, as in {animals[name.lower()]} = NAME"
    for close in get_close_matches(key[:50], animals, 1, 0.7):
        return f"did you mean {animals[close]}? The keys are English in every language"
    return f"they are {', '.join(ANIMALS)}"
