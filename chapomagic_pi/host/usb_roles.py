"""This module says which button of a USB encoder belongs to which seat, and how that is saved."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..game.entries import SEATS, Seat


@dataclass(frozen=True)
class Role:
    """What a USB button is for: it is a seat's big button or, with `card`, its card button."""

    seat: Seat
    card: bool


ROLES = tuple(Role(seat, card) for card in (False, True) for seat in SEATS)


_NO_BUTTON = "-"


def read_roles(usb_buttons: str) -> dict[str, Role]:
    """Return each USB button's role, from the text that `Memory.usb_buttons` keeps.

    The text has one word for each of `ROLES`: a button's name, or a dash for no button.
    """
    pairs = zip(usb_buttons.split(), ROLES, strict=False)
    return {button: role for button, role in pairs if button != _NO_BUTTON}


def device_of(button: str) -> str:
    """Return the part of a button's name that names its USB device."""
    return button.partition("/")[0]


def kind_of(name: str) -> str:
    """Return the part of a device's or button's name that identical devices share in any port."""
    return device_of(name).partition("@")[0]


def write_roles(roles: Mapping[str, Role]) -> str:
    """Return the text in which these buttons' roles are saved, which `read_roles` reads."""
    buttons = {role: button for button, role in roles.items()}
    return " ".join(buttons.get(role, _NO_BUTTON) for role in ROLES)
