"""Pins that config.txt gives to other hardware. The kernel does not always mark them as used."""

import re
from contextlib import suppress
from pathlib import Path

_CLAIMS = {
    r"dtparam=i2s=on|dtoverlay=(max98357a|hifiberry|iqaudio|googlevoicehat)": (18, 19, 20, 21),
    r"dtparam=spi=on|dtoverlay=(fbtft|piscreen|mipi-dbi-spi)": (7, 8, 9, 10, 11),
    r"dtparam=i2c(_arm)?=on": (2, 3),
    r"dtoverlay=gpio-shutdown$": (3,),
    r"enable_uart=1": (14, 15),
}


def claimed_pins(config: Path) -> dict[int, str]:
    """Each such pin, with the line that takes it."""
    lines = _lines(config)
    for line in list(lines):
        if line.startswith("include "):
            lines += _lines(config.parent / line.removeprefix("include ").strip())
    claimed: dict[int, str] = {}
    for line in lines:
        named = re.findall(r"pin=(\d{1,2})\b", line) if line.startswith("dt") else []
        fixed = [
            pin for pattern, pins in _CLAIMS.items() if re.match(pattern, line) for pin in pins
        ]
        claimed |= dict.fromkeys([*map(int, named), *fixed], line)
    return claimed


def _lines(path: Path) -> list[str]:
    with suppress(OSError):
        return [line.strip() for line in path.read_text(errors="replace").splitlines()]
    return []
