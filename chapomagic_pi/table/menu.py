"""How any menu is worked: a tap moves on, a hold chooses, and one left alone closes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..game.entries import Seat
from ..units import SECOND
from .cues import Tone
from .mode import Mode, Move, Place, dial_stops
from .session import Session
from .view import Choosing, Goodbye, Pick, Scene, Tally

POWER_OFF_PATIENCE = 20 * SECOND

Action = Callable[[], "Page | Move"]


class Page(NamedTuple):
    topic: Pick
    items: Sequence[tuple[Pick, Action]]
    selected: int = 0
    tally: Tally | None = None


class Menu(Mode):
    def __init__(self, session: Session, at: int, opener: Seat, page: Page) -> None:
        super().__init__(session, at)
        self._opener = opener
        self._page = page
        self._touched = at

    def down(self, seat: Seat, at: int) -> None:
        self._touched = at
        self.hold(seat, at, dial_stops(self.session.pace, *[Pick.YES] * 4))

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        page = self._page
        self.session.sound(Tone.NEXT)
        self._turn_to(page._replace(selected=(page.selected + 1) % len(page.items)), at)

    def chose(self, seat: Seat, pick: Pick, started: int, at: int) -> Move | None:
        outcome = self._page.items[self._page.selected][1]()
        self.session.sound(Tone.CHOSEN)
        if isinstance(outcome, Move):
            return outcome
        self._turn_to(outcome, at)
        return None

    def timeout(self) -> int | None:
        return None if self.held else self._touched + self.session.pace.menu_idle

    def timed_out(self, at: int) -> Move:
        return Move(Place.BACK)

    def dial(self) -> None:
        return None

    def scene(self, now: int) -> Scene:
        page = self._page
        picks = tuple(pick for pick, _ in page.items)
        choosing = (dial for dial in self.held.values() if dial.stops[0].pick is Pick.YES)
        held = min((dial.since for dial in choosing), default=None)
        return Choosing(
            self.since, page.topic, picks, page.selected, self._opener, page.tally, held
        )

    def _turn_to(self, page: Page, at: int) -> None:
        self._page, self.since, self._touched = page, at, at
        # A hand that is still down was aiming at what was selected before, so it cannot choose.
        nothing = dial_stops(self.session.pace, *[Pick.NOTHING] * 4)
        for seat, dial in self.held.items():
            if dial.since < at:
                self.held[seat] = dial._replace(stops=nothing)


class Farewell(Mode):
    """Waits for the power to go. If it stays on, the table comes back."""

    def down(self, seat: Seat, at: int) -> None:
        pass

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        pass

    def chose(self, seat: Seat, pick: Pick, started: int, at: int) -> None:
        pass

    def timeout(self) -> int:
        return self.since + POWER_OFF_PATIENCE

    def timed_out(self, at: int) -> Move:
        return Move(Place.BACK)

    def scene(self, now: int) -> Scene:
        return Goodbye(self.since)
