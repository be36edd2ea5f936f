"""A game as a list of entries, and the rules by which each entry changes the scores.

The standing after every entry is kept, so adding or undoing an entry takes constant time.
"""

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

# A lead of this many cards is trusted. A smaller lead could come from a few wrong entries.
CLEAR_LEAD = 4


class IllegalEntry(ValueError):
    """Raised for an entry or a setup that the rules of the game do not allow."""


@dataclass(frozen=True)
class Standing:
    """The state of a game after some of its entries: the players, the scores and the turn."""

    players: tuple[Seat, ...]  # the seats that are in the game now
    scores: Mapping[Seat, int]  # the real cards of everybody who has played, in seat order
    cast: Mapping[Seat, Character]  # the character of each of those seats
    cards: int  # the size of the pack
    turn: Seat
    firsts: Mapping[Seat, int]  # at how many hats each seat knocked first
    knocks: int = 0  # how many rounds have been judged, at hats or not
    closest: Knock | None = None  # the closest finish at a hat at which everybody knocked
    forfeits: tuple[Seat, ...] = ()  # who paid for the entry that led here
    final: bool = False  # whether a count has said that the real deck is empty
    stopped: bool = False  # whether the family has finished early

    @property
    def pool(self) -> int:
        """The number of cards that can be won in all, which is the pack less the players' piles."""
        return self.cards - HAND * len(self.players)

    @property
    def uncounted(self) -> int:
        """The number of cards that are in nobody's pile and nobody's score."""
        return self.pool - sum(self.scores.values())

    @cached_property
    def deck(self) -> int:
        """The number of cards left in the deck, as far as the box knows."""
        return 0 if self.final else self.uncounted

    def left_of(self, seat: Seat) -> Seat:
        """Return the player whose turn comes after this seat's."""
        return next((other for other in self.players if other > seat), self.players[0])


class Ledger:
    """One game, as its setup and its entries in order.

    `standings[n]` is the state of the game after its first n entries. A setup or an entry that
    breaks the rules raises `IllegalEntry`.
    """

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
        """Tell whether the game goes on: the deck has cards, and nobody has finished it early."""
        return self.deck > 0 and not self.standing.stopped

    @property
    def counted(self) -> bool:
        """Tell whether the scores come straight from a count of the real cards."""
        return bool(self.entries) and isinstance(self.entries[-1], Recount)

    @property
    def magic(self) -> Mapping[Seat, int]:
        """Each seat's magic cards. Seats that have none are left out."""
        return {seat: n for seat, n in zip(self.setup.players, self.setup.magic, strict=False) if n}

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Each seat's real cards and magic cards added together."""
        magic = self.magic
        return {seat: score + magic.get(seat, 0) for seat, score in self.standing.scores.items()}

    @property
    def lead(self) -> int:
        """The number of cards, magic ones included, by which the best player leads the next."""
        *_, second, first = sorted(self.totals.values())
        return first - second

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that have won the game, which are several if they share the top score.

        There are none while the game runs, and none in a close game until the cards are counted.
        A game that an old release finished (`Setup.unchecked`) needs no count, however close it is.
        """
        if self.running:
            return ()
        sure = self.lead >= CLEAR_LEAD or self.counted or self.setup.unchecked
        return _leaders(self.totals) if sure else ()

    @property
    def fastest(self) -> tuple[Seat, ...]:
        """The seats that knocked first at the most hats. There are none before the first hat."""
        firsts = self.standing.firsts
        return _leaders(firsts) if any(firsts.values()) else ()

    def add(self, entry: Entry) -> None:
        """Append an entry, or raise `IllegalEntry` and change nothing if the rules forbid it."""
        self.standings.append(_after(self.standing, entry))
        self.entries.append(entry)

    def allows(self, *added: Entry, drop: int = 0) -> bool:
        """Tell whether the rules allow the entries `added` in place of the last `drop` entries."""
        try:
            self.standing_with(*added, drop=drop)
        except IllegalEntry:
            return False
        return True

    def standing_with(self, *added: Entry, drop: int = 0) -> Standing:
        """Return how the game would stand with `added` in place of the last `drop` entries.

        The ledger is not changed. Raise `IllegalEntry` if the rules forbid one of the entries.
        """
        return reduce(_after, added, self.standings[-1 - drop])

    def follow_todays_rules(self) -> None:
        """Make a game that an old release finished need a count if it is close, as new games do."""
        if self.setup.unchecked:
            self.setup = replace(self.setup, unchecked=False)

    def keep(self, count: int) -> None:
        """Take back every entry but the first `count`."""
        del self.entries[count:]
        del self.standings[count + 1 :]


def _after(before: Standing, entry: Entry) -> Standing:
    """Return the standing after an entry, or raise `IllegalEntry` if the rules forbid the entry."""
    after = _changed(replace(before, forfeits=()) if before.forfeits else before, entry)
    if after.uncounted < 0 or min(after.scores.values()) < 0:
        raise IllegalEntry("there are not that many cards")
    return after


def _changed(before: Standing, entry: Entry) -> Standing:
    """Return the standing after an entry, without checking that there are enough cards for it.

    Raise `IllegalEntry` if the entry does not fit the players, or if the game was stopped or
    counted as final and the entry is not a recount.
    """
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
    """Return each seat's character once a seat has joined. A seat that returns keeps its own.

    A new seat with no animal gets its shape. Raise `IllegalEntry` if the animal is unknown or
    taken, or if a seat that returns names another animal than its own.
    """
    seat, animal = joined.seat, joined.character
    if seat in cast:
        if animal not in (None, cast[seat]):
            raise IllegalEntry(f"seat {seat} is already the {cast[seat]}")
        return cast
    if animal is not None:
        check_animals((*(each for each in cast.values() if each in ANIMALS), animal))
    return dict(sorted({**cast, seat: animal or SHAPES[seat]}.items()))


def check_animals(animals: tuple[Character, ...]) -> None:
    """Raise `IllegalEntry` unless these are all known animals, and all different."""
    for animal in animals:
        if animal not in ANIMALS:
            raise IllegalEntry(f"{animal[:20]!r} is no character; they are {', '.join(ANIMALS)}")
        if animals.count(animal) > 1:
            raise IllegalEntry(f"two players cannot both be the {animal}")


def fits(knock: Knock, players: tuple[Seat, ...]) -> bool:
    """Tell whether a `Knock` entry is well formed and names only these players."""
    count = len(knock.order)
    return (
        {*knock.order, *knock.at_fault} <= set(players)
        and len(set(knock.order)) == len(knock.after) == count > 0
        and len(knock.head_starts) in (0, count)
    )


def _after_knock(before: Standing, knock: Knock) -> Standing:
    """Return the standing after a verdict, in which each seat at fault loses a card if it can."""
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
