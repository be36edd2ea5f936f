"""Prints the boot settings that config.txt includes. The installer runs it.

    compose.py SETTINGS_FILE FRAGMENT...

The pins' power-on state comes from the settings file, so that it follows the wiring. A fragment
names the GPIO pins that it takes on a `# pins:` line.
"""

import re
import sys
import tomllib
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
DEFAULTS = {
    "buttons": [5, 6, 20, 21],
    "lamps": [12, 13, 16, 26],
    "pull": "up",
    "lamps_active": "high",
}
PULLS = {"up": "pu", "down": "pd"}
LAMP_OFF = {"high": "dl", "low": "dh"}


def read_pins(settings: Path) -> dict[str, Any]:
    table = tomllib.loads(settings.read_text(encoding="utf-8-sig")).get("pins", {})
    if not isinstance(table, dict):
        raise ValueError("pins must be a [pins] section")
    pins = DEFAULTS | table
    for key in ("buttons", "lamps"):
        if not isinstance(pins[key], list) or not all(
            type(pin) is int and 0 <= pin <= 27 for pin in pins[key]
        ):
            raise ValueError(f"pins.{key} must be a list of BCM numbers from 0 to 27")
    for key, choices in (("pull", PULLS), ("lamps_active", LAMP_OFF)):
        if pins[key] not in list(choices):
            raise ValueError(f"pins.{key} must be {' or '.join(map(repr, choices))}")
    return pins


def pins_taken(fragment: Path) -> list[int]:
    line = re.search(r"^# pins:(.*)", fragment.read_text(), re.MULTILINE)
    return [int(pin) for pin in line[1].split()] if line else []


def compose(settings: Path, fragments: list[str]) -> str:
    pins = read_pins(settings)
    claims = [(f"pins.{key}", pins[key]) for key in ("buttons", "lamps")]
    claims += [(Path(name).stem, pins_taken(HERE / f"{name}.txt")) for name in fragments]
    owners: dict[int, str] = {}
    for owner, claimed in claims:
        for pin in claimed:
            if pin in owners:
                raise ValueError(f"GPIO {pin} is wanted by both {owners[pin]} and {owner}")
            owners[pin] = owner

    lines = [
        "# Written by Chapomagic Pi's installer, which will overwrite it. Edit config.txt instead.",
        "",
        "# Buttons at rest and lamps off from power-on, as in [pins] of chapomagic-pi.toml.",
    ]
    for key, state in (
        ("buttons", f"ip,{PULLS[pins['pull']]}"),
        ("lamps", f"op,{LAMP_OFF[pins['lamps_active']]}"),
    ):
        if pins[key]:
            lines.append(f"gpio={','.join(map(str, pins[key]))}={state}")
    for name in fragments:
        lines += ["", f"# fragment: {name}", (HERE / f"{name}.txt").read_text().rstrip()]
    lines += ["", "# Close the last overlay, so that later dtparam lines do not apply to it."]
    return "\n".join([*lines, "dtoverlay="])


if __name__ == "__main__":
    try:
        print(compose(Path(sys.argv[1]), sys.argv[2:]))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
