"""Format 1's lobby: tap to join or leave, hold to start."""

from ...game.entries import Seat
from ...table.input.line import Down
from ...table.labels import Dialled
from ...table.modes.dial import DialMode, dial_sectors
from ...table.modes.mode import ToMenu, ToNewGame, Transition


class Lobby(DialMode):
    def down(self, press: Down) -> None:
        sectors = dial_sectors(self.session.pace, Dialled.YES, *[Dialled.MENU] * 3)
        self.hold(press.seat, press.at, sectors)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        self.session.joined = tuple(sorted({*self.session.joined} ^ {seat}))

    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        if choice is Dialled.MENU:
            return ToMenu(seat)
        self.session.joined = tuple(sorted({*self.session.joined, seat}))
        return ToNewGame(seat) if len(self.session.joined) > 1 else None
