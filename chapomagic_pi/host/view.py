"""The view is all that there is to show, and a scene is the part in the middle of the screen.

The host's scenes are declared here. A scene's `since` is the time at which it began, from which its
animation is timed.
"""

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

GREETING, PRAISE = 5 * SECOND // 2, 4 * SECOND  # how long each player is greeted and praised
RABBIT = Seat(0)  # the rabbit's seat in Quick hats, when he plays against a lone child
DOORS = (Item.BACK, Item.TEACH, Item.AFRESH)  # the items that a touch chooses on a page of slides


@dataclass(frozen=True)
class Gathering(Scene):
    """The scene of the lobby, in which the players join."""

    prompt: Prompt
    newest: Seat | None = None  # who is being greeted, before the prompt is said


@dataclass(frozen=True)
class Waiting(Scene):
    """The scene before a game or in a pause, with the one thing that the host is asking for."""

    prompt: Prompt


@dataclass(frozen=True)
class Finish(Scene):
    """The scene after a game, in which the winners are cheered and then each player is praised."""

    summed: int  # when any magic cards have been added, and the cheering begins
    cheered: int  # when the cheering is over
    winners: tuple[Seat, ...]
    praises: tuple[Praise, ...]
    again: bool  # a hold would now start another game
    adding: bool = False  # magic cards are still being added, so the winners are a secret
    earlier: bool = False  # the game ended before the box started or woke up


@dataclass(frozen=True)
class Choosing(Scene):
    """The scene that shows a page of the menu.

    `taken_back` is None except on a game's main page. `about` is the character whose records the
    page asks to start afresh, and is None on every other page.
    """

    topic: Topic
    items: tuple[Label, ...]
    selected: int
    opener: Seat | None  # whose button works the menu, or None if it was opened by touch
    held_since: int | None
    taken_back: Mapping[Seat, int] | None = None  # the scores after *Take that back*
    about: Character | None = None


@dataclass(frozen=True)
class Count(Scene):
    """The scene in which the players count their real cards."""

    scores: Mapping[Seat, int]
    begun: bool = True  # whether presses count, which they do not in the calm before the count


@dataclass(frozen=True)
class Asking(Scene):
    """The scene that shows a question, which anybody can answer."""

    question: Question[...]
    items: tuple[Label, ...]
    selected: int
    held_since: int | None
    count: CountInDoubt | None = None
    helps: tuple[Setting[bool], ...] = ()  # what an offer of help would turn on


@dataclass(frozen=True)
class RabbitsCards(Scene):
    """The scene that shows a step of the lesson or of Quick hats."""

    act: Labelled
    cards: tuple[Face, ...]
    seat: Seat | None  # the player whom the step is for
    race: Knock | None
    taken: bool  # that seat has taken the card
    stars: Mapping[Seat, int] = field(default_factory=dict)
    gains: Mapping[Seat, int] = field(default_factory=dict)  # stars at this card, or 0 for a winner


@dataclass(frozen=True)
class AskingForButton(Scene):
    """The scene that asks for a press of the USB button that is to have this role."""

    ends: int  # when the host stops waiting for the press
    role: Role


@dataclass(frozen=True)
class Sleepy(Scene):
    """The scene that warns that the box will switch off unless somebody presses."""

    awake: bool  # somebody has pressed, so the box stays on


@dataclass(frozen=True)
class Goodbye(Scene):
    """The scene that is shown while the box switches off."""


@dataclass(frozen=True)
class View:
    """All that the screen and the lamps need to know of the table at one moment."""

    scene: Scene
    options: Options  # the settings, with the scoring that the family chose
    scoring: Scoring  # the scoring in force, which depends on the equipment too
    in_game: bool
    players: tuple[Seat, ...]  # the seats that are playing
    seats: tuple[Seat, ...]  # the players, and also the seats that are sitting out
    cast: Mapping[Seat, Character]  # the character of each of `seats`
    scores: Mapping[Seat, int]  # empty in the lobby, and when no scores are kept
    magic: Mapping[Seat, int]  # each seat's magic cards. Seats that have none are left out.
    deck: int
    turn: Seat | None
    gauge: Gauge | None
    knocking: bool
    invited: tuple[Seat, ...]  # whom the host is asking to press
    down: tuple[Seat, ...]
    faults: Mapping[Seat, Fault]
    health: tuple[Health, ...]  # each button's health, which is given only in the button test
    card_presses: Mapping[Seat, int]  # each card input's presses, only in the button test
    cups: Mapping[Seat, int]  # games won in this sitting
    equipment: Equipment
    card_input: CardInput | None  # how a won card is entered, or None if no scores are kept
    race: Knock | None  # the latest entry, if it was the hat
    troubled: bool  # the check-up has found something
    dimmed: bool

    def slide_for(self, label: Label) -> HelpSlide | None:
        """Return the help slide that is shown in place of this menu label, or None if none is."""
        return slide_for(label, self.options, self.equipment)


def slide_for(label: Label, options: Options, equipment: Equipment) -> HelpSlide | None:
    """Return the help slide that stands in for this menu label, or None if none does.

    Only the scoring setting has such a slide. When it is "touch" and the box has small buttons or
    keys instead, it is shown and read out as the input that the box really has.
    """
    card_input = equipment.card_input
    if label is not SCORING or options.scoring != "touch" or card_input is CardInput.TOUCH:
        return None
    return HelpSlide.teaching(card_input) if card_input else None
