"""Which button of a USB encoder belongs to which seat, and how that is saved."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..game.entries import SEATS, Seat


@dataclass(frozen=True)
class Role:
    """What a button is for."""

    seat: Seat
    card: bool


ROLES = tuple(Role(seat, card) for card in (False, True) for seat in SEATS)


_NO_BUTTON = "-"


def read_roles(usb_buttons: str) -> dict[str, Role]:
    """From the text that `Memory` keeps, which has a word for each of `ROLES`."""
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
