"""All that the box says, and its translations in `locale/`.

A phrase is an enum's member whose value is its English. The table's own are in `table/labels.py`.
"""

import gettext
from collections.abc import Iterator
from enum import Enum
from functools import cache
from pathlib import Path

from ..game.feats import Feat
from ..settings.options import SETTINGS
from ..settings.setting import Saying, Setting
from ..table.input.line import Fault
from ..table.labels import (
    Deed,
    Drill,
    ForCharacter,
    ForSeat,
    Item,
    Label,
    Lesson,
    Prompt,
    Reading,
    Topic,
    Why,
)
from ..table.troubles import Found, Trouble
from ..table.view import Just
from ..units import MS
from .lines import NAMES, Line, every_line

LOCALE = Path(__file__).with_name("locale")
DOMAIN = "chapomagic-pi"
LANGUAGE_NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}


class Say(Enum):
    TAP_WHEN_READY = "Ready? Tap"
    WE_KNOW_IT = "We know it"
    NEW_INSTEAD = "New game? Keep holding"
    SO_CLOSE = "So close!"
    WINNER = "Winner!"
    WINNERS = "You share the win!"
    CARRY_ON = "Carry on with the saved game"
    STARTS = "You start"
    DECK_EMPTY = "Deck empty? Keep holding"
    CARDS_LEFT = "Cards left? Keep holding"
    KNOCKED = "Somebody knocked"
    KEEP_HOLDING = "Keep holding"
    LET_GO = "Let go!"
    HOLD_AGAIN = "Won a card? Hold again!"
    COUNT = "Tap once for each card won"
    WORN = "Worn"
    LAST = "Last! Card under the deck"
    FALSE_KNOCK = "No hat! Card under the deck"
    DEAD_HEAT = "Dead heat! Nobody pays"
    NO_CARD = "No card to lose!"
    TAKE_BACK = "Take your card back"
    VOID = "This one does not count"
    BEST = "Best score"
    NEXT = "Next"
    CHOOSE = "Choose"
    TOO_MANY = "Too many cards!"
    NONE_YET = "None yet"
    PRESSES = "Presses"
    BOUNCE = "Bounce"
    CARDS = "Cards"
    PRESS_BIG = "Press the big button"
    PRESS_SMALL = "Press the card button"
    OR_WAIT = "Or wait if there is none"
    STRAYS = "Strays"
    STILL_PLAYING = "Still playing? Press your button!"
    GOODBYE = "Good night! Unplug in 20 seconds"


FAULTS = {
    Fault.STUCK: "This button is stuck",
    Fault.NOISY: "Check this button's wire",
    Fault.LOST: "I missed a press",
    Fault.UNPLUGGED: "This button is unplugged",
}
Phrase = Say | Trouble | Fault | Label | Topic | Drill | Just | Deed | Why | Feat | Prompt | str


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)


def english(what: Phrase) -> str:
    match what:
        case str():
            return what
        case Fault():
            return FAULTS[what]
        case Setting() | Trouble():
            return what.title
        case Found(trouble):
            return trouble.title
        case ForSeat(deed):
            return deed.value
        case ForCharacter(character=character):
            return NAMES[character].wordings[0]
    return str(what.value)


def translate(what: Phrase, language: str) -> str:
    return _catalogue(language).gettext(english(what))


def everything() -> Iterator[Phrase]:
    """What a translation must have."""
    for kind in (Say, Fault, Item, Reading, Lesson, Topic, Drill, Just, Deed):
        yield from kind
    yield from (*Why, *Feat, *Prompt)
    for trouble in Trouble:
        yield from (trouble, trouble.fix)
    for setting in SETTINGS:
        yield setting
        yield from setting.names.values()
    for line in every_line():
        yield from line.wordings


def spoken(line: Line | Saying, language: str) -> list[str]:
    """Each wording, as it is rendered into a clip. A name is called out."""
    end = "!" if line in NAMES.values() else ""
    return [translate(text, language) + end for text in line.wordings]


def milliseconds(time: int, language: str) -> str:
    """Cut, not rounded, so that a dead heat never shows the margin that would have decided it."""
    tenths = time * 10 // MS
    point = "." if language == "en" else ","
    fraction = f"{point}{tenths % 10}" if tenths < 1_000 else ""
    return f"{tenths // 10}{fraction}\u00a0ms"
