"""Switching off: the warning when the table has been left alone, and the goodbye."""

from ...game.entries import SEATS, Seat
from ...referee.inputs import CardPress, ItemTouch
from ...referee.wire import Down, Up
from ...troubles import Found, Trouble
from ...units import SECOND
from ..sitting.sitting import Session
from ..speech.lines import Lines
from ..view import Goodbye, Scene, Sleepy
from .mode import Back, Mode, ToPowerOff, Transition

WARNING = 30 * SECOND
POWER_OFF_PATIENCE = 20 * SECOND


class Bedtime:
    """When a table that is left alone begins to doze."""

    def __init__(self, session: Session) -> None:
        self._session, self._waits_from = session, session.now

    @property
    def due(self) -> int | None:
        minutes = self._session.house_rules.power_off_minutes
        if not minutes or self._unsaved:
            return None
        return max(self._session.touched, self._waits_from) + minutes * 60 * SECOND - WARNING

    @property
    def _unsaved(self) -> bool:
        """Then the game would be lost, so the box stays on."""
        return Found(Trouble.UNSAVED) in self._session.findings

    def stay_up_while_unsaved(self) -> None:
        """The wait begins once all is saved."""
        if self._unsaved:
            self._waits_from = max(self._waits_from, self._session.now)

    def warned(self) -> None:
        self._waits_from = self._session.now + WARNING


class Dozing(Mode):
    """Any press calls it off, and means nothing else.

    Everybody has been asked, so the table comes back only when the hands have stopped. Otherwise
    the second child to obey would be fined for a false knock.
    """

    def __init__(self, session: Session, at: int, waking: Transition) -> None:
        super().__init__(session, at)
        self._waking = waking
        self._stirred: int | None = None
        session.pause()
        session.say(Lines.SLEEPY)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def down(self, press: Down) -> None:
        self._stir(press.at)

    def up(self, release: Up) -> None:
        self._stir(release.at)

    def card(self, press: CardPress) -> None:
        self._stir(press.at)

    def pick(self, touch: ItemTouch) -> None:
        self._stir(touch.at)

    def timer(self) -> int:
        if self._stirred is None:
            return self.since + WARNING
        return self._stirred + self.session.pace.calm

    def on_timer(self, at: int) -> Transition:
        return ToPowerOff() if self._stirred is None else self._waking

    def scene(self, now: int) -> Scene:
        return Sleepy(self.since, awake=self._stirred is not None)

    def invited(self, now: int) -> tuple[Seat, ...]:
        return SEATS if self._stirred is None else ()

    def _stir(self, at: int) -> None:
        if self._stirred is None:
            self.session.say(Lines.HELLO, interrupt=True)
        self._stirred = at


class Farewell(Mode):
    """Waits for the power to go. If it stays on, the table comes back."""

    @property
    def busy(self) -> bool:
        return True

    def timer(self) -> int:
        return self.since + POWER_OFF_PATIENCE

    def on_timer(self, at: int) -> Transition:
        return Back()

    def scene(self, now: int) -> Scene:
        return Goodbye(self.since)
