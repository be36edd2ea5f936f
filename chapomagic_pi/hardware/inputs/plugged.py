"""This module opens the kernel's input devices through evdev, as they are plugged in."""

import logging
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..hidden_modules import without
from .source import Source

log = logging.getLogger(__name__)
SYSFS = Path("/sys/class/input")
# These are from linux/input-event-codes.h. evdev has them, but is slow to import and rarely needed.
EV_SYN, EV_KEY, EV_REL, EV_ABS, EV_MSC = range(5)
SYN_REPORT, SYN_DROPPED, BTN_TOUCH = 0, 3, 0x14A

Reader = TypeVar("Reader")


def input_devices() -> dict[str, Path]:
    """Map each input device's path to the sysfs folder that describes it, in numerical order."""
    names = [folder.name for folder in SYSFS.glob("event*")]
    names.sort(key=lambda name: int(name.removeprefix("event")))
    return {f"/dev/input/{name}": SYSFS / name / "device" for name in names}


def bits(file: Path) -> set[int]:
    """Return the numbers of the bits that are set in a sysfs bitmap, such as a device's key codes.

    The kernel prints the bitmap as hexadecimal C longs, with the highest first. A file that cannot
    be read raises OSError, and other text raises ValueError.
    """
    width = 8 * struct.calcsize("l")
    words = (int(word, 16) for word in reversed(file.read_text().split()))
    return {
        place * width + bit
        for place, word in enumerate(words)
        for bit in range(word.bit_length())
        if word >> bit & 1
    }


def open_device(path: str) -> Any:
    """Open the input device at this path with evdev, or raise OSError."""
    try:
        with without("asyncio"):
            import evdev
    except ImportError as error:
        raise OSError("the Python package evdev is not installed") from error
    return evdev.InputDevice(path)


@cache
def _udev() -> Any:
    import pyudev

    return pyudev.Context()  # this runs ldconfig, so the result is cached


def listen() -> Any:
    """Return a udev monitor that reports input devices coming and going, or None if that fails.

    udev reports a new device only after giving it the group that lets us open it.
    """
    try:
        import pyudev

        monitor = pyudev.Monitor.from_netlink(_udev())
        monitor.filter_by("input")
        monitor.start()
    except (ImportError, OSError) as error:
        log.warning("devices that are plugged in later will not be noticed: %s", error)
        return None
    return monitor


class Plugged(Source, Generic[Reader]):
    """Keeps every input device of one kind open, as devices are plugged in and pulled out.

    `kind` names the devices in the log, and `find` lists their paths. `reader` is called with each
    newly opened device, and makes the object that will interpret that device's events.
    """

    def __init__(
        self, kind: str, find: Callable[[], Iterable[str]], reader: Callable[[Any], Reader]
    ) -> None:
        self._kind, self._find, self._reader = kind, find, reader
        self._readers: dict[str, Reader] = {}
        self._devices: dict[str, Any] = {}
        self._complaints: dict[str, str] = {}
        self._monitor = listen()  # listen before the first look, so that no device is missed
        self._must_look = True

    def files(self) -> list[Any]:
        return [*self._devices.values(), *([self._monitor] if self._monitor else [])]

    def close(self) -> None:
        for path in list(self._devices):
            self._close(path)

    def _open_new(self) -> list[str]:
        """Open any devices that have newly been plugged in, and return their paths.

        A device that cannot be opened is left out.
        """
        try:
            while self._monitor and self._monitor.poll(0) is not None:
                self._must_look = True
        except OSError:  # the monitor has overflowed, and would go on saying so
            self._monitor, self._must_look = listen(), True
        if not self._must_look:
            return []
        self._must_look = False
        return [path for path in self._find() if path not in self._devices and self._open(path)]

    def _lose(self, path: str, error: OSError) -> None:
        """Log that a device has gone, close it, and look for devices again at the next chance."""
        log.warning("the %s %s is gone: %s", self._kind, path, error)
        self._close(path)
        self._must_look = True  # another device may already have the same path

    def _open(self, path: str) -> bool:
        """Open the device at this path and make its reader, and return whether that worked."""
        try:
            self._devices[path] = open_device(path)
            self._readers[path] = self._reader(self._devices[path])
        except OSError as error:  # if udev has yet to grant access, it will tell us when it has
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
