"""The transitions that a mode returns when another mode should take over.

Play leads only to the menu or to the end of the game. `host/transitions.py` adds the others.
"""

from dataclasses import dataclass

from ..game.entries import Seat


class Transition:
    """A mode's request that another mode take over."""


@dataclass(frozen=True)
class ToMenu(Transition):
    """A request to open the menu."""

    opener: Seat | None  # the seat whose hold opened the menu, or None for a touch
    scored: bool = False  # whether that hold had won a card on the way, which was taken back
    back: Transition | None = None  # the way back, if the menu was not opened from play


@dataclass(frozen=True)
class ToEnd(Transition):
    """A request to end the game, because its deck has run out or the family has ended it."""
