"""The inputs that the referee can be fed. Each is dated by `at`, in nanoseconds."""

from dataclasses import dataclass

from ..game.entries import Seat


@dataclass(frozen=True)
class Edge:
    """A button's contact closed or opened.

    While the contact bounces, `closed` can be wrong, but the time is always right.
    """

    at: int
    seat: Seat
    closed: bool


@dataclass(frozen=True)
class Loss:
    """Some edges of this seat's button went unseen between the times `at` and `until`."""

    at: int
    seat: Seat
    until: int


@dataclass(frozen=True)
class Stuck:
    """A button was already down when the box began to listen, so this is not a press."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class Unplugged:
    """The seat's button has been unplugged. A later `Loss` says that the button is back."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class Resting:
    """A hand is on the button, but its press must not count.

    For example, the press has already chosen something in a menu, or the window has lost the
    keyboard's focus while a key was down.
    """

    at: int
    seat: Seat


@dataclass(frozen=True)
class CardPress:
    """A seat used its card input: its card button or key, or its panel on the touch screen."""

    at: int
    seat: Seat


@dataclass(frozen=True)
class HostInput:
    """An input that is no part of play. The referee only keeps it in order with the others."""

    at: int


Input = Edge | Loss | Stuck | Unplugged | Resting | CardPress | HostInput
