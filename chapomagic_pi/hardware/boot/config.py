"""Pins that config.txt gives to other hardware. The kernel does not always mark them as used."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import overlays
from .overlays import Bus

MODEL = Path("/proc/device-tree/model")
HEADER = range(28)
_SWITCHES = {
    "i2s": Bus.I2S,
    "spi": Bus.SPI,
    "enable_uart": Bus.SERIAL,
    **dict.fromkeys(("i2c", "i2c1", "i2c_arm"), Bus.I2C),
}
# Each section's name, with the models that read it.
_MODELS = {
    "pi0": r"Pi Zero",
    "pi0w": r"Pi Zero (2 )?W",
    "pi02": r"Pi Zero 2",
    "pi3": r"(Pi|Module) 3",
    "pi3+": r"(Pi|Module) 3.*Plus",
    "pi4": r"(Pi|Module) 4",
    "pi400": r"Pi 400",
    "pi5": r"(Pi|Module) 5",
    "pi500": r"Pi 500",
    **{f"cm{number}": f"Module {number}" for number in (3, 4, 5)},
}
DEEPEST_INCLUDE = 4


class Line(NamedTuple):
    text: str
    file: str

    def __str__(self) -> str:
        return f"`{self.text}` in {self.file}"


class Claim(NamedTuple):
    pin: int
    line: Line
    bus: Bus | None = None
    overlay: str = ""


class _Overlay(NamedTuple):
    line: Line
    name: str
    parameters: dict[str, str]


class BootConfig:
    """config.txt as this model reads it. `drafts` stand in for files that are yet to be written."""

    def __init__(self, config: Path, drafts: Mapping[Path, str | None] | None = None) -> None:
        self._folder, self._drafts = config.parent, drafts or {}
        self._lines = list(self._in_force(config))

    def claims(self) -> list[Claim]:
        switched: dict[Bus, Line | None] = {}
        loaded: list[_Overlay] = []
        for line in self._lines:
            key, _, value = (part.strip() for part in line.text.partition("="))
            if key == "dtoverlay":
                name, value = (*re.split("[,:]", value, maxsplit=1), "")[:2]
                loaded.append(_Overlay(line, name.strip(), _parameters(value)))
            elif key == "dtparam" and loaded and loaded[-1].name:
                loaded[-1].parameters.update(_parameters(value))  # it continues the overlay's line
            elif key == "dtparam":
                loaded.append(_Overlay(line, "", _parameters(value)))
            settings = _parameters(value if key in ("dtoverlay", "dtparam") else line.text)
            for name, state in settings.items():
                if name in _SWITCHES:
                    switched[_SWITCHES[name]] = line if overlays.is_on(state) else None
        claims = [claim for overlay in loaded for claim in self._claims_of(overlay)]
        for bus, switch in switched.items():
            claims += [Claim(pin, switch, bus) for pin in bus.value if switch]
        return claims

    def driven_pins(self) -> set[int]:
        """Those that a `gpio=` line makes outputs, such as a backlight's."""
        pins: set[int] = set()
        for line in self._lines:
            if found := re.match(r"gpio=([\d,-]+)=.*\b(op|a\d)\b", line.text):
                for first, last in re.findall(r"(\d+)-?(\d*)", found[1]):
                    pins.update(pin for pin in HEADER if int(first) <= pin <= int(last or first))
        return pins

    def _claims_of(self, overlay: _Overlay) -> Iterator[Claim]:
        line, name, parameters = overlay
        own = overlays.own_pins(name, parameters)
        yield from (Claim(pin, line, None, name) for pin in HEADER if pin in own)
        for bus in overlays.buses(name, _bytes(self._folder / f"overlays/{name}.dtbo")):
            yield from (Claim(pin, line, bus, name) for pin in bus.value if pin not in own)

    def _in_force(self, config: Path) -> Iterator[Line]:
        """A section that depends on anything but the model is taken to apply."""
        model = _bytes(MODEL).decode(errors="replace")
        pending = [(line, 0) for line in reversed(self._lines_of(config))]
        for_this_model, off = True, False
        while pending:
            line, depth = pending.pop()
            if section := re.fullmatch(r"\[(.*)\]", line.text.lower()):
                if section[1] == "all":
                    for_this_model, off = True, False
                elif section[1] in ("none", "tryboot"):
                    off = True
                elif re.match(r"(pi|cm)\d", section[1]):
                    for_this_model = section[1] in _MODELS and bool(
                        re.search(_MODELS[section[1]], model)
                    )
            elif off or not for_this_model:
                continue
            elif not line.text.startswith("include "):
                yield line
            elif depth < DEEPEST_INCLUDE:
                included = self._folder / line.text.removeprefix("include ").strip()
                pending += [(each, depth + 1) for each in reversed(self._lines_of(included))]

    def _lines_of(self, path: Path) -> list[Line]:
        if path in self._drafts:
            text = self._drafts[path] or ""
        else:
            text = _bytes(path).decode("utf-8-sig", "replace")
        return [Line(line.partition("#")[0].strip(), path.name) for line in text.splitlines()]


def claimed_pins(config: Path) -> dict[int, str]:
    """Each such pin, with the line that takes it on this model."""
    return {claim.pin: claim.line.text for claim in reversed(BootConfig(config).claims())}


def _parameters(text: str) -> dict[str, str]:
    settings = (setting.partition("=") for setting in text.split(","))
    return {name.strip(): value.strip() for name, _, value in settings}


def _bytes(path: Path) -> bytes:
    with suppress(OSError, ValueError):
        return path.read_bytes()
    return b""
