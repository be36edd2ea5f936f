"""The dial of earlier releases, on which the length of a hold chose an action.

While a button was held, the dial moved through four sectors, and letting go chose the current one.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto

from ...game.entries import Seat
from ...host.modes.mode import HostMode
from ...host.sitting.sitting import Sitting
from ...referee.mode import Press
from ...referee.transitions import Transition
from ...referee.wire import Up, Wire
from .settings import OldOptions, OldTiming


class Dialled(Enum):
    """An action that letting go of the button can choose on the dial."""

    NOTHING = auto()
    YES = auto()
    WON = auto()
    MISSED = auto()
    UNDO = auto()
    MENU = auto()
    AGAIN = auto()


@dataclass(frozen=True)
class Dial:
    """A press that is turning the dial, with what letting go chooses in each of its sectors."""

    seat: Seat
    since: int
    choices: tuple[Dialled, ...]


class DialMode(HostMode[Press], ABC):
    """The base of the old modes in which a short press is a tap and a longer one turns the dial.

    A subclass calls `hold` for each press that it follows, and then gets `tapped` or `chose`.
    """

    def __init__(self, sitting: Sitting, at: int) -> None:
        super().__init__(sitting, at)
        self.held: dict[Seat, Dial] = {}

    @property
    def options(self) -> OldOptions:
        assert isinstance(self.in_hand.options, OldOptions)
        return self.in_hand.options

    @property
    def pace(self) -> OldTiming:
        assert isinstance(self.in_hand.pace, OldTiming)
        return self.in_hand.pace

    @abstractmethod
    def tapped(self, seat: Seat, started: int, at: int) -> None:
        """Handle a press, from the time `started` to `at`, that was too short to turn the dial."""

    @abstractmethod
    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        """Handle the choice that a seat made on the dial by holding from `started` until `at`.

        Return a transition if the choice ends this mode, and otherwise None.
        """

    def deadline(self) -> int | None:
        """Return the time at which `on_deadline` should next be called, if there is one."""
        return None

    def on_deadline(self, at: int) -> Transition | None:
        """Do what was due at the time that `deadline` gave, and return any transition."""
        return None

    def hold(self, seat: Seat, at: int, *choices: Dialled) -> None:
        """Start the dial for a press that began at `at`, with one choice for each sector."""
        self.held[seat] = Dial(seat, at, choices)

    def up(self, release: Up) -> Transition | None:
        dial = self.held.pop(release.seat, None)
        if dial is None:
            return None
        pace, length = self.pace, release.at - dial.since
        if length < pace.short:
            self.tapped(dial.seat, dial.since, release.at)
            return None
        ends = (pace.won_until, pace.missed_until, pace.undo_until, pace.menu_until)
        reached = (choice for choice, end in zip(dial.choices, ends, strict=True) if length < end)
        choice = next(reached, Dialled.NOTHING)
        if choice is Dialled.NOTHING:
            return None
        return self.chose(dial.seat, choice, dial.since, release.at)

    def cancel(self, seat: Seat) -> None:
        self.held.pop(seat, None)

    def presses_wait_for(self, lifting: Wire) -> bool:
        """Tell whether the hand that is lifting chooses on the dial, so new presses must wait.

        It chooses if its seat is held and the press was not a short one.
        """
        long = lifting.last_edge - lifting.started >= self.in_hand.pace.short
        return long and lifting.seat in self.held

    def timer(self) -> int | None:
        times = [dial.since + self.pace.menu_until for dial in self.held.values()]
        if (deadline := self.deadline()) is not None:
            times.append(deadline)
        return min(times, default=None)

    def on_timer(self, at: int) -> Transition | None:
        for seat, dial in self.held.items():
            if dial.since + self.pace.menu_until <= at:
                del self.held[seat]  # past the last sector it is a lean or a jam
                return None
        return self.on_deadline(at)
