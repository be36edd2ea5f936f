"""This module drives the buttons' lamps on the GPIO header, as gpiozero devices."""

from collections.abc import Collection
from typing import Any

from gpiozero import OutputDevice

from ..errors import PinRefused
from ..game.entries import SEATS, Seat
from ..settings.settings import Pins


class Lamps:
    """Switches each seat's GPIO lamp on and off.

    A seat has no lamp if its pin is among those `taken` by other hardware. Nor has it if the kernel
    refuses the pin, and `refusals` then has a sentence that says so.
    """

    def __init__(self, factory: Any, pins: Pins, taken: Collection[int] = ()) -> None:
        self._lamps: dict[Seat, Any] = {}
        self._lit: frozenset[Seat] = frozenset()
        self.refusals: list[str] = []
        high = pins.lamps_active == "high"
        for seat, number in zip(SEATS, pins.lamps, strict=False):
            if number in taken:
                continue
            try:
                self._lamps[seat] = OutputDevice(number, active_high=high, pin_factory=factory)
            except PinRefused as refusal:
                self.refusals.append(f"{refusal}, so seat {seat} has no lamp")

    def light(self, seats: frozenset[Seat]) -> None:
        """Light the lamps of these seats, and put out the rest."""
        for seat in (seats ^ self._lit) & self._lamps.keys():
            self._lamps[seat].value = seat in seats
        self._lit = seats

    def close(self) -> None:
        self.light(frozenset())
        for lamp in self._lamps.values():
            lamp.close()
