"""A mode is what the buttons mean for now. `table/transitions.py` says which mode follows which."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from ...game.entries import SEATS, Seat
from ...referee.equipment import Role
from ...referee.inputs import CardPress, EncoderPress, ItemTouch
from ...referee.wire import Down, Up, Wire
from ..labels import Item, Topic
from ..sitting.sitting import Session
from ..view import Gauge, Scene, Turn


@dataclass(frozen=True)
class ToLobby:
    newcomer: Seat | None = None  # whose press led there
    emptied: bool = False  # the last game's players have left their seats


@dataclass(frozen=True)
class ToNewGame:
    first: Seat


@dataclass(frozen=True)
class ToSavedGame:
    """At once, as after a restart of the service."""


@dataclass(frozen=True)
class Back:
    """To the game if there is one, else to the lobby."""

    showing: Scene | None = None  # news that is to be on the screen


@dataclass(frozen=True)
class ToCarryOn:
    """To where a break began. A calm comes first if presses count there."""

    back: "Transition" = Back()


@dataclass(frozen=True)
class ToCalm:
    """To play, once the hands are up. Anybody can answer a question, so several may be pressing."""

    then: Back


@dataclass(frozen=True)
class ToPrepare:
    """To the page that waits while the cards are dealt for a new game."""

    dealt: bool = False  # the host has said how already


@dataclass(frozen=True)
class ToPause:
    back: "Transition" = Back()


@dataclass(frozen=True)
class ToSetUp:
    """To what a new box has yet to ask, or else to the lobby."""


@dataclass(frozen=True)
class ToAsk:
    topic: Topic
    first: Seat | None = None  # who takes the first turn of the lesson that it is about


@dataclass(frozen=True)
class ToMenu:
    opener: Seat | None  # None if it is opened by touch
    scored: bool = False  # the opening hold had won a card, and has given it back
    back: "Transition" = Back()  # where it was opened


@dataclass(frozen=True)
class MenuTimedOut:
    opening: ToMenu
    worked: bool


@dataclass(frozen=True)
class ToCount:
    reason: Item = Item.RECOUNT  # what the family chose, if the box did not end the game itself
    counted: Mapping[Seat, int] | None = None  # so far. None begins afresh, with a calm.


@dataclass(frozen=True)
class ToDoubtTheCount:
    count: ToCount
    scores: Mapping[Seat, int]


@dataclass(frozen=True)
class ToLesson:
    first: Seat


@dataclass(frozen=True)
class ToQuickHats:
    pass


@dataclass(frozen=True)
class ToInterrupt:
    """A short menu, from which the rabbit can go on where he was."""

    performance: "Pausable"
    opener: Seat | None


@dataclass(frozen=True)
class Resume:
    performance: "Pausable"


@dataclass(frozen=True)
class ToUsbSetUp:
    only: Role | None = None
    back: "Transition" = Back()


@dataclass(frozen=True)
class ToEnd:
    pass


@dataclass(frozen=True)
class ToPlayAgain:
    pass


@dataclass(frozen=True)
class ToDozing:
    waking: "Transition"  # where a press then leads


@dataclass(frozen=True)
class ToPowerOff:
    pass


Transition = (
    (ToLobby | ToNewGame | ToSavedGame | ToCarryOn | ToCalm | Back | ToEnd | ToPlayAgain)
    | (ToSetUp | ToAsk | ToMenu | ToCount | ToLesson | ToQuickHats | ToInterrupt | Resume)
    | (ToPrepare | ToPause | ToDoubtTheCount | ToUsbSetUp | MenuTimedOut | ToDozing | ToPowerOff)
)


class Pausable(Protocol):
    def resume(self, at: int) -> "Mode": ...

    def abandon(self) -> Transition: ...


class Mode:
    """Gets presses in the order of their dates. By itself it ignores every one."""

    # Then a card input is first `card_coming`, and a `card` only if no slam of that seat follows.
    minds_slams = False
    is_at_the_table = False  # then an empty seat that presses is told how to join
    takes_encoder_presses = False  # then it gets each encoder's presses by name
    is_a_contest = False  # though no game is open, so that no strange device interrupts it

    def __init__(self, session: Session, at: int) -> None:
        self.session = session
        self.since = at

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Whose presses count."""
        return self.session.joined if self.session.game else SEATS

    @property
    def way_back(self) -> Transition:
        """Where a menu that is opened now returns to."""
        return Back()

    @property
    def waking(self) -> Transition:
        """Where the table comes back to, if it dozes off now."""
        game, back = self.session.game, self.way_back
        return ToSavedGame() if game and game.winners and back == Back() else back  # no new cheer

    @property
    def language(self) -> str:
        return self.session.options.language

    @property
    def busy(self) -> bool:
        """Is something under way that an interruption would lose?"""
        return False

    @property
    def knocking(self) -> bool:
        """Is a round open, or about to be?"""
        return False

    def pick(self, touch: ItemTouch) -> Transition | None:
        opens = touch.label is Item.MENU and not self.busy
        return ToMenu(None, back=self.way_back) if opens else None

    def down(self, press: Down) -> None:
        pass

    def up(self, release: Up) -> Transition | None:
        """The press may have begun in another mode."""
        return None

    def cancel(self, seat: Seat) -> None:
        pass

    def card_coming(self, press: CardPress | None) -> None:
        """None says that the latest was part of a slam."""

    def card(self, press: CardPress) -> Transition | None:
        return None

    def encoder(self, press: EncoderPress) -> Transition | None:
        return None

    def presses_wait_for(self, lifting: Wire) -> bool:
        """Does another seat's press mean something else once this hand is up?"""
        return False

    def timer(self) -> int | None:
        """When this mode next acts by itself."""
        return None

    def on_timer(self, at: int) -> Transition | None:
        return None

    def scene(self, now: int) -> Scene:
        return Turn(self.since)

    def gauge(self, now: int) -> Gauge | None:
        """The hold to show, if there is one."""
        return None

    def unsure_card(self) -> Seat | None:
        """Whose card is to show already, though a slam may yet take it back."""
        return None

    def turn(self) -> Seat | None:
        """Whom to show as next to play."""
        return None

    def invited(self, now: int) -> tuple[Seat, ...]:
        """Whom the host is asking to press."""
        return ()

    def view_changes(self) -> Iterator[int]:
        """Times at which the picture changes though the game does not."""
        return iter(())


# Gives the mode that a transition, made at this time, leads to.
Transitions = Callable[[Session, Transition, int], Mode]
