"""A game as a list of entries. The standing after each is kept, so adding and undoing are O(1)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from .entries import (
    ANIMALS,
    HAND,
    SEATS,
    SHAPES,
    Character,
    Entry,
    Joined,
    Knock,
    Missed,
    Recount,
    SatOut,
    Seat,
    Setup,
    Stopped,
    Won,
)

CLEAR_LEAD = 4  # cards. A smaller one could come from a few wrong entries.


class IllegalEntry(ValueError):
    """The cards do not allow it."""


@dataclass(frozen=True)
class Standing:
    players: tuple[Seat, ...]  # those who are in
    scores: Mapping[Seat, int]  # of everybody who has played, in seat order
    cast: Mapping[Seat, Character]  # likewise
    cards: int
    turn: Seat
    firsts: Mapping[Seat, int]  # hats at which each seat knocked first
    knocks: int = 0  # rounds, true or false
    closest: Knock | None = None  # the full race with the smallest margin
    forfeits: tuple[Seat, ...] = ()  # who paid for the entry that led here
    final: bool = False
    stopped: bool = False

    @property
    def pool(self) -> int:
        """How many cards can be won."""
        return self.cards - HAND * len(self.players)

    @property
    def uncounted(self) -> int:
        return self.pool - sum(self.scores.values())

    @cached_property
    def deck(self) -> int:
        return 0 if self.final else self.uncounted

    def left_of(self, seat: Seat) -> Seat:
        return next((other for other in self.players if other > seat), self.players[0])


class Ledger:
    def __init__(self, setup: Setup, entries: Iterable[Entry] = ()) -> None:
        players = setup.players
        if len(players) < 2 or list(players) != sorted(set(players) & set(SEATS)):
            raise IllegalEntry("a game needs two to four of the seats 1 to 4, in order")
        if setup.first not in players or setup.pool(setup.cards) < 0:
            raise IllegalEntry("a game needs a first player and enough cards to deal")
        if len(setup.characters) not in (0, len(players)):
            raise IllegalEntry("there must be one character for each player")
        if len(setup.magic) not in (0, len(players)):
            raise IllegalEntry("there must be one number of magic cards for each player")
        check_animals(setup.characters)
        cast = dict(zip(players, setup.characters or [SHAPES[s] for s in players], strict=True))
        self.setup = setup
        self.entries: list[Entry] = []
        zeros = dict.fromkeys(players, 0)
        self.standings = [Standing(players, zeros, cast, setup.cards, setup.first, zeros)]
        for entry in entries:
            self.add(entry)

    @property
    def standing(self) -> Standing:
        return self.standings[-1]

    @property
    def deck(self) -> int:
        return self.standing.deck

    @property
    def running(self) -> bool:
        return self.deck > 0 and not self.standing.stopped

    @property
    def counted(self) -> bool:
        """Are the scores those of the real cards?"""
        return bool(self.entries) and isinstance(self.entries[-1], Recount)

    @property
    def magic(self) -> Mapping[Seat, int]:
        """Of those who have some."""
        return {seat: n for seat, n in zip(self.setup.players, self.setup.magic, strict=False) if n}

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Real cards and magic ones."""
        magic = self.magic
        return {seat: score + magic.get(seat, 0) for seat, score in self.standing.scores.items()}

    @property
    def lead(self) -> int:
        """By how many cards, with magic ones, the best player is ahead of the next."""
        *_, second, first = sorted(self.totals.values())
        return first - second

    @property
    def winners(self) -> tuple[Seat, ...]:
        """A close game has none until the real cards have been counted."""
        if self.running:
            return ()
        sure = self.lead >= CLEAR_LEAD or self.counted or self.setup.unchecked
        return _leaders(self.totals) if sure else ()

    @property
    def fastest(self) -> tuple[Seat, ...]:
        """Who was first at the most hats."""
        firsts = self.standing.firsts
        return _leaders(firsts) if any(firsts.values()) else ()

    def add(self, entry: Entry) -> None:
        self.standings.append(_after(self.standing, entry))
        self.entries.append(entry)

    def allows(self, *added: Entry, drop: int = 0) -> bool:
        """Could these take the place of the last `drop` entries?"""
        try:
            self.standing_with(*added, drop=drop)
        except IllegalEntry:
            return False
        return True

    def standing_with(self, *added: Entry, drop: int = 0) -> Standing:
        return reduce(_after, added, self.standings[-1 - drop])

    def follow_todays_rules(self) -> None:
        """A game that an old release finished loses its exemption from counting if it goes on."""
        if self.setup.unchecked:
            self.setup = replace(self.setup, unchecked=False)

    def keep(self, count: int) -> None:
        """Take back every entry but the first `count`."""
        del self.entries[count:]
        del self.standings[count + 1 :]


