"""What has happened at the table, for the world to play, save or act on. Cues come out in order."""

from dataclasses import dataclass

from ..game.entries import Entry, Knock, Seat, Setup
from ..settings.options import Options
from .inputs import Input
from .wire import Fault


class Cue:
    """Something that has happened, for the speaker, the log or the disk to act on."""


# Facts that the players would want to hear about.


@dataclass(frozen=True)
class Pressed(Cue):
    seat: Seat
    may_knock: bool


@dataclass(frozen=True)
class CardWon(Cue):
    """The chime. A held card can still be taken back, until it is settled."""

    seat: Seat


@dataclass(frozen=True)
class CardSettled(Cue):
    seat: Seat
    deck: int


@dataclass(frozen=True)
class HoldAgain(Cue):
    """A hold won no card, and another would."""

    seat: Seat


@dataclass(frozen=True)
class Judged(Cue):
    knock: Knock
    payers: tuple[Seat, ...]
    doubted: bool = False  # two of three knocked, so the third may have missed the hat


@dataclass(frozen=True)
class CameLate(Cue):
    """A knock has shown that the false knocks before it were a hat. The new verdict follows."""

    fined: tuple[Seat, ...]  # for those false knocks


@dataclass(frozen=True)
class PaidAlready(Cue):
    """A knock came late, from the seat that had paid for its silence."""


@dataclass(frozen=True)
class Voided(Cue):
    seat: Seat
    fault: Fault


@dataclass(frozen=True)
class MenuReady(Cue):
    """Letting go now opens the menu."""

    seat: Seat


# What is to be kept.


@dataclass(frozen=True)
class Heard(Cue):
    """An input was taken in. It came late if it is dated before `clock`."""

    input: Input
    clock: int


@dataclass(frozen=True)
class Snapshot(Cue):
    """The game as it stands. If play goes on, it depends on this and the later inputs alone."""

    at: int
    options: Options
    setup: Setup
    entries: tuple[Entry, ...]
    earlier: tuple[Knock, ...]  # the hats of earlier games that head starts rest on
    resolutions: tuple[int, ...]  # of each seat's button
    playing: bool


@dataclass(frozen=True)
class PlayStopped(Cue):
    """Play stopped, with these entries. Inputs are not part of the game until it goes on."""

    at: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Amendment(Cue):
    """The ledger is now its first `kept` entries, then `added`."""

    kept: int
    added: tuple[Entry, ...]
