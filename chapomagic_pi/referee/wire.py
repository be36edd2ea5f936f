"""One button's wire: from bouncing edges to presses.

    IDLE  --any edge-->  BURST  --closed for `confirm`-->  DOWN  --open for `release`-->  IDLE
                         BURST  --open for `noise`-->  IDLE (a stray pulse)

A wire that never settles, or was closed from the start, is DEAF until it is open for `release`.
A worn switch drops out and rebounds, so a hold ends only once it has been open for `rebound_gap`.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from ..game.entries import Seat
from ..settings.timing import Timing
from ..units import MS

SCRATCHY = 20 * MS  # of bounce; a sound switch settles in a quarter of that
SLAM = 300 * MS  # either side of its start, a slamming hand can brush the card button


class Fault(Enum):
    STUCK = "is stuck down"
    NOISY = "is chattering"
    LOST = "lost edges"
    UNPLUGGED = "is unplugged"


@dataclass(frozen=True)
class Health:
    presses: int
    strays: int
    bounce: int  # the longest seen
    worn: int  # presses that scratched, dropped out or rebounded


@dataclass(frozen=True)
class Down:
    at: int
    seat: Seat
    # It began so soon after a lone tap that, if it is held, the switch had only dropped out.
    after_dropout: bool


@dataclass(frozen=True)
class Up:
    at: int
    seat: Seat
    rebound: bool  # it was only the switch, springing back after a release


@dataclass(frozen=True)
class Cancel:
    """The press is over, but nobody can say when it ended or what it meant."""

    at: int
    seat: Seat


Change = Down | Up | Cancel


class State(Enum):
    IDLE = auto()
    BURST = auto()
    DOWN = auto()
    DEAF = auto()


class Wire:
    def __init__(self, seat: Seat, timing: Timing) -> None:
        self.seat = seat
        self._timing = timing
        self._presses = self._strays = self._bounce = self._worn = 0
        self.reset()

    def reset(self) -> None:
        """Forget everything but the button test's counts."""
        self.state = State.IDLE
        self.closed = self._flawed = self._in_a_run = False
        self.started = self.last_edge = self._unsettled = 0
        self.deadline: int | None = None
        self.released: int | None = None
        self._slams = deque[int](maxlen=8)  # when the latest began
        self._deaf_from = Fault.STUCK
        self.unheard: tuple[int, Fault] | None = None  # until when a press could have been missed

    def edge(self, at: int, closed: bool) -> Cancel | None:
        timing, cancelled = self._timing, None
        if self.unplugged:  # the seat has another button
            self.lose(at, at)
        if self.state is State.IDLE:
            self.state = State.BURST
            self.started = self._unsettled = at
        elif at - self.last_edge >= (timing.confirm if self.closed else timing.noise):
            self._unsettled = at
            self._flawed |= self.releasing and closed
        elif at - self._unsettled > timing.chatter:
            cancelled = self._deafen(at, Fault.NOISY)
            self.unheard = (at, Fault.NOISY)
        self.closed, self.last_edge = closed, at
        if self.state is State.BURST:
            self.deadline = at + (timing.confirm if closed else timing.noise)
        elif closed:
            self.deadline = None
        else:
            hold = self.state is State.DOWN and at - self.started >= timing.short
            self.deadline = at + max(timing.release, timing.rebound_gap if hold else 0)
        return cancelled

    def expire(self) -> Down | Up | None:
        """The deadline has come with no further edge."""
        was, self.state, self.deadline = self.state, State.IDLE, None
        if was is State.DOWN:
            return self._release()
        if was is State.BURST and self.closed:
            self.state = State.DOWN
            self._presses += 1
            self._bounce = max(self._bounce, self.last_edge - self.started)
            self._flawed = self.last_edge - self.started >= SCRATCHY
            if not self._began_within(self._timing.rebound_gap):
                self._slams.append(self.started)
            return Down(self.started, self.seat, self._after_dropout)
        self._strays += was is State.BURST
        return None

    def stick(self, at: int) -> Cancel | None:
        self.closed, self.last_edge, self.deadline = True, at, None
        return self._deafen(at, Fault.STUCK)

    def unplug(self, at: int) -> Cancel | None:
        self.closed, self.deadline = False, None
        return self._deafen(at, Fault.UNPLUGGED)

    @property
    def unplugged(self) -> bool:
        return self.state is State.DEAF and self._deaf_from is Fault.UNPLUGGED

    def rest(self, at: int) -> Cancel:
        self.state, self.closed, self.deadline = State.DOWN, True, None
        self.started = self.last_edge = self._unsettled = at
        self.released, self._flawed = None, False
        return Cancel(at, self.seat)

    def lose(self, at: int, until: int) -> Cancel | None:
        cancelled = self._deafen(at, Fault.LOST)
        self.reset()
        self.unheard = (until, Fault.LOST)
        return cancelled

    def _began_within(self, gap: int) -> bool:
        return self.released is not None and self.started - self.released <= gap

    @property
    def _after_dropout(self) -> bool:
        return self._began_within(self._timing.dropout) and not self._in_a_run

    def _release(self) -> Up:
        timing, length = self._timing, self.last_edge - self.started
        soon = self._began_within(timing.rebound_gap)
        rebound = soon and length < timing.rebound
        dropout = self._after_dropout and length >= timing.short
        if soon and not rebound:  # only now is it known to have been a hand
            self._slams.append(self.started)
        self._in_a_run = soon  # of quick taps, which all count
        self._worn += self._flawed or rebound or dropout
        self._presses -= rebound
        self.released = self.last_edge
        return Up(self.last_edge, self.seat, rebound)

    def _deafen(self, at: int, fault: Fault) -> Cancel | None:
        was, self.state, self._deaf_from = self.state, State.DEAF, fault
        return Cancel(at, self.seat) if was is State.DOWN else None

    @property
    def releasing(self) -> bool:
        return self.state is State.DOWN and not self.closed

    def slammed_near(self, at: int) -> bool:
        return any(abs(at - began) <= SLAM for began in self._slams)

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
        return Health(self._presses, self._strays, self._bounce, self._worn)
