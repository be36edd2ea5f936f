"""This module reads touch screens through evdev, so that touch works with any kind of display.

Screens may be plugged in and pulled out while the game runs.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ...referee.equipment import Equipment
from ...settings.settings import TouchSettings
from .fingers import Fingers, Place
from .plugged import (
    BTN_TOUCH,
    EV_ABS,
    EV_KEY,
    EV_SYN,
    SYN_DROPPED,
    SYN_REPORT,
    Plugged,
    bits,
    input_devices,
)
from .source import Tap

log = logging.getLogger(__name__)
INPUT_PROP_POINTER, INPUT_PROP_DIRECT = 0, 1
BTN_LEFT, BTN_TOOL_FINGER = 0x110, 0x145
PRESSES = {BTN_TOUCH, BTN_LEFT}  # a single-touch panel may send either of these
ABS_X, ABS_Y, MT_SLOT, MT_TOUCH_MAJOR = 0x00, 0x01, 0x2F, 0x30
MT_X, MT_Y, MT_TOOL_TYPE, MT_TRACKING_ID, MT_TOOL_PALM = 0x35, 0x36, 0x37, 0x39, 2


def touch_devices() -> list[str]:
    """Return the paths of the input devices that are touch screens, not touchpads or mice.

    A single-touch panel often does not say that it lies over a screen, and if it sends `BTN_LEFT`
    udev calls it a mouse. Such a panel is recognised by its reporting an absolute position. It
    counts only if no device declares itself a touch screen, because a better panel can appear as
    both kinds, and each touch would then count twice.
    """
    direct, likely = [], []
    for path, folder in input_devices().items():
        with suppress(OSError, ValueError):
            properties, keys = bits(folder / "properties"), bits(folder / "capabilities/key")
            pad = INPUT_PROP_POINTER in properties or BTN_TOOL_FINGER in keys
            if INPUT_PROP_DIRECT in properties:
                direct.append(path)
            elif keys & PRESSES and {ABS_X, ABS_Y} <= bits(folder / "capabilities/abs") and not pad:
                likely.append(path)
    return direct or likely


class TouchScreen:
    """Turns the events of one touch screen into taps.

    It understands both the kernel's multi-touch slot protocol and single-touch panels. A device
    that reports no position raises OSError.
    """

    def __init__(self, device: Any) -> None:
        self.device = device
        axes = dict(device.capabilities().get(EV_ABS, ()))
        self._slotted = MT_SLOT in axes
        self._codes = (MT_X, MT_Y) if self._slotted else (ABS_X, ABS_Y)
        if not all(code in axes and axes[code].max > axes[code].min for code in self._codes):
            raise OSError("it reports no position")
        self._axes = [axes[code] for code in self._codes]
        self._spans = [axis.max - axis.min for axis in self._axes]
        # USB screens often scale both axes alike, so then the shape is taken to be the usual one.
        aspect = self._spans[0] / self._spans[1]
        self.fingers = Fingers(5 / 3 if aspect == 1 else aspect)
        self._slot = axes[MT_SLOT].value if self._slotted else 0
        # The kernel sends only what has changed, even from one contact to the next.
        known = {code: axes[code].value for code in self._codes}
        self._values: dict[int, dict[int, int]] = defaultdict(known.copy)
        self._down: set[int] = set()
        self._lifted: set[int] = set()

    def taps(self, events: Iterable[Any]) -> list[Place]:
        """Read these evdev events, and return the place of each tap that they complete."""
        taps = []
        for event in events:
            kind = (event.type, event.code)
            if kind == (EV_SYN, SYN_REPORT):
                taps += self._report(event.timestamp())
            elif kind == (EV_SYN, SYN_DROPPED):  # a lift may be among what was lost
                self.fingers.distrust()
                self._down, self._lifted = set(), self._down | self._lifted
            elif kind == (EV_ABS, MT_SLOT):
                self._slot = event.value
            elif kind == (EV_ABS, MT_TRACKING_ID) and self._slotted:
                self._lift()  # a new number is a new contact
                if event.value >= 0:
                    self._down.add(self._slot)
            elif event.type == EV_KEY and event.code in PRESSES and not self._slotted:
                if event.value:
                    self._down.add(self._slot)
                else:
                    self._lift()
            elif event.type == EV_ABS:
                self._values[self._slot][event.code] = event.value
        return taps

    def _lift(self) -> None:
        """Note that the current slot's contact has left the screen, if it was touching."""
        if self._slot in self._down:
            self._down.remove(self._slot)
            self._lifted.add(self._slot)

    def _report(self, time: float) -> list[Place]:
        """Pass on the contacts' state at `time`, in seconds, and return the taps that ended."""
        taps = [tap for slot in self._lifted if (tap := self.fingers.lift(slot, time))]
        self._lifted.clear()
        for slot in self._down:
            values = self._values[slot]
            x, y = (
                (values[code] - axis.min) / span
                for code, axis, span in zip(self._codes, self._axes, self._spans, strict=True)
            )
            palm = values.get(MT_TOOL_TYPE) == MT_TOOL_PALM
            width = 1 if palm else values.get(MT_TOUCH_MAJOR, 0) / min(self._spans)
            self.fingers.touch(slot, time, (x, y), width)
        return taps


class TouchScreens(Plugged[TouchScreen]):
    """Collects the taps from every connected touch screen.

    `rotation` is the number of degrees by which the picture is turned clockwise.
    """

    def __init__(self, rotation: int, settings: TouchSettings) -> None:
        super().__init__("touch screen", touch_devices, TouchScreen)
        self._rotation, self._settings = rotation, settings

    @property
    def equipment(self) -> Equipment:
        return Equipment(touch_screen=bool(self._readers))

    @property
    def haunted(self) -> bool:
        """Tell whether any touch screen has repeatedly reported a touch that nobody made."""
        return any(screen.fingers.haunted for screen in self._readers.values())

    def collect(self, now: int) -> list[Tap]:
        for path in self._open_new():
            log.info("touch is on: %s", path)
        taps = []
        for path, screen in list(self._readers.items()):
            try:
                for place in screen.taps(iter(screen.device.read_one, None)):
                    taps.append(Tap(now, *self._on_the_picture(*place)))
            except OSError as error:
                self._lose(path, error)
        return taps

    def _on_the_picture(self, x: float, y: float) -> Place:
        """Convert a place on the touch panel to the same place on the picture, both in fractions.

        This allows for the picture's rotation, and for the settings that swap or flip the axes.
        """
        for _ in range(self._rotation // 90):  # the picture was turned clockwise
            x, y = y, 1 - x
        if self._settings.swap_axes:
            x, y = y, x
        return 1 - x if self._settings.flip_x else x, 1 - y if self._settings.flip_y else y
