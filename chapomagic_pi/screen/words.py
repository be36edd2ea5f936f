"""Everything that the screen says. The translations are in `locale/`."""

import gettext
from enum import Enum
from functools import cache
from pathlib import Path

from ..table.view import Fault, Pick
from ..units import MS
from .status import Alert

LOCALE = Path(__file__).with_name("locale")
DOMAIN = "chapomagic-pi"
LANGUAGE_NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}


class Say(Enum):
    TAP_TO_JOIN = "Tap to join"
    HOLD_TO_START = "Hold to start"
    YOUNGEST = "The youngest starts"
    NEEDS_TWO = "One more player, please!"
    DEAL = "3 cards each"
    CARRY_ON = "Carry on with the saved game"
    YOUR_TURN = "Your turn"
    PLAY_ON = "Cards in the deck"
    LAST_CARDS = "Last cards!"
    UNDONE = "Taken back"
    IS_IT_THE_HAT = "Is it the hat?"
    LAST = "Last! Card under the deck"
    FALSE_KNOCK = "No hat! Card under the deck"
    DEAD_HEAT = "Dead heat! Nobody pays"
    NO_CARD = "No card to lose!"
    VOID = "This one does not count"
    WINNER = "Winner!"
    WINNERS = "You share the win!"
    HOLD_TO_PLAY_AGAIN = "Hold to play again"
    FASTEST = "Fastest hand"
    CLOSEST = "Closest finish"
    NEXT = "Next"
    CHOOSE = "Choose"
    ONE_MORE = "One more"
    DONE = "Done"
    WHAT_HAPPENED = "What happened?"
    ASK_NEW_GAME = "Start a new game?"
    ASK_POWER_OFF = "Switch off?"
    ASK_RECOUNT = "Is this right?"
    TOO_MANY = "Too many cards!"
    NONE_YET = "None yet"
    PRESSES = "Presses"
    BOUNCE = "Bounce"
    STRAYS = "Strays"
    GOODBYE = "Good night! Unplug in 20 seconds"
    FLAT = "Lying flat"
    UPRIGHT = "Standing up"


PICKS = {
    Pick.START: "Start",
    Pick.WON: "A card won!",
    Pick.MISSED: "Missed",
    Pick.UNDO: "Undo",
    Pick.MENU: "Menu",
    Pick.AGAIN: "Play again",
    Pick.BACK: "Back",
    Pick.RECOUNT: "Count again",
    Pick.NEW_GAME: "New game",
    Pick.HELP: "How to play",
    Pick.RECORDS: "Family records",
    Pick.SETTINGS: "Settings",
    Pick.BUTTON_TEST: "Button test",
    Pick.POWER_OFF: "Switch off",
    Pick.CARDS: "Number of cards",
    Pick.FOLLOW_TURNS: "Show whose turn",
    Pick.GENTLE: "Gentle pace",
    Pick.VOLUME: "Volume",
    Pick.LAYOUT: "Screen",
    Pick.LANGUAGE: "Language",
    Pick.FEWER: "One fewer",
    Pick.MORE: "One more",
    Pick.YES: "Yes",
    Pick.NO: "No",
    Pick.COUNT: "Tap once for each card won",
    Pick.WAS_HAT: "It was the hat",
    Pick.WAS_NO_HAT: "It was not the hat",
    Pick.NO_KNOCK: "Nobody knocked",
    Pick.LEAVE_IT: "Leave it",
    Pick.SLAM: "The hat? Slam!",
    Pick.HOLD: "Won a card? Hold!",
    Pick.YELLOW: "Everyone passes their pile left",
    Pick.GREEN: "Shuffle your pile",
    Pick.BLUE: "The new card goes in the middle",
    Pick.WINS: "Games won",
    Pick.CLOSEST: "Closest finishes",
}
FAULTS = {
    Fault.STUCK: "This button is stuck",
    Fault.NOISY: "Check this button's wire",
    Fault.LOST: "I missed a press",
}
ALERTS = {
    Alert.SETTINGS: "Check the settings file",
    Alert.UNSAVED: "Scores are not being saved",
    Alert.DAMAGED: "The saved games were damaged",
}


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)


def english(what: Say | Pick | Fault | Alert) -> str:
    if isinstance(what, Say):
        return what.value
    if isinstance(what, Pick):
        return PICKS[what]
    return FAULTS[what] if isinstance(what, Fault) else ALERTS[what]


def translate(what: Say | Pick | Fault | Alert, language: str) -> str:
    return _catalogue(language).gettext(english(what))


def milliseconds(time: int, language: str) -> str:
    """Cut, not rounded, so that a dead heat never shows the margin that would have decided it."""
    tenths = time * 10 // MS
    point = "." if language == "en" else ","
    return f"{tenths // 10}{f'{point}{tenths % 10}' * (tenths < 1_000)}\u00a0ms"
