"""The base class of all modes. A mode is what the buttons mean for now, such as play or a menu.

The `Referee` hands the mode each press and release in the order of their dates. The mode follows a
press by putting it in `presses`. While the hand stays down, such a press goes through four lengths.
Each arrow names the time, counted from the start of the press, at which the next length begins:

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
    """How long a press has lasted so far: a tap, a hold, a hold for the menu, or a lean."""

    SHORT = auto()
    LONG = auto()
    MENU = auto()
    LEAN = auto()


@dataclass
class Press:
    """A press that a mode is following. The hand has been down from the time `since`."""

    seat: Seat
    since: int
    goal: Labelled | None = None  # what the press earns by becoming LONG, shown as a ring
    may_open_menu: bool = True
    length: PressLength = PressLength.SHORT


P = TypeVar("P", bound=Press)


class Mode(Generic[P]):
    """The base of every mode. By itself it ignores every press.

    Two things happen as time passes. A press that is in `presses` reaches its next length, and
    `lengthened` is called. Or the time that `timer` gives comes, and `on_timer` is called.
    """

    # A slamming hand can brush its own card button. A mode that sets this flag gets a card input
    # first as `card_coming`, and then as `card` only if no slam of that seat follows.
    minds_slams = False

    def __init__(self, in_hand: GameInHand, at: int) -> None:
        self.in_hand, self.since = in_hand, at
        self.presses: dict[Seat, P] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats whose presses reach this mode: the players, or all four if there is no game."""
        return self.in_hand.players or SEATS

    @property
    def busy(self) -> bool:
        """Tell whether something is under way that would be lost if this mode were interrupted."""
        return False

    @property
    def knocking(self) -> bool:
        """Tell whether a round of knocks is open, or a press may be about to open a round."""
        return False

    def down(self, press: Down) -> None:
        """Handle the start of a press. To follow the press, a mode adds it to `presses`."""

    def card_coming(self, press: CardPress | None) -> None:
        """Take early notice of a card input, which may still prove to be part of a slam.

        `press` is None when a card input has proved to be part of a slam, and so will not count.
        """

    def card(self, press: CardPress) -> Transition | None:
        """Handle a card input, and return a transition if it ends this mode."""
        return None

    def presses_wait_for(self, lifting: Wire) -> bool:
        """Tell whether new presses must wait until the release on the wire `lifting` is certain.

        They must wait if they would mean something else once that hand is up.
        """
        return False

    def timer(self) -> int | None:
        """Return the time at which `on_timer` should next be called, or None if it should not."""
        return None

    def on_timer(self, at: int) -> Transition | None:
        """Do what was due at the time that `timer` gave, and return any transition."""
        return None

    def scene(self, now: int) -> Scene:
        """Return what the middle of the screen shows at the time `now`."""
        return Turn(self.since)

    def unsure_card(self) -> Seat | None:
        """Return the seat whose new card is shown though a slam may yet cancel it, or else None."""
        return None

    def lengthened(self, press: P, at: int) -> Transition | None:
        """Handle a followed press that has just reached its next `PressLength`.

        Return a transition if that ends this mode, and otherwise None.
        """
        return None

    def released(self, press: P, release: Up) -> Transition | None:
        """Handle the end of a press that this mode was following, and return any transition."""
        return None

    def up(self, release: Up) -> Transition | None:
        """Handle a button's release, and pass it to `released` if the press was being followed.

        A press that ends at the very moment of its next length reaches that length first. Return a
        transition if the release ends this mode, and otherwise None.
        """
        press = self.presses.get(release.seat)
        if press is None:
            return None
        transition = self._lengthen(press, release.at) if self._due(press) == release.at else None
        self.presses.pop(release.seat, None)
        return transition or self.released(press, release)

    def cancel(self, seat: Seat) -> None:
        """Forget this seat's press without acting on it."""
        self.presses.pop(seat, None)

    def next_lengthening(self) -> int | None:
        """Return when a held press next reaches a longer `PressLength`, or None if none will."""
        times = map(self._due, self.presses.values())
        return min((time for time in times if time is not None), default=None)

    def lengthen(self, at: int) -> Transition | None:
        """Move the first press whose time has come to its next `PressLength`.

        Call this only when a press is due. Return a transition if the new length ends this mode,
        and otherwise None.
        """
        dues = ((press, self._due(press)) for press in self.presses.values())
        return self._lengthen(next(p for p, due in dues if due is not None and due <= at), at)

    def gauge(self, now: int) -> Gauge | None:
        """Return the newest progress ring to show for a button that is held, if there is one."""
        rings = (ring for ring in self._rings() if ring.since <= now)
        return max(rings, key=lambda ring: ring.since, default=None)

    def view_changes(self) -> Iterator[int]:
        """Yield the times at which the picture changes by itself, without any input or timer."""
        return (ring.since for ring in self._rings())

    def _rings(self) -> Iterator[Ring]:
        """Yield the progress rings of the followed presses, including rings that show later."""
        pace = self.in_hand.pace
        hint = pace.menu_hint
        # The settings may have changed one of these two times and left the other.
        if hint >= pace.menu_hold:
            hint = (pace.short + pace.menu_hold) // 2
        for press in self.presses.values():
            seat, since = press.seat, press.since
            if press.goal and press.length < PressLength.MENU:
                # The ring appears after a delay, or it would flicker at every slam.
                yield Ring(seat, since + pace.short * 2 // 5, since + pace.short, press.goal)
            if press.may_open_menu and press.length < PressLength.LEAN:
                # While letting go would start a game, the picture must not promise the menu.
                shows = hint if press.goal in (None, Goal.CARD) else pace.menu_hold
                yield Ring(seat, since + shows, since + pace.menu_hold, Goal.MENU)

    def _due(self, press: P) -> int | None:
        """Return when this press moves on to the next `PressLength`, or None if it has the last."""
        pace = self.in_hand.pace
        if press.length is PressLength.LEAN:
            return None
        return press.since + (pace.short, pace.menu_hold, pace.lean)[press.length - 1]

    def _lengthen(self, press: P, at: int) -> Transition | None:
        press.length = PressLength(press.length + 1)
        if press.length is PressLength.MENU and press.may_open_menu:
            self.in_hand.tell(MenuReady(press.seat))
        return self.lengthened(press, at)
