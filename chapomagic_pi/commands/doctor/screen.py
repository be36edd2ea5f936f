"""Checks the display and the touch screen."""

from collections.abc import Iterator
from contextlib import closing

import pygame

from ...hardware.display.desktop import CONSOLE_INSTEAD, desktop_enabled
from ...hardware.display.displays import candidates, open_display
from ...hardware.display.kmsdrm import KMSDRM
from ...hardware.health import DeviceHealth
from ...hardware.inputs.plugged import open_device
from ...hardware.inputs.touch import TouchScreen, touch_devices
from ...paths import NAME
from ...settings.settings import Settings
from ...troubles import Found, Trouble
from .finding import INSTALL, JOURNAL, Finding, seen, told


def check_display(settings: Settings, report: DeviceHealth | None) -> Finding:
    """Check that a screen is connected, and that the service or this command can open it.

    `report` is the running service's health. If it is None, this command opens the screen itself.
    """
    names = candidates(settings.display)
    if not names:
        fix = f"check the cable and [display], or run `sudo {NAME} configure --screen NAME`"
        return Finding("display", "no screen is connected", fix, True)
    if report is not None:
        if not report.screen:
            return Finding("display", "the service cannot open it", f"see {JOURNAL}", True)
        if seen(Trouble.DESKTOP, report):
            text = f"the service cannot open {names[0]}, and what it draws may be hidden"
            return Finding("display", text, f"see {JOURNAL}")
        return Finding("display", f"the service is drawing; found {', '.join(names)}")
    reasons = []
    for name in names:
        try:
            with closing(open_display(name, 0)) as display:
                return Finding("display", f"{name}, {display.size[0]}x{display.size[1]}")
        except (pygame.error, OSError, ValueError) as error:
            reasons.append(f"{name}: {error}")
    fix = f"{INSTALL}: {KMSDRM} needs the system's pygame and EGL, and no desktop running"
    return Finding("display", "; ".join(reasons), fix, True)


def check_desktop(settings: Settings, report: DeviceHealth | None) -> Iterator[Finding]:
    """Yield a warning if a desktop may be holding the screen that the box needs.

    `report` is the running service's health. If it is None, only the Pi's set-up is looked at.
    """
    # A desktop leaves an SPI panel free.
    contested = desktop_enabled() and candidates(settings.display)[:1] == [KMSDRM]
    if contested or seen(Trouble.DESKTOP, report):
        yield told("display", Found(Trouble.DESKTOP), CONSOLE_INSTEAD)


def check_touch(settings: Settings, report: DeviceHealth | None, *, card_buttons: bool) -> Finding:
    """Check that any touch screen can be read, and warn if scoring needs one that is missing.

    Scoring by touch needs no screen if there are `card_buttons`. `report` is the running service's
    health. If it is None, this command opens the first touch screen itself.
    """
    paths = touch_devices()
    if not paths and settings.options.scoring == "touch" and not card_buttons:
        fix = "connect the screen's USB lead for touch, add card buttons, or change `scoring`"
        return Finding("touch", "there is no touch screen, so cards are held for", fix)
    if not paths:
        return Finding("touch", "there is no touch screen, and none is needed")
    if report is not None:
        if not report.touch:
            return Finding(
                "touch", f"the service cannot read {paths[0]}", f"see {JOURNAL}, and {INSTALL}"
            )
        if seen(Trouble.PHANTOM, report):
            return told("touch", Found(Trouble.PHANTOM))
        return Finding("touch", f"the service is reading {', '.join(paths)}")
    try:
        with closing(open_device(paths[0])) as device:
            TouchScreen(device)
    except OSError as error:
        return Finding("touch", f"{paths[0]}: {error}", INSTALL)
    return Finding("touch", paths[0])
