"""What menus can offer. A member's value is what it is called in English."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from ..game.entries import Character, Seat
from ..settings.setting import Setting
from .troubles import Found


class Topic(Enum):
    """A page of the menu."""

    MENU = "Menu"
    WHAT_HAPPENED = "What really happened?"
    GROWN_UPS = "Grown-ups"
    CONFIRM = "Is this right?"
    PLAYERS = "Who is playing?"
    NEW_GAME = "Start a new game?"
    POWER_OFF = "Switch off?"
    SETTINGS = "Settings"
    CARDS = "Number of cards"
    HELP = "How to play"
    RECORDS = "Family records"
    AFRESH = "Start afresh"
    SURE = "Start afresh? No game is deleted"
    BUTTON_TEST = "Button test"
    CHECKUP = "Check-up"


class Item(Enum):
    BACK = "Back"
    MENU = "Menu"
    START = "Start"
    AGAIN = "Play again"
    CARD = "A card won!"
    RECOUNT = "Count the cards"
    DONE = "Done"
    ONE_FEWER = "One card fewer for me"
    ONE_MORE = "One card more for me"
    DECK_EMPTY = "The deck is empty"
    CARDS_LEFT = "The deck is not empty"
    GROWN_UPS = "Grown-ups"
    PLAYERS = "Players"
    NEW_GAME = "New game"
    POWER_OFF = "Switch off"
    SETTINGS = "Settings"
    HELP = "How to play"
    COACH = "Teach us"
    PRACTICE = "Practise"
    RECORDS = "Family records"
    BUTTON_TEST = "Button test"
    CHECKUP = "Check-up"
    ALL_WELL = "I found nothing wrong"
    USB_BUTTONS = "USB buttons"
    FEWER = "One fewer"
    MORE = "One more"
    YES = "Yes"
    NO = "No"
    WINS = "Games won"
    CLOSEST = "Closest finishes"
    AFRESH = "Start afresh"


class Reading(Enum):
    """Another way to take the latest presses."""

    ONLY_A_CARD = "I only won a card"
    FALSE_KNOCK = "It was a false knock"
    CARD = "It was a card"
    HAT = "It was the hat"
    NO_HAT = "It was not the hat"
    NOTHING = "Nothing happened"


class Lesson(Enum):
    DEAL = "3 cards each"
    MEMORISE = "Remember them, and keep their order"
    NAME = "Name the colour, and turn it over"
    KEEP = "Right: keep it. Wrong: under the deck"
    HOLD = "Won a card? Hold!"
    TOUCH = "Won a card? Touch!"
    BUTTON = "Won a card? Small button!"
    KEY = "Won a card? Card key!"
    DRAW = "Draw a card: under your pile"
    SLAM = "The hat? Slam!"
    FORFEIT = "The last gives a card back"
    FOOLED = "Wrong knock: a card back"
    NO_CARD = "No card? You lose nothing"
    SYMBOL = "First draw, then the sign"
    YELLOW = "Pass left, and look"
    GREEN = "Shuffle, and look"
    BLUE = "Look, and put it in the middle"
    WINNER = "Most cards wins"


class Prompt(Enum):
    """The one thing that the host asks for between games."""

    PRESS = "Press your button!"
    ANYBODY = "Anybody else?"
    START = "The youngest holds"
    OFFER = "Shall I teach you?"
    DEAL = "3 cards each"
    MEMORISE = "Remember them, and keep their order"
    SLAM = "The hat? Slam!"
    READY = "You are ready to play!"
    AGAIN = "Hold to play again"


class Drill(Enum):
    """A step of the practice."""

    SLAM = "The hat? Slam!"
    CARD = "Won a card? Hold!"
    WAIT = "No hat? Hands still!"
    PRAISE = "Well done!"
    READY = "You are ready to play!"


class Why(Enum):
    """A long press won no card."""

    TOO_SOON = "Too soon after the hat"
    TOO_QUICK = "Too quick"
    SAME_CARD = "You have your card"
    KNOCK = "That was a knock"
    NO_DECK = "The deck is empty"


class Deed(Enum):
    LEAVE = "Not playing"
    SIT_OUT = "Sit out"
    JOIN = "Join in"
    MORE = "One more"
    FEWER = "One fewer"


@dataclass(frozen=True)
class ForSeat:
    deed: Deed
    seat: Seat


@dataclass(frozen=True)
class ForCharacter:
    """Its page of the records, or else the choice to start that afresh."""

    character: Character
    afresh: bool = False


Label = Item | Reading | Lesson | ForSeat | ForCharacter | Found | Setting[Any]
