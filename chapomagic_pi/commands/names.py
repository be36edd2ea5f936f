"""Checks the names that a family gives the animals under [names] in the settings file.

These checks need the translations and the fonts, which `settings/` may not import.
"""

from contextlib import suppress
from difflib import get_close_matches

from ..game.entries import ANIMALS
from ..languages import LANGUAGES
from ..text import quoted


def check_name(animal: str, name: str) -> None:
    """Raise ValueError if `animal` is not one of the animals, or the screen cannot draw `name`."""
    if animal not in ANIMALS:
        raise ValueError(f"{quoted(f'names.{animal}')} is not a character; {_hint(animal, name)}")
    if letters := _lacking(name):
        raise ValueError(
            f"names.{animal} has {quoted(letters)}, which the screen cannot draw; "
            "spell the name another way, and save the file as UTF-8"
        )


def _lacking(name: str) -> str:
    """Return the letters of a name that the screen cannot draw. Without pygame, return ""."""
    # The installer runs `configure` before apt has fetched pygame, and again afterwards.
    with suppress(ImportError):
        if not name.isascii():
            from ..screen.engine.lettering import lacking

            return lacking(name)
    return ""


def _hint(key: str, name: str) -> str:
    """Suggest what was meant by a line `key = name` whose key is not one of the animals."""
    from ..host.speech.lines import NAMES
    from ..words import translate  # slow to import, and `run` has yet to show a picture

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
