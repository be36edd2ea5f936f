"""A mode is what the buttons mean for now.

The `Referee` hands the mode each press and release in the order of their dates. The mode decides
which presses to follow, and what such a press earns grows while the hand stays down:

SHORT  --`short`-->  LONG  --`menu_hold`-->  MENU  --`lean`-->  LEAN
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Generic, TypeVar

from ..game.entries import SEATS, Seat
from ..labelled import Labelled
from .cues import MenuReady
from .game_in_hand import GameInHand
from .inputs import CardPress
from .scenes import Gauge, Goal, Ring, Scene, Turn
from .transitions import Transition
from .wire import Down, Up, Wire


class PressLength(IntEnum):
    SHORT = auto()
    LONG = auto()
    MENU = auto()
    LEAN = auto()


@dataclass
class Press:
    seat: Seat
    since: int
    goal: Labelled | None = None  # what a full ring earns
    may_open_menu: bool = True
    length: PressLength = PressLength.SHORT


P = TypeVar("P", bound=Press)


class Mode(Generic[P]):
    """The base of every mode. By itself it ignores every press.

    Two things happen as time passes. A press that is in `presses` reaches its next length, and
    `lengthened` is called. Or the time that `timer` gives comes, and `on_timer` is called.
    """

    # Then a card input is first `card_coming`, and a `card` only if no slam of that seat follows.
    minds_slams = False

    def __init__(self, in_hand: GameInHand, at: int) -> None:
        self.in_hand, self.since = in_hand, at
        self.presses: dict[Seat, P] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Whose presses count."""
        return self.in_hand.players or SEATS

    @property
    def busy(self) -> bool:
        """Is something under way that an interruption would lose?"""
        return False

    @property
    def knocking(self) -> bool:
        """Is a round open, or about to be?"""
        return False

    def down(self, press: Down) -> None:
        pass

    def card_coming(self, press: CardPress | None) -> None:
        """None says that the latest was part of a slam."""

    def card(self, press: CardPress) -> Transition | None:
        return None

    def presses_wait_for(self, lifting: Wire) -> bool:
        """Does another seat's press mean something else once this hand is up?"""
        return False

    def timer(self) -> int | None:
        """When this mode next acts by itself."""
        return None

    def on_timer(self, at: int) -> Transition | None:
        return None

    def scene(self, now: int) -> Scene:
        return Turn(self.since)

    def unsure_card(self) -> Seat | None:
        """Whose card is to show already, though a slam may yet take it back."""
        return None

    def lengthened(self, press: P, at: int) -> Transition | None:
        return None

    def released(self, press: P, release: Up) -> Transition | None:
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

    def next_lengthening(self) -> int | None:
        """Return when a hand that is down next reaches a new length, if any will."""
        times = map(self._due, self.presses.values())
        return min((time for time in times if time is not None), default=None)

    def lengthen(self, at: int) -> Transition | None:
        """Move on the press whose `next_lengthening` has come."""
        dues = ((press, self._due(press)) for press in self.presses.values())
        return self._lengthen(next(p for p, due in dues if due is not None and due <= at), at)

    def gauge(self, now: int) -> Gauge | None:
        rings = (ring for ring in self._rings() if ring.since <= now)
        return max(rings, key=lambda ring: ring.since, default=None)

    def view_changes(self) -> Iterator[int]:
        return (ring.since for ring in self._rings())

    def _rings(self) -> Iterator[Ring]:
        pace = self.in_hand.pace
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
                shows = hint if press.goal in (None, Goal.CARD) else pace.menu_hold
                yield Ring(seat, since + shows, since + pace.menu_hold, Goal.MENU)

    def _due(self, press: P) -> int | None:
        pace = self.in_hand.pace
        if press.length is PressLength.LEAN:
            return None
        return press.since + (pace.short, pace.menu_hold, pace.lean)[press.length - 1]

    def _lengthen(self, press: P, at: int) -> Transition | None:
        press.length = PressLength(press.length + 1)
        if press.length is PressLength.MENU and press.may_open_menu:
            self.in_hand.tell(MenuReady(press.seat))
        return self.lengthened(press, at)
