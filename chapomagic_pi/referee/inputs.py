"""All that the table is ever told."""

from dataclasses import dataclass

from ..game.entries import Seat


@dataclass(frozen=True)
class Edge:
    """A contact changed. During bounce the label `closed` can be wrong; the time is right."""

    at: int
    seat: Seat
    closed: bool


@dataclass(frozen=True)
class Loss:
    """Edges of this seat went unseen, somewhere between `at` and `until`."""

    at: int
    seat: Seat
    until: int


@dataclass(frozen=True)
class Stuck:
    """The contact was already closed when listening began, so it is no press."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class Unplugged:
    """The seat's button is gone. A `Loss` says that it is back."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class Resting:
    """A hand is on the button, but its press means nothing: it chose in a menu, or lost focus."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class CardPress:
    """This seat's second input: its card button or key, or a finger on its panel."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class HostInput:
    """An input that is no part of play. The referee only keeps it in order with the others."""

    at: int


Input = Edge | Loss | Stuck | Unplugged | Resting | CardPress | HostInput
