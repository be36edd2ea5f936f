"""The places and the commands of the system that is being set up."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

NAME = "chapomagic-pi"
# The tests set this to a scratch folder, as they do for the installer.
ROOT = Path(os.environ.get("CHAPOMAGIC_INSTALL_ROOT", "/"))
BOOT = ROOT / "boot/firmware"

ReleaseNumber = tuple[int, ...]


def run(*command: str) -> str:
    """Run a command and return what it printed. A command that fails or is missing is no error."""
    with suppress(OSError):
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    return ""


def release_number(text: str) -> ReleaseNumber:
    """Return the three numbers of a release such as "1.4.0", so that releases can be compared."""
    numbers = [int(each) for each in re.findall(r"[0-9]{1,9}", text)]
    return (*numbers, 0, 0, 0)[:3]


def installed() -> tuple[ReleaseNumber, bool]:
    """Return the number of the installed release, and whether its installation was completed.

    The number is (0, 0, 0) if none is installed.
    """
    answer = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Version}", NAME)
    status, _, version = answer.partition(" ")
    return release_number(version), status == "installed"
