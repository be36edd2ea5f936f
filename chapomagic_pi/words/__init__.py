"""All that the box says, and its translations in `locale/`.

Words are declared in English with what they name: a label, a setting, a trouble, a caption or a
spoken line.
"""

import gettext
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..host.declaring_questions import Question
from ..host.labels import ForCharacter, ForLanguage, ForSeat, Label
from ..host.speech.lines import NAMES
from ..labelled import Labelled, Line
from ..languages import LANGUAGES
from ..referee.wire import Fault
from ..settings.options import SETTINGS
from ..settings.setting import Setting
from ..troubles import Found, Trouble
from ..units import MS
from .captions import FAULTS, Caption
from .spoken_lines import LABELS, QUESTIONS, every_line

LOCALE = Path(__file__).with_name("locale")
DOMAIN = "chapomagic-pi"


Phrase = Labelled | Question[...] | Label | Trouble | Fault | str


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)


def english(what: Phrase) -> str:
    match what:
        case str():
            return what
        case Fault():
            return FAULTS[what]
        case Labelled() | Question() | Setting() | Trouble():
            return what.title
        case Found(trouble):
            return trouble.title
        case ForSeat(action):
            return action.title
        case ForLanguage(code):
            return LANGUAGES[code].name
        case ForCharacter(character=character):
            return NAMES[character].wordings[0]


def translate(what: Phrase, language: str) -> str:
    return _catalogue(language).gettext(english(what))


def everything() -> Iterator[Phrase]:
    """What a translation must have."""
    yield from (*Caption, *Fault, *LABELS, *QUESTIONS)
    for trouble in Trouble:
        yield from (trouble, trouble.fix)
    for setting in SETTINGS:
        yield setting
        yield from setting.names.values()
    for line in every_line():
        yield from (wording for wording in line.wordings if not wording.isdigit())


def spoken(line: Line, language: str) -> list[str]:
    """Each wording, as it is rendered into a clip. A name is called out."""
    end = "!" if line in NAMES.values() else ""
    return [translate(text, language) + end for text in line.wordings]


def milliseconds(time: int, language: str) -> str:
    """Cut, not rounded, so that a dead heat never shows the margin that would have decided it."""
    tenths = time * 10 // MS
    point = LANGUAGES[language].decimal_point
    fraction = f"{point}{tenths % 10}" if tenths < 1_000 else ""
    return f"{tenths // 10}{fraction}\u00a0ms"
