"""What a trace is made of, once it has been read."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass, field
from struct import Struct

from ..game.entries import Entry, Knock
from ..game.ledger import Ledger
from ..referee.cues import Heard
from ..referee.equipment import Equipment
from ..referee.inputs import CardPress, Edge, Loss, Resting, Stuck, Unplugged
from ..settings.options import Options
from ..storage.traces import CONDITIONS

Recorded = Edge | CardPress | Loss | Stuck | Resting | Unplugged
_KINDS = (Edge, CardPress, Loss, *CONDITIONS.values())
_RECORD = Struct("=qBqBq")  # the clock, the kind, the time, the seat, and `closed` or `until`
MOST_ENTRIES = 30_000  # more than fit in a trace that the box wrote


class TooManyEntries(ValueError):
    pass


def check_length(entries: Sized) -> None:
    if len(entries) > MOST_ENTRIES:
        raise TooManyEntries(f"a game has at most {MOST_ENTRIES:,} entries")


class Tape:
    """Inputs in order. They are packed, since a million objects would not fit in a small Pi."""

    def __init__(self, inputs: Iterable[Recorded] = ()) -> None:
        self._records = bytearray()
        self.end = 0  # the clock at the last input
        for heard in inputs:
            self.add(heard, heard.at)

    def add(self, heard: Recorded, clock: int) -> None:
        match heard:
            case Edge():
                more = int(heard.closed)
            case Loss():
                more = heard.until
            case _:
                more = 0
        self._records += _RECORD.pack(clock, _KINDS.index(type(heard)), heard.at, heard.seat, more)
        self.end = clock

    def __len__(self) -> int:
        return len(self._records) // _RECORD.size

    def __iter__(self) -> Iterator[Heard]:
        for clock, number, at, seat, more in _RECORD.iter_unpack(self._records):
            kind: type = _KINDS[number]
            if kind is Edge:
                yield Heard(Edge(at, seat, bool(more)), clock)
            elif kind is Loss:
                yield Heard(Loss(at, seat, more), clock)
            else:
                yield Heard(kind(at, seat), clock)


@dataclass
class Stretch:
    """Unbroken play. A restart begins another, and from format 2 so does the menu."""

    format: int
    options: Options
    game: Ledger | None = None  # None starts from an empty lobby
    heard: Tape = field(default_factory=Tape)
    earlier: tuple[Knock, ...] = ()  # the hats of earlier games, for head starts
    resolutions: tuple[int, ...] = Equipment().resolutions  # of each seat's button
    stop: int | None = None
    ruled: list[Entry] | None = None  # the entries as the device had them at the stop
    line: int = 1  # where it begins
    format_assumed: bool = False  # no @format line is above it
    cut_at: int | None = None  # the line at which the file breaks off
