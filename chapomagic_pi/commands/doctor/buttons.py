"""Checks the GPIO chip, its pins, and the buttons on GPIO and USB."""

import time
from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import product

from ...errors import UserError
from ...game.entries import SEATS, Seat
from ...hardware.boot.clashes import clashes
from ...hardware.health import DeviceHealth
from ...paths import BOOT_SETTINGS
from ...referee.inputs import Edge, Loss, Stuck
from ...referee.wire import Fault
from ...settings.settings import Pins
from ...troubles import Trouble
from .finding import INSTALL, Finding

MOVE = "restart the Pi; if this stays, move the wire and change [pins] in the settings"
REWIRE = "let go of it, check its wires for a short, and check `switch` and `pull` under [pins]"


def check_gpio(pins: Pins, report: DeviceHealth | None, *, needed: bool) -> Iterator[Finding]:
    """Check that there is a GPIO chip, that its pins are free and that the buttons are at rest.

    A missing chip is a fault only if the header is `needed`, which it is not when there are USB
    buttons. Nor is any trouble with a pin fatal then. `report` is the running service's health. If
    it is None, the buttons are read directly.
    """
    try:
        from ...hardware.inputs import gpiod_pins

        chip = gpiod_pins.find_chip()
    except UserError as error:
        if needed:
            yield Finding("chip", str(error), f"on a Raspberry Pi, use sudo, or {INSTALL}", True)
        else:
            yield Finding("chip", "there is none to use, and USB buttons need none")
        return
    yield Finding("chip", chip)
    for finding in _pins_and_buttons(chip, pins, report):
        yield finding._replace(fatal=finding.fatal and needed)


def _pins_and_buttons(chip: str, pins: Pins, report: DeviceHealth | None) -> Iterator[Finding]:
    """Name each of our pins that is not free, and then check the buttons on the other pins."""
    from ...hardware.inputs import gpiod_pins
    from ...hardware.inputs.buttons import Buttons

    every = tuple(pin for wired in pins.wired.values() for pin in wired)
    held = gpiod_pins.held_by_others(chip)
    found = clashes(BOOT_SETTINGS.with_name("config.txt"), pins, held=held)
    taken = {clash.pin: Finding("pins", clash.text, clash.fix, clash.fatal) for clash in found}
    faults: dict[Seat, str] = {}
    working: Collection[Seat] = ()
    refusals: list[str] = []
    in_use = report is None and gpiod_pins.CONSUMER in gpiod_pins.consumers(chip, every).values()
    if report is not None:
        refusals = [each.detail for each in report.findings if each.trouble is Trouble.PINS]
        wired = (each for each in report.faults.items() if each[1] is not Fault.UNPLUGGED)
        faults, working = {seat: fault.value for seat, fault in wired}, report.card_buttons
    elif not in_use:
        with closing(Buttons(gpiod_pins.GpiodFactory(chip), pins, taken)) as keys:
            time.sleep(0.3)
            faults = {
                heard.seat: "is not at rest"
                for heard in keys.collect(time.monotonic_ns())
                if isinstance(heard, Edge | Loss | Stuck)
            }
            working, refusals = keys.equipment.card_buttons, keys.refusals
    for pin, refusal in product(every, refusals):
        if refusal.startswith(f"GPIO{pin} "):
            taken.setdefault(pin, Finding("pins", refusal, MOVE, pin not in pins.lamps))
    yield from taken.values() or [Finding("pins", "none is used by anything else")]
    if in_use:
        yield Finding("buttons", "cannot be read while they are in use", "stop the other program")
    else:
        yield from _levels(faults, pins, taken)
        yield from _card_buttons(working, pins, taken)


def _levels(faults: dict[Seat, str], pins: Pins, taken: Collection[int]) -> Iterator[Finding]:
    """Yield a finding for each seat's faulty button, or one that says that all are at rest.

    The faults are fatal if they leave fewer than two buttons that work. A button whose pin is
    `taken` has not been read.
    """
    for seat, fault in faults.items():
        text = f"seat {seat} (GPIO{pins.buttons[seat - 1]}) {fault}"
        yield Finding("buttons", text, REWIRE, fatal=len(SEATS) - len(faults) < 2)
    if not faults and not any(pin in taken for pin in pins.buttons):
        yield Finding("buttons", "all four are at rest")


def _card_buttons(
    working: Collection[Seat], pins: Pins, taken: Collection[int]
) -> Iterator[Finding]:
    """Yield a finding for each wired card button that is not `working`, or one if all are.

    A card button whose pin is `taken` has not been read, and gets no finding here.
    """
    wired = zip(SEATS, pins.card_buttons, strict=False)
    faulty = {seat: pin for seat, pin in wired if seat not in working}
    for seat, pin in faulty.items():
        if pin not in taken:
            text = f"seat {seat}'s card button (GPIO{pin}) is not at rest"
            yield Finding("buttons", text, REWIRE)
    if pins.card_buttons and not faulty:
        yield Finding("buttons", "all four card buttons are at rest")


def check_usb(names: list[str], report: DeviceHealth | None) -> Iterator[Finding]:
    """List the USB buttons that are plugged in, and warn of each seat whose button is unplugged.

    The warnings come from the running service's `report`, so there are none if that is None.
    """
    yield Finding("usb", ", ".join(names) or "no buttons are plugged in")
    for seat, fault in report.faults.items() if report else ():
        if fault is Fault.UNPLUGGED:
            yield Finding("usb", f"seat {seat}'s button {fault.value}", "plug it in again")
