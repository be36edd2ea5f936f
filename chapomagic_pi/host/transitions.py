"""A mode that is done returns one of these transitions to ask for another mode.

`next_mode.py` says which mode each transition leads to.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..game.entries import Seat
from ..referee.scenes import Scene
from ..referee.transitions import ToMenu, Transition
from .labels import Item
from .usb_roles import Role


@dataclass(frozen=True)
class ToLobby(Transition):
    """Puts away any game, and leads to the lobby."""

    newcomer: Seat | None = None  # the seat to greet, because its player has just pressed
    emptied: bool = False  # the last game's players have left their seats


@dataclass(frozen=True)
class ToNewGame(Transition):
    """Begins a game for the seated players, in which the seat `first` starts."""

    first: Seat


@dataclass(frozen=True)
class ToSavedGame(Transition):
    """Leads to the game that is already open, as when the program has just started.

    A box that has just been switched on first asks whether to carry on with an unfinished game.
    """


@dataclass(frozen=True)
class Back(Transition):
    """Leads back to the game if there is one, and otherwise to the lobby.

    If the family has yet to say whether to carry on with a saved game, the host asks that first.
    """

    news: Scene | None = None  # news that is to be on the screen


@dataclass(frozen=True)
class ToCarryOn(Transition):
    """Ends a break and leads to `back`, with a calm first if that is play or a count."""

    back: Transition = Back()


@dataclass(frozen=True)
class ToCalm(Transition):
    """Leads back to play through a calm, which waits until nobody is pressing.

    Anybody can answer a question, so several players may still be pressing after one.
    """

    then: Back


@dataclass(frozen=True)
class ToPrepare(Transition):
    """Leads to the page that waits while the cards are dealt for a new game.

    Unless the cards are `dealt`, the host first makes any offer of help that is due.
    """

    dealt: bool = False  # the host has already said how to deal


@dataclass(frozen=True)
class ToPause(Transition):
    """Leads to the page that waits during a pause, and from there to `back`."""

    back: Transition = Back()


@dataclass(frozen=True)
class ToSetUp(Transition):
    """Leads to a new box's next question or, if it has none left, to the lobby."""


@dataclass(frozen=True)
class MenuTimedOut(Transition):
    """The menu was left alone for so long that it closed by itself."""

    opening: ToMenu
    worked: bool  # somebody used the menu, so it was not opened by accident


@dataclass(frozen=True)
class ToCount(Transition):
    """Leads to a count of the real cards that each player has won."""

    reason: Item = Item.RECOUNT  # the item that the family chose, if any, to begin the count
    counted: Mapping[Seat, int] | None = None  # the count so far. None starts anew, with a calm.


@dataclass(frozen=True)
class ToLesson(Transition):
    """Leads to the lesson, in which the seat `first` has the first turn."""

    first: Seat


@dataclass(frozen=True)
class ToQuickHats(Transition):
    pass


@dataclass(frozen=True)
class ToUsbSetUp(Transition):
    """Leads to the page that learns the USB buttons, and from there to `back`."""

    only: Role | None = None  # the one button to learn, or None to learn them all
    back: Transition = Back()


@dataclass(frozen=True)
class ToPlayAgain(Transition):
    """Puts away the finished game, and prepares another for the same players."""


@dataclass(frozen=True)
class ToDozing(Transition):
    """Leads to the warning that the box is about to switch itself off."""

    waking: Transition  # where the table goes if somebody presses


@dataclass(frozen=True)
class ToPowerOff(Transition):
    pass
