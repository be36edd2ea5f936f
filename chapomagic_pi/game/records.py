"""The family's records, over all saved games."""

from ..frozen import frozen
from .entries import Knock


@frozen
class Records:
    games: int = 0  # played to the end
    wins: tuple[int, ...] = (0, 0, 0, 0)  # by seat
    closest: tuple[Knock, ...] = ()  # the closest finishes, at most one a game, closest first
