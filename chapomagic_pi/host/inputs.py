"""The inputs that only the host acts on."""

from dataclasses import dataclass

from ..referee.inputs import HostInput
from .labels import Label


@dataclass(frozen=True)
class ItemTouch(HostInput):
    """A finger on something that can be chosen or, with no label, on nothing in particular."""

    label: Label | None


@dataclass(frozen=True)
class EncoderPress(HostInput):
    """A button of a USB encoder went down, whether or not it is known whose it is."""

    button: str  # its lasting name, with no spaces
    typed: bool = False  # the encoder is a keyboard, or poses as one
    ended: bool = False  # it has come up again, which only a device with nothing learnt tells
