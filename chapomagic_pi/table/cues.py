"""What has happened at the table, for the world to play, save or act on. Cues come out in order."""

from dataclasses import dataclass

from ..game.entries import Character, Entry, Knock, Seat, Setup
from ..labelled import Saying
from ..settings.options import Options
from .input.equipment import Role
from .input.inputs import Input
from .input.wire import Fault
from .labels import Label, Prompt, Topic

# What the players would want to hear about.


@dataclass(frozen=True)
class Pressed:
    seat: Seat
    may_knock: bool


@dataclass(frozen=True)
class Seated:
    """It has joined, or become another character."""

    seat: Seat


@dataclass(frozen=True)
class LeftOut:
    """An empty seat pressed during a game."""

    seat: Seat


@dataclass(frozen=True)
class Prompted:
    prompt: Prompt


@dataclass(frozen=True)
class LetGo:
    """A hold between games has lasted long enough."""


@dataclass(frozen=True)
class Told:
    """A step of the rabbit's began, with these lines, each for a seat or for all."""

    lines: tuple[tuple[Saying, Seat | None], ...]


@dataclass(frozen=True)
class Taught:
    """The lesson has been heard to its end."""


@dataclass(frozen=True)
class Starred:
    won: bool


@dataclass(frozen=True)
class DeckDoubted:
    """Play has stopped, so perhaps the real deck is empty already."""


@dataclass(frozen=True)
class Dealt:
    first: Seat
    already: bool = False  # in the lesson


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
class Undone:
    pass


@dataclass(frozen=True)
class Corrected:
    pass


@dataclass(frozen=True)
class CardsMove:
    """What a correction means for the cardboard."""

    repaid: tuple[Seat, ...]
    owing: tuple[Seat, ...]


@dataclass(frozen=True)
class Judged:
    knock: Knock
    payers: tuple[Seat, ...]
    doubted: bool = False  # two of three knocked, so the third may have missed the hat


@dataclass(frozen=True)
class CameLate:
    """A knock has shown that the false knocks before it were a hat. The new verdict follows."""

    repaid: tuple[Seat, ...]


@dataclass(frozen=True)
class PaidAlready:
    """A knock came late, from the seat that had paid for its silence."""


@dataclass(frozen=True)
class Voided:
    seat: Seat
    fault: Fault


@dataclass(frozen=True)
class Reseated:
    seat: Seat
    playing: bool


@dataclass(frozen=True)
class Finished:
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class MenuReady:
    """Letting go now opens the menu."""

    seat: Seat


@dataclass(frozen=True)
class MenuIsOpen:
    """Another player has pressed, and it did not count."""

    opener: Seat


@dataclass(frozen=True)
class MenuClosed:
    """By itself."""


@dataclass(frozen=True)
class Posed:
    topic: Topic
    first_answer: Label


@dataclass(frozen=True)
class CarriedOn:
    """With a saved game."""


@dataclass(frozen=True)
class Selected:
    label: Label


@dataclass(frozen=True)
class Chosen:
    label: Label


@dataclass(frozen=True)
class ButtonAsked:
    """For a button of a USB encoder."""

    role: Role


@dataclass(frozen=True)
class CountBegan:
    close: bool  # the game is over, and the count is to name its winner
    blank: bool  # it starts from nothing


@dataclass(frozen=True)
class CountConfirmed:
    seat: Seat
    number: int


@dataclass(frozen=True)
class CountOwed:
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class TooMany:
    """The counts add up to more cards than there are."""


@dataclass(frozen=True)
class Counted:
    seat: Seat
    number: int


@dataclass(frozen=True)
class Refused:
    pass


# What is to be kept.


@dataclass(frozen=True)
class Heard:
    """An input was taken in. It came late if it is dated before `clock`."""

    input: Input
    clock: int


@dataclass(frozen=True)
class Opening:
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
class Pause:
    """Play stopped, with these entries. Inputs are not part of the game until it goes on."""

    at: int
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Amendment:
    """The ledger is now its first `kept` entries, then `added`."""

    kept: int
    added: tuple[Entry, ...]


@dataclass(frozen=True)
class Closing:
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
class Yawned:
    """The table has been alone so long that it is about to be switched off."""


@dataclass(frozen=True)
class Woken:
    """Somebody has called that off."""


@dataclass(frozen=True)
class PowerOff:
    pass


Cue = (
    (Pressed | Dealt | CardWon | CardSettled | Undone | Judged | Voided | Finished)
    | (CameLate | CardsMove | PaidAlready | Corrected | HoldAgain)
    | (Prompted | LetGo | Taught | DeckDoubted | NewSitting | Yawned | Woken)
    | (Seated | LeftOut | Told | Reseated | Starred | ButtonAsked | CountBegan)
    | (CountConfirmed | CountOwed | TooMany | MenuIsOpen | MenuClosed)
    | (Posed | CarriedOn | MenuReady | Selected | Chosen | Counted | Refused)
    | (Heard | Opening | Snapshot | Pause | Amendment | Closing | Choice | Afresh | PowerOff)
)
