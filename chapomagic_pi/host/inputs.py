"""These are the inputs that the host acts on and the referee ignores."""

from dataclasses import dataclass

from ..referee.inputs import HostInput
from .labels import Label


@dataclass(frozen=True)
class ItemTouch(HostInput):
    """A finger touched the item with this label or, if the label is None, no item at all."""

    label: Label | None


@dataclass(frozen=True)
class EncoderPress(HostInput):
    """A button of a USB encoder was pressed. The button need not belong to a seat yet."""

    button: str  # a name that stays the same across restarts, and has no spaces
    typed: bool = False  # the encoder is a keyboard, or poses as one
    ended: bool = False  # the button was released. Only an untaught device reports this.
