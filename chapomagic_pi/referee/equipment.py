"""The input devices that the box has. They can change at any time, as things are plugged in."""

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
    """The input devices that are available. `a | b` has the devices of both."""

    touch_screen: bool = False
    card_buttons: frozenset[Seat] = frozenset()  # the seats that have one, on GPIO or USB
    card_keys: bool = False
    # For each seat, the least time in nanoseconds by which its button can put two knocks in order.
    # It is 0 for a button on GPIO.
    resolutions: tuple[int, ...] = (0, 0, 0, 0)
    encoder: bool = False  # whether there is a USB device whose buttons have to be learnt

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
        """The best way to enter a won card, other than a hold, that every seat has, if any."""
        if self.card_buttons == set(SEATS):
            return CardInput.BUTTON
        if self.card_keys:
            return CardInput.KEY
        return CardInput.TOUCH if self.touch_screen else None
