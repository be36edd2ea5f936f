"""Puts a daemon together and runs it, for the commands `run`, `play` and `demo`."""

import locale
import logging
import signal
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from ..checkup import Checkup
from ..daemon import Daemon
from ..errors import printable
from ..game.entries import Seat
from ..hardware import systemd
from ..hardware.boot.clashes import Clash, clashes
from ..hardware.boot.troubles import boot_troubles
from ..hardware.boot.upgrade import upgrade_troubles
from ..hardware.buzz_lamps import BuzzLamps
from ..hardware.display.displays import Displays
from ..hardware.display.sdl import SdlDisplay
from ..hardware.inputs.controls import Controls
from ..hardware.inputs.script import Script
from ..hardware.inputs.window import Window, WindowControls
from ..hardware.power import Supply
from ..hardware.sound.speaker import Speaker
from ..paths import BOOT_SETTINGS, recordings_beside
from ..referee.inputs import Edge
from ..settings.file import load_settings
from ..settings.options import LANGUAGE
from ..settings.settings import Settings
from ..storage.saver import Saver
from ..troubles import Found, Trouble
from .early_start import EarlyStart
from .names import check_name
from .settings_in_force import described, meanwhile, unread_beside

log = logging.getLogger(__name__)
WINDOW = (800, 480)
WINDOW_LAYOUT = "upright"  # as a computer's screen stands
CHIP_PATIENCE_SECONDS = 20


def run(early_start: EarlyStart) -> None:
    """Run the box on its GPIO and USB buttons, its screen and its speaker, until it is stopped.

    Raise NoChip if there is neither a GPIO chip nor a USB button, and UserError if another copy of
    the program has the pins or is saving in the same folder.
    """
    from ..hardware.inputs.gpiod_pins import held_by_others
    from ..hardware.inputs.header import Header
    from ..hardware.inputs.touch import TouchScreens
    from ..hardware.inputs.usb import UsbButtons

    settings_path, state = early_start.settings_path, early_start.state
    displays = early_start.displays
    in_force, troubles = early_start.in_force, early_start.troubles
    settings = in_force.settings
    for found in troubles:
        until = f"; {meanwhile(in_force)}" if found.trouble is Trouble.SETTINGS else ""
        log.warning("%s%s", described(found, settings_path), until)
    chip = _wait_for_chip(early_start.show_rabbit)
    saver = Saver(state, settings.stated, systemd.boot_id())
    in_force.keep(state)
    held = held_by_others(chip) if chip else {}
    clashing = clashes(BOOT_SETTINGS.with_name("config.txt"), settings.pins, held=held)
    with (
        closing(TouchScreens(settings.display.rotation, settings.touch)) as touch,
        closing(Header(chip, settings.pins, {clash.pin for clash in clashing})) as header,
        closing(UsbButtons()) as usb,
        closing(Controls(header, usb, touch)) as controls,
        closing(BuzzLamps()) as handsets,
    ):

        def light(seats: frozenset[Seat]) -> None:
            header.light(seats)
            handsets.light(seats, usb.files())

        daemon = Daemon(
            settings.options,
            controls,
            displays,
            Speaker(settings.sound, alsa=True, recordings=recordings_beside(settings_path)),
            light=light,
            learnt=usb.follow,
            saver=saver,
            power_off=systemd.power_off,
            house_rules=settings.house_rules,
            checkup=Checkup(
                (*troubles, *_reported(clashing), *_on_the_boot_drive()),
                {
                    Trouble.LOW_POWER: Supply().has_sagged,
                    Trouble.DESKTOP: lambda: displays.second_best,
                    Trouble.PHANTOM: lambda: touch.haunted,
                },
                more=lambda: (*header.troubles, *usb.troubles()),
            ),
            names=settings.names,
            sets_up=True,
        )
        run_until_signalled(daemon)


def _reported(clashing: list[Clash]) -> Iterator[Found]:
    """Log each clash over a pin, and yield it as a trouble for the check-up."""
    for clash in clashing:
        log.warning("%s", text := printable(f"{clash.text}; {clash.fix}"))
        yield Found(Trouble.PINS, text)


