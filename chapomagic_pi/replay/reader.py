"""Reads a trace into stretches, whether the box wrote the file or a spreadsheet saved it again.

A line is a row of the CSV, a comment, or a directive such as `# @game`. A power cut can end a trace
in the middle of a line, so a file that breaks off is read as far as it is whole.
"""

import csv
import re
from collections.abc import Callable, Sized
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..game.entries import SEATS, Joined, Knock, Seat
from ..game.ledger import Ledger, check_animals, fits
from ..referee.inputs import CardPress, Edge, Loss
from ..settings.options import Options
from ..storage.codec import fields_of, read_entry, read_setup, write_entry
from ..storage.traces import CONDITIONS
from ..text import lines_of, quoted, read_text
from ..units import MS
from .formats import CURRENT, FORMATS, UNMARKED, Format
from .rows import COLUMNS, NUMBER, BrokenRow, Rows, read_seat, read_time
from .stretch import Recorded, Stretch

# The box ends a trace at 1 MiB, which is some 50,000 lines. A spreadsheet that saves such a trace
# as UTF-16 with quotes makes it nearly 3 MiB.
SIZE_LIMIT = 4 * 1024 * 1024  # in bytes
MOST_LINES = 100_000
MOST_ENTRIES = 30_000  # in one list, which is more than fit in a trace that the box wrote
# These directives are slow to read. The box writes at most some 6,500 of them in one trace.
_SET_UPS = ("settings", "resolution", "game")
MOST_SET_UPS = 10_000
MOST_LINES_BEFORE_HEADER = 1_000  # not counting directives
COARSEST_MS = 1_000  # the largest value that `@resolution` may have
_ERROR_CELL = re.compile(r'#(n/a|[\w/]+[!?])"?[,;\t]"?\d')  # a spreadsheet's #REF!, for a time
_CHARACTERS = re.compile(r"(?<!\S)characters?(=\S*)?(?!\S)")
_MAGIC = re.compile(r"(?<!\S)(magic|unchecked)(=\S*)?(?!\S)")
_WITHOUT_HASH = tuple(f"@{name} " for name in CURRENT.directives)


