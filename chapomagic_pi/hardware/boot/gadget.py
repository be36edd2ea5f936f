"""This module finds boot settings that make the Pi a USB gadget, whose port takes no buttons.

Raspberry Pi Imager writes them when its USB Gadget Mode is switched on.
"""

import re
from pathlib import Path

from ...errors import printable
from ...troubles import Found, Trouble
from .cmdline import kernel_words
from .config import lines_in_force, loaded_overlays, model, text_of

# On these models only the power socket becomes a gadget, and the other ports still work.
_UNAFFECTED = r"Pi (4|400|5|500)\b"
_GADGET_DRIVER = r"(rd\.)?modules[-_]load=(.*,)?(g[-_]\w|libcomposite)"


def gadget_troubles(folder: Path) -> list[Found]:
    """Return a trouble that names what asks for gadget mode in this boot folder, if anything does.

    The last `dwc2` overlay in force decides the port's mode. Unless that makes the port a host, a
    gadget's driver that cmdline.txt loads is named too.
    """
    if re.search(_UNAFFECTED, model()):
        return []
    loaded = loaded_overlays(list(lines_in_force(folder / "config.txt")))
    port = next((each for each in reversed(loaded) if each.name == "dwc2"), None)
    mode = port.parameters.get("dr_mode") if port else None
    causes = [str(port.line)] if port and mode == "peripheral" else []
    if mode != "host":
        words = (word[0] for word in kernel_words(text_of(folder / "cmdline.txt")))
        causes += (f"`{word}` in cmdline.txt" for word in words if re.match(_GADGET_DRIVER, word))
    return [Found(Trouble.GADGET, printable(", ".join(causes)))] if causes else []
