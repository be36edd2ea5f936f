"""What has happened at the table, for the world to play, save or act on. Cues come out in order."""

from dataclasses import dataclass

from ..game.entries import Character, Entry, Knock, Seat, Setup
from ..host.speech.lines import Utterance
from ..host.speech.tunes import Tune
from ..settings.options import Options
from .inputs import Input
from .wire import Fault

# What a mode has had the host say or play.


@dataclass(frozen=True)
class Said:
    utterances: tuple[Utterance, ...]
    interrupts: bool  # whatever he was still saying is dropped


@dataclass(frozen=True)
class Played:
    tune: Tune
    seat: Seat | None = None  # for a seat's own note, which plays over other tunes


# Facts that the players would want to hear about.


@dataclass(frozen=True)
class Pressed:
    seat: Seat
    may_knock: bool


@dataclass(frozen=True)
class LeftOut:
    """An empty seat pressed during a game."""

    seat: Seat


@dataclass(frozen=True)
class Taught:
    """The lesson has been heard to its end."""


@dataclass(frozen=True)
class CardWon:
    """The chime. A held card can still be taken back, until it is settled."""

    seat: Seat


@dataclass(frozen=True)
class CardSettled:
    seat: Seat
    deck: int


@dataclass(frozen=True)
class HoldAgain:
    """A hold won no card, and another would."""

    seat: Seat


@dataclass(frozen=True)
class Judged:
    knock: Knock
    payers: tuple[Seat, ...]
    doubted: bool = False  # two of three knocked, so the third may have missed the hat


@dataclass(frozen=True)
class CameLate:
    """A knock has shown that the false knocks before it were a hat. The new verdict follows."""

    fined: tuple[Seat, ...]  # for those false knocks


@dataclass(frozen=True)
class PaidAlready:
    """A knock came late, from the seat that had paid for its silence."""


@dataclass(frozen=True)
class Voided:
    seat: Seat
    fault: Fault


@dataclass(frozen=True)
class Finished:
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class MenuReady:
    """Letting go now opens the menu."""

    seat: Seat


# What is to be kept.


@dataclass(frozen=True)
class Heard:
    """An input was taken in. It came late if it is dated before `clock`."""

    input: Input
    clock: int


@dataclass(frozen=True)
class GameOpened:
    """A game began or was resumed."""

    setup: Setup
    resumed: bool


@dataclass(frozen=True)
class Snapshot:
    """The game as it stands. If play goes on, it depends on this and the later inputs alone."""

    at: int
    options: Options
    setup: Setup
    entries: tuple[Entry, ...]
    earlier: tuple[Knock, ...]  # the hats of earlier games that head starts rest on
    resolutions: tuple[int, ...]  # of each seat's button
    playing: bool


@dataclass(frozen=True)
class PlayStopped:
    """Play stopped, with these entries. Inputs are not part of the game until it goes on."""

    at: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Amendment:
    """The ledger is now its first `kept` entries, then `added`."""

    kept: int
    added: tuple[Entry, ...]


@dataclass(frozen=True)
class GameClosed:
    """The players left the game, for the lobby or for another."""


@dataclass(frozen=True)
class Choice:
    """A setting was changed in the menu."""

    key: str
    value: int | str


@dataclass(frozen=True)
class Afresh:
    """The games that have been closed so far no longer count in this character's record."""

    character: Character


@dataclass(frozen=True)
class NewSitting:
    """Somebody has come, after hours with nobody."""


@dataclass(frozen=True)
class PowerOff:
    pass


Cue = (
    (Said | Played | Pressed | LeftOut | Taught | CardWon | CardSettled | HoldAgain | MenuReady)
    | (Judged | CameLate | PaidAlready | Voided | Finished | NewSitting | PowerOff)
    | (Heard | GameOpened | Snapshot | PlayStopped | Amendment | GameClosed | Choice | Afresh)
)
