"""The two occasions for installing from the card: `first-boot` and `upgrade`."""

import os
import sys
import time
from contextlib import suppress
from math import inf

from . import television, zips
from .installing import Outcome, install, show_step
from .setbacks import Setback, remove_note, write_note
from .system import NAME, ROOT, installed, run

UPGRADE_PATIENCE = 180  # seconds to get what a newer release needs, before the old one starts
CLOUD_INIT_PATIENCE = 900  # seconds
CLOUD_INIT_RESULT = ROOT / "run/cloud-init/result.json"  # it appears when cloud-init has finished
CLOUD_INIT_SWITCH = ROOT / "etc/cloud/cloud-init.disabled"
DESKTOP = ROOT / "etc/systemd/system/display-manager.service"  # a link, if one is enabled
INSTALLED_MARK = ROOT / f"var/lib/cloud/{NAME}-installed"  # `vendor-data` then does nothing
# The upgrade's service lists the ZIPs in the first file, and stops there if the second is alike.
LISTING, SETTLED_LISTING = ROOT / f"run/{NAME}-zips", ROOT / f"var/cache/{NAME}-zips"


def first_boot() -> None:
    """Install the newest sound ZIP and restart the Pi, or else show what is wrong for ever."""
    # After a power cut the package may be there in part, and must leave the console alone.
    run("systemctl", "stop", f"{NAME}.service", f"{NAME}-upgrade.service")
    television.take_over()
    gives_up = time.monotonic() + CLOUD_INIT_PATIENCE
    while not CLOUD_INIT_RESULT.exists() and time.monotonic() < gives_up:
        show_step(1)  # cloud-init is making the user, and may be using apt
        time.sleep(2)
    # Raspberry Pi OS starts the login prompt when it makes the user, so this cannot come sooner.
    run("systemctl", "stop", "getty@tty1.service")
    releases, damaged = zips.find()
    present, _ = installed()
    outcome = Outcome(None, "")
    if DESKTOP.is_symlink():
        run("systemctl", "stop", DESKTOP.name)
        run("chvt", "1")
        outcome = Outcome(Setback.DESKTOP, f"{DESKTOP} is enabled.")
        write_note(Setback.DESKTOP, outcome.output)
    elif not releases:
        outcome = Outcome(Setback.DAMAGED_ZIP, "\n".join(damaged))
        write_note(Setback.DAMAGED_ZIP, outcome.output)
    elif releases[0].number >= present:
        outcome = _install_first_sound([each for each in releases if each.number >= present])
    while setback := outcome.setback:
        television.show(setback.what, setback.remedy)
        time.sleep(3)
    show_step(4)
    remove_note()
    # To disable cloud-init before it has finished would lose the rest of Imager's settings.
    if CLOUD_INIT_RESULT.exists():
        CLOUD_INIT_SWITCH.touch()
    INSTALLED_MARK.touch()
    _restart()


def upgrade() -> None:
    """Install the newest sound ZIP if it is a later release, and otherwise change nothing.

    The installed release is also installed again if a power cut left it incomplete.
    """
    releases, damaged = zips.find()
    present, complete = installed() if releases else ((), True)
    newer = [r for r in releases if r.number > present or (r.number == present and not complete)]
    if newer:
        run("systemctl", "stop", "getty@tty1.service")
        television.take_over()
        show_step(1)
        outcome = _install_first_sound(newer, UPGRADE_PATIENCE)
        if outcome.setback:
            return
        show_step(4)
        if outcome.needs_a_restart:
            _restart()
    if damaged:
        write_note(Setback.DAMAGED_ZIP, "\n".join(damaged))
    else:
        remove_note()
        with suppress(OSError):
            SETTLED_LISTING.write_bytes(LISTING.read_bytes())


def _install_first_sound(releases: list[zips.Release], patience: float = inf) -> Outcome:
    """Try each of these releases in turn, until one is not damaged. There must be at least one."""
    for release in releases:
        outcome = install(release, patience)
        if outcome.setback is not Setback.DAMAGED_ZIP:
            break
    return outcome


def _restart() -> None:
    os.sync()
    run("systemctl", "--no-block", "reboot")


if __name__ == "__main__":
    {"first-boot": first_boot, "upgrade": upgrade}[sys.argv[1]]()
