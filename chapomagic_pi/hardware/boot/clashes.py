"""Pins that two things want, and a way out."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from ...paths import NAME
from ...settings.settings import Pins
from .config import BootConfig, Claim
from .overlays import BOARD_PINS

# Best first: the manual's choice, other plain pins, and last those of I2S and SPI. The rest have
# fixed pull-ups, or are busy while the Pi boots.
SPARE = (23, 27, 24, 25, 22, 17, 4, 5, 6, 12, 13, 16, 26, 19, 20, 21, 18, 7, 8, 9, 10, 11)


class Clash(NamedTuple):
    pin: int
    text: str
    fix: str
    fatal: bool  # a knock button or a card button will not work


def clashes(
    config: Path, pins: Pins, drafts: Mapping[Path, str | None] | None = None
) -> list[Clash]:
    """The fatal ones come first. All that hit our own wires have one fix, which ends them all."""
    boot = BootConfig(config, drafts)
    claims = boot.claims()
    taken = {claim.pin: claim for claim in reversed(claims)}
    fix = _rewiring(pins, free_choice(pins, set(taken), boot.driven_pins()))
    ours = [
        Clash(pin, _taken(taken[pin]), fix, pin not in pins.lamps)
        for pin in pins.buttons + pins.card_buttons + pins.lamps
        if pin in taken
    ]
    return ours + list(_between_lines(claims))


def free_choice(pins: Pins, taken: set[int], avoided: set[int]) -> Pins | None:
    """Only the wires on taken pins move. With too few pins the lamps go, then the card buttons."""
    unlit = pins._replace(lamps=())
    for kept in (pins, unlit, unlit._replace(card_buttons=())):
        wired = kept.buttons + kept.card_buttons + kept.lamps
        # Our own lamps are driven at power-on, and are no reason to avoid a pin.
        unfree = taken | set(wired) | (avoided - set(pins.lamps))
        moving = [pin for pin in wired if pin in taken]
        spare = [pin for pin in SPARE if pin not in unfree]
        if len(moving) <= len(spare):
            moves = dict(zip(moving, spare, strict=False))
            buttons, lamps, card_buttons = (
                tuple(moves.get(pin, pin) for pin in group)
                for group in (kept.buttons, kept.lamps, kept.card_buttons)
            )
            return kept._replace(buttons=buttons, lamps=lamps, card_buttons=card_buttons)
    return None


def _rewiring(pins: Pins, choice: Pins | None) -> str:
    if choice is None:
        return "too few pins are left; use USB buttons, or take something out of config.txt"
    lines = [
        f"`{key.removeprefix('pins.')} = {list(wired)}`"
        for key, wired in choice.wired.items()
        if wired != pins.wired[key]
    ]
    return f"move the wires, and set {' and '.join(lines)} under [pins] in the settings"


def _taken(claim: Claim) -> str:
    purpose = BOARD_PINS.get(claim.overlay, {}).get(claim.pin)
    return f"GPIO{claim.pin} is taken by {claim.line}" + (f", for {purpose}" if purpose else "")


def _between_lines(claims: list[Claim]) -> Iterator[Clash]:
    told: set[int] = set()
    for one, other in combinations(claims, 2):
        shared = one.line.text == other.line.text or (one.bus and one.bus is other.bus)
        if one.pin != other.pin or shared or one.pin in told:
            continue
        told.add(one.pin)
        if ("gpio-shutdown", f"{NAME}.txt") in [(c.overlay, c.line.file) for c in (one, other)]:
            fix = (
                f"run `sudo {NAME} configure --shutdown-button no`, and use Switch off in the menu"
            )
        else:
            fix = "take out one of those lines, or give it another pin"
        text = f"GPIO{one.pin} is wanted by both {one.line} and {other.line}"
        yield Clash(one.pin, text, fix, False)
