"""The first HDMI port's mode in cmdline.txt. Every other byte stays."""

import re
from itertools import takewhile

_PORT = "video=HDMI-A-1:"
_WORD = re.compile(r'(?:"[^"]*"?|[^ \t"])+')  # double quotes keep a word whole
# Options, such as rotate=180, need no mode before them.
_ENTRY = re.compile(rf"{_PORT}(?=.)((?!reflect_)[^,=]+(?=,|$)|)")


def forced(size: str) -> str:
    """Calculated timings at 60 Hz, on a port that is on even if it senses no screen."""
    return f"{size}M@60D"


def is_forced(mode: str) -> bool:
    return bool(re.fullmatch(forced(r"\d+x\d+"), mode))


def video_mode(cmdline: str) -> str:
    return entry[1] if (entry := _entry(cmdline)) else ""


def with_video_mode(cmdline: str, mode: str) -> str:
    """With no mode the screen chooses. The entry keeps its options."""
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
    """The firmware reads only the first line, and what follows `--` is not for the kernel."""
    words = _WORD.finditer(re.split("[\r\n]", cmdline)[0])
    return list(takewhile(lambda word: word[0] != "--", words))


def _entry(cmdline: str) -> re.Match[str] | None:
    """Of several entries for one port, the kernel takes the last."""
    entries = (_ENTRY.match(cmdline, *word.span()) for word in reversed(kernel_words(cmdline)))
    return next(filter(None, entries), None)
