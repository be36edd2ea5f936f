"""Unpacks a release and runs its installer, again and again while the trouble may pass."""

import errno
import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from math import inf
from typing import NamedTuple

from . import television, zips
from .setbacks import Setback, setback_in, write_note
from .system import NAME, ROOT

WORK = ROOT / f"var/tmp/{NAME}-setup"  # it is left behind only by a power cut
STEPS = ("Getting ready", "Downloading", "Installing", "Starting the game")
RETRY_SECONDS = 15
# The installer prints the first of these once it has all that it needs, and the second if the boot
# settings have changed.
_INSTALLING, _REBOOT = "Install it with apt", "sudo reboot"


class Outcome(NamedTuple):
    setback: Setback | None  # None if the release is installed
    output: str

    @property
    def needs_a_restart(self) -> bool:
        return _REBOOT in self.output


def show_step(number: int, setback: Setback | None = None) -> None:
    """Show the step with this number, counting from 1, and any setback that is being waited out."""
    waiting = (setback.what, setback.remedy, "It will try again by itself.") if setback else ()
    step = f"Step {number} of {len(STEPS)}: {STEPS[number - 1]}"
    television.show(step, *waiting, "Please leave the power on.")


def install(release: zips.Release, patience: float = inf) -> Outcome:
    """Install a release, and leave a note on the boot drive about any setback.

    The downloads are given up after `patience` seconds. Once they are done, there is no limit.
    """
    gives_up = time.monotonic() + patience
    if WORK.exists():
        _forget_downloads()
    try:
        zips.unpack(release, WORK)
        outcome = _run_installer(gives_up, None)
        while (setback := outcome.setback) and setback.passes and time.monotonic() < gives_up:
            write_note(setback, "The Pi goes on trying for as long as it is switched on.")
            print(outcome.output, flush=True)
            for _ in range(RETRY_SECONDS):
                show_step(2, setback)
                time.sleep(1)
            outcome = _run_installer(gives_up, outcome)
    except zips.DamagedZip as error:
        outcome = Outcome(Setback.DAMAGED_ZIP, str(error))
    except OSError as error:
        outcome = Outcome(
            Setback.FULL if error.errno == errno.ENOSPC else Setback.UNKNOWN, f"{error}"
        )
    os.sync()  # the work folder must outlast every download that is not yet on the card
    shutil.rmtree(WORK, ignore_errors=True)
    print(outcome.output, flush=True)  # for the journal
    if outcome.setback:
        write_note(outcome.setback, outcome.output)
    return outcome


def _forget_downloads() -> None:
    """Delete apt's lists and packages, which a power cut may have left half written."""
    for pattern in ("var/lib/apt/lists/*_*", "var/cache/apt/archives/*.deb", "var/cache/apt/*.bin"):
        for path in ROOT.glob(pattern):
            path.unlink()


def _run_installer(gives_up: float, earlier: Outcome | None) -> Outcome:
    """Run the unpacked installer once, and stop it if it is still downloading at `gives_up`.

    The setback of the `earlier` try stays on the screen until a download is under way.
    """
    log = WORK / "output.txt"
    with log.open("wb") as file:
        installer = subprocess.Popen(
            ["bash", str(WORK / "systemd/install.sh")],
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=subprocess.STDOUT,
            # The game is ordered after an upgrade, so to wait for it now would be to wait for ever.
            env=os.environ | {"CHAPOMAGIC_LEAVE_STOPPED": "1"},
            start_new_session=True,
        )
    while True:
        with suppress(subprocess.TimeoutExpired):
            installer.wait(2)
        output = log.read_text("utf-8", "replace")
        if installer.returncode is not None:
            # Once the downloads are done, any that failed on the way are no longer the trouble.
            latest = output.rpartition(_INSTALLING)[2]
            return Outcome(setback_in(latest) if installer.returncode else None, output)
        if _INSTALLING in output:
            show_step(3)
        elif time.monotonic() < gives_up:
            show_step(2, earlier.setback if earlier and "Need to get" not in output else None)
        else:
            os.killpg(installer.pid, signal.SIGTERM)
            installer.wait()
            return earlier or Outcome(Setback.NO_INTERNET, output)
