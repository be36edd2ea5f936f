"""Writes each game's trace, which is the record of its raw edges that `replay` judges again.

docs/formats.md describes the format.
"""

import logging
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..game.entries import SEATS, Entry
from ..host.cues import GameClosed
from ..referee.cues import Cue, Heard, PlayStopped, Snapshot
from ..referee.inputs import CardPress, Edge, HostInput, Loss, Resting, Stuck, Unplugged
from ..settings.settings import option_values
from ..units import MS
from .codec import write_entry, write_setup

log = logging.getLogger(__name__)
FORMAT = 4
# These inputs report a button's condition. Each is listed under its directive's name in a trace.
CONDITIONS: dict[str, type[Stuck | Resting | Unplugged]] = {
    "stuck": Stuck,
    "resting": Resting,
    "unplugged": Unplugged,
}
HEADER = f"# @format {FORMAT}\ntime_ms,seat,contact\n"
LARGEST = 1024 * 1024  # in bytes, which is some thirty times the trace of a bouncy game
KEPT = 50  # how many traces are kept before the oldest are deleted
_BEGINNING = b"# @format "
_NAME = re.compile(r"game-([0-9]{6,12})\.csv")


def _ms(time: int) -> str:
    """Write a time in nanoseconds as milliseconds, with all six decimal places."""
    whole, part = divmod(abs(time), MS)
    sign = "-" if time < 0 else ""
    return f"{sign}{whole}.{part:06}"


def _input_line(cue: Heard, origin: int) -> str:
    """Return the trace's line for one input, timed from `origin`, or "" if it needs no line."""
    heard = cue.input
    at = _ms(heard.at - origin)
    if isinstance(heard, HostInput):  # such an input either does nothing in play, or stops play
        return ""
    if isinstance(heard, Edge | CardPress):
        contact = "card" if isinstance(heard, CardPress) else "closed" if heard.closed else "open"
        if heard.at >= cue.clock:
            return f"{at},{heard.seat},{contact}\n"
        line = f"late at={at} seat={heard.seat} contact={contact}"
    elif isinstance(heard, Loss):
        line = f"lost at={at} seat={heard.seat} until={_ms(heard.until - origin)}"
    else:
        (name,) = (name for name, kind in CONDITIONS.items() if isinstance(heard, kind))
        line = f"{name} at={at} seat={heard.seat}"
    return f"# @{line} clock={_ms(max(cue.clock, heard.at) - origin)}\n"


def _directives(*lines: str, entries: tuple[Entry, ...]) -> str:
    """Return these lines as a trace's `# @` directives, followed by one for each entry.

    The last of `lines` also gets the number of entries, so that a reader can tell if some are lost.
    """
    every = [*lines[:-1], f"{lines[-1]} entries={len(entries)}"]
    every += [f"entry {write_entry(entry)}" for entry in entries]
    return "".join(f"# @{line}\n" for line in every)


def _snapshot_lines(cue: Snapshot) -> str:
    """Return the directives that record the settings and the game as they stand at a snapshot."""
    values = " ".join(f"{key}={value}" for key, value in option_values(cue.options).items())
    lines = [f"settings {values.lower()}"]
    lines += [f"earlier {write_entry(hat)}" for hat in cue.earlier]
    for seat, resolution in zip(SEATS, cue.resolutions, strict=True):
        if resolution:
            lines.append(f"resolution seat={seat} ms={_ms(resolution)}")
    return _directives(*lines, f"game {write_setup(cue.setup)}", entries=cue.entries)


def _pause_lines(cue: PlayStopped, origin: int) -> str:
    """Return the directives that record when play stopped, and what the referee had ruled."""
    return _directives(f"stop at={_ms(cue.at - origin)}", "ruled", entries=cue.entries)


def transcript(cues: Iterable[Cue]) -> str:
    """Return the text of a whole trace, given the cues of one game."""
    lines, origin, playing = [HEADER], 0, False
    for cue in cues:
        if isinstance(cue, Snapshot):
            lines.append(_snapshot_lines(cue))
            origin, playing = cue.at, cue.playing
        elif isinstance(cue, PlayStopped):
            lines.append(_pause_lines(cue, origin))
            playing = False
        elif isinstance(cue, Heard) and playing:
            lines.append(_input_line(cue, origin))
    return "".join(lines)


