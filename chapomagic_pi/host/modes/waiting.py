"""One page waits before play, for a new game or in a pause. No press on it makes an entry."""

from itertools import pairwise

from ...game.entries import Seat
from ...labelled import Line
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...units import SECOND
from ..inputs import ItemTouch
from ..labels import HelpSlide, Item, Prompt
from ..sitting.sitting import Sitting
from ..transitions import ToCarryOn, ToNewGame, ToPause, ToPrepare
from ..view import Waiting
from .prompting import Prompting

NEXT_STEP = dict(pairwise((Prompt.SHUFFLE, Prompt.DEAL, Prompt.MEMORISE, Prompt.BEGIN)))
BETWEEN_STEPS, BEFORE_ASKING_AGAIN = 3 * SECOND, 30 * SECOND


class WaitingPage(Prompting):
    """The mode that waits for a hold to begin a game, or to end a pause.

    Before a new game the host first says how to deal, and a hold counts only after that.
    """

    is_at_the_table = True

    def __init__(self, sitting: Sitting, at: int, reason: ToPrepare | ToPause) -> None:
        self._reason = reason
        if isinstance(reason, ToPause):
            super().__init__(sitting, at, Prompt.PAUSED)
        else:
            super().__init__(sitting, at, Prompt.BEGIN if reason.dealt else Prompt.SHUFFLE)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.sitting.players

    @property
    def way_back(self) -> Transition:
        return ToPrepare(dealt=True) if self.prompt is Prompt.BEGIN else self._reason

    def lines(self) -> tuple[Line, ...]:
        """Return the lines that the host says for the current prompt.

        A new player hears the whole rule for dealing, and a family that does not begin hears the
        rules for dealing and memorising again.
        """
        if self.prompt is Prompt.DEAL and self.sitting.may_need_teaching:
            return HelpSlide.DEAL.lines
        if self.prompt is Prompt.BEGIN and self.asker.times_asked > 1:
            return (*HelpSlide.DEAL.lines, *HelpSlide.MEMORISE.lines, *self.prompt.lines)
        return self.prompt.lines

    def silence_after(self, prompt: Prompt) -> int:
        return BETWEEN_STEPS if prompt in NEXT_STEP else BEFORE_ASKING_AGAIN

    def unanswered(self, at: int) -> Transition | None:
        """Go on to the next step of dealing or, after the last step, repeat the prompt."""
        if self.prompt not in NEXT_STEP:
            return super().unanswered(at)
        self.ask(NEXT_STEP[self.prompt], at)
        return None

    def asked(self) -> tuple[Seat, ...]:
        return () if self.prompt in NEXT_STEP else self.seats

    def goal(self, seat: Seat, at: int) -> Item | None:
        return None if self.prompt in NEXT_STEP else Item.START

    def held(self, seat: Seat, at: int) -> Transition:
        return (
            ToCarryOn(self._reason.back) if isinstance(self._reason, ToPause) else ToNewGame(seat)
        )

    def pick(self, touch: ItemTouch) -> Transition | None:
        if touch.label is Item.START and self.asked():
            return self.held(self.seats[0], touch.at)
        return super().pick(touch)

    def scene(self, now: int) -> Scene:
        return Waiting(self.asker.asked_at, self.prompt)
