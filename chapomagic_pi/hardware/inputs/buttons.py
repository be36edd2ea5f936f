"""This module reads the knock buttons and the card buttons on GPIO, as gpiozero devices.

An edge is one change of a pin's level. All times are nanoseconds of the monotonic clock.
"""

import logging
from collections.abc import Callable, Collection
from typing import Any

from gpiozero import InputDevice

from ...errors import PinRefused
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
SETTLED = 50 * MS  # the wait from an edge to reading the level back, and between readings
# A closed button is read that often for this long, and afterwards only when inputs are collected.
WATCHED = 8 * SECOND
# A card button is in no race, so we can wait to be sure of a press. Neither mains hum nor a rebound
# stays closed for as long as `confirm`, and a worn switch does not drop out for all of `release`.
CARD_TIMING = Timing(confirm=30 * MS, release=120 * MS)


class Button:
    """Passes each opening and closing of one GPIO button to `report`, with its time.

    It also reads the pin's level afterwards, in case an edge was lost or wrongly labelled.
    """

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
        pin.when_changed = self._changed  # a lambda would be lost, as gpiozero holds this weakly
        if self._closed:
            log.warning("seat %d's button (GPIO%d) is down at start-up", seat, number)
            report(Stuck(self.drained, seat))

    def _read(self) -> bool:
        """Read the pin, and tell whether the button is pressed now."""
        return bool(self.device.pin.state) == self._closed_level

    def _changed(self, at: int, state: int) -> None:
        self._edge(at, bool(state) == self._closed_level)

    def _edge(self, at: int, closed: bool) -> None:
        """Report that the button closed or opened at this time, and plan a check of its level."""
        self._closed, self._last_edge, self._doubted = closed, at, None
        self.check_at = at + SETTLED
        self._report(Edge(at, self._seat, closed))

    def _lost(self, until: int) -> None:
        """Report that the kernel dropped some of this button's edges before the time `until`."""
        # An edge can be newer than the drain that read it, and its press must be cancelled too.
        since = max(self.drained, self._last_edge)
        self._report(Loss(min(since, until), self._seat, until))

    def check(self, now: int) -> None:
        """Compare the pin's level with its last reported edge, if a check is due.

        When the level has disagreed twice with no edge between, the missing edge is reported. A
        check is due at `check_at`, or at every call while `check_at` is None.
        """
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
            if closed:  # a press whose time is unknown cannot be judged
                self._report(Loss(now, self._seat, now))
            self._edge(now, closed)


class CardWires:
    """Turns the bouncing edges of the GPIO card buttons into single presses.

    The buttons pass their edges to `report`. The table hears only the presses, never the edges.
    """

    def __init__(self) -> None:
        self._wires = Wires(CARD_TIMING)
        self._heard: list[Input] = []
        self.report = self._heard.append

    def presses(self, now: int) -> list[CardPress]:
        """Return the presses of card buttons that have been confirmed since the last call.

        Each press is dated at its first edge, which is a little before `now`.
        """
        for heard in sorted(self._heard, key=lambda heard: heard.at):
            self._wires.expire(heard.at)
            self._wires.hear(heard)
        self._heard.clear()
        self._wires.expire(now)
        downs = [change for change in self._wires.queue if isinstance(change, Down)]
        self._wires.queue.clear()
        return [CardPress(down.at, down.seat) for down in downs]

    def faulty(self, now: int) -> set[Seat]:
        """Return the seats whose card button is stuck, is chattering or has lately lost edges."""
        patience = CARD_TIMING.stuck
        return {
            seat
            for seat, wire in self._wires.by_seat.items()
            if wire.fault(now, jam=patience, missed_since=now - patience)
        }

    def deadlines(self) -> list[int]:
        """Return the times at which `presses` must be called again, even if no edge comes."""
        return list(self._wires.deadlines())


class Buttons(Source):
    """Collects the inputs of all the knock buttons and card buttons on the GPIO header.

    `factory` is a `GpiodFactory`, whose edges wait in the kernel until they are asked for. Buttons
    on the pins that other hardware has `taken` are left out. So is a button whose pin the kernel
    refuses, and `refusals` then has a sentence that says so.
    """

    def __init__(self, factory: Any, pins: Pins, taken: Collection[int] = ()) -> None:
        self._factory = factory
        self._heard: list[Input] = []
        self._cards = CardWires()
        self._faulty_cards: set[Seat] = set()
        self._buttons: list[Button] = []
        self.refusals: list[str] = []
        self.pins_in_use: list[int] = []
        for part, numbers, report in (
            ("button", pins.buttons, self._heard.append),
            ("card button", pins.card_buttons, self._cards.report),
        ):
            for seat, number in zip(SEATS, numbers, strict=False):
                if number in taken:
                    continue
                try:
                    self._buttons.append(Button(seat, number, pins, factory, report))
                    self.pins_in_use.append(number)
                except PinRefused as refusal:
                    self.refusals.append(f"{refusal}, so seat {seat} has no {part}")
        cards = zip(SEATS, pins.card_buttons, strict=False)
        self._card_seats = frozenset(seat for seat, number in cards if number in self.pins_in_use)

    @property
    def equipment(self) -> Equipment:
        """Return equipment that lists the seats whose GPIO card button works.

        A faulty card button is left out, so that its player can hold the knock button for a card
        instead.
        """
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
