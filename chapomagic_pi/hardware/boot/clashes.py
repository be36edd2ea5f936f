"""This module finds the box's pins that other hardware has, and suggests fixes."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ...paths import NAME
from ...settings.settings import Pins
from .config import ConfigLine, TakenPin, lines_in_force, lines_of, pin_states, taken_pins
from .overlays import BOARD_PINS

OUR_FILE = f"{NAME}.txt"
PULLS = {"up": "pu", "down": "pd"}
LAMP_OFF = {"high": "dl", "low": "dh"}
# A wire may move to these pins. The manual's choices come first, then other plain pins, and last
# the pins of I2S and SPI. Pins that are left out have fixed pull-ups, or are busy during boot.
SPARE = (23, 27, 24, 25, 22, 17, 4, 5, 6, 12, 13, 16, 26, 19, 20, 21, 18, 7, 8, 9, 10, 11)


class Clash(NamedTuple):
    """Describes one GPIO pin that two devices want, and how a parent can mend that."""

    pin: int
    text: str
    fix: str
    fatal: bool  # a knock button or a card button will not work


def clashes(
    config: Path, pins: Pins, draft: str | None = None, held: Mapping[int, str] | None = None
) -> list[Clash]:
    """Return each clash between the box's pins and the pins that other hardware has.

    Clashes that stop a button from working come first. If `draft` is given, it is checked in place
    of the boot file that we write, so that new text can be checked before it is saved. `held` names
    whatever the running kernel has given each pin to. Those pins clash too, which covers a HAT that
    has no line in config.txt.
    """
    lines = list(lines_in_force(config))
    theirs = [line for line in lines if line.file != OUR_FILE]
    ours = [line for line in lines if line.file == OUR_FILE]
    if draft is not None:
        ours = lines_of(draft, OUR_FILE)
        lines = theirs + ours
    owners = dict(held or {}) | owners_of_pins(lines, config.parent, pins)
    # The power-on states of our own buttons and lamps are no reason to avoid a pin.
    set_by_us = pin_states(ours).keys()
    avoided = pin_states(theirs).keys() | set_by_us - power_on_states(pins).keys()
    fix = _rewiring(pins, set(owners), avoided)
    if set_by_us & owners.keys():
        fix += f"; then run `sudo {NAME} configure`"
    parts = {"button": pins.buttons, "card button": pins.card_buttons, "lamp": pins.lamps}
    found = [
        Clash(
            pin,
            f"GPIO{pin} is taken by {owners[pin]}, so seat {seat} has no {part}",
            fix,
            fatal=part != "lamp",
        )
        for part, wired in parts.items()
        for seat, pin in enumerate(wired, 1)
        if pin in owners
    ]
    return found + list(_with_our_file(taken_pins(lines, config.parent)))


def power_on_states(pins: Pins) -> dict[int, str]:
    """Return what our `gpio=` lines set each pin to, so that buttons rest and lamps are off."""
    states = dict.fromkeys(pins.buttons + pins.card_buttons, f"ip,{PULLS[pins.pull]}")
    return states | dict.fromkeys(pins.lamps, f"op,{LAMP_OFF[pins.lamps_active]}")


def owners_of_pins(lines: list[ConfigLine], folder: Path, pins: Pins) -> dict[int, str]:
    """Return each pin that is not free for a button or a lamp, with words that say what has it.

    `lines` are those of the boot files in `folder`. Besides overlays and buses, somebody else's
    `gpio=` line takes a pin, unless it only sets what we would set for the box's `pins`.
    """
    owners: dict[int, str] = {}
    for pin, line, _, overlay in taken_pins(lines, folder):
        purpose = BOARD_PINS.get(overlay, {}).get(pin)
        owners.setdefault(pin, f"{line}, for {purpose}" if purpose else str(line))
    wanted = power_on_states(pins)
    for pin, state in pin_states([line for line in lines if line.file != OUR_FILE]).items():
        for word, line in state.items():
            if word not in wanted.get(pin, "").split(","):
                owners.setdefault(pin, str(line))
    return owners


def _rewiring(pins: Pins, taken: set[int], avoided: set[int]) -> str:
    """Return advice on moving the wires from the `taken` pins to spare pins.

    No wire is moved to an `avoided` pin. If too few pins are spare, the advice gives up the lamps
    first, and then the card buttons too. If there are still too few, it suggests USB buttons or a
    change to config.txt.
    """
    unlit = pins._replace(lamps=())
    for kept in (pins, unlit, unlit._replace(card_buttons=())):
        wired = kept.buttons + kept.card_buttons + kept.lamps
        moving = [pin for pin in wired if pin in taken]
        spare = [pin for pin in SPARE if pin not in {*taken, *wired, *avoided}]
        if len(moving) <= len(spare):
            moves = dict(zip(moving, spare, strict=False))
            lines = [
                f"`{key} = {moved}`"
                for key in ("buttons", "lamps", "card_buttons")
                if (moved := [moves.get(pin, pin) for pin in getattr(kept, key)])
                != list(getattr(pins, key))
            ]
            return f"move the wires, and set {' and '.join(lines)} under [pins] in the settings"
    return "too few pins are left; use USB buttons, or take something out of config.txt"


def _with_our_file(taken: list[TakenPin]) -> Iterator[Clash]:
    """Yield a clash for each pin that both our own boot file and another boot file take.

    Our file takes the pins of the screen and the shutdown button, which cannot be moved. A pin that
    both files use as part of a bus is no clash.
    """
    for ours in (each for each in taken if each.line.file == OUR_FILE):
        rivals = [
            each.line
            for each in taken
            if each.pin == ours.pin and each.line.file != OUR_FILE
            if not (each.on_a_bus and ours.on_a_bus)
        ]
        fix = "take out the first of those lines, or give it another pin"
        if ours.overlay == "gpio-shutdown":
            fix = (
                f"take the shutdown-button part out of {OUR_FILE}, or run "
                f"`sudo {NAME} configure --shutdown-button no`; the menu has Switch off"
            )
        if rivals:
            text = f"GPIO{ours.pin} is wanted by both {rivals[0]} and {ours.line}"
            yield Clash(ours.pin, text, fix, False)
