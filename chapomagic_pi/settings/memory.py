"""What the box has learnt or been told. It is saved with the games, and is in no settings file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Memory:
    """Each field is saved under its own name, among the menu's choices."""

    usb_buttons: str = ""  # which of an encoder's buttons is whose
    help_refused: int = 0  # at 2, head starts and magic cards are no longer offered
    taught: int = 0  # it is 1 once the lesson has been heard to its end
