"""This module reads config.txt to find the GPIO pins that it gives to other hardware.

We cannot simply ask the kernel, which does not always mark such pins as used.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from . import overlays

MODEL = Path("/proc/device-tree/model")
# This maps the name of a config.txt section to a pattern for the models that obey the section.
_MODELS = {
    "pi0": r"Pi Zero",
    "pi0w": r"Pi Zero (2 )?W",
    "pi02": r"Pi Zero 2",
    "pi3+": r"(Pi|Module) 3.*Plus",
    **{f"pi{number}": f"(Pi|Module) {number}" for number in (3, 4, 400, 5, 500)},
    **{f"cm{number}": f"Module {number}" for number in (3, 4, 5)},
}
_PIN_STATES = (r"ip|op|a\d", "dh|dl", "pu|pd|pn|np")  # a `gpio=` line's function, level and pull


class ConfigLine(NamedTuple):
    """Holds one line of a boot file, without its comment, and the name of that file."""

    text: str
    file: str

    def __str__(self) -> str:
        return f"`{self.text}` in {self.file}"


class TakenPin(NamedTuple):
    """Records that a line of a boot file gives a GPIO pin to some device."""

    pin: int
    line: ConfigLine
    on_a_bus: bool  # the pin is part of a bus, so other devices may share it
    overlay: str = ""


class Parameter(NamedTuple):
    """Holds one parameter of an overlay, and the line that gives it."""

    name: str
    value: str
    line: ConfigLine


class Overlay(NamedTuple):
    """Holds a `dtoverlay` line, the overlay's name, and the parameters that are given, in order."""

    line: ConfigLine
    name: str
    given: list[Parameter]

    @property
    def parameters(self) -> dict[str, str]:
        """Return the last value that each parameter is given."""
        return {each.name: each.value for each in self.given}


def model() -> str:
    """Return the name of this Pi's model, or "" on another kind of computer."""
    return text_of(MODEL)


def lines_of(text: str, file: str) -> list[ConfigLine]:
    """Split the text of the boot file named `file` into lines, with their comments removed."""
    return [ConfigLine(line.partition("#")[0].strip(), file) for line in text.splitlines()]


def lines_in_force(config: Path) -> Iterator[ConfigLine]:
    """Yield the lines of config.txt, and of the files that it includes, that apply to this Pi.

    Sections for other models are skipped, as are `[none]` and `[tryboot]`. A section that depends
    on any other condition is assumed to apply.
    """
    this_model, for_this_model, off = model(), True, False
    pending, included = lines_of(text_of(config), config.name), {config.name}
    while pending:
        line = pending.pop(0)
        if line.text.lower() == "[all]":
            for_this_model, off = True, False
        elif line.text.lower() in ("[none]", "[tryboot]"):
            off = True
        elif section := re.fullmatch(r"\[((pi|cm)\d.*)\]", line.text.lower()):
            pattern = _MODELS.get(section[1])
            for_this_model = bool(pattern and re.search(pattern, this_model))
        elif for_this_model and not off:
            yield line
            if (file := re.match(r"include +(.+)", line.text)) and file[1] not in included:
                included.add(file[1])
                pending[:0] = lines_of(text_of(config.parent / file[1]), file[1])


def loaded_overlays(lines: list[ConfigLine]) -> list[Overlay]:
    """Return the overlays that these config.txt lines load, in order."""
    loaded: list[Overlay] = []
    for line in lines:
        key, value = _key_and_value(line)
        given = [Parameter(name, state, line) for name, state in _parameters(value).items()]
        if key == "dtoverlay":
            loaded.append(Overlay(line, given[0].name, given[1:]))
        elif key == "dtparam" and loaded and loaded[-1].name:
            # A dtparam line continues the overlay before it.
            loaded[-1].given.extend(given)
    return loaded


def taken_pins(lines: list[ConfigLine], folder: Path) -> list[TakenPin]:
    """Return the GPIO pins that these config.txt lines give to overlays and to buses.

    `folder` is the boot folder, whose compiled overlays show which buses they use.
    """
    switches: dict[tuple[int, ...], ConfigLine | None] = {}
    for line in lines:
        key, value = _key_and_value(line)
        given = _parameters(value if key in ("dtoverlay", "dtparam") else line.text)
        for name, state in given.items():
            if bus := overlays.SWITCHES.get(name):
                switches[bus] = line if overlays.is_on(state) else None
    taken = []
    for overlay in loaded_overlays(lines):
        line, name = overlay.line, overlay.name
        own = overlays.own_pins(name, overlay.parameters)
        buses = overlays.bus_pins(name, text_of(folder / f"overlays/{name}.dtbo"))
        taken += [TakenPin(pin, line, pin not in own, name) for pin in sorted(own | buses)]
    return taken + [TakenPin(pin, by, True) for bus, by in switches.items() if by for pin in bus]


def pin_states(lines: list[ConfigLine]) -> dict[int, dict[str, ConfigLine]]:
    """Return what the `gpio=` lines set each pin to, such as "op" and "dh", and by which line.

    A pin has a function, a level and a pull. Of each, only the last that is given counts.
    """
    states: dict[int, dict[str, ConfigLine]] = {}
    for line in lines:
        key, value = _key_and_value(line)
        numbers, _, words = value.partition("=")
        if key != "gpio":
            continue
        for first, last in re.findall(r"(?<![\d-])(\d\d?)(?:-(\d\d?))?(?![\d-])", numbers):
            for pin, kind in product(range(int(first), int(last or first) + 1), _PIN_STATES):
                for word in re.findall(rf"\b(?:{kind})\b", words):
                    earlier = states.get(pin, {}).items()
                    kept = {each: by for each, by in earlier if not re.fullmatch(kind, each)}
                    states[pin] = kept | {word: line}
    return states


def _key_and_value(line: ConfigLine) -> tuple[str, str]:
    key, _, value = line.text.partition("=")
    return key.strip(), value.strip()


def _parameters(text: str) -> dict[str, str]:
    """Parse text such as "a=1,b" into names and values. A name alone gets the value ""."""
    settings = (setting.partition("=") for setting in re.split("[,:]", text))
    return {name.strip(): value.strip() for name, _, value in settings}


def text_of(path: Path) -> str:
    """Return a file's text, or "" if the file cannot be read."""
    with suppress(OSError, ValueError):
        return path.read_bytes().decode("utf-8-sig", "replace")
    return ""
