"""What today's modes share: what a press earns grows as the hand stays down, with no need to aim.

SHORT  --`short`-->  LONG  --`menu_hold`-->  MENU  --`lean`-->  LEAN
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Generic, TypeVar

from ..game.entries import Seat
from ..host.labels import Item
from ..host.modes.mode import Mode, Transition
from ..host.sitting.sitting import Session
from ..host.view import Gauge, Ring
from .cues import MenuReady
from .wire import Up


class PressLength(IntEnum):
    SHORT = auto()
    LONG = auto()
    MENU = auto()
    LEAN = auto()


@dataclass
class Press:
    seat: Seat
    since: int
    goal: Item | None = None  # what a full ring earns
    may_open_menu: bool = True
    length: PressLength = PressLength.SHORT


P = TypeVar("P", bound=Press)


class Holding(Mode, Generic[P]):
    def __init__(self, session: Session, at: int) -> None:
        super().__init__(session, at)
        self.presses: dict[Seat, P] = {}

    def lengthened(self, press: P, at: int) -> Transition | None:
        return None

    def released(self, press: P, release: Up) -> Transition | None:
        return None

    def timeout(self) -> int | None:
        return None

    def timed_out(self, at: int) -> Transition | None:
        return None

    def up(self, release: Up) -> Transition | None:
        press = self.presses.get(release.seat)
        if press is None:
            return None
        transition = self._lengthen(press, release.at) if self._due(press) == release.at else None
        self.presses.pop(release.seat, None)
        return transition or self.released(press, release)

    def cancel(self, seat: Seat) -> None:
        self.presses.pop(seat, None)

    def timer(self) -> int | None:
        times = (*map(self._due, self.presses.values()), self.timeout())
        return min((time for time in times if time is not None), default=None)

    def on_timer(self, at: int) -> Transition | None:
        for press in self.presses.values():
            if (due := self._due(press)) is not None and due <= at:
                return self._lengthen(press, at)
        return self.timed_out(at)

    def gauge(self, now: int) -> Gauge | None:
        rings = (ring for ring in self._rings() if ring.since <= now)
        return max(rings, key=lambda ring: ring.since, default=None)

    def view_changes(self) -> Iterator[int]:
        return (ring.since for ring in self._rings())

    def _rings(self) -> Iterator[Ring]:
        pace = self.session.pace
        hint = pace.menu_hint
        if hint >= pace.menu_hold:  # only one of the two was set
            hint = (pace.short + pace.menu_hold) // 2
        for press in self.presses.values():
            seat, since = press.seat, press.since
            if press.goal and press.length < PressLength.MENU:
                # Not at once, or it would flicker at every slam.
                yield Ring(seat, since + pace.short * 2 // 5, since + pace.short, press.goal)
            if press.may_open_menu and press.length < PressLength.LEAN:
                # While letting go would start a game, the picture must not promise the menu.
                shows = hint if press.goal in (None, Item.CARD) else pace.menu_hold
                yield Ring(seat, since + shows, since + pace.menu_hold, Item.MENU)

    def _due(self, press: P) -> int | None:
        pace = self.session.pace
        if press.length is PressLength.LEAN:
            return None
        return press.since + (pace.short, pace.menu_hold, pace.lean)[press.length - 1]

    def _lengthen(self, press: P, at: int) -> Transition | None:
        press.length = PressLength(press.length + 1)
        if press.length is PressLength.MENU and press.may_open_menu:
            self.session.tell(MenuReady(press.seat))
        return self.lengthened(press, at)
