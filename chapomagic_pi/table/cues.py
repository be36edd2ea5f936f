"""What the table asks the world to play, save or do. Cues come out in the order they happened."""

from enum import Enum, auto
from typing import NamedTuple

from ..game.entries import Entry, Seat, Setup
from .inputs import Input
from .options import Options
from .view import Void


class Tone(Enum):
    SEAT = auto()
    STOP = auto()
    NEXT = auto()
    CHOSEN = auto()
    REFUSED = auto()
    DEAL = auto()
    WON = auto()
    MISSED = auto()
    UNDO = auto()
    LAST = auto()
    FALSE_KNOCK = auto()
    DEAD_HEAT = auto()
    NO_CARD = auto()
    VOID = auto()
    FANFARE = auto()


class Sound(NamedTuple):
    tone: Tone
    step: int = 0  # which seat, or which stop of the dial


class Heard(NamedTuple):
    """An input was taken in. It came late if it is dated before `clock`."""

    input: Input
    clock: int


class Opening(NamedTuple):
    """A game began or was resumed. All that follows depends on this and later inputs alone."""

    at: int
    options: Options
    setup: Setup
    entries: tuple[Entry, ...]
    resumed: bool


class Amendment(NamedTuple):
    """The ledger is now its first `kept` entries, then `added`."""

    kept: int
    added: tuple[Entry, ...]


class Closing(NamedTuple):
    """The players went back to the lobby."""

    at: int


class Choice(NamedTuple):
    """An option was changed in the menu."""

    name: str
    value: int | str


class PowerOff(NamedTuple):
    seat: Seat


Cue = Sound | Heard | Opening | Amendment | Closing | Choice | PowerOff | Void