def _after(before: Standing, entry: Entry) -> Standing:
    after = _changed(replace(before, forfeits=()) if before.forfeits else before, entry)
    if after.uncounted < 0 or min(after.scores.values()) < 0:
        raise IllegalEntry("there are not that many cards")
    return after


def _changed(before: Standing, entry: Entry) -> Standing:
    players = before.players
    match entry:
        case Recount(counts, cards, final) if len(counts) == len(before.scores):
            scores = dict(zip(before.scores, counts, strict=True))
            return replace(before, scores=scores, cards=cards, final=final)
        case _ if before.final or before.stopped:
            raise IllegalEntry("the game is over")
        case Stopped() if before.deck:
            return replace(before, stopped=True)
        case Won(seat) | Missed(seat) if seat in players:
            scores = {**before.scores, seat: before.scores[seat] + isinstance(entry, Won)}
            return replace(before, scores=scores, turn=before.left_of(seat))
        case Knock() if fits(entry, players):
            return _after_knock(before, entry)
        case SatOut(seat) if seat in players and len(players) > 2 and before.deck:
            turn = before.left_of(seat) if before.turn == seat else before.turn
            return replace(before, players=tuple(s for s in players if s != seat), turn=turn)
        case Joined(seat) if seat in SEATS and seat not in players and before.deck > HAND:
            seats = sorted({*before.scores, seat})
            scores, firsts = (
                {s: each.get(s, 0) for s in seats} for each in (before.scores, before.firsts)
            )
            players, cast = tuple(sorted((*players, seat))), _cast_with(before.cast, entry)
            return replace(before, players=players, scores=scores, cast=cast, firsts=firsts)
    raise IllegalEntry("the entry does not fit this game's players")


def _cast_with(cast: Mapping[Seat, Character], joined: Joined) -> Mapping[Seat, Character]:
    seat, animal = joined.seat, joined.character
    if seat in cast:
        if animal not in (None, cast[seat]):
            raise IllegalEntry(f"seat {seat} is already the {cast[seat]}")
        return cast
    if animal is not None:
        check_animals((*(each for each in cast.values() if each in ANIMALS), animal))
    return dict(sorted({**cast, seat: animal or SHAPES[seat]}.items()))


def check_animals(animals: tuple[Character, ...]) -> None:
    for animal in animals:
        if animal not in ANIMALS:
            raise IllegalEntry(f"{animal[:20]!r} is no character; they are {', '.join(ANIMALS)}")
        if animals.count(animal) > 1:
            raise IllegalEntry(f"two players cannot both be the {animal}")


def fits(knock: Knock, players: tuple[Seat, ...]) -> bool:
    count = len(knock.order)
    return (
        {*knock.order, *knock.at_fault} <= set(players)
        and len(set(knock.order)) == len(knock.after) == count > 0
        and len(knock.head_starts) in (0, count)
    )


def _after_knock(before: Standing, knock: Knock) -> Standing:
    forfeits = tuple(seat for seat in knock.at_fault if before.scores[seat])
    scores = {seat: score - (seat in forfeits) for seat, score in before.scores.items()}
    firsts, closest = dict(before.firsts), before.closest
    if knock.hat:
        for seat, after in zip(knock.order, knock.after, strict=True):
            firsts[seat] += after == 0
        if len(knock.order) == len(before.players) and (
            closest is None or knock.margin < closest.margin
        ):
            closest = knock
    knocks = before.knocks + 1
    return replace(
        before, scores=scores, firsts=firsts, knocks=knocks, closest=closest, forfeits=forfeits
    )


def _leaders(counts: Mapping[Seat, int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, count in counts.items() if count == max(counts.values()))
