"""Which input devices are USB buttons, how finely they tell time, and what they are called."""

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
WIRED_BUZZ, LATER_BUZZ = "054c:0002", "054c:1000"
LATER_WIRED_NAME = re.compile(r"Namtai.*\bBuzz")  # the wireless receiver is "Namtai Wbuzz"
# As the kernel's hid-sony numbers them: each handset's big button, and then its four small ones.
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
    """What the kernel says of a device, without its being opened."""

    title: str  # for a person
    kind: str  # alike for identical devices
    port: str
    buzz: bool
    keyboard: bool  # or it poses as one
    resolution: int

    @property
    def name(self) -> str:
        return f"{self.kind}@{self.port}"


def usb_models() -> dict[str, Model]:
    """By path. A mouse or a touch screen is not among them."""
    found = {}
    parts: Counter[tuple[str, str, bool]] = Counter()
    for path, folder in sorted(input_devices().items(), key=lambda each: _place(each[1])):
        with suppress(OSError, ValueError):
            if int(_read(folder, "id/bustype"), 16) != BUS_USB:
                continue
            keys = bits(folder / "capabilities/key")
            if not keys & (JOYSTICK_BUTTONS | KEYS) or BTN_TOUCH in keys:
                continue
            keyboard = KEY_A in keys or not keys & JOYSTICK_BUTTONS
            product = f"{_read(folder, 'id/vendor')}:{_read(folder, 'id/product')}"
            title = _read(folder, "name") or product
            port = re.sub(r"[^\w.:-]", "_", _read(folder, "phys").partition("/")[0])
            # An encoder for two players is two devices on one port.
            parts[product, port, keyboard] += 1
            part = _slot(folder) or parts[product, port, keyboard]
            wireless = product == LATER_BUZZ and not LATER_WIRED_NAME.search(title)
            found[path] = Model(
                title=title,
                kind=f"{product}.{'k' if keyboard else ''}{part}",
                port=port,
                buzz=product in (WIRED_BUZZ, LATER_BUZZ) and keys >= BUZZ_ROLES.keys(),
                keyboard=keyboard,
                resolution=max([USUAL_POLL, *_polls(folder)]) + JITTER + (RADIO if wireless else 0),
            )
    return found


def lasting_name(name: str, plugged_in: Iterable[str], learnt: Collection[str]) -> str:
    """Identical encoders differ only by their port. One that has moved keeps the name under which
    it was learnt, provided that no other could be the one."""
    alike = {other for other in plugged_in if kind_of(other) == kind_of(name)}
    known = {other for other in learnt if kind_of(other) == kind_of(name)}
    missing = known - alike
    return missing.pop() if len(missing) == 1 and alike - known == {name} else name


def _place(folder: Path) -> tuple[int, str]:
    """In the order of their making. The kernel reuses an `event3`, but never an `input3`."""
    name = folder.resolve().name
    return len(name), name


def _slot(folder: Path) -> int | None:
    """A receiver such as the Xbox's has an interface for each pad, which stays while it sleeps.

    A HID device gives None, since it does not hang directly from its interface.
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
    """How often the device's incoming endpoints ask to be polled."""
    interface = (folder / "device").resolve().parent
    intervals = (file.read_text().strip() for file in interface.glob("ep_8?/interval"))
    return [int(each.removesuffix("ms")) * MS for each in intervals if each.endswith("ms")]
