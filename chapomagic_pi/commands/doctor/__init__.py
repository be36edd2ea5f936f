"""The `doctor` command, which checks all that the box needs and gives a fix for each fault.

It changes nothing. Start reading at `examine`, which runs the checks in the order in which they are
printed. Each check gives one or more of the `Finding` that `finding.py` defines. A running service
holds the hardware, so the checks then take a `report` of health that the service has published.
When `report` is None, they try the hardware themselves.

This folder may use everything outside `commands/`, and `settings_in_force.py` within it.
"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ...errors import printable
from ...hardware import systemd
from ...hardware.boot.troubles import boot_troubles
from ...hardware.boot.upgrade import upgrade_troubles
from ...hardware.health import published
from ...hardware.inputs.usb import usb_buttons, usb_keyboards
from ...paths import BOOT_SETTINGS, NAME, SERVICE_RUNTIME, family_state, recordings_beside
from ...troubles import Trouble
from ..settings_in_force import described, meanwhile, settings_in_force
from .buttons import check_gpio, check_usb
from .finding import Finding, told
from .screen import check_desktop, check_display, check_touch
from .sound import check_recordings, check_sound
from .system import check_permissions, check_power, check_service, check_storage


def main(arguments: Namespace) -> int:
    """Print the result of every check. Return 0 if the box can be played, and otherwise 1."""
    state = arguments.state or family_state()
    findings = list(examine(arguments.settings, state, test_sound=arguments.test_sound))
    print(*findings, sep="\n")
    playable = not any(finding.fatal for finding in findings)
    print("The device can be played." if playable else "The device cannot be played.")
    return 0 if playable else 1


def examine(
    settings_path: Path | None, state: Path, *, test_sound: bool = False
) -> Iterator[Finding]:
    """Run every check, and yield the findings. `state` is the folder of saved games.

    With `test_sound`, a tune and a sentence are played too, if sound is on and a card works. A
    `settings_path` of None means that there is no settings file.
    """
    in_force, troubles = settings_in_force(settings_path, state)
    settings = in_force.settings
    for found in troubles:
        fix = found.trouble.fix.removesuffix(".")
        if found.trouble is Trouble.SETTINGS:
            fix = f"correct the file; {meanwhile(in_force)}"
        yield Finding("settings", described(found, settings_path), fix)
    if not troubles:
        yield Finding("settings", str(settings_path or "the defaults"))
    unit = systemd.unit_properties(NAME)
    # A running service holds the pins, the screen and the sound card, so its report is used.
    report = published(SERVICE_RUNTIME) if unit.get("ActiveState") == "active" else None
    usb = usb_buttons()
    yield from check_gpio(settings.pins, report, needed=not usb)
    yield from check_usb(usb, report)
    yield from (told("boot", found) for found in boot_troubles(BOOT_SETTINGS.parent))
    if keyboards := usb_keyboards():
        yield Finding("keyboards", f"{printable(', '.join(keyboards))} (can be taught as buttons)")
    yield from check_permissions(gpio_needed=not usb)
    yield check_display(settings, report)
    yield from check_desktop(settings, report)
    yield check_touch(settings, report, card_buttons=bool(usb or settings.pins.card_buttons))
    yield from check_sound(settings, report, test_sound)
    yield from check_recordings(recordings_beside(settings_path))
    yield check_power(report)
    yield check_storage(state)
    yield from (told("upgrade", found) for found in upgrade_troubles(BOOT_SETTINGS.parent))
    yield check_service(unit)
