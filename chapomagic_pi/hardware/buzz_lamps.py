"""This module lights the lamps in Buzz! handsets, which are USB quiz buttons.

A write to the handsets can block for seconds, so a thread makes the writes.
"""

import logging
import os
from collections.abc import Iterable
from pathlib import Path
from threading import Event, Thread

from ..game.entries import SEATS, Seat

log = logging.getLogger(__name__)
HIDRAW, DEVICES = Path("/sys/class/hidraw"), Path("/dev")
# The kernel names a HID device by its bus, vendor and product. udev.rules lists the same two names.
WIRED, WIRELESS = "0003:054C:0002", "0003:054C:1000"
AGAIN_SECONDS = 2.0  # wireless handsets are reported to fall asleep without regular reports
CLOSING_SECONDS = 1.0


def report(lit: frozenset[Seat]) -> bytes:
    """Return the USB message that lights the lamps of the seats in `lit`, and no others.

    The first byte is the 0 that hidraw wants before a report that has no number. The other seven
    are the bytes that the kernel's hid-sony driver sends.
    """
    return bytes([0, 0, *(0xFF if seat in lit else 0 for seat in SEATS), 0, 0])


def _connected_sets() -> dict[Path, str]:
    """Return the device file of each connected Buzz! set, with its kind: `WIRED` or `WIRELESS`."""
    kinds = {
        DEVICES / link.parent.name: link.resolve().name.partition(".")[0]
        for link in HIDRAW.glob("*/device")
    }
    return {node: kind for node, kind in kinds.items() if kind in (WIRED, WIRELESS)}


class BuzzLamps:
    """Keeps the lamps of every connected Buzz! set as they were last asked to be.

    Its thread sleeps until something changes. While a set is wireless or has refused a write, the
    thread also repeats the write every `AGAIN_SECONDS`.
    """

    def __init__(self) -> None:
        self._lit: frozenset[Seat] = frozenset()
        self._plugged: list[object] = []
        self._refused: set[Path] = set()
        self._news, self._look_twice, self._closing = Event(), False, False
        self._thread = Thread(target=self._run, name="lamps", daemon=True)
        self._thread.start()

    def light(self, seats: frozenset[Seat], plugged: Iterable[object]) -> None:
        """Light the lamps of these seats and put out the rest, without waiting for the write.

        `plugged` holds the open input devices. When they change, a Buzz! set may have been plugged
        in, so the lamps are written again.
        """
        if (plugged := list(plugged)) != self._plugged:
            self._plugged, self._look_twice = plugged, True
        elif seats == self._lit:
            return
        self._lit = seats
        self._news.set()

    def close(self) -> None:
        """Put out every lamp and stop the thread, waiting for at most `CLOSING_SECONDS`."""
        self._lit, self._closing = frozenset(), True
        self._news.set()
        self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        again = last = False
        while not last:
            self._news.wait(AGAIN_SECONDS if again else None)
            self._news.clear()
            # A new set is sought twice, as its hidraw node comes a moment after its input device.
            again, self._look_twice, last = self._look_twice, False, self._closing
            sets = _connected_sets()
            self._refused = {node for node in sets if not self._write(node)}
            again = again or bool(self._refused) or WIRELESS in sets.values()

    def _write(self, node: Path) -> bool:
        """Send the lamps' state to one Buzz! set, and return whether the write succeeded."""
        try:
            with open(os.open(node, os.O_WRONLY), "wb", buffering=0) as file:
                file.write(report(self._lit))
        except OSError as error:
            if node not in self._refused:
                log.warning("a Buzz! set plays on without its lamps: %s", error)
            return False
        return True