def _is_ours(path: Path) -> bool:
    """Tell whether the file begins as our traces do, so that it may be replaced or deleted.

    A missing file counts as ours, and so does the stub that a power cut leaves of a trace. A file
    that cannot be read does not.
    """
    try:
        with path.open("rb") as file:
            return _BEGINNING.startswith(file.read(len(_BEGINNING)).rstrip(b"\0"))
    except OSError as error:
        return isinstance(error, FileNotFoundError)


class TraceWriter:
    """Writes each game's trace to a file of its own in `folder`, as the cues come.

    A trace is only a convenience, so a failure to write one never disturbs the game.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None
        self._origin = self._clock = 0
        self._playing = False

    def last_id(self) -> int:
        """Return the highest game number that has a trace, or 0 if there are no traces.

        New games are numbered above it, so that a new trace never replaces an old one.
        """
        return max(self._numbered(), default=0)

    def _numbered(self) -> dict[int, Path]:
        """Return the paths of the traces in the folder, by game number."""
        with suppress(OSError):
            found = ((_NAME.fullmatch(path.name), path) for path in self._folder.iterdir())
            return {int(name[1]): path for name, path in found if name}
        return {}

    def open(self, game_id: int, *, resumed: bool) -> None:
        """Begin this game's trace, or add to it if the game is `resumed`, and delete old traces.

        The game gets no trace if the file cannot be written, if it is not one of our traces, or if
        the resumed trace is already over `LARGEST` bytes. No error is raised.
        """
        path = self._folder / f"game-{game_id:06}.csv"
        try:
            self._folder.mkdir(exist_ok=True)
            self._prune(path)
            if not _is_ours(path):
                raise FileExistsError(f"{path} is not a trace as the box writes them")
            whole_lines = 0
            if resumed and path.exists():
                # A power cut can leave half a line, or NULs, at the end.
                whole_lines = path.read_bytes().partition(b"\0")[0].rfind(b"\n") + 1
            if whole_lines > LARGEST:
                return
            self._file = path.open("ab")
            self._file.truncate(whole_lines)
            self._file.seek(whole_lines)
        except OSError as error:
            self._give_up(error)
        else:
            # A resumed trace gets the header again, since an earlier release may have begun it.
            self._write(HEADER)

    def take(self, cue: Cue) -> None:
        """Add a cue to the open trace, if it is of a kind that traces record.

        Inputs are recorded only during play. The trace ends when the game closes, or early once it
        is over `LARGEST` bytes.
        """
        match cue:
            case Heard():
                self._add(cue)
            case Snapshot():
                self._snapshot(cue)
            case PlayStopped():
                self._pause(cue)
            case GameClosed():
                self.close()

    def _snapshot(self, cue: Snapshot) -> None:
        if self._has_room():
            self._write(_snapshot_lines(cue))
        self._origin = self._clock = cue.at
        self._playing = cue.playing

    def _pause(self, cue: PlayStopped) -> None:
        self._write(_pause_lines(cue, self._origin))
        self._playing = False

    def _add(self, cue: Heard) -> None:
        if self._playing:
            self._clock = cue.clock
            if self._has_room():
                self._write(_input_line(cue, self._origin))

    def cut_short(self, reason: str) -> None:
        """End the open trace early, with a note of why the rest of the game is not recorded."""
        if self._file:
            log.warning("the rest of this game's trace is not recorded: %s", reason)
            self._write(f"# The rest was not recorded: {reason}.\n")
            if self._playing:
                self._write(f"# @stop at={_ms(self._clock - self._origin)}\n")
            self.close()

    def close(self) -> None:
        self.flush()
        self._close()

    def _has_room(self) -> bool:
        """Tell whether the trace is still open, after ending it if it has grown too large."""
        if self._file and self._file.tell() > LARGEST:
            self.cut_short("it is full")
        return self._file is not None

    def flush(self) -> None:
        self._write("", flush=True)

    def _write(self, text: str, *, flush: bool = False) -> None:
        if self._file:
            try:
                self._file.write(text.encode())
                if flush:
                    self._file.flush()
            except OSError as error:
                self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        log.warning("this game's trace cannot be written: %s", error)
        self._close()

    def _close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _prune(self, current: Path) -> None:
        """Delete the oldest traces, so that `KEPT` are left once the `current` one is counted.

        A file that is named like a trace but is not one of ours is never deleted.
        """
        others = [path for _, path in sorted(self._numbered().items()) if path != current]
        for path in others[: -(KEPT - 1)]:
            if _is_ours(path):
                os.unlink(path)
