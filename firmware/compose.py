"""Prints the boot settings that config.txt includes. The installer runs it.

    compose.py SETTINGS_FILE FRAGMENT...

The pins' power-on state comes from the settings file, so that it follows the wiring. A fragment
names the GPIO pins that it takes on a `# pins:` line.
"""

import re
import sys
from pathlib import Path

from chapomagic_pi.errors import UserError
from chapomagic_pi.storage.settings_file import load_settings

HERE = Path(__file__).parent
PULLS = {"up": "pu", "down": "pd"}
LAMP_OFF = {"high": "dl", "low": "dh"}


def pins_taken(fragment: Path) -> tuple[int, ...]:
    line = re.search(r"^# pins:(.*)", fragment.read_text(), re.MULTILINE)
    return tuple(map(int, line[1].split())) if line else ()


def compose(settings: Path, fragments: list[str]) -> str:
    pins = load_settings(settings).pins
    claims = [("pins.buttons", pins.buttons), ("pins.lamps", pins.lamps)]
    claims += [(Path(name).stem, pins_taken(HERE / f"{name}.txt")) for name in fragments]
    owners: dict[int, str] = {}
    for owner, claimed in claims:
        for pin in claimed:
            if pin in owners:
                raise UserError(
                    f"{settings}: GPIO {pin} is wanted by both {owners[pin]} and {owner}"
                )
            owners[pin] = owner

    lines = [
        "# Written by Chapomagic Pi's installer, which will overwrite it. Edit config.txt instead.",
        "",
        "# Buttons at rest and lamps off from power-on, as in [pins] of chapomagic-pi.toml.",
    ]
    lines.append(f"gpio={','.join(map(str, pins.buttons))}=ip,{PULLS[pins.pull]}")
    if pins.lamps:
        lines.append(f"gpio={','.join(map(str, pins.lamps))}=op,{LAMP_OFF[pins.lamps_active]}")
    for name in fragments:
        lines += ["", f"# fragment: {name}", (HERE / f"{name}.txt").read_text().rstrip()]
    lines += ["", "# Close the last overlay, so that later dtparam lines do not apply to it."]
    return "\n".join([*lines, "dtoverlay="])


if __name__ == "__main__":
    try:
        print(compose(Path(sys.argv[1]), sys.argv[2:]))
    except UserError as error:
        sys.exit(str(error))
