"""The knock buttons and the card buttons on GPIO, as gpiozero devices."""

import logging
from collections.abc import Callable, Collection
from typing import Any

from gpiozero import InputDevice

from ...game.entries import SEATS, Seat
from ...referee.equipment import Equipment
from ...referee.inputs import CardPress, Edge, Input, Loss, Stuck
from ...referee.wire import Down
from ...referee.wires import Wires
from ...settings.settings import Pins
from ...settings.timing import Timing
from ...units import MS, SECOND
from .source import File, Source

log = logging.getLogger(__name__)
SETTLED = 50 * MS  # from an edge to reading the level back, and between readings
WATCHED = 8 * SECOND  # how long a closed button is read that often; after it, at every drain
# A card is in no race, so it can wait to be sure: neither mains hum nor a rebound stays closed
# for so long, and a worn switch does not drop out for so long.
CARD_TIMING = Timing(confirm=30 * MS, release=120 * MS)


class Button:
    """Reports edges, and reads the level back in case one was lost or wrongly labelled."""

    def __init__(
        self, seat: Seat, number: int, pins: Pins, factory: Any, report: Callable[[Input], None]
    ) -> None:
        self._seat, self._report = seat, report
        self._closed_level = (pins.pull == "down") == (pins.switch == "normally-open")
        self.device = InputDevice(number, pull_up=pins.pull == "up", pin_factory=factory)
        pin = self.device.pin
        pin.edges = "both"
        self._closed = self._read()
        self._last_edge = self.drained = factory.ticks()
        self._doubted: int | None = None
        self.check_at: int | None = None
        pin.when_lost = self._lost
        pin.when_changed = self._changed  # gpiozero holds it weakly, so it must be a method
        if self._closed:
            log.warning("seat %d's button (GPIO%d) is down at start-up", seat, number)
            report(Stuck(self.drained, seat))

    def _read(self) -> bool:
        return bool(self.device.pin.state) == self._closed_level

    def _changed(self, at: int, state: int) -> None:
        self._edge(at, bool(state) == self._closed_level)

    def _edge(self, at: int, closed: bool) -> None:
        self._closed, self._last_edge, self._doubted = closed, at, None
        self.check_at = at + SETTLED
        self._report(Edge(at, self._seat, closed))

    def _lost(self, until: int) -> None:
        # An edge can be newer than the drain that read it, and its press must be cancelled too.
        since = max(self.drained, self._last_edge)
        self._report(Loss(min(since, until), self._seat, until))

    def check(self, now: int) -> None:
        """Believe the level over the edges once it has disagreed twice with no edge between."""
        if self.check_at is not None and now < self.check_at:
            return
        closed = self._read()
        if closed == self._closed:
            self._doubted = None
            watching = closed and now - self._last_edge < WATCHED
            self.check_at = now + SETTLED if watching else None
        elif self._doubted is None:
            self._doubted, self.check_at = now, now + SETTLED
        else:
            if closed:  # a press with no date cannot be judged
                self._report(Loss(now, self._seat, now))
            self._edge(now, closed)


class CardWires:
    """Debounces the card buttons, whose edges the table never hears of."""

    def __init__(self) -> None:
        self._wires = Wires(CARD_TIMING)
        self._heard: list[Input] = []
        self.report = self._heard.append

    def presses(self, now: int) -> list[CardPress]:
        """Each is dated at its first edge, and so a little before `now`."""
        for heard in sorted(self._heard, key=lambda heard: heard.at):
            self._wires.expire(heard.at)
            self._wires.hear(heard)
        self._heard.clear()
        self._wires.expire(now)
        downs = [change for change in self._wires.queue if isinstance(change, Down)]
        self._wires.queue.clear()
        return [CardPress(down.at, down.seat) for down in downs]

    def faulty(self, now: int) -> set[Seat]:
        patience = CARD_TIMING.stuck
        return {
            seat
            for seat, wire in self._wires.by_seat.items()
            if wire.fault(now, jam=patience, missed_since=now - patience)
        }

    def deadlines(self) -> list[int]:
        return list(self._wires.deadlines())


class Buttons(Source):
    """On our gpiod factory, whose edges wait in the kernel until they are asked for."""

    def __init__(self, factory: Any, pins: Pins, taken: Collection[int] = ()) -> None:
        self._factory = factory
        self._heard: list[Input] = []
        self._cards = CardWires()
        cards = zip(SEATS, pins.card_buttons, strict=False)
        self._card_seats = frozenset(seat for seat, number in cards if number not in taken)
        self._faulty_cards: set[Seat] = set()
        kinds = ((pins.buttons, self._heard.append), (pins.card_buttons, self._cards.report))
        self._buttons = [
            Button(seat, number, pins, factory, report)
            for numbers, report in kinds
            for seat, number in zip(SEATS, numbers, strict=False)
            if number not in taken
        ]

    @property
    def equipment(self) -> Equipment:
        """A faulty card button is left out, so that its seat can hold for a card instead."""
        return Equipment(card_buttons=self._card_seats - self._faulty_cards)

    def collect(self, now: int) -> list[Input]:
        self._factory.dispatch()
        for button in self._buttons:
            button.check(now)
            button.drained = now
        heard = [*self._heard, *self._cards.presses(now)]
        self._heard.clear()
        faulty = self._cards.faulty(now)
        for seat in faulty - self._faulty_cards:
            log.warning("seat %d's card button is stuck or chattering", seat)
        self._faulty_cards = faulty
        return heard

    def files(self) -> list[File]:
        return list(self._factory.watched())

    def wake_times(self) -> list[int]:
        checks = [button.check_at for button in self._buttons if button.check_at is not None]
        return checks + self._cards.deadlines()

    def close(self) -> None:
        for button in self._buttons:
            button.device.close()
