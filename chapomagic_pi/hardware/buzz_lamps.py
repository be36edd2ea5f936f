"""The lamps in Buzz! handsets. A write can block for seconds, so a thread makes them."""

import logging
import os
from collections.abc import Iterable
from pathlib import Path
from threading import Event, Thread

from ..game.entries import SEATS, Seat

log = logging.getLogger(__name__)
HIDRAW, DEVICES = Path("/sys/class/hidraw"), Path("/dev")
# The kernel names a HID device by its bus, vendor and product. udev.rules has the same two.
WIRED, WIRELESS = "0003:054C:0002", "0003:054C:1000"
AGAIN_SECONDS = 2.0  # wireless handsets are reported to fall asleep without regular reports
CLOSING_SECONDS = 1.0


def report(lit: frozenset[Seat]) -> bytes:
    """hidraw's 0 for a report with no number, and then the seven bytes that hid-sony sends."""
    return bytes([0, 0, *(0xFF if seat in lit else 0 for seat in SEATS), 0, 0])


def _sets() -> dict[Path, str]:
    kinds = {
        DEVICES / link.parent.name: link.resolve().name.partition(".")[0]
        for link in HIDRAW.glob("*/device")
    }
    return {node: kind for node, kind in kinds.items() if kind in (WIRED, WIRELESS)}


class BuzzLamps:
    """The thread sleeps until there is news, unless a set is wireless or has refused a write."""

    def __init__(self) -> None:
        self._lit: frozenset[Seat] = frozenset()
        self._plugged: list[object] = []
        self._refused: set[Path] = set()
        self._news, self._look_twice, self._closing = Event(), False, False
        self._thread = Thread(target=self._run, name="lamps", daemon=True)
        self._thread.start()

    def light(self, seats: frozenset[Seat], plugged: Iterable[object]) -> None:
        """`plugged` is the open input devices. When they change, a set may have come."""
        if (plugged := list(plugged)) != self._plugged:
            self._plugged, self._look_twice = plugged, True
        elif seats == self._lit:
            return
        self._lit = seats
        self._news.set()

    def close(self) -> None:
        self._lit, self._closing = frozenset(), True
        self._news.set()
        self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        again = last = False
        while not last:
            self._news.wait(AGAIN_SECONDS if again else None)
            self._news.clear()
            # A set's hidraw node comes a moment after its input device.
            again, self._look_twice, last = self._look_twice, False, self._closing
            sets = _sets()
            self._refused = {node for node in sets if not self._write(node)}
            again = again or bool(self._refused) or WIRELESS in sets.values()

    def _write(self, node: Path) -> bool:
        try:
            with open(os.open(node, os.O_WRONLY), "wb", buffering=0) as file:
                file.write(report(self._lit))
        except OSError as error:
            if node not in self._refused:
                log.warning("a Buzz! set plays on without its lamps: %s", error)
            return False
        return True
