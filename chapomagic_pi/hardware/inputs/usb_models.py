"""This module finds the input devices that are USB buttons, without opening them.

It names each device, and works out how finely the device can time a press.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...game.entries import SEATS
from ...host.usb_roles import Role, kind_of
from ...units import MS
from .plugged import BTN_TOUCH, bits, input_devices

BUS_USB, KEY_A, BTN_TRIGGER_HAPPY1 = 3, 30, 0x2C0
JOYSTICK_BUTTONS = frozenset([*range(0x120, 0x140), *range(BTN_TRIGGER_HAPPY1, 0x2E8)])
KEYS = frozenset(range(1, 0x100))
# These are BTN_0 and those that follow it, a steering wheel's paddles, and a direction pad.
OTHER_BUTTONS = frozenset([*range(0x100, 0x110), 0x150, 0x151, *range(0x220, 0x224)])
MOUSE_BUTTONS, PEN_AND_FINGER = frozenset(range(0x110, 0x120)), frozenset(range(0x140, 0x150))
WIRED_BUZZ, LATER_BUZZ = "054c:0002", "054c:1000"
LATER_WIRED_NAME = re.compile(r"Namtai.*\bBuzz")  # the wireless receiver is "Namtai Wbuzz"
# The kernel's hid-sony driver numbers each handset's big button, and then its four small buttons.
BUZZ_ROLES = {
    BTN_TRIGGER_HAPPY1 + 5 * (seat - 1) + button: Role(seat, card=button > 0)
    for seat in SEATS
    for button in range(5)
}
BUZZ_COLOURS = ("red", "yellow", "green", "orange", "blue")
# A device that asks to be polled faster may still look at its own buttons no more often.
USUAL_POLL = 10 * MS
JITTER = 2 * MS
RADIO = 20 * MS  # an allowance: nobody has published the handsets' delay


@dataclass(frozen=True)
class Model:
    """Holds what the kernel says about a USB input device, which needs no opening of the device."""

    title: str  # the product's name, to show to a person
    kind: str  # this is the same for identical devices
    port: str
    buzz: bool
    keyboard: bool  # the device is a keyboard, or poses as one
    resolution: int  # nanoseconds; knocks that are closer together cannot be put in order

    @property
    def name(self) -> str:
        """Return a name that tells this device from identical devices, by adding its USB port."""
        return f"{self.kind}@{self.port}"


def usb_models() -> dict[str, Model]:
    """Return a description of each USB device that has buttons or keys, by the device's path.

    Mice, touch screens and drawing tablets are left out, as is a device whose description cannot be
    read.
    """
    found = {}
    parts: Counter[tuple[str, str, str]] = Counter()
    for path, folder in sorted(input_devices().items(), key=lambda each: _place(each[1])):
        with suppress(OSError, ValueError):
            if int(_read(folder, "id/bustype"), 16) != BUS_USB:
                continue
            keys = bits(folder / "capabilities/key")
            if (letter := _letter(keys)) is None:
                continue
            product = f"{_read(folder, 'id/vendor')}:{_read(folder, 'id/product')}"
            title = _read(folder, "name") or product
            port = re.sub(r"[^\w.:-]", "_", _read(folder, "phys").partition("/")[0])
            # An encoder for two players is two devices on one port.
            parts[product, port, letter] += 1
            part = _slot(folder) or parts[product, port, letter]
            wireless = product == LATER_BUZZ and not LATER_WIRED_NAME.search(title)
            found[path] = Model(
                title=title,
                kind=f"{product}.{letter}{part}",
                port=port,
                buzz=product in (WIRED_BUZZ, LATER_BUZZ) and keys >= BUZZ_ROLES.keys(),
                keyboard=letter == "k" or not keys & (JOYSTICK_BUTTONS | OTHER_BUTTONS),
                resolution=max([USUAL_POLL, *_polls(folder)]) + JITTER + (RADIO if wireless else 0),
            )
    return found


def lasting_name(name: str, plugged_in: Iterable[str], learnt: Collection[str]) -> str:
    """Return the name under which a device's buttons were taught, even if it has changed ports.

    Identical encoders differ only by their port, which is part of `name`. If exactly one `learnt`
    device of this kind is missing, and this is the only untaught device of the kind that is
    `plugged_in`, the missing device's name is returned. Otherwise `name` is returned unchanged.
    """
    alike = {other for other in plugged_in if kind_of(other) == kind_of(name)}
    known = {other for other in learnt if kind_of(other) == kind_of(name)}
    missing = known - alike
    return missing.pop() if len(missing) == 1 and alike - known == {name} else name


def _letter(keys: set[int]) -> str | None:
    """Return the letter that goes in the name of a device with these key codes.

    It is "k" for a keyboard, "" for a joystick and "b" for any other device with buttons, such as a
    foot switch. The result is None if the device has no buttons, or is for pointing.
    """
    if not keys or BTN_TOUCH in keys:
        return None
    if keys & JOYSTICK_BUTTONS and KEY_A not in keys:
        return ""
    if keys & KEYS:
        return "k"
    # The kernel numbers plain buttons upwards from BTN_0, so the 17th has a mouse button's code.
    mouse = keys & MOUSE_BUTTONS and min(MOUSE_BUTTONS) - 1 not in keys
    return None if mouse or keys & PEN_AND_FINGER else "b"


def _place(folder: Path) -> tuple[int, str]:
    """Return a key that sorts input devices' sysfs folders in the order of their creation.

    The key is made from a name such as `input3`, which the kernel never reuses as it does `event3`.
    """
    name = folder.resolve().name
    return len(name), name


def _slot(folder: Path) -> int | None:
    """Return which of a wireless receiver's gamepads this input device is, counting from 1.

    A receiver such as the Xbox's has a USB interface for each pad, which stays while the pad
    sleeps. An ordinary HID device gives None, since it does not hang directly from its interface.
    """
    interface = (folder / "device").resolve()
    if not (interface / "bInterfaceProtocol").exists():
        return None

    def purpose(each: Path) -> list[str]:
        return [_read(each, f"bInterface{fact}") for fact in ("Class", "SubClass", "Protocol")]

    every = sorted(file.parent for file in interface.parent.glob("*:*/bInterfaceProtocol"))
    return [each for each in every if purpose(each) == purpose(interface)].index(interface) + 1


def _read(folder: Path, name: str) -> str:
    return (folder / name).read_text(errors="replace").strip()


def _polls(folder: Path) -> list[int]:
    """Return the nanoseconds between polls that each incoming endpoint of a USB device asks for."""
    interface = (folder / "device").resolve().parent
    intervals = (file.read_text().strip() for file in interface.glob("ep_8?/interval"))
    return [int(each.removesuffix("ms")) * MS for each in intervals if each.endswith("ms")]
