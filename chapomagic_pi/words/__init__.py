"""This folder gathers all that the box says or shows in words, and translates it.

Words are declared in English beside what they name, such as a label, a setting, a trouble, a
caption or a spoken line. Their translations are in `locale/`. The folder also describes games for
the log and for the commands.

This code may use the game, the settings, the referee and the host, but nothing that draws, plays
sound or stores games. Start reading at `translate` in this file.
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
    """Return the English text of a phrase, which is also the key to its translations."""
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
    """Return a phrase's text in this language, or in English if it has no translation."""
    return _catalogue(language).gettext(english(what))


def everything() -> Iterator[Phrase]:
    """Yield every phrase that must be translated for a language to be complete."""
    yield from (*Caption, *Fault, *LABELS, *QUESTIONS)
    for trouble in Trouble:
        yield from (trouble, trouble.fix)
    for setting in SETTINGS:
        yield setting
        yield from setting.names.values()
    for line in every_line():
        yield from (wording for wording in line.wordings if not wording.isdigit())


def spoken(line: Line, language: str) -> list[str]:
    """Return each wording of a line in this language, as the text from which its clip is made.

    A player's name gets an exclamation mark, so that the voice calls it out.
    """
    end = "!" if line in NAMES.values() else ""
    return [translate(text, language) + end for text in line.wordings]


def milliseconds(time: int, language: str) -> str:
    """Format a time in nanoseconds as text such as "12.3 ms", with no decimal from 100 ms up.

    The number is cut rather than rounded, so that a dead heat never shows a margin that would have
    decided it.
    """
    tenths = time * 10 // MS
    point = LANGUAGES[language].decimal_point
    fraction = f"{point}{tenths % 10}" if tenths < 1_000 else ""
    return f"{tenths // 10}{fraction}\u00a0ms"
