"""One button's wire: from bouncing edges to presses.

    IDLE  --any edge-->  BURST  --closed for `confirm`-->  DOWN  --open for `release`-->  IDLE
                         BURST  --open for `noise`-->  IDLE (a stray pulse)

A line that never settles, or was closed from the start, is DEAF until it is open for `release`.
"""

from enum import Enum, auto
from typing import NamedTuple

from ..game.entries import Seat
from .options import Timing
from .view import Fault, Health


class Change(Enum):
    DOWN = auto()
    UP = auto()
    CANCEL = auto()  # the press ended, but nobody can say when


class Touch(NamedTuple):
    at: int
    seat: Seat
    change: Change


class State(Enum):
    IDLE = auto()
    BURST = auto()
    DOWN = auto()
    DEAF = auto()


class Line:
    def __init__(self, seat: Seat, timing: Timing) -> None:
        self.seat = seat
        self._timing = timing
        self._presses = self._strays = self._bounce = 0
        self.reset()

    def reset(self) -> None:
        """Forget everything but the button test's counts."""
        self.state = State.IDLE
        self.closed = False
        self.started = self.last_edge = self._unsettled = 0
        self.deadline: int | None = None
        self._deaf_from = Fault.STUCK
        self.unheard: tuple[int, Fault] | None = None  # until when a press could have been missed

    def edge(self, at: int, closed: bool) -> Touch | None:
        timing, cancelled = self._timing, None
        if self.state is State.IDLE:
            self.state = State.BURST
            self.started = self._unsettled = at
        elif at - self.last_edge >= (timing.confirm if self.closed else timing.noise):
            self._unsettled = at
        elif at - self._unsettled > timing.chatter:
            cancelled = self._deafen(at, Fault.NOISY)
            self.unheard = (at, Fault.NOISY)
        self.closed, self.last_edge = closed, at
        if self.state is State.BURST:
            self.deadline = at + (timing.confirm if closed else timing.noise)
        else:
            self.deadline = None if closed else at + timing.release
        return cancelled

    def expire(self) -> Touch | None:
        """The deadline has come with no further edge."""
        was, self.state, self.deadline = self.state, State.IDLE, None
        if was is State.DOWN:
            return Touch(self.last_edge, self.seat, Change.UP)
        if was is State.BURST and self.closed:
            self.state = State.DOWN
            self._presses += 1
            self._bounce = max(self._bounce, self.last_edge - self.started)
            return Touch(self.started, self.seat, Change.DOWN)
        self._strays += was is State.BURST
        return None

    def stick(self, at: int) -> Touch | None:
        self.closed, self.last_edge, self.deadline = True, at, None
        return self._deafen(at, Fault.STUCK)

    def lose(self, at: int, until: int) -> Touch | None:
        cancelled = self._deafen(at, Fault.LOST)
        self.reset()
        self.unheard = (until, Fault.LOST)
        return cancelled

    def _deafen(self, at: int, fault: Fault) -> Touch | None:
        was, self.state, self._deaf_from = self.state, State.DEAF, fault
        return Touch(at, self.seat, Change.CANCEL) if was is State.DOWN else None

    @property
    def releasing(self) -> bool:
        return self.state is State.DOWN and not self.closed

    def fault(self, now: int, *, jam: int, missed_since: int) -> Fault | None:
        """Why this button cannot be trusted, if it cannot."""
        if self.state is State.DEAF:
            return self._deaf_from
        if self.unheard and self.unheard[0] > missed_since:
            return self.unheard[1]
        if self.state is State.DOWN and now - self.started >= jam:
            return Fault.STUCK
        return None

    @property
    def health(self) -> Health:
        return Health(self._presses, self._strays, self._bounce)
