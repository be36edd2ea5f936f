"""What can stop an installation, in a parent's words, and the note about it on the boot drive."""

import os
import re
from contextlib import suppress
from enum import Enum

from .system import BOOT, NAME

NOTE = BOOT / f"{NAME}-trouble.txt"  # the game's check-up shows its first line
MOST_DETAILS = 40  # lines of the installer's output


class Setback(Enum):
    """Each has what is wrong, what to do, and whether it can pass by itself."""

    NO_INTERNET = (
        "The Pi cannot reach the internet.",
        "Check the Wi-Fi, or plug in a network cable.",
        True,
    )
    CLOCK = ("The Pi's clock is not set yet.", "It sets itself from the internet.", True)
    DAMAGED_ZIP = ("The game's ZIP is missing or damaged.", "Copy it onto the card again.", False)
    FULL = ("The card is full.", "Use a card of at least 8 GB.", False)
    DESKTOP = (
        "This card has a desktop, which would hide the game.",
        "Write the card again, with Raspberry Pi OS Lite.",
        False,
    )
    SETTINGS = (
        "There is a slip in the settings.",
        f"Put the card in a computer, and read {NOTE.name}.",
        False,
    )
    UNKNOWN = (
        "Something has gone wrong.",
        "Switch off and on. If this comes again, write the card again.",
        False,
    )

    def __init__(self, what: str, remedy: str, passes: bool) -> None:
        self.what, self.remedy, self.passes = what, remedy, passes


# What apt, pip and the installer print for each setback. The first that fits is taken, because a
# full card or a wrong clock also makes the downloads fail.
_SIGNS = {
    Setback.FULL: "No space left on device|enough free space",
    Setback.SETTINGS: "Correct that and run this again",
    Setback.CLOCK: "(?i)not live until|not valid yet|not yet valid",
    Setback.NO_INTERNET: (
        "Err:[0-9]|Failed to fetch|Temporary failure|could not fetch it|Could not get lock"
    ),
}


def setback_in(output: str) -> Setback:
    """Return the setback that the output of a failed installer shows."""
    found = (setback for setback, sign in _SIGNS.items() if re.search(sign, output))
    return next(found, Setback.UNKNOWN)


def write_note(setback: Setback, details: str) -> None:
    """Leave a text file on the boot drive that tells of the setback, unless it says so already."""
    lines = [setback.what, setback.remedy, "", "These are the details:"]
    note = "\r\n".join([*lines, *details.splitlines()[-MOST_DETAILS:], ""]).encode(errors="replace")
    # The boot drive is FAT, which a power cut can spoil, so it is written as seldom as can be.
    with suppress(OSError):
        if not (NOTE.exists() and NOTE.read_bytes() == note):
            with NOTE.open("wb") as file:
                file.write(note)
                file.flush()
                os.fsync(file.fileno())


def remove_note() -> None:
    with suppress(OSError):
        NOTE.unlink()
