"""Parses the command line, runs the chosen command, and turns its errors into short messages.

A command is imported only once it is chosen, so that none pays for another's start-up.
"""

import argparse
import io
import logging
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from .. import __version__, paths
from ..errors import UserError, printable
from .console import fail

Arguments = argparse.Namespace
Command = Callable[[Arguments], int]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status.

    If `argv` is None, the process's own arguments are used. With no command, this prints the help
    and returns 2. Wrong arguments, `--help` and `--version` raise SystemExit.
    """
    parser = _parser()
    arguments = parser.parse_args(argv)
    if "command" not in arguments:
        parser.print_help()
        return 2
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    debug = os.environ.get("CHAPOMAGIC_DEBUG")
    logging.getLogger("chapomagic_pi").setLevel(logging.DEBUG if debug else logging.NOTSET)
    try:
        status: int = arguments.command(arguments)
        sys.stdout.flush()
        return status
    except UserError as error:
        return fail(error)
    except MemoryError:
        return fail("there is not enough memory for this")
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except Exception as error:
        if debug:
            raise
        return fail(f"internal error: {error!r}; set CHAPOMAGIC_DEBUG=1 to see where")


class _Formatter(logging.Formatter):
    """A log formatter that escapes control characters, so that a message is safe on a terminal."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return printable(record.message)


class _Parser(argparse.ArgumentParser):
    """An argument parser that escapes control characters in its error messages."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="chapomagic-pi", description="A referee and scorekeeper for the card game Chapomagic."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, text: str, command: Command | None = None) -> argparse.ArgumentParser:
        """Add a command, which runs `command` or else `main` in the module that has its name."""
        sub = commands.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        sub.set_defaults(command=command or partial(_in_module, name))
        return sub

    run = add("run", "referee from buttons on a Raspberry Pi's GPIO, or on USB", _run)
    play = add("play", "referee in a window, from the keyboard (whose timing is coarser)", _play)
    demo = add("demo", "watch a simulated family play; no saved game is touched")
    replay = add("replay", "judge recorded traces again")
    history = add("history", "list the saved games")
    doctor = add("doctor", "check the wiring and set-up, and say how to fix them")
    configure = add("configure", "write the Pi's boot settings; it needs sudo")
    screenshots = add("screenshots", "write every screen as a PNG, with no display")
    for sub in (run, play, doctor):
        sub.add_argument("--settings", type=Path, metavar="FILE", help="the settings to use")
        sub.set_defaults(settings=paths.default_settings())
    for sub in (run, play, history, doctor):
        sub.add_argument("--state", type=Path, metavar="DIR", help="where games are saved")
    for sub in (replay, history):
        sub.add_argument("--json", action="store_true", help="print one line of JSON for each")
    replay.add_argument(
        "--audio", type=Path, metavar="FILE.wav", help="write what the box played for one trace"
    )
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    demo.add_argument("--fast", action="store_true", help="no window and no waiting; print JSON")
    demo.add_argument("--seed", type=int, metavar="N", help="the same N gives the same game")
    demo.add_argument("--trace", type=Path, metavar="FILE", help="write the game's edges here")
    doctor.add_argument("--test-sound", action="store_true", help="play a tune and a sentence")
    for option, value, text in (
        ("--screen", "NAME", "dsi, hdmi, ili9341, ili9486 or st7789"),
        ("--shutdown-button", "yes|no", "a button between header pin 5 and ground"),
        ("--video-mode", "WxH|auto", "for an HDMI screen that goes black in mid-boot"),
    ):
        configure.add_argument(option, metavar=value, help=f"{text}; it is remembered")
    for option, text in (
        ("--disable-cloud-init", "boot faster, once the user and the Wi-Fi are set up"),
        ("--remove", "take the boot settings out again"),
        ("--dry-run", "say what would be done, and change nothing"),
    ):
        configure.add_argument(option, action="store_true", help=text)
    configure.add_argument(
        "--boot", type=Path, default=paths.BOOT_SETTINGS.parent, metavar="DIR", help="(%(default)s)"
    )
    # The installer uses this option before the library that reads the settings is installed.
    configure.add_argument("--only-check-options", action="store_true", help=argparse.SUPPRESS)
    screenshots.add_argument(
        "--size", type=_size, default=(480, 320), metavar="WxH", help="in pixels (480x320)"
    )
    screenshots.add_argument("folder", type=Path, metavar="DIR")
    return parser


def _size(text: str) -> tuple[int, int]:
    """Read a size such as "480x320" as a width and a height in pixels.

    Raise ArgumentTypeError if the text has another form, or a side is not from 240 to 4096.
    """
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX\u00d7]\s*(\d{1,5})\s*", text)
    if not found or not all(240 <= int(side) <= 4096 for side in found.groups()):
        raise argparse.ArgumentTypeError(f"{text!r} is not like 480x320, with sides of 240 to 4096")
    return int(found[1]), int(found[2])


def _in_module(name: str, arguments: Arguments) -> int:
    """Import the command's module of this name, run its `main`, and return the exit status."""
    return int(import_module(f".{name}", __package__).main(arguments))


def _import_pygame_alone() -> None:
    """Import pygame without letting it import numpy and pkg_resources.

    We use neither, and they would be a third of the start-up time.
    """
    from ..hardware.hidden_modules import without

    with without("numpy", "pkg_resources"):
        import pygame  # noqa: F401


def _run(arguments: Arguments) -> int:
    """Carry out the `run` command, showing the rabbit before the slow imports begin."""
    from ..hardware import systemd
    from ..hardware.display.console import ignore_typing

    if systemd.supervised():  # whoever starts it by hand needs Ctrl+C
        ignore_typing()
    _import_pygame_alone()
    from .early_start import EarlyStart

    state = arguments.state or paths.own_state()
    with closing(EarlyStart(arguments.settings, state)) as early_start:
        early_start.show_rabbit()
        from . import launch

        launch.run(early_start)
    return 0


def _play(arguments: Arguments) -> int:
    from . import launch

    launch.play(arguments.settings, arguments.state or paths.own_state())
    return 0
