"""Which mode each transition led to in format 1."""

from ...game.entries import Setup
from ...game.ledger import Ledger
from ...host.modes.mode import Back, Mode, ToMenu, ToNewGame, ToPowerOff, ToSavedGame, Transition
from ...host.sitting.sitting import Session
from ...referee.inputs import Stuck
from ...units import SECOND
from .dial_play import DialPlay, ToUndoKnock
from .lobby_1 import LobbyOfFormat1
from .menus_1 import MenuOfFormat1, main_menu, undo_knock


class _PoweredOff(Mode):
    def timer(self) -> int:
        return self.since + 20 * SECOND

    def on_timer(self, at: int) -> Transition:
        return Back()


def rules(session: Session, transition: Transition, at: int) -> Mode:
    game = session.game
    match transition:
        case ToNewGame(first):
            return _deal(
                session, Ledger(Setup(session.joined, first, session.options.cards, unchecked=True))
            )
        case ToUndoKnock() if game:
            return MenuOfFormat1(session, at, undo_knock(session, game))
        case ToMenu():
            return MenuOfFormat1(session, at, main_menu(session))
        case ToPowerOff():
            return _PoweredOff(session, at)
        case Back() | ToSavedGame() if game:
            return DialPlay(session, game, at)
    session.close()
    return LobbyOfFormat1(session, at)


def _deal(session: Session, game: Ledger) -> Mode:
    """A button that was down at the deal counted as stuck."""
    session.open(game, resumed=False)
    closed = [seat for seat, wire in session.wires.by_seat.items() if wire.closed]
    session.wires.reset()
    for seat in closed:
        session.hear(Stuck(session.now, seat))
    return DialPlay(session, game, session.now)
