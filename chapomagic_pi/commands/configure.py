"""`configure`: writes or removes the boot settings, and says what it did."""

from argparse import Namespace

from ..errors import UserError, printable
from ..hardware.boot.folder import BootFolder, Wishes, apply
from ..settings.settings import Pins
from .console import warn


def main(arguments: Namespace) -> int:
    wishes = Wishes(*(getattr(arguments, name) for name in Wishes._fields))
    if arguments.remove and wishes != Wishes():
        raise UserError("--remove takes no boot option")
    boot = BootFolder(arguments.boot)
    if arguments.only_check_options:
        boot.setting_up(wishes, Pins())
        return 0
    changes = boot.removal() if arguments.remove else boot.setting_up(wishes, boot.pins())
    for warning in boot.warnings:
        warn(f"warning: {warning}")
    for path, text in changes.items():
        if arguments.dry_run:
            print("Would", "remove" if text is None else "write", printable(path))
        else:
            apply(path, text)
            print("Removed" if text is None else "Wrote", printable(path))
    if changes.keys() - {boot.settings} and not arguments.dry_run:
        print("The boot settings apply from the next reboot.")
    return 0
