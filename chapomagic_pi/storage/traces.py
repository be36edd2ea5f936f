"""Writes each game's raw edges. docs/formats.md describes the format."""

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
# What can be the matter with a button, by its directive.
CONDITIONS: dict[str, type[Stuck | Resting | Unplugged]] = {
    "stuck": Stuck,
    "resting": Resting,
    "unplugged": Unplugged,
}
HEADER = f"# @format {FORMAT}\ntime_ms,seat,contact\n"
LARGEST = 1024 * 1024  # some thirty times a bouncy game
KEPT = 50
_BEGINNING = b"# @format "
_NAME = re.compile(r"game-([0-9]{6,12})\.csv")


def _ms(time: int) -> str:
    whole, part = divmod(abs(time), MS)
    sign = "-" if time < 0 else ""
    return f"{sign}{whole}.{part:06}"


def _input_line(cue: Heard, origin: int) -> str:
    heard = cue.input
    at = _ms(heard.at - origin)
    if isinstance(heard, HostInput):  # it does nothing, or ends the stretch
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
    """The last line gets the number of entries, so that a reader can tell if some are lost."""
    every = [*lines[:-1], f"{lines[-1]} entries={len(entries)}"]
    every += [f"entry {write_entry(entry)}" for entry in entries]
    return "".join(f"# @{line}\n" for line in every)


def _snapshot_lines(cue: Snapshot) -> str:
    values = " ".join(f"{key}={value}" for key, value in option_values(cue.options).items())
    lines = [f"settings {values.lower()}"]
    lines += [f"earlier {write_entry(hat)}" for hat in cue.earlier]
    for seat, resolution in zip(SEATS, cue.resolutions, strict=True):
        if resolution:
            lines.append(f"resolution seat={seat} ms={_ms(resolution)}")
    return _directives(*lines, f"game {write_setup(cue.setup)}", entries=cue.entries)


def _pause_lines(cue: PlayStopped, origin: int) -> str:
    return _directives(f"stop at={_ms(cue.at - origin)}", "ruled", entries=cue.entries)


def transcript(cues: Iterable[Cue]) -> str:
    """The whole trace of one game."""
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
    """True too if there is no file, or only what a power cut leaves of one."""
    try:
        with path.open("rb") as file:
            return _BEGINNING.startswith(file.read(len(_BEGINNING)).rstrip(b"\0"))
    except OSError as error:
        return isinstance(error, FileNotFoundError)


class TraceWriter:
    """A trace is a convenience: failing to write one never disturbs the game."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None
        self._origin = self._clock = 0
        self._playing = False

    def last_id(self) -> int:
        """A new game is numbered above this, so that its trace takes no other's place."""
        return max(self._numbered(), default=0)

    def _numbered(self) -> dict[int, Path]:
        with suppress(OSError):
            found = ((_NAME.fullmatch(path.name), path) for path in self._folder.iterdir())
            return {int(name[1]): path for name, path in found if name}
        return {}

    def open(self, game_id: int, *, resumed: bool) -> None:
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
            self._write(HEADER)  # again when resuming, since an earlier release may have begun it

    def take(self, cue: Cue) -> None:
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
        others = [path for _, path in sorted(self._numbered().items()) if path != current]
        for path in others[: -(KEPT - 1)]:
            if _is_ours(path):
                os.unlink(path)
