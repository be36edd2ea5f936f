"""The cues by which the referee reports what has happened, for other code to play, log or save.

Cues come out in the order in which things happened. Their times are in nanoseconds.
"""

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
    """A seat's button went down. `may_knock` says whether the press is, or may become, a knock."""

    seat: Seat
    may_knock: bool


@dataclass(frozen=True)
class CardWon(Cue):
    """A seat has claimed a card, so the chime should sound.

    The card can still be taken back until `CardSettled` follows.
    """

    seat: Seat


@dataclass(frozen=True)
class CardSettled(Cue):
    """A seat's won card can no longer prove to be a knock. `deck` is how many cards are left."""

    seat: Seat
    deck: int


@dataclass(frozen=True)
class HoldAgain(Cue):
    """A seat held its button and won no card, but would win the card by holding again."""

    seat: Seat


@dataclass(frozen=True)
class Judged(Cue):
    """A round of knocks has got its verdict, and the seats in `payers` forfeit a card."""

    knock: Knock
    payers: tuple[Seat, ...]
    doubted: bool = False  # two of three knocked, so the third may have missed the hat


@dataclass(frozen=True)
class CameLate(Cue):
    """A late knock has shown that a round judged as false knocks was really a hat.

    A `Judged` cue with the new verdict follows.
    """

    fined: tuple[Seat, ...]  # the seats that the earlier verdict had blamed


@dataclass(frozen=True)
class PaidAlready(Cue):
    """A late knock came from a seat that has already paid for not knocking at that hat."""


@dataclass(frozen=True)
class Voided(Cue):
    """A round of knocks does not count, because this seat's button has a fault."""

    seat: Seat
    fault: Fault


@dataclass(frozen=True)
class MenuReady(Cue):
    """A seat has held its button for so long that letting go now opens the menu."""

    seat: Seat


# Facts that the saved games and the traces keep.


@dataclass(frozen=True)
class Heard(Cue):
    """The referee took in an input when its own clock stood at `clock`.

    An input that is dated before `clock` arrived late.
    """

    input: Input
    clock: int


@dataclass(frozen=True)
class Snapshot(Cue):
    """The whole game and its rules, as they stand at the time `at`.

    If `playing` is true, the play that follows depends only on this snapshot and later inputs.
    """

    at: int
    options: Options
    setup: Setup
    entries: tuple[Entry, ...]
    earlier: tuple[Knock, ...]  # the hats of earlier games that head starts rest on
    resolutions: tuple[int, ...]  # for each seat, the least margin that its button can decide
    playing: bool


@dataclass(frozen=True)
class GameAccepted(Cue):
    """The game is on the table, and nobody has to be asked any more whether to carry on with it."""


@dataclass(frozen=True)
class PlayStopped(Cue):
    """A stretch of play has ended, with these entries in the ledger.

    Inputs are not part of the game again until play resumes.
    """

    at: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Amendment(Cue):
    """The ledger has changed: it now holds its first `kept` entries, followed by `added`."""

    kept: int
    added: tuple[Entry, ...]
