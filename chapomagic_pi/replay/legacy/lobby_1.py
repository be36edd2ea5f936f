"""Format 1's lobby: tap to join or leave, hold to start."""

from ...game.entries import Seat
from ...host.modes.mode import ToMenu, ToNewGame, Transition
from ...referee.wire import Down
from .dial import Dialled, DialMode


class LobbyOfFormat1(DialMode):
    def down(self, press: Down) -> None:
        self.hold(press.seat, press.at, Dialled.YES, *[Dialled.MENU] * 3)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        (self.session.leave if seat in self.session.joined else self.session.join)(seat)

    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        if choice is Dialled.MENU:
            return ToMenu(seat)
        self.session.join(seat)
        return ToNewGame(seat) if len(self.session.joined) > 1 else None
