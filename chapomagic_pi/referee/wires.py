"""Gathers what the four buttons and the other inputs report into one queue, sorted by date."""

from bisect import insort
from collections.abc import Iterator

from ..game.entries import SEATS, Seat
from ..settings.timing import Timing
from .inputs import CardPress, Edge, HostInput, Input, Loss, Resting, Stuck, Unplugged
from .wire import Change, Wire

# A gesture is anything that waits in the queue to be handed to a mode.
Gesture = Change | CardPress | HostInput


class Wires:
    """The four seats' wires, and the queue of gestures that no mode has been handed yet."""

    def __init__(self, timing: Timing) -> None:
        self.by_seat = {seat: Wire(seat, timing) for seat in SEATS}
        self.queue: list[Gesture] = []
        # The wires in the order of their latest inputs. Wires that are due at the same time expire
        # in this order, so that no seat is ever ahead because of its number.
        self._as_heard: dict[Seat, Wire] = {}

    def hear(self, heard: Input) -> None:
        """Pass an input to its seat's wire, and queue any gesture that results.

        Card inputs and the host's inputs need no wire, and are queued as they are.
        """
        if isinstance(heard, CardPress | HostInput):
            self._enqueue(heard)
            return
        self._as_heard.pop(heard.seat, None)
        wire = self._as_heard[heard.seat] = self.by_seat[heard.seat]
        match heard:
            case Edge():
                self._enqueue(wire.edge(heard.at, heard.closed))
            case Loss():
                self._enqueue(wire.lose(heard.at, heard.until))
            case Stuck():
                self._enqueue(wire.stick(heard.at))
            case Unplugged():
                self._enqueue(wire.unplug(heard.at))
            case Resting():
                self._enqueue(wire.rest(heard.at))

    def deadlines(self) -> Iterator[int]:
        """Yield the time at which each unsettled wire will settle if it gets no further edge."""
        return (wire.deadline for wire in self.by_seat.values() if wire.deadline is not None)

    def expire(self, now: int) -> None:
        """Settle the wires whose deadlines have come, and queue their presses and releases."""
        for wire in self._as_heard.values():
            if wire.deadline is not None and wire.deadline <= now:
                self._enqueue(wire.expire())

    def reset(self) -> None:
        """Empty the queue, and put every wire back in its idle state."""
        self.queue.clear()
        for wire in self.by_seat.values():
            wire.reset()

    def _enqueue(self, gesture: Gesture | None) -> None:
        if gesture is not None:
            insort(self.queue, gesture, key=lambda queued: queued.at)
