"""All that the table is ever told."""

from dataclasses import dataclass

from ..game.entries import Seat
from ..host.labels import Label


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
class ItemTouch:
    """A finger on something that can be chosen or, with no label, on nothing in particular."""

    at: int
    label: Label | None


@dataclass(frozen=True)
class EncoderPress:
    """A button of a USB encoder went down, whether or not it is known whose it is."""

    at: int
    button: str  # its lasting name, with no spaces
    typed: bool = False  # the encoder is a keyboard, or poses as one
    ended: bool = False  # it has come up again, which only a device with nothing learnt tells


Input = Edge | Loss | Stuck | Unplugged | Resting | CardPress | ItemTouch | EncoderPress