def _on_the_boot_drive() -> Iterator[Found]:
    """Log and yield the troubles that the boot drive shows: bad settings, and a failed upgrade."""
    for found in (*boot_troubles(BOOT_SETTINGS.parent), *upgrade_troubles(BOOT_SETTINGS.parent)):
        log.warning("%s", described(found, None))
        yield found


def play(settings_path: Path | None, state: Path) -> None:
    """Run the game in a window with the keyboard for buttons, saving in the folder `state`.

    If `settings_path` is None, the default settings are used. Raise NoDisplay if no window can be
    opened, and UserError if the settings file has a mistake or another copy is saving in `state`.
    """
    from ..hardware.inputs.keyboard import Keyboard

    for stray in unread_beside(settings_path):
        log.warning("%s is not read. %s", printable(stray), Trouble.UNREAD_FILE.fix)
    settings = load_settings(settings_path, check_name, layout=WINDOW_LAYOUT, language=_language())
    displays = _window()
    saver = Saver(state, settings.stated)
    keyboard = Keyboard()
    knocks, cards = " ".join(keyboard.keys[:4]), " ".join(keyboard.keys[4:])
    log.info("Knock with the keys %s and take a card with %s (Escape quits).", knocks, cards)
    log.info("Keyboard timing is coarser than GPIO's: a close finish can be judged wrongly.")
    _in_window(
        settings, WindowControls(keyboard), displays, saver, recordings_beside(settings_path)
    )


def demo(edges: Sequence[Edge]) -> None:
    """Show a game in a window, played by these scripted edges. Nothing is saved.

    Raise NoDisplay if no window can be opened.
    """
    displays = _window()
    _in_window(
        load_settings(None, layout=WINDOW_LAYOUT),
        WindowControls(Window(), Script(edges)),
        displays,
        None,
        None,
    )


def _language() -> str:
    """Return the code of the computer's language if the box speaks it, or else the default."""
    # Unlike `getlocale`, `getdefaultlocale` gives a code on Windows too.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        name, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        if (code := (name or "").partition("_")[0]) in LANGUAGE.values:
            return code
    return LANGUAGE.default


def _window() -> Displays:
    """Open a window and return it as the only display, or raise NoDisplay if that fails."""
    window = SdlDisplay(WINDOW)
    return Displays(lambda: ["a window"], lambda name: window)


def _in_window(
    settings: Settings,
    controls: Controls,
    displays: Displays,
    saver: Saver | None,
    recordings: Path | None,
) -> None:
    """Run a daemon in a window until it is stopped. It never switches the computer off.

    If `saver` is None, nothing is saved. If `recordings` is None, only the shipped voice is used.
    """
    speaker = Speaker(settings.sound, alsa=False, recordings=recordings)
    with closing(controls):
        run_until_signalled(
            Daemon(
                settings.options,
                controls,
                displays,
                speaker,
                saver=saver,
                house_rules=settings.house_rules._replace(power_off_minutes=0),
                names=settings.names,
            )
        )


def run_until_signalled(daemon: Daemon) -> None:
    """Run the daemon, letting SIGTERM and SIGINT stop it and SIGUSR1 start its sound test."""
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: daemon.stop())
    if hasattr(signal, "SIGUSR1"):  # from `doctor --test-sound`
        signal.signal(signal.SIGUSR1, lambda *_: daemon.check_sound())
    daemon.run()
    log.info("stopped")


def _wait_for_chip(between_tries: Callable[[], None]) -> str | None:
    """Return the path of the GPIO chip, or None if there is none but USB buttons are plugged in.

    At boot the chip, or the rule that lets us open it, may not be there yet. So under systemd this
    keeps trying for `CHIP_PATIENCE_SECONDS`, and calls `between_tries` meanwhile. It raises NoChip
    if it finds neither a chip nor USB buttons.
    """
    from ..hardware.inputs.gpiod_pins import NoChip, find_chip
    from ..hardware.inputs.usb import usb_buttons

    tries = CHIP_PATIENCE_SECONDS * 4 if systemd.supervised() else 0
    while True:
        try:
            return find_chip()
        except NoChip as error:
            if usb_buttons():
                log.info("playing on USB buttons alone: %s", error)
                return None
            if not tries:
                raise NoChip(f"{error} (no USB buttons were found either)") from error
        tries -= 1
        between_tries()
        time.sleep(0.25)
