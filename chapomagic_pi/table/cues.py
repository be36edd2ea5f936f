"""What has happened at the table, for the world to play, save or act on. Cues come out in order."""

from ..frozen import frozen
from ..game.entries import Entry, Knock, Seat, Setup
from .inputs import Input
from .labels import Drill, Label
from .line import Fault
from .options import Options

# What the players would want to hear about.


@frozen
class Pressed:
    seat: Seat
    may_knock: bool


@frozen
class Seated:
    seat: Seat


@frozen
class TooFew:
    """Somebody wanted to start a game alone."""


@frozen
class Dealt:
    first: Seat


@frozen
class CardWon:
    """The chime. A held card can still be taken back, until it is settled."""

    seat: Seat


@frozen
class CardSettled:
    seat: Seat
    deck: int


@frozen
class TurnMissed:
    seat: Seat


@frozen
class Undone:
    pass


@frozen
class Corrected:
    pass


@frozen
class Judged:
    knock: Knock
    payers: tuple[Seat, ...]


@frozen
class Voided:
    seat: Seat
    fault: Fault


@frozen
class Reseated:
    seat: Seat
    playing: bool


@frozen
class Finished:
    winners: tuple[Seat, ...]


@frozen
class DialTurned:
    sector: int


@frozen
class MenuReady:
    """Letting go now opens the menu."""

    seat: Seat


@frozen
class Selected:
    label: Label


@frozen
class Chosen:
    label: Label


@frozen
class Drilled:
    """A step of the practice began."""

    drill: Drill
    seat: Seat | None = None


@frozen
class CountBegan:
    pass


@frozen
class Counted:
    seat: Seat


@frozen
class Refused:
    pass


# What is to be kept.


@frozen
class Heard:
    """An input was taken in. It came late if it is dated before `clock`."""

    input: Input
    clock: int


@frozen
class Opening:
    """A game began or was resumed."""

    setup: Setup
    resumed: bool


@frozen
class Snapshot:
    """The game as it stands. If play goes on, it depends on this and the later inputs alone."""

    at: int
    options: Options
    setup: Setup
    entries: tuple[Entry, ...]
    earlier: tuple[Knock, ...]  # the hats of earlier games that head starts rest on
    playing: bool


@frozen
class Pause:
    """Play stopped, with these entries. Inputs are not part of the game until it goes on."""

    at: int
    entries: tuple[Entry, ...]


@frozen
class Amendment:
    """The ledger is now its first `kept` entries, then `added`."""

    kept: int
    added: tuple[Entry, ...]


@frozen
class Closing:
    """The players left the game, for the lobby or for another."""


@frozen
class Choice:
    """A setting was changed in the menu."""

    key: str
    value: int | str


@frozen
class PowerOff:
    pass


Cue = (
    (Pressed | Dealt | CardWon | CardSettled | TurnMissed | Undone | Judged | Voided | Finished)
    | (Seated | TooFew | Corrected | Reseated | Drilled | CountBegan)
    | (DialTurned | MenuReady | Selected | Chosen | Counted | Refused)
    | (Heard | Opening | Snapshot | Pause | Amendment | Closing | Choice | PowerOff)
)
