"""What the box remembers of earlier games, for seating, head starts, magic cards and records."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .entries import ANIMALS, Character, Knock, Seat
from .head_starts import latest_hats
from .helping import GAMES, Result, result_of
from .ledger import Ledger
from .records import Record, results

Cast = Mapping[Seat, Character]


@dataclass(frozen=True)
class Past:
    """A summary of the earlier games. It never changes, so each update returns a new `Past`.

    Hats and results are kept for each company, which is a set of characters who played together.
    """

    # For each company of characters: where they sat last time, and their latest hats.
    hats: Mapping[frozenset[Character], tuple[Cast, tuple[Knock, ...]]] = field(
        default_factory=dict
    )
    seated: Cast = field(default_factory=dict)  # the animal that last sat in each seat
    records: Mapping[Character, Record] | None = None  # None if they are not known
    # For each company of characters, their latest finished games.
    results: Mapping[frozenset[Character], tuple[Result, ...]] = field(default_factory=dict)

    @classmethod
    def leading_to(cls, game: Ledger, hats: tuple[Knock, ...]) -> "Past":
        """Return a past that holds only these hats, as earlier hats of this game's players."""
        cast = game.standings[0].cast
        return cls({frozenset(cast.values()): (cast, hats)})

    def results_of(self, cast: Cast) -> tuple[Result, ...]:
        """Return the scores of the latest games that exactly these characters played together.

        There are at most `GAMES` of them, oldest first.
        """
        return self.results.get(frozenset(cast.values()), ())

    def hats_before(self, game: Ledger) -> tuple[Knock, ...]:
        """Return the hats of earlier games among the characters who began this game.

        Only the latest few are remembered, as `latest_hats` chooses them, and only from games
        among exactly these characters. Each knock is moved to its character's seat in this game.
        """
        return self.hats_of(game.standings[0].cast)

    def hats_of(self, now: Cast) -> tuple[Knock, ...]:
        """Return the latest hats among exactly the characters in `now`.

        Each knock is moved to the seat in which its character sits now.
        """
        then, hats = self.hats.get(frozenset(now.values()), ({}, ()))
        seats = {character: seat for seat, character in now.items()}
        moves = {seat: seats[character] for seat, character in then.items() if character in seats}
        return tuple(_moved(hat, moves) for hat in hats if moves.keys() & hat.order)

    def after(self, game: Ledger) -> "Past":
        """Return this past with one more game's hats, seating, records and result added.

        Records that are not known stay unknown. The result is added only if the game was played to
        its end by the players who began it.
        """
        cast = game.standing.cast
        company = frozenset(cast[seat] for seat in game.standing.players)
        hats = {**self.hats, company: (cast, latest_hats(self.hats_before(game), game))}
        records = None if self.records is None else dict(self.records)
        if records is not None:
            for character, result in results(game).items():
                records[character] = records.get(character, Record()) + result
        latest = dict(self.results)
        if outcome := result_of(game):
            latest[company] = (*latest.get(company, ()), outcome)[-GAMES:]
        return Past(hats, self.seating(cast).seated, records, latest)

    def seating(self, cast: Cast) -> "Past":
        """Return this past with the animals of `cast` remembered in these seats and no others."""
        animals = {seat: each for seat, each in cast.items() if each in ANIMALS}
        stay = {seat: each for seat, each in self.seated.items() if each not in animals.values()}
        return replace(self, seated=stay | animals)

    def afresh(self, character: Character) -> "Past":
        """Return this past without the character's records, or any hats and results it is in."""
        hats = {company: each for company, each in self.hats.items() if character not in company}
        records = self.records and {c: r for c, r in self.records.items() if c != character}
        latest = {
            company: each for company, each in self.results.items() if character not in company
        }
        return replace(self, hats=hats, records=records, results=latest)

    @property
    def seen_a_game(self) -> bool:
        """Tell whether the box remembers any earlier game."""
        return bool(self.hats or self.records)

    def is_new(self, character: Character) -> bool:
        """Tell whether this character is known never to have played."""
        played = any(character in company for company in self.hats)
        return self.records is not None and character not in self.records and not played

    def animal_for(self, seat: Seat, taken: Cast) -> Character:
        """Choose the animal for a seat that joins, from among those that are not `taken`.

        The animal that last sat there comes first. Animals that last sat in other seats come last,
        so that nobody takes them by accident.
        """
        unexpected = (each for each in ANIMALS if each not in self.seated.values())
        choices = (self.seated.get(seat), *unexpected, *ANIMALS)
        return next(each for each in choices if each and each not in taken.values())


def _moved(hat: Knock, moves: Mapping[Seat, Seat]) -> Knock:
    """Return this hat with each seat renumbered by `moves`. Seats not in `moves` are left out."""
    places = [place for place, seat in enumerate(hat.order) if seat in moves]
    return Knock(
        hat=True,
        order=tuple(moves[hat.order[place]] for place in places),
        after=tuple(hat.after[place] for place in places),
        at_fault=tuple(sorted(moves[seat] for seat in hat.at_fault if seat in moves)),
        head_starts=tuple(hat.head_starts[place] for place in places if hat.head_starts),
    )
