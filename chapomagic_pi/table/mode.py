"""What every mode has in common: presses that are still undecided, and the dial that they turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..game.entries import SEATS, Seat
from .cues import Tone
from .options import Timing
from .session import Session
from .view import Dial, Pick, Scene, Stop


class Place(Enum):
    LOBBY = auto()
    NEW_GAME = auto()
    BACK = auto()  # to the game if there is one, else the lobby
    CORRECTED = auto()  # to the game, showing its latest verdict
    MENU = auto()
    WHAT_HAPPENED = auto()
    POWER_OFF = auto()


class Move(NamedTuple):
    to: Place
    seat: Seat = 0


def dial_stops(pace: Timing, *picks: Pick) -> tuple[Stop, ...]:
    """The dial with these picks at its four times. Equal neighbours make one longer stop."""
    ends = (pace.won_until, pace.missed_until, pace.undo_until, pace.menu_until)
    stops: list[Stop] = []
    for pick, begins, until in zip(picks, (pace.short, *ends), ends, strict=False):
        if stops and stops[-1].pick is pick:
            begins = stops.pop().begins
        stops.append(Stop(pick, begins, until))
    return tuple(stops)


class Mode(ABC):
    """Gets presses in the order of their dates. Presses begun in another mode are not its own."""

    def __init__(self, session: Session, at: int) -> None:
        self.session = session
        self.since = at
        self.held: dict[Seat, Dial] = {}
        self._rung: dict[Seat, int] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Whose presses count."""
        return self.session.joined if self.session.game else SEATS

    @abstractmethod
    def down(self, seat: Seat, at: int) -> None: ...

    @abstractmethod
    def tapped(self, seat: Seat, started: int, at: int) -> Move | None: ...

    @abstractmethod
    def chose(self, seat: Seat, pick: Pick, started: int, at: int) -> Move | None: ...

    @abstractmethod
    def scene(self, now: int) -> Scene: ...

    def timeout(self) -> int | None:
        """When this mode next acts by itself."""
        return None

    def timed_out(self, at: int) -> Move | None:
        return None

    def scene_changes(self) -> Iterator[int]:
        """Times at which the picture changes though the game does not."""
        return iter(())

    def hold(self, seat: Seat, at: int, stops: tuple[Stop, ...]) -> None:
        self.held[seat] = Dial(seat, at, stops)
        self._rung[seat] = 0

    def up(self, seat: Seat, at: int) -> Move | None:
        dial = self.held.pop(seat, None)
        if dial is None:
            return None
        length = at - dial.since
        if length < self.session.pace.short:
            return self.tapped(seat, dial.since, at)
        for stop in dial.stops:
            if stop.begins <= length < stop.ends and stop.pick is not Pick.NOTHING:
                return self.chose(seat, stop.pick, dial.since, at)
        return None

    def cancel(self, seat: Seat) -> None:
        self.held.pop(seat, None)

    def timer(self) -> int | None:
        times = [self._next_stop(seat) for seat in self.held]
        if (timeout := self.timeout()) is not None:
            times.append(timeout)
        return min(times, default=None)

    def on_timer(self, at: int) -> Move | None:
        for seat, dial in self.held.items():
            if self._next_stop(seat) <= at:
                step = self._rung[seat]
                self._rung[seat] += 1
                if step == len(dial.stops):
                    del self.held[seat]  # past the last stop it is a lean or a jam
                elif dial.stops[step].pick is not Pick.NOTHING:
                    self.session.sound(Tone.STOP, step)
                return None
        return self.timed_out(at)

    def dial(self) -> Dial | None:
        """The oldest press that has reached a stop."""
        return next((dial for seat, dial in self.held.items() if self._rung[seat]), None)

    def _next_stop(self, seat: Seat) -> int:
        dial, step = self.held[seat], self._rung[seat]
        return dial.since + (dial.stops[step - 1].ends if step else dial.stops[0].begins)
