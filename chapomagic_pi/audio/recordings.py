"""This module keeps a family's own recordings of the host's lines.

It matches each file to a line by the file's name, and holds either the file's sound or the reason
why it cannot be used. Several files for the same line are called its takes.
"""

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
from ..paths import RECORDINGS_NOTE
from ..troubles import Found, Trouble
from ..units import SECOND
from ..words.spoken_lines import recording_names
from .bell import RATE
from .preparing import Preparer

log = logging.getLogger(__name__)
MOST_FILES = 500
MOST_KEPT = 15 * 60 * 2 * RATE  # bytes, which is 15 minutes or 40 MB
_LITTER = ("thumbs.db", "desktop.ini", RECORDINGS_NOTE.lower())
# This matches what a person or a file manager adds to a copy's name, in the host's four languages.
_COPY_MARK = re.compile(r"-?\d+$|-(copy|copie|kopie|copia)$|^(copy-of|copi[ea]-de|kopie-von)-")


class _Checked(NamedTuple):
    """Holds the outcome of checking one file: its samples, or the trouble with it."""

    stamp: tuple[int, int] | None  # the file's size and date at the time
    result: bytes | Trouble | None  # None if the file has been removed


class Recordings:
    """Loads the family's recordings from a folder, and hands out their samples by line.

    The folder is listed only once. A thread checks its files, and later checks again any file that
    has changed. Whenever a round of checks is over, `tell` is called with the unusable files. If
    `folder` is None or does not exist, there are no recordings.
    """

    def __init__(
        self, folder: Path | None, tell: Callable[[tuple[Found, ...]], None] = lambda _: None
    ) -> None:
        self._tell, self._news = tell, Condition()
        self._turns: dict[str, deque[Path]] = {}
        self._names: dict[Path, str] = {}
        self._lengths: dict[str, int] = {}
        self._checked: dict[Path, _Checked] = {}
        self._unchecked: deque[Path] = deque()  # the thread runs until this queue is empty
        if folder:
            self._list(folder)
        if self._unchecked:
            self._start_checking()
        elif self._checked:
            tell(self.unusable)

    @property
    def unusable(self) -> tuple[Found, ...]:
        """Return the trouble and the name of each file that has been found to be unusable."""
        with self._news:
            results = [(path.name, each.result) for path, each in sorted(self._checked.items())]
        return tuple(Found(r, printable(name)) for name, r in results if isinstance(r, Trouble))

    @property
    def usable(self) -> list[bytes]:
        """Return the samples of each recording that has been checked and can be played."""
        with self._news:
            return [c.result for c in self._checked.values() if isinstance(c.result, bytes)]

    def wait(self) -> Self:
        """Wait until every file has been checked, and return this same object."""
        with self._news:
            self._news.wait_for(lambda: not self._unchecked)
        return self

    def length(self, name: str) -> int:
        """Return the nanoseconds of the named line's longest usable recording, or 0 if none is
        ready.

        This takes no lock and looks at no file, so a changed file counts only once `take` has
        noticed it.
        """
        return self._lengths.get(name, 0)

    def take(self, name: str) -> bytes | None:
        """Return the samples of the named line's next recording, or None if none is ready.

        A line's recordings take turns. The turns are counted for each name, since a player's name
        is said before many different lines. This never waits, so a file that is not ready misses
        its turn.
        """
        turns = self._turns.get(name, deque())
        for _ in range(len(turns)):
            turns.rotate(-1)
            if pcm := self._ready(turns[-1]):
                return pcm
        return None

    def _ready(self, path: Path) -> bytes | None:
        """Return a file's samples, or None if it is unusable or is waiting to be checked.

        A file that has changed, or could not be read last time, is queued to be checked again.
        """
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
        """Queue the folder's files that are named after lines, and note the rest as troubles.

        Hidden files are ignored. At most `MOST_FILES` are taken, and those named after lines go
        first.
        """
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
        """Check the queued files until none is left, and then report the unusable files."""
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
        """Store the outcome of a file's check, update its line's length and log any new trouble.

        A recording is refused if it would bring the sound in memory to more than `MOST_KEPT` bytes.
        """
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
    """Tell whether this is the name of a hidden file such as a laptop leaves on an SD card.

    Any name that starts with a dot counts, and so do Thumbs.db, desktop.ini and our own note.
    """
    return name.startswith(".") or name.lower() in _LITTER


def _line_name(path: Path, names: set[str]) -> str | None:
    """Return which of the lines' `names` a file is named after, or None if there is no match.

    Case, punctuation, the extension, and additions such as "2" or "copy" are ignored.
    """
    name, marks = re.sub(r"[\W_]+", "-", path.name.split(".")[0].lower()).strip("-"), 1
    while marks and name not in names:
        name, marks = _COPY_MARK.subn("", name, count=1)
    return name if name in names else None


def _stamp(path: Path) -> tuple[int, int] | None:
    """Return a file's size and time of last change, or None if they cannot be read."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _sound_of(path: Path, preparer: Preparer) -> bytes | Trouble | None:
    """Return a recording's samples, or why it is unusable, or None if the file has gone."""
    try:
        return preparer.prepared(path) if os.path.lexists(path) else None
    except OSError as error:  # such as no memory to start the child in
        log.warning("recordings: %s", error)
        return Trouble.UNREADABLE_RECORDING
