"""A hand that slams the knock button can brush the card button beside it. That wins no card."""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import or_

from ...game.entries import SEATS
from ...settings.timing import Timing
from ...table.input.equipment import Equipment
from ...table.input.inputs import CardPress, Input
from ...table.input.wire import Down, State, Up
from ...table.input.wires import Wires
from ...units import MS
from .source import File, Source, Tap

SLAM = 300 * MS  # either side of the start of a knock
REMEMBERED = 32  # knocks of each seat; far more than fit around a card that is waiting
_TIMING = Timing()


class SlamGuard(Source):
    """Holds each card back until no knock can claim it, and dates it when it lets it go."""

    def __init__(self, *sources: Source) -> None:
        self._sources = sources
        self._wires = Wires(_TIMING)
        self._ahead: list[Input] = []  # given before their dates
        self._knocks = {seat: deque[int](maxlen=REMEMBERED) for seat in SEATS}
        self._held: list[CardPress] = []
        self._collected = 0

    @property
    def equipment(self) -> Equipment:
        return reduce(or_, (source.equipment for source in self._sources), Equipment())

    def files(self) -> list[File]:
        return [file for source in self._sources for file in source.files()]

    def wake_times(self) -> list[int]:
        wanted = [time for source in self._sources for time in source.wake_times()]
        return wanted + [self._decided_at(card) for card in self._held]

    def collect(self, now: int) -> list[Input | Tap]:
        passed: list[Input | Tap] = []
        for source in self._sources:
            for heard in source.collect(now):
                if isinstance(heard, CardPress):
                    self._held.append(heard)
                    continue
                passed.append(heard)
                if not isinstance(heard, Tap):
                    self._ahead.append(heard)
        self._follow_knocks(now)
        passed += self._let_go(now)
        self._collected = now
        self.keys = tuple(key for source in self._sources for key in source.keys)
        self.finished = any(source.finished for source in self._sources)
        return passed

    def _follow_knocks(self, now: int) -> None:
        """Debounced as the table does it, so that a stray pulse or a rebound is no knock."""
        self._ahead.sort(key=lambda heard: heard.at)
        for heard in self._ahead:
            if heard.at <= now:
                self._wires.expire(heard.at)
                self._wires.hear(heard)
        self._ahead = [heard for heard in self._ahead if heard.at > now]
        self._wires.expire(now)
        for change in self._wires.queue:
            if isinstance(change, Down):
                self._knocks[change.seat].append(change.at)
            elif isinstance(change, Up) and change.rebound:
                self._knocks[change.seat].pop()
        self._wires.queue.clear()

    def _decided_at(self, card: CardPress) -> int:
        """A little over `SLAM` after it, if the wire has stirred and may yet prove a knock."""
        due, wire = card.at + SLAM, self._wires.by_seat[card.seat]
        if wire.state in (State.IDLE, State.DEAF) or wire.started > due:
            return due
        return max(due, wire.deadline or wire.started + _TIMING.rebound)

    def _let_go(self, now: int) -> Iterator[CardPress]:
        for card in [card for card in self._held if self._decided_at(card) <= now]:
            self._held.remove(card)
            if all(abs(card.at - knock) > SLAM for knock in self._knocks[card.seat]):
                yield CardPress(max(card.at + SLAM, self._collected), card.seat)