def read_trace(path: Path) -> list[Stretch]:
    """Return a trace's stretches, or raise `UserError` if it is not valid or is past a limit.

    Every reason to refuse a trace is found here, since reading is much quicker than playing.
    """
    reader = _Reader()
    torn = False
    # The last line has no line end, and may be empty.
    lines = list(islice(lines_of(read_text(path, SIZE_LIMIT)), MOST_LINES + 2))
    if len(lines) - (not lines[-1]) > MOST_LINES:
        raise UserError(f"{path}: is over the limit of {MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        try:
            reader.take(number, line.strip(" ").lower())
        except BrokenRow as error:
            raise UserError(f"{path}, line {error.number}: {error}") from None
        except (ValueError, KeyError, csv.Error, UserError) as error:
            torn = reader.could_be_cut(line.lower()) and number == len(lines)
            if not torn:
                cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
                raise UserError(f"{path}, line {number}: {cause}") from None
    if reader.rows.columns is None:
        raise UserError(f"{path}: is not a trace: no line has the header {','.join(COLUMNS)}")
    if reader.stray_format:
        raise UserError(
            f"{path}, line {reader.stray_format}: @format is below the rows that it is about; "
            "move it back to the top"
        )
    if reader.drop_unfinished(line) or torn:
        reader.stretches[-1].cut_at = number if line else number - 1
    return reader.stretches


class _Reader:
    """Builds stretches from the lines of a trace, which it is given one at a time."""

    def __init__(self) -> None:
        self.stretches = [Stretch(UNMARKED.number, UNMARKED.options({}), format_assumed=True)]
        self.rows = Rows()
        # The number of the line at which a first @format came after play had begun, or else 0.
        # That is an error, unless a stretch that begins below that line gets a row.
        self.stray_format = 0
        self._format, self._format_assumed = UNMARKED, True
        self._settings = ""  # the text of the latest @settings line
        # These two are about the next stretch only.
        self._earlier: list[Knock] = []
        self._resolutions: dict[Seat, int] = {}
        self._line = self._clock = self._lines_before_header = self._set_ups = 0
        self._recorded = False  # whether a program wrote the trace, and so ended every line
        self._promised = 0  # how many entries the latest @game or @ruled has

    def could_be_cut(self, line: str) -> bool:
        """Tell whether this unreadable line could be the beginning of a valid line.

        A line that starts with `#` counts only in a trace that a program wrote, and only if it
        could begin a directive. A `@format` line that has its value does not count.
        """
        if line.startswith("#"):
            name, space, rest = line.lstrip("# @").partition(" ")
            names = [known if space else known[: len(name)] for known in CURRENT.directives]
            return self._recorded and name in names and not (name == "format" and rest)
        row = re.fullmatch(r"-?[\d.]*(,[1-4]?)?|-?[\d.]+,[1-4],(?P<contact>\w*)", line)
        contact = row and row["contact"]
        cut_words = (word[:end] for word in CURRENT.contacts for end in range(len(word)))
        return bool(row) and (not contact or contact in cut_words)

    def drop_unfinished(self, last_line: str) -> bool:
        """Tell whether the end of the file cut a list of entries short, and discard it if possible.

        A cut `@ruled` list is forgotten. A stretch with no inputs whose opening entries are cut is
        dropped if an earlier stretch can stand in for it. Even a last line that reads well may have
        been cut.
        """
        *earlier, stretch = self.stretches
        if re.match(r"# @(game|ruled)\b(?!.* entries=\d)", last_line):
            self._promised = 1  # it is cut before its count, so some may be missing
        if self._format.has_characters and re.fullmatch(
            r"# @entry joined seat=\d[ \w]*", last_line
        ):
            self._promised += bool(self._promised)  # it may be cut before its character
        if stretch.ruled is not None:
            if unfinished := len(stretch.ruled) < self._promised:
                stretch.ruled = None
            return unfinished
        if not stretch.game or stretch.heard:
            return False
        entries = stretch.game.entries
        unfinished = len(entries) < self._promised
        if earlier and entries and (was := (earlier[-1].ruled or [])[len(entries) - 1 :]):
            whole = f"# @entry {write_entry(was[0])}"
            unfinished |= bool(last_line) and whole.startswith(last_line) and whole != last_line
        if earlier and unfinished:
            self.stretches.pop()
            return True
        return unfinished

    def take(self, number: int, line: str) -> None:
        """Read the line with this number, and add what it says to the stretches.

        A line that is not valid raises `ValueError`, `KeyError`, `csv.Error` or `UserError`.
        """
        self._line = number
        bare = line.strip(",;\t\"' |")
        if bare.startswith("#") and not _ERROR_CELL.match(bare):
            if found := re.fullmatch(r"#\s*@(\w+)\s*(.*)", bare):
                self._directive(found[1], found[2])
                return
        elif bare.startswith(_WITHOUT_HASH):
            raise ValueError(f"{quoted(bare)} needs a # before it")
        elif bare and (row := self.rows.read(number, line)):
            at, seat, contact = row
            self._hear(self._contact(at, seat, contact), at)
        if self.rows.columns is None:
            self._lines_before_header += 1
            if self._lines_before_header > MOST_LINES_BEFORE_HEADER:
                raise ValueError(
                    f"is not a trace: at most {MOST_LINES_BEFORE_HEADER:,} lines may come before "
                    f"the header {','.join(COLUMNS)}"
                )

    def _contact(self, at: int, seat: Seat, contact: str) -> Edge | CardPress:
        """Return the input that a row stands for.

        Raise `ValueError` if the trace's format does not allow the row's contact.
        """
        if contact not in self._format.contacts:
            *others, last = self._format.contacts
            refusal = f"the contact must be {', '.join(others)} or {last}, not {quoted(contact)}"
            if contact in CURRENT.contacts:
                refusal += f" ({_needs(lambda later: contact in later.contacts)})"
            raise ValueError(refusal)
        return CardPress(at, seat) if contact == "card" else Edge(at, seat, contact == "closed")

    def _hear(self, heard: Recorded, clock: int) -> None:
        """Add an input to the current stretch, as heard when the referee's clock was at `clock`.

        Raise `ValueError` if the clock goes backwards, or the format needs a `@game` line and there
        has been none.
        """
        if not (self._format.has_lobby or self.stretches[-1].game):
            raise ValueError(
                f"trace format {self._format.number} holds play alone, so it needs a line such as "
                "`# @game players=1+3 first=1 cards=40` above its rows"
            )
        if clock < self._clock:
            raise ValueError(f"time goes backwards, from {self._clock / MS} to {clock / MS} ms")
        self._clock = clock
        self.stretches[-1].heard.add(heard, clock)
        if self.stretches[-1].line > self.stray_format:
            self.stray_format = 0

    def _directive(self, name: str, text: str) -> None:
        """Apply the directive on a line of the form `# @name text`.

        A directive that the format lacks raises `ValueError`, except in format 1, which takes it
        for a comment. A missing field raises `KeyError`, and a wrong value raises an error too.
        """
        if name not in self._format.directives:
            if self._format.other_directives_are_comments:
                return
            refusal = f"{quoted('@' + name)} is no directive of trace format {self._format.number}"
            if name in CURRENT.directives:
                refusal += f" ({_needs(lambda later: name in later.directives)})"
            raise ValueError(refusal)
        self._set_ups += name in _SET_UPS
        if self._set_ups > MOST_SET_UPS:
            raise ValueError(
                f"a trace has at most {MOST_SET_UPS:,} @settings, @resolution and @game lines"
            )
        if not self._format.has_characters and name in ("game", "entry"):
            text = _CHARACTERS.sub("", text)  # old releases ignored keys that they did not know
        if not self._format.counts_close_games and name == "game":
            text = _MAGIC.sub("", text)
        fields, stretch = fields_of(text), self.stretches[-1]
        match name:
            case "format":
                if text not in map(str, FORMATS):
                    raise ValueError(f"trace format {quoted(text)} needs a newer chapomagic-pi")
                if self._format.number != int(text) and self._begun:
                    self._settings = ""  # those settings were written by another release
                    if self._format_assumed:
                        self.stray_format = self._line
                self._format, self._format_assumed, self._recorded = FORMATS[int(text)], False, True
                self._earlier, self._resolutions = [], {}  # a power cut took their stretch
                if len(stretch.ruled or ()) < self._promised:
                    stretch.ruled = None  # a power cut took the rest of the list
                self._set_up()
            case "settings":
                self._settings = text
                self._set_up()
            case "game":
                game = Ledger(read_setup(text))
                if not self._begun:
                    self.stretches.pop()
                self.stretches.append(self._next_stretch(game, self._line))
                self._earlier, self._resolutions = [], {}
                self._clock, self._recorded = 0, True
                self._promised = int(fields.get("entries", 0))
            case "entry" if stretch.ruled is not None:
                entry = read_entry(text)
                if isinstance(entry, Joined) and entry.character is not None:
                    check_animals((entry.character,))
                stretch.ruled.append(entry)
                _check_length(stretch.ruled)
            case "entry":
                if stretch.game is None or stretch.heard:
                    raise ValueError("@entry must follow @game")
                stretch.game.add(read_entry(text))
                _check_length(stretch.game.entries)
            case "stop":
                stretch.stop = read_time(fields["at"])
            case "late" | "lost" | "stuck" | "resting" | "unplugged":
                self._irregular(name, fields)
            case "earlier":
                hat = read_entry(text)
                if not isinstance(hat, Knock) or not fits(hat, SEATS):
                    raise ValueError("@earlier must be a knock")
                self._earlier.append(hat)
                _check_length(self._earlier)
            case "resolution":
                self._resolutions[read_seat(fields["seat"])] = _resolution(fields["ms"])
                self._set_up()
            case "ruled":
                stretch.ruled, self._promised = [], int(fields.get("entries", 0))

    def _irregular(self, name: str, fields: dict[str, str]) -> None:
        """Add an input that is written as a directive, such as a late edge or a stuck button."""
        at, seat = read_time(fields["at"]), read_seat(fields["seat"])
        heard: Recorded
        if name == "late":
            heard = self._contact(at, seat, fields["contact"])
        elif name == "lost":
            heard = Loss(at, seat, read_time(fields["until"]))
        else:
            heard = CONDITIONS[name](at, seat)
        self._hear(heard, max(at, read_time(fields["clock"])))

    @property
    def _begun(self) -> bool:
        """Tell whether the current stretch already has a game or an input."""
        return self.stretches[-1].game is not None or bool(self.stretches[-1].heard)

    def _set_up(self) -> None:
        """Give the current stretch the latest format, settings and resolutions.

        A stretch that has already begun is left as it is.
        """
        from_the_lobby = self._next_stretch(None, line=1)  # this also checks the settings
        if not self._begun:
            self.stretches[-1] = from_the_lobby

    def _next_stretch(self, game: Ledger | None, line: int) -> Stretch:
        """Return a stretch with no inputs yet, set up by the directives read so far.

        A `game` of None starts from an empty lobby. Invalid settings raise `ValueError`.
        """
        return Stretch(
            self._format.number,
            _options(self._format.number, self._settings),
            game,
            earlier=tuple(self._earlier),
            resolutions=tuple(self._resolutions.get(seat, 0) for seat in SEATS),
            line=line,
            format_assumed=self._format_assumed,
        )


@lru_cache(maxsize=16)  # most stretches repeat the settings of the one before
def _options(number: int, settings: str) -> Options:
    """Return what a `@settings` line means in the format of this number, or raise `ValueError`."""
    values = {key: _value(value) for key, value in fields_of(settings).items()}
    if newer := sorted(values.keys() & FORMATS[number].lacks):
        hint = _needs(lambda later: newer[0] not in later.lacks)
        raise ValueError(f"@settings has {newer[0]}: {hint}")
    return FORMATS[number].options(values)


def _needs(has_it: Callable[[Format], bool]) -> str:
    """Return a hint that names the first trace format for which `has_it` is true."""
    first = next(filter(has_it, FORMATS.values()))
    return f"that needs the line `# @format {first.number}` above it"


def _check_length(entries: Sized) -> None:
    """Raise `ValueError` if there are more than `MOST_ENTRIES` entries."""
    if len(entries) > MOST_ENTRIES:
        raise ValueError(f"a game may list at most {MOST_ENTRIES:,} entries")


def _resolution(text: str) -> int:
    """Read a button's resolution, which is written in milliseconds, and return nanoseconds.

    Raise `ValueError` unless it is a number from 0 to `COARSEST_MS`.
    """
    if not 0 <= (resolution := read_time(text)) <= COARSEST_MS * MS:
        raise ValueError(f"a resolution must be 0 to {COARSEST_MS} ms, not {quoted(text)}")
    return resolution


def _value(text: str) -> Any:
    """Return a setting's text as a number or a boolean if it is one, and otherwise unchanged."""
    if NUMBER.fullmatch(text):
        return float(text)
    return {"true": True, "false": False}.get(text, text)
