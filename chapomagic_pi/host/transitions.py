"""What a mode can ask for when it is done. `next_mode.py` says which mode each leads to."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..game.entries import Seat
from ..referee.scenes import Scene
from ..referee.transitions import ToMenu, Transition
from .labels import Item
from .usb_roles import Role


@dataclass(frozen=True)
class ToLobby(Transition):
    newcomer: Seat | None = None  # whose press led there
    emptied: bool = False  # the last game's players have left their seats


@dataclass(frozen=True)
class ToNewGame(Transition):
    first: Seat


@dataclass(frozen=True)
class ToSavedGame(Transition):
    """At once, as after a restart of the service."""


@dataclass(frozen=True)
class Back(Transition):
    """To the game if there is one, else to the lobby."""

    news: Scene | None = None  # news that is to be on the screen


@dataclass(frozen=True)
class ToCarryOn(Transition):
    """To where a break began. A calm comes first if presses count there."""

    back: Transition = Back()


@dataclass(frozen=True)
class ToCalm(Transition):
    """To play, once the hands are up. Anybody can answer a question, so several may be pressing."""

    then: Back


@dataclass(frozen=True)
class ToPrepare(Transition):
    """To the page that waits while the cards are dealt for a new game."""

    dealt: bool = False  # the host has said how already


@dataclass(frozen=True)
class ToPause(Transition):
    back: Transition = Back()


@dataclass(frozen=True)
class ToSetUp(Transition):
    """To what a new box has yet to ask, or else to the lobby."""


@dataclass(frozen=True)
class MenuTimedOut(Transition):
    opening: ToMenu
    worked: bool


@dataclass(frozen=True)
class ToCount(Transition):
    reason: Item = Item.RECOUNT  # what the family chose, if the box did not end the game itself
    counted: Mapping[Seat, int] | None = None  # so far. None begins afresh, with a calm.


@dataclass(frozen=True)
class ToLesson(Transition):
    first: Seat


@dataclass(frozen=True)
class ToQuickHats(Transition):
    pass


@dataclass(frozen=True)
class ToUsbSetUp(Transition):
    only: Role | None = None
    back: Transition = Back()


@dataclass(frozen=True)
class ToPlayAgain(Transition):
    pass


@dataclass(frozen=True)
class ToDozing(Transition):
    waking: Transition  # where a press then leads


@dataclass(frozen=True)
class ToPowerOff(Transition):
    pass
