"""This module finds boot settings, left by other programs, that stop a part of the box working.

They are only named, and never changed. The installer, `doctor` and the check-up all report them.
"""

import re
from pathlib import Path

from ...errors import printable
from ...troubles import Found, Trouble
from .cmdline import kernel_words
from .config import Overlay, lines_in_force, loaded_overlays, model, text_of
from .overlays import is_on

# On these models only the power socket becomes a gadget, and the other ports still work.
_UNAFFECTED = r"Pi (4|400|5|500)\b"
_GADGET_DRIVER = r"(rd\.)?modules[-_]load=(.*,)?(g[-_]\w|libcomposite)"
_ONE_HDMI_PORT = r"(Pi|Module) (Zero|2|3)"


def boot_troubles(folder: Path) -> list[Found]:
    """Return the troubles that this boot folder's settings cause. Each names the lines at fault."""
    loaded = loaded_overlays(list(lines_in_force(folder / "config.txt")))
    causes = {
        Trouble.GADGET: _gadget_mode(loaded, text_of(folder / "cmdline.txt")),
        Trouble.SILENT_HDMI: _silent_hdmi(loaded),
    }
    return [Found(each, printable(", ".join(named))) for each, named in causes.items() if named]


def _gadget_mode(loaded: list[Overlay], cmdline: str) -> list[str]:
    """Name each setting that makes the Pi a USB gadget, whose port then takes no buttons.

    Raspberry Pi Imager writes them when its USB Gadget Mode is switched on. The last `dwc2` overlay
    decides the port's mode. Unless that makes the port a host, a gadget's driver that cmdline.txt
    loads is named too.
    """
    if re.search(_UNAFFECTED, model()):
        return []
    port = next((each for each in reversed(loaded) if each.name == "dwc2"), None)
    mode = port.parameters.get("dr_mode") if port else None
    causes = [str(port.line)] if port and mode == "peripheral" else []
    if mode != "host":
        words = (word[0] for word in kernel_words(cmdline))
        causes += (f"`{word}` in cmdline.txt" for word in words if re.match(_GADGET_DRIVER, word))
    return causes


def _silent_hdmi(loaded: list[Overlay]) -> list[str]:
    """Name each line that leaves an HDMI port of this Pi without a sound card.

    The graphics overlay's `audio` is the switch of the first port, and `audio1` is that of the
    second. `noaudio` sets both. A later parameter overrides an earlier one, but loading the overlay
    again does not bring the sound back.
    """
    ports = ("audio",) if re.search(_ONE_HDMI_PORT, model()) else ("audio", "audio1")
    causes: list[str] = []
    for overlay in (each for each in loaded if re.fullmatch(r"vc4-kms-v3d(-pi\d)?", each.name)):
        silenced_by: dict[str, str] = {}
        for name, value, line in overlay.given:
            if name == "noaudio":
                silenced_by = dict.fromkeys(ports, str(line) if is_on(value) else "")
            elif name in ports:
                silenced_by[name] = "" if is_on(value) else str(line)
        causes += filter(None, silenced_by.values())
    return list(dict.fromkeys(causes))
