"""What the box has to play with. It can change at any time, as things are plugged in."""

from dataclasses import dataclass
from enum import Enum, auto

from ..game.entries import SEATS, Seat


class CardInput(Enum):
    """A way to enter a won card."""

    HOLD = auto()
    TOUCH = auto()
    BUTTON = auto()
    KEY = auto()


@dataclass(frozen=True)
class Equipment:
    touch_screen: bool = False
    card_buttons: frozenset[Seat] = frozenset()  # on GPIO or USB
    card_keys: bool = False
    # By seat: knocks closer together than this cannot be put in order. It is 0 for GPIO.
    resolutions: tuple[int, ...] = (0, 0, 0, 0)
    encoder: bool = False  # a USB device whose buttons have to be learnt

    def __or__(self, other: "Equipment") -> "Equipment":
        return Equipment(
            self.touch_screen or other.touch_screen,
            self.card_buttons | other.card_buttons,
            self.card_keys or other.card_keys,
            tuple(map(max, self.resolutions, other.resolutions)),
            self.encoder or other.encoder,
        )

    @property
    def card_input(self) -> CardInput | None:
        """The best second input that every seat has."""
        if self.card_buttons == set(SEATS):
            return CardInput.BUTTON
        if self.card_keys:
            return CardInput.KEY
        return CardInput.TOUCH if self.touch_screen else None
