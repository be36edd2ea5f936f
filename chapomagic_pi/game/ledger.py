"""A game as a list of entries. The standing after each is kept, so adding and undoing are O(1)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from .entries import SEATS, Entry, Knock, Missed, Recount, Seat, Setup, Won


class IllegalEntry(ValueError):
    """The cards do not allow it."""


@dataclass(frozen=True)
class Standing:
    scores: Mapping[Seat, int]
    cards: int
    turn: Seat
    firsts: Mapping[Seat, int]  # hats at which each seat knocked first
    closest: Knock | None = None  # the full race with the smallest margin
    forfeits: tuple[Seat, ...] = ()  # who paid for the entry that led here


class Ledger:
    def __init__(self, setup: Setup, entries: Iterable[Entry] = ()) -> None:
        players = setup.players
        if len(players) < 2 or list(players) != sorted(set(players) & set(SEATS)):
            raise IllegalEntry("a game needs two to four of the seats 1 to 4, in order")
        if setup.first not in players or setup.pool(setup.cards) < 0:
            raise IllegalEntry("a game needs a first player and enough cards to deal")
        self.setup = setup
        self.entries: list[Entry] = []
        zeros = dict.fromkeys(players, 0)
        self.standings = [Standing(zeros, setup.cards, setup.first, zeros)]
        for entry in entries:
            self.add(entry)

    @property
    def standing(self) -> Standing:
        return self.standings[-1]

    @property
    def deck(self) -> int:
        return self._deck(self.standing)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return () if self.deck else _leaders(self.standing.scores)

    @property
    def fastest(self) -> tuple[Seat, ...]:
        """Who was first at the most hats."""
        firsts = self.standing.firsts
        return _leaders(firsts) if any(firsts.values()) else ()

    def add(self, entry: Entry) -> None:
        standing = self._after(entry)
        if self._deck(standing) < 0 or min(standing.scores.values()) < 0:
            raise IllegalEntry("there are not that many cards")
        self.entries.append(entry)
        self.standings.append(standing)

    def keep(self, count: int) -> None:
        """Take back every entry but the first `count`."""
        del self.entries[count:]
        del self.standings[count + 1 :]

    def _deck(self, standing: Standing) -> int:
        return self.setup.pool(standing.cards) - sum(standing.scores.values())

    def _after(self, entry: Entry) -> Standing:
        before = replace(self.standing, forfeits=())
        players = self.setup.players
        match entry:
            case Won(seat) | Missed(seat) if seat in players:
                scores = {**before.scores, seat: before.scores[seat] + isinstance(entry, Won)}
                return replace(before, scores=scores, turn=self.setup.left_of(seat))
            case Recount(counts, cards) if len(counts) == len(players):
                return replace(before, scores=dict(zip(players, counts, strict=True)), cards=cards)
            case Knock(_, order, after, at_fault) if {*order, *at_fault} <= set(players) and len(
                set(order)
            ) == len(after) == len(order) > 0:
                return _after_knock(before, entry)
        raise IllegalEntry("the entry does not fit this game's players")


def _after_knock(before: Standing, knock: Knock) -> Standing:
    forfeits = tuple(seat for seat in knock.at_fault if before.scores[seat])
    scores = {seat: score - (seat in forfeits) for seat, score in before.scores.items()}
    firsts, closest = dict(before.firsts), before.closest
    if knock.hat:
        for seat, after in zip(knock.order, knock.after, strict=True):
            firsts[seat] += after == 0
        if len(knock.order) == len(scores) and (closest is None or knock.margin < closest.margin):
            closest = knock
    return replace(before, scores=scores, firsts=firsts, closest=closest, forfeits=forfeits)


def _leaders(counts: Mapping[Seat, int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, count in counts.items() if count == max(counts.values()))
