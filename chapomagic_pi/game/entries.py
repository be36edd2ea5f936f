"""What can happen in a game. Times are integer nanoseconds."""

from dataclasses import dataclass
from typing import NewType

Seat = NewType("Seat", int)
SEATS = (Seat(1), Seat(2), Seat(3), Seat(4))
HAND = 3


@dataclass(frozen=True)
class Setup:
    players: tuple[Seat, ...]
    first: Seat
    cards: int

    def left_of(self, seat: Seat) -> Seat:
        return self.players[(self.players.index(seat) + 1) % len(self.players)]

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
    """A judged round. `after` is each knocker's time since the first knock."""

    hat: bool
    order: tuple[Seat, ...]
    after: tuple[int, ...]
    at_fault: tuple[Seat, ...]

    @property
    def margin(self) -> int:
        """The time between the last two knocks."""
        return self.after[-1] - self.after[-2] if len(self.after) > 1 else 0


@dataclass(frozen=True)
class Recount:
    """The real cards, counted: each player's score in seat order, and the size of the pack."""

    scores: tuple[int, ...]
    cards: int


Entry = Won | Missed | Knock | Recount
