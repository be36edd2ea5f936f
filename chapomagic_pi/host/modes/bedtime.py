"""Two modes switch the box off: one warns a table that was left alone, and one says goodbye."""

from ...game.entries import SEATS, Seat
from ...referee.inputs import CardPress
from ...referee.mode import Press
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...referee.wire import Down, Up
from ...units import SECOND
from ..inputs import ItemTouch
from ..sitting.sitting import Sitting
from ..speech.lines import Lines
from ..transitions import Back, ToPowerOff
from ..view import Goodbye, Sleepy
from .mode import HostMode

WARNING = 30 * SECOND  # how long the box warns before it switches off
POWER_OFF_PATIENCE = 20 * SECOND  # after this long, switching off has evidently failed


class Dozing(HostMode[Press]):
    """The mode that warns that the box will switch off. Any press cancels that, and does no more.

    Everybody has been asked to press, so the table comes back only when the presses have stopped.
    Otherwise the second child to obey would be fined for a false knock.
    """

    def __init__(self, sitting: Sitting, at: int, waking: Transition) -> None:
        super().__init__(sitting, at)
        self._waking = waking
        self._stirred: int | None = None
        self.in_hand.stop_play()
        self.voice.say(Lines.SLEEPY)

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
        return self._stirred + self.in_hand.pace.calm

    def on_timer(self, at: int) -> Transition:
        return ToPowerOff() if self._stirred is None else self._waking

    def scene(self, now: int) -> Scene:
        return Sleepy(self.since, awake=self._stirred is not None)

    def invited(self, now: int) -> tuple[Seat, ...]:
        return SEATS if self._stirred is None else ()

    def _stir(self, at: int) -> None:
        """Note a press or touch that keeps the box on, and say hello if it is the first."""
        if self._stirred is None:
            self.voice.say(Lines.HELLO, interrupt=True)
        self._stirred = at


class Farewell(HostMode[Press]):
    """The mode that waits for the power to go. If the power stays on, the table comes back."""

    @property
    def busy(self) -> bool:
        return True

    def timer(self) -> int:
        return self.since + POWER_OFF_PATIENCE

    def on_timer(self, at: int) -> Transition:
        return Back()

    def scene(self, now: int) -> Scene:
        return Goodbye(self.since)
