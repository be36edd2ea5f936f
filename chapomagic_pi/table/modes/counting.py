"""Counting the real cards: everybody taps at once, and a seat that does not tap keeps its score."""

from dataclasses import dataclass

from ...game.entries import Seat
from ...game.ledger import Ledger
from ..cues import CountBegan, Counted
from ..input.inputs import ItemTouch
from ..input.wire import Down, Up
from ..labels import ForSeat, Item, SeatAction
from ..session import Session
from ..view import Count, Scene
from .holding import Holding, Press, PressLength
from .mode import Back, ToCount, ToMenu, Transition


@dataclass
class CountPress(Press):
    after_dropout: bool = False


class Counting(Holding[CountPress]):
    """The opener's hold says that everybody is done. If there is no opener, anybody's does."""

    def __init__(self, session: Session, game: Ledger, at: int, asked: ToCount) -> None:
        super().__init__(session, at)
        self._game, self._worked = game, at
        self._opener, self._about = asked.opener, asked.about
        self._counted: dict[Seat, int] = {}
        session.tell(CountBegan())

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._game.standing.scores)

    @property
    def _scores(self) -> dict[Seat, int]:
        return {**self._game.standing.scores, **self._counted}

    def down(self, press: Down) -> None:
        seat, self._worked = press.seat, press.at
        goal = Item.DONE if self._opener in (seat, None) else None
        self.presses[seat] = CountPress(
            seat, press.at, goal, may_open_menu=False, after_dropout=press.after_dropout
        )

    def released(self, press: CountPress, release: Up) -> None:
        if not release.rebound:
            self._set(press.seat, self._counted.get(press.seat, 0) + 1)

    def pick(self, touch: ItemTouch) -> Transition | None:
        self._worked = touch.at
        match touch.label:
            case ForSeat(SeatAction.MORE | SeatAction.FEWER as action, seat) if seat in self.seats:
                self._set(seat, self._scores[seat] + (1 if action is SeatAction.MORE else -1))
            case Item.DONE:
                return self._done()
            case Item.BACK:
                return Back()
        return None

    def _set(self, seat: Seat, score: int) -> None:
        self._counted[seat] = min(max(score, 0), self._game.standing.cards)
        self.session.tell(Counted(seat))

    def _done(self) -> Transition:
        return ToMenu(self._opener, counted=tuple(self._scores.values()), about=self._about)

    def lengthened(self, press: CountPress, at: int) -> Transition | None:
        if press.length is not PressLength.LONG:
            return None
        if press.after_dropout and (taps := self._counted.pop(press.seat, 0)) > 1:
            self._counted[press.seat] = taps - 1  # the last "tap" was the start of this hold
        return self._done() if press.goal else None

    def timeout(self) -> int:
        return self._worked + self.session.pace.menu_idle

    def timed_out(self, at: int) -> Transition:
        return Back()

    def scene(self, now: int) -> Scene:
        return Count(self.since, self._opener, self._scores, tuple(sorted(self._counted)))
