"""The lobby as it worked in trace format 1."""

from ...game.entries import Seat
from ...host.transitions import ToNewGame
from ...referee.transitions import ToMenu, Transition
from ...referee.wire import Down
from .dial import Dialled, DialMode


class LobbyOfFormat1(DialMode):
    """The lobby in which a tap joins or leaves, a hold starts, and a longer hold opens the menu."""

    def down(self, press: Down) -> None:
        self.hold(press.seat, press.at, Dialled.YES, *[Dialled.MENU] * 3)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        (self.sitting.leave if seat in self.sitting.players else self.sitting.join)(seat)

    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        if choice is Dialled.MENU:
            return ToMenu(seat)
        self.sitting.join(seat)
        return ToNewGame(seat) if len(self.sitting.players) > 1 else None
