"""What the box has to play with. It can change at any time, as things are plugged in."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..game.entries import SEATS, Seat
from ..host.labels import HelpSlide


@dataclass(frozen=True)
class Role:
    """What a button is for."""

    seat: Seat
    card: bool


ROLES = tuple(Role(seat, card) for card in (False, True) for seat in SEATS)
_NO_BUTTON = "-"


def read_roles(usb_buttons: str) -> dict[str, Role]:
    """From the option of that name, which has a word for each of `ROLES`."""
    pairs = zip(usb_buttons.split(), ROLES, strict=False)
    return {button: role for button, role in pairs if button != _NO_BUTTON}


def device_of(button: str) -> str:
    return button.partition("/")[0]


def kind_of(name: str) -> str:
    """Of a device or a button. It is alike for identical devices, whatever their ports."""
    return device_of(name).partition("@")[0]


def write_roles(roles: Mapping[str, Role]) -> str:
    buttons = {role: button for button, role in roles.items()}
    return " ".join(buttons.get(role, _NO_BUTTON) for role in ROLES)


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
    def card_input(self) -> HelpSlide | None:
        """The best second input that every seat has, named by the lesson that teaches it."""
        if self.card_buttons == set(SEATS):
            return HelpSlide.BUTTON
        if self.card_keys:
            return HelpSlide.KEY
        return HelpSlide.TOUCH if self.touch_screen else None
