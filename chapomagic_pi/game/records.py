"""Works out the family's records, which follow each character from seat to seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from .entries import Character, Seat, Won
from .ledger import Ledger


@dataclass(frozen=True)
class Record:
    """One character's achievements in games that have a winner. Adding two records merges them."""

    games: int = 0
    wins: int = 0
    fastest: int = 0  # the games in which the character was first at the most hats
    best: int = 0  # the highest score, in real cards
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
    """The last two characters to knock at a hat, and the nanoseconds between their knocks."""

    margin: int
    last_two: tuple[Character, ...]


@dataclass(frozen=True)
class Records:
    """All of the family's records, as the menu shows them."""

    games: int = 0  # how many games were played to the end
    characters: Mapping[Character, Record] = field(default_factory=dict)
    closest: tuple[CloseFinish, ...] = ()  # at most one a game, closest first


def results(game: Ledger) -> dict[Character, Record]:
    """Return what this game adds to each player's record. A game with no winner adds nothing."""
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
    """Return the game's closest finish at a hat, or None if no hat had everybody's knock."""
    knock, cast = game.standing.closest, game.standing.cast
    if knock is None:
        return None
    return CloseFinish(knock.margin, tuple(cast[seat] for seat in knock.order[-2:]))


def longest_runs(game: Ledger) -> dict[Seat, int]:
    """Return the most cards that each seat won in a row, with nobody else's card between them."""
    runs: dict[Seat, int] = {}
    for seat, run in groupby(entry.seat for entry in game.entries if isinstance(entry, Won)):
        runs[seat] = max(runs.get(seat, 0), len(list(run)))
    return runs
