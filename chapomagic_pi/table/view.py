"""What there is to show. A scene's `since` is when it began, for animation."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ..game.entries import Knock, Seat
from .options import Options


class Fault(Enum):
    STUCK = "is stuck down"
    NOISY = "is chattering"
    LOST = "lost edges"


class Pick(Enum):
    """Something to choose, on the dial or in a menu."""

    NOTHING = auto()
    START = auto()
    WON = auto()
    MISSED = auto()
    UNDO = auto()
    MENU = auto()
    AGAIN = auto()
    BACK = auto()
    RECOUNT = auto()
    NEW_GAME = auto()
    HELP = auto()
    RECORDS = auto()
    SETTINGS = auto()
    BUTTON_TEST = auto()
    POWER_OFF = auto()
    CARDS = auto()
    FOLLOW_TURNS = auto()
    GENTLE = auto()
    VOLUME = auto()
    LAYOUT = auto()
    LANGUAGE = auto()
    FEWER = auto()
    MORE = auto()
    YES = auto()
    NO = auto()
    COUNT = auto()
    WAS_HAT = auto()
    WAS_NO_HAT = auto()
    NO_KNOCK = auto()
    LEAVE_IT = auto()
    SLAM = auto()
    HOLD = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    WINS = auto()
    CLOSEST = auto()


class Health(NamedTuple):
    presses: int
    strays: int
    bounce: int  # the longest seen


class Stop(NamedTuple):
    pick: Pick
    begins: int
    ends: int


class Dial(NamedTuple):
    seat: Seat
    since: int
    stops: tuple[Stop, ...]


class Gathering(NamedTuple):
    since: int
    needs_another: bool


class Deal(NamedTuple):
    since: int
    resumed: bool


class Turn(NamedTuple):
    """Between knocks. Just after a choice on the dial, it says which and whose."""

    since: int
    just: Pick = Pick.NOTHING
    seat: Seat = 0


class Countdown(NamedTuple):
    since: int
    ends: int
    knocked: tuple[Seat, ...]


class Verdict(NamedTuple):
    since: int
    knock: Knock
    forfeits: tuple[Seat, ...]


class Void(NamedTuple):
    since: int
    seat: Seat
    fault: Fault


class Finish(NamedTuple):
    since: int
    winners: tuple[Seat, ...]
    fastest: tuple[Seat, ...]
    closest: Knock | None
    again: bool


class Tally(NamedTuple):
    """A recount so far. `deck` is negative when the total is impossible."""

    scores: tuple[int, ...]
    deck: int


class Choosing(NamedTuple):
    since: int
    topic: Pick
    items: tuple[Pick, ...]
    selected: int
    opener: Seat
    tally: Tally | None
    held_since: int | None


class Goodbye(NamedTuple):
    since: int


Scene = Gathering | Deal | Turn | Countdown | Verdict | Void | Finish | Choosing | Goodbye


class View(NamedTuple):
    scene: Scene
    options: Options
    players: tuple[Seat, ...]
    scores: Mapping[Seat, int]  # empty in the lobby
    deck: int
    turn: Seat | None
    dial: Dial | None
    down: tuple[Seat, ...]
    faults: Mapping[Seat, Fault]
    health: tuple[Health, ...]  # only in the button test
    dimmed: bool
