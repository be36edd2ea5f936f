"""Shows a few large lines on the Pi's text console, which is all that a new card can draw on."""

import os
import textwrap
from contextlib import suppress

from .system import ROOT, run

CONSOLE = ROOT / "dev/tty1"
# These are arguments of `setfont`, with the largest letters first. -d doubles a font's size.
FONTS = (("-d", "Lat15-TerminusBold32x16"), ("Lat15-TerminusBold32x16",), ("-d",), ())
COLUMNS, ROWS = 40, 10  # the words need this much room
_CLEAR, _BRIGHT, _NO_CURSOR = "\033[H\033[J", "\033[1m", "\033[?25l"


def take_over() -> None:
    """Bring the console to the front, in the largest letters that leave room for the words."""
    run("chvt", "1")
    for font in FONTS:
        before = _size()
        run("setfont", "-C", str(CONSOLE), *font)
        columns, rows = size = _size()
        if size != before and columns >= COLUMNS and rows >= ROWS:
            return


def _size() -> tuple[int, int]:
    """Return the console's columns and rows, or the least that will do if it does not tell."""
    with suppress(OSError):
        handle = os.open(CONSOLE, os.O_WRONLY | os.O_NOCTTY)
        try:
            columns, rows = os.get_terminal_size(handle)
            return columns, rows
        finally:
            os.close(handle)
    return COLUMNS, ROWS


def show(*sentences: str) -> None:
    """Put these sentences in the middle of the screen, in place of whatever is there.

    Call it again every few seconds, because the messages of the boot are written over it.
    """
    columns, rows = _size()
    lines = ["Chapomagic Pi", ""]
    lines += [line for each in sentences for line in textwrap.wrap(each, columns - 4)]
    text = "\r\n" * ((rows - len(lines)) // 2)
    text += "\r\n".join(line.center(columns - 1).rstrip() for line in lines)
    # The console is opened each time, since a login prompt that ends hangs it up.
    with suppress(OSError):
        handle = os.open(CONSOLE, os.O_WRONLY | os.O_NOCTTY | os.O_APPEND)
        try:
            os.write(handle, f"{_CLEAR}{_BRIGHT}{_NO_CURSOR}{text}".encode())
        finally:
            os.close(handle)
