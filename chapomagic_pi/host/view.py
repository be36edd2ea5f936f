"""What there is to show. A scene's `since` is when it began, for animation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..game.entries import Character, Knock, Seat
from ..labelled import Labelled
from ..referee.equipment import Equipment, Role
from ..referee.wire import Fault, Health
from ..settings.options import SCORING, Options, Scoring
from ..settings.setting import Setting
from ..units import SECOND
from .acts import Face
from .labels import Headline, HelpSlide, Item, Label, Prompt, Topic, WhyNoCard
from .speech.feats import Praise

GREETING, PRAISE = 5 * SECOND // 2, 4 * SECOND  # for each player
RABBIT = Seat(0)  # in Quick hats, against a child alone
DOORS = (Item.BACK, Item.TEACH, Item.AFRESH)  # among slides, which are only to look at


@dataclass(frozen=True)
class Ring:
    """A hand is down, and at `full` it will have earned its goal."""

    seat: Seat
    since: int
    full: int
    goal: Item


@dataclass(frozen=True)
class NoCard:
    """A hand stayed down and won nothing. A lesson says that cards are entered another way."""

    seat: Seat
    since: int
    why: WhyNoCard | HelpSlide
    again: bool  # another hold would win one


Gauge = Ring | NoCard


@dataclass(frozen=True)
class Gathering:
    since: int
    prompt: Prompt
    newest: Seat | None = None  # who is being greeted, before the prompt is said


@dataclass(frozen=True)
class Waiting:
    """The page before play, with the one thing that the host is asking for."""

    since: int
    prompt: Prompt


@dataclass(frozen=True)
class Deal:
    """Play begins, with any magic cards and who starts, or else it is resumed."""

    since: int
    resumed: bool


@dataclass(frozen=True)
class Turn:
    """Between knocks, with nothing to tell."""

    since: int
    may_end: Seat | None = None  # who is shown how to end the game


@dataclass(frozen=True)
class News:
    since: int
    headline: Headline
    seat: Seat | None = None


@dataclass(frozen=True)
class Countdown:
    since: int
    ends: int
    knocked: tuple[Seat, ...]


@dataclass(frozen=True)
class Verdict:
    since: int
    knock: Knock
    payers: tuple[Seat, ...]  # those at fault who have a card, as far as the box knows
    doubted: bool = False  # it may have been the hat


@dataclass(frozen=True)
class Refund:
    """These seats take a forfeit back. The rest of the news follows, at its own `since`."""

    since: int
    seats: tuple[Seat, ...]
    then: Verdict | News


@dataclass(frozen=True)
class Void:
    since: int
    seat: Seat
    fault: Fault


@dataclass(frozen=True)
class Finish:
    """The winners are cheered, and then each player is praised for `PRAISE`."""

    since: int
    summed: int  # when any magic cards have been added, and the cheering begins
    cheered: int  # when the cheering is over
    winners: tuple[Seat, ...]
    praises: tuple[Praise, ...]
    again: bool
    adding: bool = False  # magic cards are still being added, so the winners are a secret
    earlier: bool = False  # it ended before the box was switched on, which now asks for a press


@dataclass(frozen=True)
class Choosing:
    since: int
    topic: Topic
    items: tuple[Label, ...]
    selected: int
    opener: Seat | None  # None if it was opened by touch
    held_since: int | None
    taken_back: Mapping[Seat, int] | None = None  # the scores after *Take that back*
    about: Character | None = None


@dataclass(frozen=True)
class Count:
    since: int
    scores: Mapping[Seat, int]
    begun: bool = True  # presses count. In the calm before, they do not.


@dataclass(frozen=True)
class CountInDoubt:
    scores: Mapping[Seat, int]
    total: int | None  # what they should add up to, unless that is not the trouble


@dataclass(frozen=True)
class Asking:
    """A question, which anybody can answer."""

    since: int
    topic: Topic
    items: tuple[Label, ...]
    selected: int
    held_since: int | None
    count: CountInDoubt | None = None
    helps: tuple[Setting[bool], ...] = ()  # what an offer of help would turn on


@dataclass(frozen=True)
class RabbitsCards:
    """A step of the lesson, or of Quick hats."""

    since: int
    act: Labelled
    cards: tuple[Face, ...]
    seat: Seat | None  # whom it is for
    race: Knock | None
    taken: bool  # that seat has taken the card
    stars: Mapping[Seat, int] = field(default_factory=dict)
    gains: Mapping[Seat, int] = field(default_factory=dict)  # at this card. Winners have 0.


@dataclass(frozen=True)
class AskingForButton:
    """For a button of a USB encoder."""

    since: int
    ends: int
    role: Role


@dataclass(frozen=True)
class Sleepy:
    """It will switch off unless somebody presses."""

    since: int
    awake: bool  # somebody has


@dataclass(frozen=True)
class Goodbye:
    since: int


Scene = (Gathering | Deal | Turn | News | Countdown | Verdict | Refund | Void | Finish) | (
    Waiting | Choosing | Asking | Count | RabbitsCards | AskingForButton | Sleepy | Goodbye
)


@dataclass(frozen=True)
class View:
    scene: Scene
    options: Options  # with the scoring as chosen
    scoring: Scoring  # as in force
    in_game: bool
    players: tuple[Seat, ...]  # those who are in
    seats: tuple[Seat, ...]  # with those who are sitting out
    cast: Mapping[Seat, Character]  # likewise
    scores: Mapping[Seat, int]  # empty in the lobby, and when no scores are kept
    magic: Mapping[Seat, int]  # cards, of those who have some
    deck: int
    turn: Seat | None
    gauge: Gauge | None
    knocking: bool
    invited: tuple[Seat, ...]  # whom the host is asking to press
    down: tuple[Seat, ...]
    faults: Mapping[Seat, Fault]
    health: tuple[Health, ...]  # only in the button test
    card_presses: Mapping[Seat, int]  # likewise
    cups: Mapping[Seat, int]  # games won in this sitting
    equipment: Equipment
    card_lesson: HelpSlide | None  # how a won card is entered, if it is
    race: Knock | None  # the latest entry, if it was the hat
    troubled: bool  # the check-up has found something
    dimmed: bool

    def slide_for(self, label: Label) -> HelpSlide | None:
        return slide_for(label, self.options, self.equipment)


def slide_for(label: Label, options: Options, equipment: Equipment) -> HelpSlide | None:
    """The scoring called touch is shown and read out as the input that the box really has."""
    stands_in = label is SCORING and options.scoring == "touch"
    return (
        equipment.card_input if stands_in and equipment.card_input is not HelpSlide.TOUCH else None
    )
