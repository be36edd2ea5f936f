"""This module drives the buttons' lamps on the GPIO header, as gpiozero devices."""

import logging
from collections.abc import Collection
from typing import Any

from gpiozero import OutputDevice

from ..errors import UserError
from ..game.entries import SEATS, Seat
from ..settings.settings import Pins

log = logging.getLogger(__name__)


class Lamps:
    """Switches each seat's GPIO lamp on and off.

    A seat has no lamp if its pin cannot be opened, or is among the pins `taken` by other hardware.
    """

    def __init__(self, factory: Any, pins: Pins, taken: Collection[int] = ()) -> None:
        self._lamps: dict[Seat, Any] = {}
        self._lit: frozenset[Seat] = frozenset()
        high = pins.lamps_active == "high"
        for seat, number in zip(SEATS, pins.lamps, strict=False):
            if number in taken:
                continue
            try:
                self._lamps[seat] = OutputDevice(number, active_high=high, pin_factory=factory)
            except UserError as error:
                log.warning("seat %d has no lamp: %s", seat, error)

    def light(self, seats: frozenset[Seat]) -> None:
        """Light the lamps of these seats, and put out the rest."""
        for seat in (seats ^ self._lit) & self._lamps.keys():
            self._lamps[seat].value = seat in seats
        self._lit = seats

    def close(self) -> None:
        self.light(frozenset())
        for lamp in self._lamps.values():
            lamp.close()
