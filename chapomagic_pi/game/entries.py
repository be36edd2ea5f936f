"""What can happen in a game. Times are integer nanoseconds."""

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
HAND = 3


@dataclass(frozen=True)
class Setup:
    players: tuple[Seat, ...]
    first: Seat
    cards: int
    characters: tuple[Character, ...] = ()  # the players' animals, if they have any
    magic: tuple[int, ...] = ()  # each player's magic cards, if any has some
    # A release before 1.3 finished it, so the box's numbers stand however close they are.
    unchecked: bool = field(default=False, compare=False)

    def pool(self, cards: int) -> int:
        """How many of `cards` can be won, once the hands are dealt."""
        return cards - HAND * len(self.players)


@dataclass(frozen=True)
class Won:
    seat: Seat


@dataclass(frozen=True)
class Missed:
    seat: Seat


@dataclass(frozen=True)
class Knock:
    """A judged round. `after` is each knocker's real time since the first knock."""

    hat: bool
    order: tuple[Seat, ...]
    after: tuple[int, ...]
    at_fault: tuple[Seat, ...]
    head_starts: tuple[int, ...] = ()  # each knocker's, if any had one

    @property
    def margin(self) -> int:
        """The real time between the last two knocks."""
        return self.after[-1] - self.after[-2] if len(self.after) > 1 else 0

    @property
    def finish(self) -> dict[Seat, int]:
        """Each knocker's time less their head start, from the winner of the race to the last."""
        credits = self.head_starts or (0,) * len(self.order)
        times = [after - credit for after, credit in zip(self.after, credits, strict=True)]
        return {
            seat: time - min(times) for time, seat in sorted(zip(times, self.order, strict=True))
        }

    @property
    def deciding_margin(self) -> int:
        *ahead, last = self.finish.values()
        return last - ahead[-1] if ahead else 0


@dataclass(frozen=True)
class Recount:
    """The real cards, counted: each player's score in seat order, and the size of the pack."""

    scores: tuple[int, ...]
    cards: int
    final: bool = False  # the real deck is empty, whatever the count makes of it


@dataclass(frozen=True)
class SatOut:
    """The seat's pile goes under the deck. The cards that it has won still count."""

    seat: Seat


@dataclass(frozen=True)
class Joined:
    """The seat is dealt a pile."""

    seat: Seat
    character: Character | None = None  # for a seat that is new to the game


@dataclass(frozen=True)
class Stopped:
    """The family has finished early, with cards still in the deck."""


Entry = Stopped | Won | Missed | Knock | Recount | SatOut | Joined
