"""Holds what the box has learnt or been told. This is saved with the games, not in the settings."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Memory:
    """What the box remembers besides its settings and its games.

    Each field is saved under its own name, among the menu's choices.
    """

    usb_buttons: str = ""  # which seat each taught USB button belongs to
    help_refused: int = 0  # at 2, head starts and magic cards are no longer offered
    taught: int = 0  # it is 1 once the lesson has been heard to its end
