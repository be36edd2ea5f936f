"""What a mode returns when it is done. Play can lead to two places, and the host adds others."""

from dataclasses import dataclass

from ..game.entries import Seat


class Transition:
    """A mode's request that another mode take over."""


@dataclass(frozen=True)
class ToMenu(Transition):
    opener: Seat | None  # None if it is opened by touch
    scored: bool = False  # the opening hold had won a card, and has given it back
    back: Transition | None = None  # where it was opened, if that was not in play


@dataclass(frozen=True)
class ToEnd(Transition):
    """The game has run out of cards, or has been ended."""
