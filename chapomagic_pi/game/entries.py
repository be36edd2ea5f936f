"""The setup of a game, and the entries that record what happens in it.

Times are integer nanoseconds.
"""

from dataclasses import dataclass, field
from typing import NewType

Seat = NewType("Seat", int)
SEATS = (Seat(1), Seat(2), Seat(3), Seat(4))
# Who a player is: an animal or, in a game that has none, the shape of their seat.
Character = NewType("Character", str)
SHAPES = dict(zip(SEATS, map(Character, ("star", "moon", "heart", "diamond")), strict=True))
ANIMALS = tuple(
    map(Character, ("fox", "owl", "bear", "frog", "lion", "elephant", "penguin", "giraffe"))
)
HAND = 3  # the cards in each player's pile


@dataclass(frozen=True)
class Setup:
    """How a game begins: who plays, who goes first, and how many cards are in the pack."""

    players: tuple[Seat, ...]
    first: Seat
    cards: int
    characters: tuple[Character, ...] = ()  # the players' animals, if they have any
    magic: tuple[int, ...] = ()  # each player's magic cards, if any has some
    # Whether a release before 1.3 finished the game. If so, the box's scores name the winner
    # without a count, however close they are.
    unchecked: bool = field(default=False, compare=False)

    def pool(self, cards: int) -> int:
        """Return how many of a pack of `cards` can be won, once every player has a pile."""
        return cards - HAND * len(self.players)


@dataclass(frozen=True)
class Won:
    """The seat guessed its card's colour and won the card."""

    seat: Seat


@dataclass(frozen=True)
class Missed:
    """The seat guessed wrong and won nothing. Only the dial of earlier releases entered this."""

    seat: Seat


@dataclass(frozen=True)
class Knock:
    """A round of knocks, with its verdict."""

    hat: bool  # whether the card was the hat; if not, the knocks were false
    order: tuple[Seat, ...]  # the seats that knocked, from first to last in real time
    after: tuple[int, ...]  # for each of those seats, its real time since the first knock
    at_fault: tuple[Seat, ...]
    head_starts: tuple[int, ...] = ()  # each knocker's head start, if any had one

    @property
    def margin(self) -> int:
        """The real time between the last two knocks in nanoseconds, or 0 for a lone knock."""
        return self.after[-1] - self.after[-2] if len(self.after) > 1 else 0

    @property
    def finish(self) -> dict[Seat, int]:
        """Each knocker's nanoseconds behind the winner once head starts count, winner first."""
        credits = self.head_starts or (0,) * len(self.order)
        times = [after - credit for after, credit in zip(self.after, credits, strict=True)]
        return {
            seat: time - min(times) for time, seat in sorted(zip(times, self.order, strict=True))
        }

    @property
    def deciding_margin(self) -> int:
        """The nanoseconds between the last two knockers, once head starts are counted."""
        *ahead, last = self.finish.values()
        return last - ahead[-1] if ahead else 0


@dataclass(frozen=True)
class Recount:
    """The result of counting the real cards: the scores in seat order, and the size of the pack."""

    scores: tuple[int, ...]
    cards: int
    final: bool = False  # whether the real deck is empty, though the scores leave cards over


@dataclass(frozen=True)
class SatOut:
    """A seat leaves the game, and its pile goes under the deck. Its won cards still count."""

    seat: Seat


@dataclass(frozen=True)
class Joined:
    """A seat joins a game that is under way, or comes back to it, and is dealt a pile."""

    seat: Seat
    character: Character | None = None  # given only for a seat that is new to the game


@dataclass(frozen=True)
class Stopped:
    """The family has finished early, with cards still in the deck."""


Entry = Stopped | Won | Missed | Knock | Recount | SatOut | Joined
