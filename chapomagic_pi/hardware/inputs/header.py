"""This module opens the buttons and lamps on the Pi's GPIO header.

With USB buttons, play can begin before the header's GPIO chip has appeared.
"""

import logging
from collections.abc import Collection, Iterable
from contextlib import ExitStack, closing, suppress

from ...game.entries import Seat
from ...referee.equipment import Equipment
from ...referee.inputs import Input
from ...settings.settings import Pins
from ...troubles import Found, Trouble
from ...units import SECOND
from ..lamps import Lamps
from .buttons import Buttons
from .gpiod_pins import GpiodFactory, NoChip, find_chip
from .source import File, Source

log = logging.getLogger(__name__)
# A missing chip is sought at most this often, and only when the loop is awake anyway.
LOOK_EVERY = SECOND


class Header(Source):
    """Reads the GPIO buttons and lights the GPIO lamps, once the GPIO chip is available.

    If `chip` is None, the chip is looked for as inputs are collected. `taken` holds the pins that
    other hardware is known to have, and those pins are never opened. A pin that the kernel
    refuses is done without, and is named in `troubles`. Only if another copy of this program has
    the pins does the constructor or `collect` raise `UserError`.
    """

    def __init__(self, chip: str | None, pins: Pins, taken: Collection[int] = ()) -> None:
        self._pins, self._taken = pins, taken
        self._buttons: Buttons | None = None
        self._lamps: Lamps | None = None
        self._opened = ExitStack()
        self._look_at = 0
        self.troubles: list[Found] = []
        if chip:
            self._open(chip)

    @property
    def equipment(self) -> Equipment:
        return self._buttons.equipment if self._buttons else Equipment()

    def files(self) -> Iterable[File]:
        return self._buttons.files() if self._buttons else ()

    def wake_times(self) -> Iterable[int]:
        return self._buttons.wake_times() if self._buttons else ()

    def collect(self, now: int) -> Iterable[Input]:
        if self._buttons is None and now >= self._look_at:
            self._look_at = now + LOOK_EVERY
            with suppress(NoChip):
                self._open(find_chip())
        return self._buttons.collect(now) if self._buttons else ()

    def light(self, seats: frozenset[Seat]) -> None:
        """Light the GPIO lamps of these seats, and put out the rest."""
        if self._lamps:
            self._lamps.light(seats)

    def close(self) -> None:
        self._opened.close()

    def _open(self, chip: str) -> None:
        factory, pins, taken = GpiodFactory(chip), self._pins, self._taken
        self._buttons = self._opened.enter_context(closing(Buttons(factory, pins, taken)))
        self._lamps = self._opened.enter_context(closing(Lamps(factory, pins, taken)))
        for refusal in (*self._buttons.refusals, *self._lamps.refusals):
            log.warning("%s", refusal)
            self.troubles.append(Found(Trouble.PINS, refusal))
        heard = (str(pin) for pin in pins.buttons if pin in self._buttons.pins_in_use)
        log.info("listening on %s, pins %s", chip, ", ".join(heard))
