"""The first HDMI port's mode in cmdline.txt, edited by whole words. Every other byte stays."""

import re

_PORT = "video=HDMI-A-1:"
# A word with the blanks before it. The kernel keeps a word whole between double quotes.
_WORD = re.compile(r'[ \t]*(?:"[^"]*"?|[^ \t"])+')


def forced(size: str) -> str:
    """Calculated timings at 60 Hz, on a port that is on even if it senses no screen."""
    return f"{size}M@60D"


def is_forced(mode: str) -> bool:
    return bool(re.fullmatch(forced(r"\d+x\d+"), mode))


class Cmdline:
    def __init__(self, text: str) -> None:
        # The firmware reads only the first line, and what follows `--` is not for the kernel.
        self._words: list[str] = []
        for word in _WORD.findall(re.split("[\r\n]", text)[0]):
            if word.strip() == "--":
                break
            self._words.append(word)
        self._rest = text.removeprefix("".join(self._words))
        self.mode = ""
        self._options: dict[str, str] = {}  # by name, such as "rotate": "rotate=180"
        for word in filter(_is_video, self._words):
            first, *options = _bare(word).removeprefix(_PORT).split(",")
            if "=" in first or first.startswith("reflect_"):  # options need no mode before them
                options.insert(0, first)
            else:
                self.mode = first
            self._options |= {option.partition("=")[0]: option for option in options}

    def is_empty(self) -> bool:
        return not self._words

    def with_mode(self, mode: str) -> str:
        """One entry for the port, with its options. With no mode the screen chooses."""
        entry = ",".join(filter(None, [mode, *self._options.values()]))
        words = [word for word in self._words if not _is_video(word)]
        if entry:
            place = next((n for n, word in enumerate(self._words) if _is_video(word)), len(words))
            words.insert(place, f" {_PORT}{entry}")
        return "".join(words).lstrip(" \t") + self._rest


def _bare(word: str) -> str:
    return word.lstrip(" \t").replace('"', "")


def _is_video(word: str) -> bool:
    return _bare(word).startswith(_PORT)
