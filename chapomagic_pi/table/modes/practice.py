"""A minute of practice: slam, win a card each, hold back, and slam again. Nobody can fail it."""

from collections.abc import Iterator

from ...game.entries import SEATS, Seat
from ...units import SECOND
from ..cues import CardWon, Drilled, Pressed
from ..input.inputs import CardPress, ItemTouch
from ..input.wire import Down, Up
from ..labels import Drill, Item
from ..session import Session
from ..view import Practising, Scene
from .holding import Holding, Press, PressLength
from .mode import Back, Transition

# How long a step waits for the children before it goes on by itself.
PATIENCE = {
    Drill.SLAM: 12 * SECOND,
    Drill.CARD: 12 * SECOND,
    Drill.WAIT: 7 * SECOND,
    Drill.PRAISE: 5 * SECOND // 2,
    Drill.READY: 5 * SECOND,
}
STRAGGLERS = 5 * SECOND // 2
TRIES_AT_WAITING = 3


class Practice(Holding[Press]):
    def __init__(self, session: Session, at: int) -> None:
        super().__init__(session, at)
        self._children = set(session.joined)  # and whoever else slams
        self._done: set[Seat] = set()
        self._steps = self._plan()
        self._next(at)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def _plan(self) -> Iterator[Drilled]:
        """Each step is chosen when the one before has ended. Only what was done is praised."""
        tries = [Drilled(Drill.SLAM)]
        for step in tries:
            yield step
            if step is tries[0] and self.session.scoring != "off":
                tries += [Drilled(Drill.CARD, seat) for seat in sorted(self._children)]
            if self._done:
                yield Drilled(Drill.PRAISE, step.seat)
        for _ in range(TRIES_AT_WAITING):
            yield Drilled(Drill.WAIT)
            if not self._done:
                yield Drilled(Drill.PRAISE)
                break
        yield Drilled(Drill.SLAM)
        yield Drilled(Drill.READY)

    def down(self, press: Down) -> None:
        seat, step = press.seat, self._step
        self.session.tell(Pressed(seat, may_knock=False))
        goal = Item.CARD if step == Drilled(Drill.CARD, seat) else None
        self.presses[seat] = Press(seat, press.at, goal)
        if step.drill is Drill.WAIT:
            self._done.add(seat)
        elif step.drill is Drill.SLAM and seat not in self._done:
            self._children.add(seat)
            self._done.add(seat)
            if self._done == self._children:
                self._ends = press.at + STRAGGLERS

    def lengthened(self, press: Press, at: int) -> Transition | None:
        won, press.goal = press.goal, None
        return self._win(press.seat, at) if won else None

    def released(self, press: Press, release: Up) -> Transition | None:
        return Back() if press.length is PressLength.MENU else None

    def card(self, press: CardPress) -> Transition | None:
        return self._win(press.seat, press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        return Back() if touch.label is Item.BACK else None

    def timeout(self) -> int:
        return self._ends

    def timed_out(self, at: int) -> Transition | None:
        return self._next(at)

    def scene(self, now: int) -> Scene:
        step = self._step
        seats = (step.seat,) if step.seat else tuple(sorted(self._children))
        return Practising(self.since, step.drill, seats, tuple(sorted(self._done)))

    def _win(self, seat: Seat, at: int) -> Transition | None:
        if self._step != Drilled(Drill.CARD, seat):
            return None
        self.session.tell(CardWon(seat))
        self._done.add(seat)
        return self._next(at)

    def _next(self, at: int) -> Transition | None:
        step = next(self._steps, None)
        if step is None:
            if not self.session.game:
                self.session.join(*sorted(self._children))
            return Back()
        self._step, self._done = step, set()
        self.since, self._ends = at, at + PATIENCE[step.drill]
        self.session.tell(step)
        return None
