"""Pins of ours that something else in config.txt wants, and a way out."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...paths import NAME
from ...settings.settings import Pins
from .config import TakenPin, driven_pins, lines_in_force, lines_of, taken_pins
from .overlays import BOARD_PINS

OUR_FILE = f"{NAME}.txt"
# Best first: the manual's choice, other plain pins, and last those of I2S and SPI. The rest have
# fixed pull-ups, or are busy while the Pi boots.
SPARE = (23, 27, 24, 25, 22, 17, 4, 5, 6, 12, 13, 16, 26, 19, 20, 21, 18, 7, 8, 9, 10, 11)


class Clash(NamedTuple):
    pin: int
    text: str
    fix: str
    fatal: bool  # a knock button or a card button will not work


def clashes(config: Path, pins: Pins, draft: str | None = None) -> list[Clash]:
    """The fatal ones come first. `draft` stands in for our own file, before it is written."""
    lines = list(lines_in_force(config))
    if draft is not None:
        lines = [line for line in lines if line.file != OUR_FILE] + lines_of(draft, OUR_FILE)
    taken = taken_pins(lines, config.parent)
    first = {each.pin: each for each in reversed(taken)}
    # Our own lamps are driven at power-on, and are no reason to avoid a pin.
    fix = _rewiring(pins, set(first), set(driven_pins(lines)) - set(pins.lamps))
    found = []
    parts = {"button": pins.buttons, "card button": pins.card_buttons, "lamp": pins.lamps}
    for part, wired in parts.items():
        for seat, pin in enumerate(wired, 1):
            if pin in first:
                text = f"GPIO{pin} is taken by {first[pin].line}"
                if purpose := BOARD_PINS.get(first[pin].overlay, {}).get(pin):
                    text += f", for {purpose}"
                text += f", so seat {seat} has no {part}"
                found.append(Clash(pin, text, fix, part != "lamp"))
    return found + list(_with_our_file(taken))


def _rewiring(pins: Pins, taken: set[int], avoided: set[int]) -> str:
    """Only the wires on taken pins move. With too few pins the lamps go, then the card buttons."""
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
    """The pins of the screen and the shutdown button, which cannot move."""
    for ours in (each for each in taken if each.line.file == OUR_FILE):
        rivals = [
            each.line
            for each in taken
            if each.pin == ours.pin and each.line.file != OUR_FILE
            if not (each.on_a_bus and ours.on_a_bus)
        ]
        fix = "take out the first of those lines, or give it another pin"
        if ours.overlay == "gpio-shutdown":
            fix = f"run `sudo {NAME} configure --shutdown-button no`; the menu has Switch off"
        if rivals:
            text = f"GPIO{ours.pin} is wanted by both {rivals[0]} and {ours.line}"
            yield Clash(ours.pin, text, fix, False)
