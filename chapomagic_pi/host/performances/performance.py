"""A performance follows a script of steps.

Each step shows cards, says its words to the end, and may then wait for presses.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ...game.entries import Knock, Seat
from ...labelled import Labelled
from ...referee.cues import CardWon, Pressed
from ...referee.equipment import CardInput
from ...referee.inputs import CardPress
from ...referee.mode import Press, PressLength
from ...referee.scenes import Goal
from ...referee.transitions import Transition
from ...referee.wire import Down, Up
from ...units import SECOND
from ..acts import Face
from ..inputs import ItemTouch
from ..labels import Item
from ..modes.mode import HostMode
from ..sitting.sitting import Sitting
from ..speech.lines import Utterance
from ..view import RabbitsCards

AFTER_AN_ANSWER = 1 * SECOND


class Wants(Enum):
    """The answer that a step waits for, which lets the step end early."""

    NOTHING = auto()
    CARD = auto()  # the step's seat enters a card
    KNOCKS = auto()  # every player knocks


@dataclass(frozen=True)
class Step:
    """One moment of a performance: what is said, which cards are shown and how long it waits."""

    act: Labelled
    cards: tuple[Face, ...] = ()
    seat: Seat | None = None  # the player whom the step is for
    wait: int = 0  # the nanoseconds for which the step goes on after its words
    wants: Wants = Wants.NOTHING
    race: Knock | None = None


@dataclass(frozen=True)
class ToInterrupt(Transition):
    """Leads to a short menu, from which the performance can be resumed or stopped."""

    performance: "Performance"
    opener: Seat | None


@dataclass(frozen=True)
class Resume(Transition):
    """Leads back to an interrupted performance, at the start of the step that it had reached."""

    performance: "Performance"


class Performance(HostMode[Press]):
    """The base of the modes in which the rabbit follows a script with cards of his own."""

    is_a_contest = True

    def __init__(self, sitting: Sitting, at: int) -> None:
        super().__init__(sitting, at)
        self._script = self.script()
        self._begin(next(self._script), at)

    def script(self) -> Iterator[Step]:
        """Yield the performance's steps in order.

        The generator resumes when a step has ended, so it can read `knocks` and `answered` to learn
        what the players did in that step.
        """
        raise NotImplementedError

    def leave(self) -> Transition:
        """Return the transition to take when the script has ended."""
        raise NotImplementedError

    def abandon(self) -> Transition:
        """Return the transition to take when the players stop the performance early."""
        return self.leave()

    def resume(self, at: int) -> "Performance":
        """Begin the interrupted step again at this time, and return this mode."""
        self.presses.clear()
        self._begin(self.step, at)
        return self

    def _begin(self, step: Step, at: int) -> None:
        """Make this step the current one, say its lines and work out when it ends."""
        self.step, self.since = step, at
        self.knocks: dict[Seat, int] = {}
        self.answered: Seat | None = None
        lines = (Utterance(line, step.seat if line.addressed else None) for line in step.act.lines)
        self._said = self.voice.say(*lines) if step.act.lines else at
        self._ends = self._said + step.wait

    def _answer(self, seat: Seat, at: int) -> None:
        """Note that this seat gave the awaited answer, and end the step soon after its words."""
        self.answered, self._ends = seat, max(self._said, at + AFTER_AN_ANSWER)

    def down(self, press: Down) -> None:
        seat = press.seat
        self.in_hand.tell(Pressed(seat, may_knock=False))
        takes = self._may_take(seat) and self.in_hand.card_input is CardInput.HOLD
        self.presses[seat] = Press(seat, press.at, Goal.CARD if takes else None)
        if seat not in self.knocks:
            self.knocks[seat] = press.at
            self.knocked(seat, press.at)

    def knocked(self, seat: Seat, at: int) -> None:
        """Handle a seat's first press in this step, which may complete the awaited knocks."""
        if self.step.wants is Wants.KNOCKS and len(self.knocks) == len(self.seats):
            self._answer(seat, at)

    def lengthened(self, press: Press, at: int) -> None:
        if press.length is PressLength.LONG and press.goal is Goal.CARD:
            press.goal = None
            self.card(CardPress(at, press.seat))

    def released(self, press: Press, release: Up) -> Transition | None:
        return ToInterrupt(self, press.seat) if press.length is PressLength.MENU else None

    def _may_take(self, seat: Seat) -> bool:
        """Tell whether the current step is still waiting for this seat to enter a card."""
        return self.step.wants is Wants.CARD and seat == self.step.seat and not self.answered

    def card(self, press: CardPress) -> None:
        if self._may_take(press.seat):
            self.in_hand.tell(CardWon(press.seat))
            self._answer(press.seat, press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        return ToInterrupt(self, None) if touch.label is Item.MENU else None

    def timer(self) -> int | None:
        """Return the time at which the step ends, or None while a child is holding for a card."""
        answering = any(p.goal and p.length < PressLength.MENU for p in self.presses.values())
        return None if answering else self._ends

    def on_timer(self, at: int) -> Transition | None:
        step = next(self._script, None)
        if step is None:
            return self.leave()
        self._begin(step, at)
        return None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.sitting.players

    def scene(self, now: int) -> RabbitsCards:
        step = self.step
        taken = step.wants is Wants.CARD and bool(self.answered)
        return RabbitsCards(self.since, step.act, step.cards, step.seat, step.race, taken)
