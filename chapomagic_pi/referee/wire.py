"""Turns one button's bouncing edges into clean presses and releases.

    IDLE  --any edge-->  BURST  --closed for `confirm`-->  DOWN  --open for `release`-->  IDLE
                         BURST  --open for `noise`-->  IDLE (a stray pulse)

A press is dated at its first edge, so a switch loses no time by bouncing. A wire that never
settles, or was closed from the start, is DEAF until it has been open for `release`.

A worn switch can drop out, which is to open briefly under the hand, and can rebound, which is to
close briefly after a release. So a hold ends only once the wire has been open for `rebound_gap`.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from ..game.entries import Seat
from ..settings.timing import Timing
from ..units import MS

# A switch that bounces for this long is worn. A sound switch settles in a quarter of the time.
SCRATCHY = 20 * MS
# A slamming hand can brush the card button this long before or after the slam begins.
SLAM = 300 * MS


class Fault(Enum):
    """A reason why a button cannot be trusted."""

    STUCK = "is stuck down"
    NOISY = "is chattering"
    LOST = "lost edges"
    UNPLUGGED = "is unplugged"


@dataclass(frozen=True)
class Health:
    """What has been counted on one button, for the button test to show."""

    presses: int
    strays: int  # pulses that were too short to be presses
    bounce: int  # the longest bounce at the start of a press, in nanoseconds
    worn: int  # presses that scratched, dropped out or rebounded


@dataclass(frozen=True)
class Down:
    """A press has been confirmed. `at` is the time of its first edge."""

    at: int
    seat: Seat
    # Whether the press began very soon after a lone tap. If such a press is then held, the tap and
    # the press were really one hold, during which the switch dropped out.
    after_dropout: bool


@dataclass(frozen=True)
class Up:
    """A press has ended. `at` is the time of its last edge."""

    at: int
    seat: Seat
    rebound: bool  # whether the press was only the switch springing back after a release


@dataclass(frozen=True)
class Cancel:
    """A press must be forgotten, because nobody can say when it ended or what it meant."""

    at: int
    seat: Seat


Change = Down | Up | Cancel


class State(Enum):
    """The states of a wire, which the diagram at the top of this module connects."""

    IDLE = auto()
    BURST = auto()
    DOWN = auto()
    DEAF = auto()


class Wire:
    """The state machine that removes the bounce from one seat's button.

    Give it each edge with `edge`, and call `expire` when the time in `deadline` comes. It also
    notices faults, and keeps the counts that the button test shows.
    """

    def __init__(self, seat: Seat, timing: Timing) -> None:
        self.seat = seat
        self._timing = timing
        self._presses = self._strays = self._bounce = self._worn = 0
        self.reset()

    def reset(self) -> None:
        """Make the wire idle, and forget everything except the counts for the button test."""
        self.state = State.IDLE
        self.closed = self._flawed = self._in_a_run = False
        self.started = self.last_edge = self._unsettled = 0
        self.deadline: int | None = None
        self.released: int | None = None  # when the previous press ended
        self._slams = deque[int](maxlen=8)  # when the latest presses by a real hand began
        self._deaf_from = Fault.STUCK
        # The latest time at which a press could have been missed, and the fault that hid it.
        self.unheard: tuple[int, Fault] | None = None

    def edge(self, at: int, closed: bool) -> Cancel | None:
        """Take in one edge of the contact, and set the `deadline` at which the wire will settle.

        Return a `Cancel` if the contact has chattered for so long that its press must be given up.
        """
        timing, cancelled = self._timing, None
        if self.unplugged:  # an edge shows that the seat has another button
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
        """Settle the wire, because its deadline has come with no further edge.

        Return the press or release that this confirms. Return None after a stray pulse or a fault.
        """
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
        """Mark the button as stuck down, and return a `Cancel` if a press was under way."""
        self.closed, self.last_edge, self.deadline = True, at, None
        return self._deafen(at, Fault.STUCK)

    def unplug(self, at: int) -> Cancel | None:
        """Mark the button as unplugged, and return a `Cancel` if a press was under way."""
        self.closed, self.deadline = False, None
        return self._deafen(at, Fault.UNPLUGGED)

    @property
    def unplugged(self) -> bool:
        return self.state is State.DEAF and self._deaf_from is Fault.UNPLUGGED

    def rest(self, at: int) -> Cancel:
        """Treat the button as down from `at`, and return a `Cancel` so that no mode acts on it."""
        self.state, self.closed, self.deadline = State.DOWN, True, None
        self.started = self.last_edge = self._unsettled = at
        self.released, self._flawed = None, False
        return Cancel(at, self.seat)

    def lose(self, at: int, until: int) -> Cancel | None:
        """Reset the wire because edges were lost between the times `at` and `until`.

        Return a `Cancel` if a press was under way.
        """
        cancelled = self._deafen(at, Fault.LOST)
        self.reset()
        self.unheard = (until, Fault.LOST)
        return cancelled

    def _began_within(self, gap: int) -> bool:
        """Tell whether this press began at most `gap` nanoseconds after the previous release."""
        return self.released is not None and self.started - self.released <= gap

    @property
    def _after_dropout(self) -> bool:
        return self._began_within(self._timing.dropout) and not self._in_a_run

    def _release(self) -> Up:
        """Return the `Up` that ends the current press, and count any sign of a worn switch."""
        timing, length = self._timing, self.last_edge - self.started
        soon = self._began_within(timing.rebound_gap)
        rebound = soon and length < timing.rebound
        dropout = self._after_dropout and length >= timing.short
        if soon and not rebound:  # only now is it known to have been a hand
            self._slams.append(self.started)
        self._in_a_run = soon  # in a run of quick taps, no gap is taken for a dropout
        self._worn += self._flawed or rebound or dropout
        self._presses -= rebound
        self.released = self.last_edge
        return Up(self.last_edge, self.seat, rebound)

    def _deafen(self, at: int, fault: Fault) -> Cancel | None:
        """Stop trusting the wire because of a fault, and return a `Cancel` for any open press."""
        was, self.state, self._deaf_from = self.state, State.DEAF, fault
        return Cancel(at, self.seat) if was is State.DOWN else None

    @property
    def releasing(self) -> bool:
        """Tell whether the contact has opened during a press, but the release is not yet sure."""
        return self.state is State.DOWN and not self.closed

    def slammed_near(self, at: int) -> bool:
        """Tell whether a press of this button began within `SLAM` before or after the time `at`.

        Only the latest eight presses count, and a rebound of the switch is no press.
        """
        return any(abs(at - began) <= SLAM for began in self._slams)

    def fault(self, now: int, *, jam: int, missed_since: int) -> Fault | None:
        """Return the reason why this button cannot be trusted now, or None if it can be.

        A press that has lasted `jam` nanoseconds counts as stuck. A fault that is over still counts
        if it could have hidden a press after the time `missed_since`.
        """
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
