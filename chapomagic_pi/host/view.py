"""What there is to show. A scene's `since` is when it began, for animation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..game.entries import Character, Knock, Seat
from ..labelled import Labelled
from ..referee.equipment import CardInput, Equipment
from ..referee.scenes import Gauge, Scene
from ..referee.wire import Fault, Health
from ..settings.options import SCORING, Options, Scoring
from ..settings.setting import Setting
from ..units import SECOND
from .acts import Face
from .declaring_questions import CountInDoubt, Question
from .labels import HelpSlide, Item, Label, Prompt, Topic
from .speech.feats import Praise
from .usb_roles import Role

GREETING, PRAISE = 5 * SECOND // 2, 4 * SECOND  # for each player
RABBIT = Seat(0)  # in Quick hats, against a child alone
DOORS = (Item.BACK, Item.TEACH, Item.AFRESH)  # among slides, which are only to look at


@dataclass(frozen=True)
class Gathering(Scene):
    prompt: Prompt
    newest: Seat | None = None  # who is being greeted, before the prompt is said


@dataclass(frozen=True)
class Waiting(Scene):
    """The page before play, with the one thing that the host is asking for."""

    prompt: Prompt


@dataclass(frozen=True)
class Finish(Scene):
    """The winners are cheered, and then each player is praised for `PRAISE`."""

    summed: int  # when any magic cards have been added, and the cheering begins
    cheered: int  # when the cheering is over
    winners: tuple[Seat, ...]
    praises: tuple[Praise, ...]
    again: bool
    adding: bool = False  # magic cards are still being added, so the winners are a secret
    earlier: bool = False  # it ended before the box was switched on, which now asks for a press


@dataclass(frozen=True)
class Choosing(Scene):
    topic: Topic
    items: tuple[Label, ...]
    selected: int
    opener: Seat | None  # None if it was opened by touch
    held_since: int | None
    taken_back: Mapping[Seat, int] | None = None  # the scores after *Take that back*
    about: Character | None = None


@dataclass(frozen=True)
class Count(Scene):
    scores: Mapping[Seat, int]
    begun: bool = True  # presses count. In the calm before, they do not.


@dataclass(frozen=True)
class Asking(Scene):
    """A question, which anybody can answer."""

    question: Question[...]
    items: tuple[Label, ...]
    selected: int
    held_since: int | None
    count: CountInDoubt | None = None
    helps: tuple[Setting[bool], ...] = ()  # what an offer of help would turn on


@dataclass(frozen=True)
class RabbitsCards(Scene):
    """A step of the lesson, or of Quick hats."""

    act: Labelled
    cards: tuple[Face, ...]
    seat: Seat | None  # whom it is for
    race: Knock | None
    taken: bool  # that seat has taken the card
    stars: Mapping[Seat, int] = field(default_factory=dict)
    gains: Mapping[Seat, int] = field(default_factory=dict)  # at this card. Winners have 0.


@dataclass(frozen=True)
class AskingForButton(Scene):
    """For a button of a USB encoder."""

    ends: int
    role: Role


@dataclass(frozen=True)
class Sleepy(Scene):
    """It will switch off unless somebody presses."""

    awake: bool  # somebody has


@dataclass(frozen=True)
class Goodbye(Scene):
    """The box is switching off."""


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
    card_input: CardInput | None  # how a won card is entered, if it is
    race: Knock | None  # the latest entry, if it was the hat
    troubled: bool  # the check-up has found something
    dimmed: bool

    def slide_for(self, label: Label) -> HelpSlide | None:
        return slide_for(label, self.options, self.equipment)


def slide_for(label: Label, options: Options, equipment: Equipment) -> HelpSlide | None:
    """The scoring called touch is shown and read out as the input that the box really has."""
    card_input = equipment.card_input
    if label is not SCORING or options.scoring != "touch" or card_input is CardInput.TOUCH:
        return None
    return HelpSlide.teaching(card_input) if card_input else None
