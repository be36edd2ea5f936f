"""Describes what the screen should show during play. Times are in nanoseconds.

These are plain records, which `screen/` draws. `host/view.py` adds the scenes outside play.
"""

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
    """A reason, shown on the screen, why a long press won no card."""

    TOO_SOON = ("Too soon after the hat", "props.hourglass")
    TOO_QUICK = ("Too quick", "props.hourglass")
    SAME_CARD = ("You have your card", "icons.tick")
    KNOCK = ("That was a knock", "props.slam")
    NO_DECK = ("The deck is empty", "cards.no_card")


class Goal(Labelled):
    """What a player earns by keeping the button down until its ring is full."""

    CARD = ("A card won!", ("cards.card_with", 1))
    MENU = ("Menu", "icons.menu")


@dataclass(frozen=True)
class Ring:
    """A progress ring for a held button. It appears at `since`.

    At `full` the hand has earned the thing that `goal` names, such as a card or the menu.
    """

    seat: Seat
    since: int
    full: int
    goal: Labelled


@dataclass(frozen=True)
class NoCard:
    """A notice that a seat held its button and won no card.

    If `why` is a `CardInput`, the notice shows that cards are entered in that way instead.
    """

    seat: Seat
    since: int
    why: WhyNoCard | CardInput
    again: bool  # whether another hold would win the card


# A gauge is the feedback on one seat's hold, which is shown in addition to the scene.
Gauge = Ring | NoCard


@dataclass(frozen=True)
class Scene:
    """What fills the middle of the screen."""

    since: int  # when the scene began, for animation


@dataclass(frozen=True)
class Deal(Scene):
    """The scene that opens play. It shows any magic cards and who starts, unless play resumes."""

    resumed: bool


@dataclass(frozen=True)
class Turn(Scene):
    """The ordinary scene of play, shown while there is no round and no news."""

    may_end: Seat | None = None  # the player who is being shown how to end the game, if any


@dataclass(frozen=True)
class News(Scene):
    """The scene that reports an event other than a verdict, such as a won card."""

    headline: Labelled
    seat: Seat | None = None


@dataclass(frozen=True)
class Countdown(Scene):
    """The scene of an open round, which shows who has knocked and when the round closes."""

    ends: int
    knocked: tuple[Seat, ...]


@dataclass(frozen=True)
class Verdict(Scene):
    """The scene that shows how a round was judged, and who pays."""

    knock: Knock
    payers: tuple[Seat, ...]  # the seats at fault that have a card, as far as the box knows
    doubted: bool = False  # two of three knocked, so the third may have missed the hat


@dataclass(frozen=True)
class Refund(Scene):
    """The scene in which these seats get a forfeited card back.

    The scene `then` follows at the time `then.since`.
    """

    seats: tuple[Seat, ...]
    then: Verdict | News


@dataclass(frozen=True)
class Void(Scene):
    """The scene that says that a round does not count, because this seat's button is faulty."""

    seat: Seat
    fault: Fault
