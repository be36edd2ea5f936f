"""The kernel's input devices, read through evdev. They may come and go."""

import logging
import os
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from ...units import SECOND
from ..hidden_modules import without
from .source import Source

log = logging.getLogger(__name__)
SYSFS = Path("/sys/class/input")
LOOK_EVERY = SECOND  # at most, and only when the loop is awake anyway
# From linux/input-event-codes.h. evdev has them too, but is slow to import and rarely needed.
EV_SYN, EV_KEY, EV_ABS, EV_MSC = 0, 1, 3, 4
SYN_REPORT, SYN_DROPPED, BTN_TOUCH = 0, 3, 0x14A

Reader = TypeVar("Reader")


def _listing() -> set[str]:
    """It differs after every plugging in: the kernel reuses an `event3`, but never an `input3`."""
    try:
        return set(os.listdir(SYSFS))
    except OSError:
        return set()


def input_devices() -> dict[str, Path]:
    """Each one's path, and the folder that describes it, in the kernel's order."""
    names = [name for name in _listing() if name.startswith("event")]
    names.sort(key=lambda name: int(name.removeprefix("event")))
    return {f"/dev/input/{name}": SYSFS / name / "device" for name in names}


def bits(file: Path) -> set[int]:
    """The kernel prints a set of codes as a bitmap, in C longs, the highest first."""
    width = 8 * struct.calcsize("l")
    words = (int(word, 16) for word in reversed(file.read_text().split()))
    return {
        place * width + bit
        for place, word in enumerate(words)
        for bit in range(word.bit_length())
        if word >> bit & 1
    }


def open_device(path: str) -> Any:
    try:
        with without("asyncio"):
            import evdev
    except ImportError as error:
        raise OSError("the Python package evdev is not installed") from error
    return evdev.InputDevice(path)


class Plugged(Source, Generic[Reader]):
    """Keeps the devices of one kind open, each with a reader of its events."""

    def __init__(
        self, kind: str, find: Callable[[], Iterable[str]], reader: Callable[[Any], Reader]
    ) -> None:
        self._kind, self._find, self._reader = kind, find, reader
        self._readers: dict[str, Reader] = {}
        self._devices: dict[str, Any] = {}
        self._complaints: dict[str, str] = {}
        self._look_at: int | None = None
        self._listed: set[str] | None = None
        self._found: list[str] = []

    def files(self) -> list[Any]:
        return list(self._devices.values())

    def close(self) -> None:
        for path in list(self._devices):
            self._close(path)

    def _open_new(self, now: int) -> list[str]:
        """Open those that are new, if it is time to look. Gives their paths."""
        if self._look_at is not None and now < self._look_at:
            return []
        self._look_at = now + LOOK_EVERY
        if (listed := _listing()) != self._listed:  # finding costs more than all else when idle
            self._listed, self._found = listed, list(self._find())
        return [path for path in self._found if path not in self._devices and self._open(path)]

    def _lose(self, path: str, error: OSError) -> None:
        log.warning("the %s %s is gone: %s", self._kind, path, error)
        self._close(path)

    def _open(self, path: str) -> bool:
        try:
            self._devices[path] = open_device(path)
            self._readers[path] = self._reader(self._devices[path])
        except OSError as error:  # udev may not have given it its group yet
            self._close(path)
            if self._complaints.get(path) != str(error):
                log.warning("the %s %s cannot be read: %s", self._kind, path, error)
            self._complaints[path] = str(error)
        return path in self._readers

    def _close(self, path: str) -> None:
        self._readers.pop(path, None)
        if path in self._devices:
            with suppress(OSError):
                self._devices.pop(path).close()
