"""This module reads and sets the video mode of the first HDMI port in cmdline.txt.

Every other byte of the file is left as it is.
"""

import re
from itertools import takewhile

_PORT = "video=HDMI-A-1:"
_WORD = re.compile(r'(?:"[^"]*"?|[^ \t"])+')  # double quotes keep a word whole
# Options, such as rotate=180, need no mode before them.
_ENTRY = re.compile(rf"{_PORT}(?=.)((?!reflect_)[^,=]+(?=,|$)|)")


def forced(size: str) -> str:
    """Return the kernel's video mode that forces a screen size such as "800x480".

    The mode asks for calculated timings at 60 Hz, and keeps the port on even if it senses no
    screen.
    """
    return f"{size}M@60D"


def is_forced(mode: str) -> bool:
    """Tell whether a video mode has the form that we write, such as "800x480M@60D"."""
    return bool(re.fullmatch(forced(r"\d+x\d+"), mode))


def video_mode(cmdline: str) -> str:
    """Return the mode that the text of cmdline.txt sets for the first HDMI port, or ""."""
    return entry[1] if (entry := _entry(cmdline)) else ""


def with_video_mode(cmdline: str, mode: str) -> str:
    """Return the text of cmdline.txt with the first HDMI port set to this video mode.

    An empty `mode` removes the port's present mode, so that the screen chooses. Options such as
    `rotate=180` are kept. A `cmdline` with no kernel parameters raises IndexError.
    """
    if not (entry := _entry(cmdline)):
        end = kernel_words(cmdline)[-1].end()
        return f"{cmdline[:end]} {_PORT}{mode}{cmdline[end:]}"
    before, after = cmdline[: entry.start(1)], cmdline[entry.end(1) :]
    if mode:
        return before + (mode if entry[1] else f"{mode},") + after
    if after.startswith(","):
        return before + after[1:]
    return before.removesuffix(_PORT).removesuffix(" ") + after


def kernel_words(cmdline: str) -> list[re.Match[str]]:
    """Return a match for each word of cmdline.txt that the kernel takes as a parameter.

    The firmware reads only the first line, and what follows `--` is not for the kernel.
    """
    words = _WORD.finditer(re.split("[\r\n]", cmdline)[0])
    return list(takewhile(lambda word: word[0] != "--", words))


def _entry(cmdline: str) -> re.Match[str] | None:
    """Find the `video=` entry for the first HDMI port, with its mode as group 1 of the match.

    If there are several entries, this finds the last, which is the entry that the kernel obeys. If
    there is no entry, the result is None.
    """
    entries = (_ENTRY.match(cmdline, *word.span()) for word in reversed(kernel_words(cmdline)))
    return next(filter(None, entries), None)
