"""A family's own recordings: which line each is for, and its sound or why it cannot be used."""

import logging
import os
import re
from collections import deque
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple, Self

from ..errors import printable
from ..troubles import Found, Trouble
from ..units import SECOND
from ..words.spoken_lines import recording_names
from .bell import RATE
from .preparing import Preparer

log = logging.getLogger(__name__)
MOST_FILES = 500
MOST_KEPT = 15 * 60 * 2 * RATE  # bytes, which is 15 minutes or 40 MB
_LITTER = ("thumbs.db", "desktop.ini")
# What a person or a file manager adds to a name, in the host's four languages.
_COPY_MARK = re.compile(r"-?\d+$|-(copy|copie|kopie|copia)$|^(copy-of|copi[ea]-de|kopie-von)-")


class _Checked(NamedTuple):
    stamp: tuple[int, int] | None  # the file's size and date at the time
    result: bytes | Trouble | None  # None if the file has been removed


class Recordings:
    """The folder is listed once. A thread checks its files, and later any that has changed.

    `tell` is given the unusable files whenever a round of checks is over.
    """

    def __init__(
        self, folder: Path | None, tell: Callable[[tuple[Found, ...]], None] = lambda _: None
    ) -> None:
        self._tell, self._news = tell, Condition()
        self._turns: dict[str, deque[Path]] = {}
        self._names: dict[Path, str] = {}
        self._lengths: dict[str, int] = {}
        self._checked: dict[Path, _Checked] = {}
        self._unchecked: deque[Path] = deque()  # the thread runs while this holds any
        if folder:
            self._list(folder)
        if self._unchecked:
            self._start_checking()
        elif self._checked:
            tell(self.unusable)

    @property
    def unusable(self) -> tuple[Found, ...]:
        with self._news:
            results = [(path.name, each.result) for path, each in sorted(self._checked.items())]
        return tuple(Found(r, printable(name)) for name, r in results if isinstance(r, Trouble))

    @property
    def usable(self) -> list[bytes]:
        with self._news:
            return [c.result for c in self._checked.values() if isinstance(c.result, bytes)]

    def wait(self) -> Self:
        """Return once every file has been checked."""
        with self._news:
            self._news.wait_for(lambda: not self._unchecked)
        return self

    def length(self, name: str) -> int:
        """Return the nanoseconds of the longest usable take, or 0 if none has been checked yet.

        It takes no lock and looks at no file, so a changed file counts once `take` has noticed it.
        """
        return self._lengths.get(name, 0)

    def take(self, name: str) -> bytes | None:
        """They take turns by name, since a player's name comes before many different lines.

        It never waits: a file that is not ready misses its turn.
        """
        turns = self._turns.get(name, deque())
        for _ in range(len(turns)):
            turns.rotate(-1)
            if pcm := self._ready(turns[-1]):
                return pcm
        return None

    def _ready(self, path: Path) -> bytes | None:
        stamp = _stamp(path)
        with self._news:
            if path in self._unchecked:
                return None
            known = self._checked[path]
            # A failure to read may pass without any change to the file.
            if known.stamp == stamp and known.result is not Trouble.UNREADABLE_RECORDING:
                return known.result if isinstance(known.result, bytes) else None
            self._unchecked.append(path)
            if len(self._unchecked) == 1:
                self._start_checking()
        return None

    def _list(self, folder: Path) -> None:
        try:
            paths = sorted(p for p in folder.iterdir() if not _is_litter(p.name))
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                self._note(folder, _Checked(None, Trouble.UNREADABLE_RECORDING))
            return
        if len(paths) > MOST_FILES:
            self._note(folder, _Checked(None, Trouble.MANY_RECORDINGS))
        names = set(recording_names())
        lines = {path: _line_name(path, names) for path in paths}
        for path in sorted(paths, key=lambda path: not lines[path])[:MOST_FILES]:
            if os.path.isdir(path):
                self._note(path, _Checked(None, Trouble.FOLDER_OF_RECORDINGS))
            elif name := lines[path]:
                self._names[path] = name
                self._turns.setdefault(name, deque()).append(path)
                self._unchecked.append(path)
            else:
                self._note(path, _Checked(None, Trouble.MISNAMED_RECORDING))

    def _start_checking(self) -> None:
        Thread(target=self._check_all, name="recordings", daemon=True).start()

    def _check_all(self) -> None:
        with closing(Preparer()) as preparer:
            while True:
                path = self._unchecked[0]
                checked = _Checked(_stamp(path), _sound_of(path, preparer))
                with self._news:
                    self._note(self._unchecked.popleft(), checked)
                    if not self._unchecked:
                        self._tell(self.unusable)
                        self._news.notify_all()
                        return

    def _note(self, path: Path, checked: _Checked) -> None:
        before = self._checked.pop(path, None)
        stamp, result = checked
        if isinstance(result, bytes) and sum(map(len, [*self.usable, result])) > MOST_KEPT:
            result = Trouble.MANY_RECORDINGS
        self._checked[path] = _Checked(stamp, result)
        if name := self._names.get(path):
            takes = (each.result for p, each in self._checked.items() if self._names.get(p) == name)
            longest = max((len(pcm) for pcm in takes if isinstance(pcm, bytes)), default=0)
            self._lengths[name] = longest // 2 * SECOND // RATE
        if isinstance(result, Trouble) and self._checked[path] != before:
            log.warning("recordings: %s: %s. %s", path.name, result.title, result.fix)


def _is_litter(name: str) -> bool:
    """Is it one of the hidden files that a laptop leaves on a card?"""
    return name.startswith(".") or name.lower() in _LITTER


def _line_name(path: Path, names: set[str]) -> str | None:
    name, marks = re.sub(r"[\W_]+", "-", path.name.split(".")[0].lower()).strip("-"), 1
    while marks and name not in names:
        name, marks = _COPY_MARK.subn("", name, count=1)
    return name if name in names else None


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _sound_of(path: Path, preparer: Preparer) -> bytes | Trouble | None:
    try:
        return preparer.prepared(path) if os.path.lexists(path) else None
    except OSError as error:  # such as no memory to start the child in
        log.warning("recordings: %s", error)
        return Trouble.UNREADABLE_RECORDING
