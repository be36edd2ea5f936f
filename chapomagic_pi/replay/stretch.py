"""The form that a trace takes once it has been read: stretches of play, with their inputs."""

from collections.abc import Iterable, Iterator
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


class Tape:
    """A stretch's inputs in order, each with the time at which the referee heard it.

    They are packed into bytes, which take much less of a small Pi's memory than objects.
    """

    def __init__(self, inputs: Iterable[Recorded] = ()) -> None:
        self._records = bytearray()
        self.end = 0  # the clock at the last input
        for heard in inputs:
            self.add(heard, heard.at)

    def add(self, heard: Recorded, clock: int) -> None:
        """Append an input that the referee heard when its clock stood at `clock` nanoseconds."""
        match heard:
            case Edge():
                extra = int(heard.closed)
            case Loss():
                extra = heard.until
            case _:
                extra = 0
        kind = _KINDS.index(type(heard))
        self._records += _RECORD.pack(clock, kind, heard.at, heard.seat, extra)
        self.end = clock

    def __len__(self) -> int:
        return len(self._records) // _RECORD.size

    def __iter__(self) -> Iterator[Heard]:
        for clock, number, at, seat, extra in _RECORD.iter_unpack(self._records):
            kind: type = _KINDS[number]
            if kind is Edge:
                yield Heard(Edge(at, seat, bool(extra)), clock)
            elif kind is Loss:
                yield Heard(Loss(at, seat, extra), clock)
            else:
                yield Heard(kind(at, seat), clock)


@dataclass
class Stretch:
    """A period of unbroken play in a trace, with the game and settings that it starts from.

    A restart of the box begins a new stretch. From format 2, so does a return from the menu.
    """

    format: int
    options: Options
    game: Ledger | None = None  # None starts from an empty lobby
    heard: Tape = field(default_factory=Tape)
    earlier: tuple[Knock, ...] = ()  # the hats of earlier games, for head starts
    resolutions: tuple[int, ...] = Equipment().resolutions  # each button's least margin
    stop: int | None = None  # when play stopped, if the trace says so
    ruled: list[Entry] | None = None  # the entries that the box itself had when play stopped
    line: int = 1  # the line of the file at which the stretch begins
    format_assumed: bool = False  # whether the stretch has no @format line above it
    cut_at: int | None = None  # the line at which the file breaks off
