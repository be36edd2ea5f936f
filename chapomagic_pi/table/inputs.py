"""All that the table is ever told."""

from typing import NamedTuple

from ..game.entries import Seat


class Edge(NamedTuple):
    """A contact changed. During bounce the label `closed` can be wrong; the time is right."""

    at: int
    seat: Seat
    closed: bool


class Loss(NamedTuple):
    """Edges of this seat went unseen, somewhere between `at` and `until`."""

    at: int
    seat: Seat
    until: int


class Stuck(NamedTuple):
    """The contact was already closed when listening began, so it is no press."""

    at: int
    seat: Seat


Input = Edge | Loss | Stuck
