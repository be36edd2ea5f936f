"""Connects the modes that replay trace format 1: the lobby, play with the dial, and the menus."""

from typing import Any

from ...game.entries import Setup
from ...game.ledger import Ledger
from ...host.modes.mode import HostMode
from ...host.sitting.sitting import Sitting
from ...host.transitions import Back, ToNewGame, ToPowerOff, ToSavedGame
from ...referee.inputs import Stuck
from ...referee.mode import Press
from ...referee.transitions import ToMenu, Transition
from ...units import SECOND
from .dial_play import DialPlay, ToUndoKnock
from .lobby_1 import LobbyOfFormat1
from .menus_1 import MenuOfFormat1, main_menu, undo_knock


class _PoweredOff(HostMode[Press]):
    """The mode after "Switch off" was chosen. It ignores presses for 20 s, and then goes back."""

    def timer(self) -> int:
        return self.since + 20 * SECOND

    def on_timer(self, at: int) -> Transition:
        return Back()


def rules(sitting: Sitting, transition: Transition, at: int) -> HostMode[Any]:
    """Return the mode that a transition led to in format 1."""
    game = sitting.in_hand.game
    match transition:
        case ToNewGame(first):
            return _deal(
                sitting,
                Ledger(
                    Setup(sitting.players, first, sitting.in_hand.options.cards, unchecked=True)
                ),
            )
        case ToUndoKnock() if game:
            return MenuOfFormat1(sitting, at, undo_knock(sitting, game))
        case ToMenu():
            return MenuOfFormat1(sitting, at, main_menu(sitting))
        case ToPowerOff():
            return _PoweredOff(sitting, at)
        case Back() | ToSavedGame() if game:
            return DialPlay(sitting, game, at)
    sitting.close()
    return LobbyOfFormat1(sitting, at)


def _deal(sitting: Sitting, game: Ledger) -> HostMode[Any]:
    """Open a new game, and return its mode of play.

    As in release 1.0, a button that is down at the deal counts as stuck.
    """
    sitting.open(game, resumed=False)
    closed = [seat for seat, wire in sitting.in_hand.wires.by_seat.items() if wire.closed]
    sitting.in_hand.wires.reset()
    for seat in closed:
        sitting.in_hand.hear(Stuck(sitting.in_hand.now, seat))
    return DialPlay(sitting, game, sitting.in_hand.now)
