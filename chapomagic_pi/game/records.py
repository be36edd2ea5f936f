"""The family's records, which follow each character from seat to seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from .entries import Character, Seat, Won
from .ledger import Ledger


@dataclass(frozen=True)
class Record:
    """Of games that were played to the end."""

    games: int = 0
    wins: int = 0
    fastest: int = 0  # games in which it was first at the most hats
    best: int = 0  # score
    in_a_row: int = 0  # the most cards won with nobody else's between them

    def __add__(self, other: "Record") -> "Record":
        return Record(
            self.games + other.games,
            self.wins + other.wins,
            self.fastest + other.fastest,
            max(self.best, other.best),
            max(self.in_a_row, other.in_a_row),
        )


@dataclass(frozen=True)
class CloseFinish:
    margin: int
    last_two: tuple[Character, ...]


@dataclass(frozen=True)
class Records:
    games: int = 0  # played to the end
    characters: Mapping[Character, Record] = field(default_factory=dict)
    closest: tuple[CloseFinish, ...] = ()  # at most one a game, closest first


def results(game: Ledger) -> dict[Character, Record]:
    """What this game adds to each player's record. Nothing, until it has a winner."""
    if not game.winners:
        return {}
    standing, runs = game.standing, longest_runs(game)
    return {
        character: Record(
            games=1,
            wins=int(seat in game.winners),
            fastest=int(seat in game.fastest),
            best=standing.scores[seat],
            in_a_row=runs.get(seat, 0),
        )
        for seat, character in standing.cast.items()
    }


def close_finish(game: Ledger) -> CloseFinish | None:
    knock, cast = game.standing.closest, game.standing.cast
    if knock is None:
        return None
    return CloseFinish(knock.margin, tuple(cast[seat] for seat in knock.order[-2:]))


def longest_runs(game: Ledger) -> dict[Seat, int]:
    runs: dict[Seat, int] = {}
    for seat, run in groupby(entry.seat for entry in game.entries if isinstance(entry, Won)):
        runs[seat] = max(runs.get(seat, 0), len(list(run)))
    return runs
