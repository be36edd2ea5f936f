"""What there is to show of play. The host adds scenes of his own."""

from dataclasses import dataclass

from ..game.entries import Knock, Seat
from ..labelled import Labelled
from .equipment import CardInput
from .wire import Fault


class Headline(Labelled):
    """What has just happened in play, other than a verdict."""

    WON = ("A card won!", ("cards.card_with", 1))
    UNDONE = ("Taken back", "icons.undo")
    PAID_ALREADY = ("Nobody pays twice", "icons.smile")


class WhyNoCard(Labelled):
    """A long press won no card."""

    TOO_SOON = ("Too soon after the hat", "props.hourglass")
    TOO_QUICK = ("Too quick", "props.hourglass")
    SAME_CARD = ("You have your card", "icons.tick")
    KNOCK = ("That was a knock", "props.slam")
    NO_DECK = ("The deck is empty", "cards.no_card")


class Goal(Labelled):
    """What a hand earns by staying down."""

    CARD = ("A card won!", ("cards.card_with", 1))
    MENU = ("Menu", "icons.menu")


@dataclass(frozen=True)
class Ring:
    """A hand is down, and at `full` it will have earned its goal."""

    seat: Seat
    since: int
    full: int
    goal: Labelled


@dataclass(frozen=True)
class NoCard:
    """A hand stayed down and won nothing. A `CardInput` says that cards are entered another way."""

    seat: Seat
    since: int
    why: WhyNoCard | CardInput
    again: bool  # another hold would win one


Gauge = Ring | NoCard


@dataclass(frozen=True)
class Scene:
    """What fills the middle of the screen."""

    since: int  # when it began, for animation


@dataclass(frozen=True)
class Deal(Scene):
    """Play begins, with any magic cards and who starts, or else it is resumed."""

    resumed: bool


@dataclass(frozen=True)
class Turn(Scene):
    """Between knocks, with nothing to tell."""

    may_end: Seat | None = None  # who is shown how to end the game


@dataclass(frozen=True)
class News(Scene):
    headline: Labelled
    seat: Seat | None = None


@dataclass(frozen=True)
class Countdown(Scene):
    ends: int
    knocked: tuple[Seat, ...]


@dataclass(frozen=True)
class Verdict(Scene):
    knock: Knock
    payers: tuple[Seat, ...]  # those at fault who have a card, as far as the box knows
    doubted: bool = False  # it may have been the hat


@dataclass(frozen=True)
class Refund(Scene):
    """These seats take a forfeit back. The rest of the news follows, at its own `since`."""

    seats: tuple[Seat, ...]
    then: Verdict | News


@dataclass(frozen=True)
class Void(Scene):
    seat: Seat
    fault: Fault
