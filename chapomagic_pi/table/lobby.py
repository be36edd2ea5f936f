"""Before a game: tap to join or leave, hold to start."""

from ..game.entries import Seat
from .cues import Tone
from .mode import Mode, Move, Place, dial_stops
from .view import Gathering, Pick, Scene


class Lobby(Mode):
    _needs_another = False

    def down(self, seat: Seat, at: int) -> None:
        self.session.sound(Tone.SEAT, seat)
        self.hold(seat, at, dial_stops(self.session.pace, Pick.START, *[Pick.MENU] * 3))

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        self.session.joined = tuple(sorted({*self.session.joined} ^ {seat}))
        self.since, self._needs_another = at, False

    def chose(self, seat: Seat, pick: Pick, started: int, at: int) -> Move | None:
        if pick is Pick.MENU:
            return Move(Place.MENU, seat)
        self.session.joined = tuple(sorted({*self.session.joined, seat}))
        if len(self.session.joined) > 1:
            return Move(Place.NEW_GAME, seat)
        self.since, self._needs_another = at, True
        self.session.sound(Tone.REFUSED)
        return None

    def scene(self, now: int) -> Scene:
        return Gathering(self.since, self._needs_another)
