"""The `configure` command, which writes or removes the Pi's boot settings and says what it did."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from .. import paths
from ..errors import UserError, printable
from ..hardware.boot.folder import BootFolder, Changes, Wishes, apply
from ..hardware.boot.troubles import boot_troubles
from ..hardware.display.desktop import CONSOLE_INSTEAD, desktop_enabled
from ..settings.last_good import COPY_NAME
from ..settings.settings import Pins
from ..troubles import Trouble
from .console import warn
from .settings_in_force import described, settings_in_force

RUNNING_ROOT = Path("/")


def main(arguments: Namespace) -> int:
    wishes = Wishes(*(getattr(arguments, name) for name in Wishes._fields))
    if arguments.remove and wishes != Wishes():
        raise UserError("--remove takes no boot option")
    boot = BootFolder(arguments.boot)
    if arguments.only_check_options:
        boot.setting_up(wishes, Pins(), held={})
        return 0
    changes = boot.removal() if arguments.remove else _setting_up(boot, wishes)
    for warning in boot.warnings:
        warn(f"warning: {warning}")
    for path, text in changes.items():
        if arguments.dry_run:
            print("Would", "remove" if text is None else "write", printable(path))
        else:
            apply(path, text)
            print("Removed" if text is None else "Wrote", printable(path))
    if changes.keys() - {boot.settings, boot.note, boot.note.parent} and not arguments.dry_run:
        print("The boot settings apply from the next reboot.")
    return 0


def _setting_up(boot: BootFolder, wishes: Wishes) -> Changes:
    """Return the changes to the boot files that these wishes and the settings' pins call for.

    Raise UserError if the wiring is in doubt, since the firmware would drive those pins.
    """
    root = boot.settings.absolute().parent.parent.parent
    state = root / paths.SERVICE_STATE.relative_to(paths.SERVICE_STATE.anchor)
    # A file that has gone is put back from the last good copy, which `run` has been using.
    path = next(filter(os.path.exists, (boot.settings, state / COPY_NAME)), None)
    in_force, troubles = settings_in_force(path, state, boot.settings)
    changes = boot.setting_up(wishes, in_force.settings.pins, _held_pins(root))
    if boot.settings in changes and in_force.reading.data:
        changes[boot.settings] = in_force.reading.data.decode("latin-1")
    for found in (*troubles, *boot_troubles(boot.config.parent)):
        fix = "" if found.trouble is Trouble.SETTINGS else f". {found.trouble.fix}"
        boot.warnings.append(described(found, boot.settings) + fix)
    if boot.on_vc4 and desktop_enabled(root):  # a desktop leaves an SPI panel free
        hidden = "This system starts a desktop, which will hide the game"
        boot.warnings.append(f"{hidden}. {Trouble.DESKTOP.fix} {CONSOLE_INSTEAD}.")
    if not in_force.sure_of_pins:
        mistakes = "; ".join(described(found, boot.settings) for found in troubles)
        raise UserError(f"{mistakes}; so [pins] is in doubt, and nothing was written")
    return changes


def _held_pins(root: Path) -> dict[int, str]:
    """Return whatever else is using each of the header's pins, if `root` is the running system's.

    The result is empty if the kernel cannot be asked, as before the libraries have been installed.
    """
    if root == RUNNING_ROOT:
        with suppress(ImportError, UserError):
            from ..hardware.inputs.gpiod_pins import find_chip, held_by_others

            return held_by_others(find_chip())
    return {}
