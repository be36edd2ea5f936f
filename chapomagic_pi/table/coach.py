"""Talks a family through its first game. It only listens to the cues, and changes nothing.

It cannot see wrong guesses, so no lesson is for anybody in particular.
"""

from collections import deque

from ..units import SECOND
from .cues import (
    CardSettled,
    CardWon,
    Cue,
    HoldAgain,
    Judged,
    Pause,
    Pressed,
    Taught,
    Voided,
)
from .labels import Lesson
from .view import Tip

TIP = 8 * SECOND  # enough to say any lesson
NEWS = 3 * SECOND  # for the host's own word on a card, or on who starts
VERDICT = 6 * SECOND
_SYMBOLS = (Lesson.SYMBOL, Lesson.YELLOW, Lesson.GREEN, Lesson.BLUE)


class Coach:
    def __init__(self, card_lesson: Lesson | None, now: int) -> None:
        turn = [Lesson.NAME, Lesson.KEEP, *filter(None, [card_lesson]), Lesson.DRAW, Lesson.SLAM]
        self._to_tell = deque([*turn, *_SYMBOLS, *turn, Lesson.WINNER])
        self._unexplained = {Lesson.FORFEIT, Lesson.FOOLED, Lesson.NO_CARD}
        self._free_at = now + NEWS
        self._tip: Tip | None = None
        self.has_begun = False

    @property
    def due(self) -> int | None:
        """When it next has something to say, if the table is quiet."""
        return self._free_at if self._to_tell else None

    def tip(self, now: int) -> Tip | None:
        """The hat's rule is only spoken, since its picture would be taken for the hat."""
        tip = self._tip
        return tip if tip and tip.lesson is not Lesson.SLAM and now < tip.since + TIP else None

    @property
    def tip_ends(self) -> int | None:
        return self._tip.since + TIP if self._tip else None

    def tell(self, now: int) -> Cue:
        self._tip, self._free_at = Tip(now, self._to_tell.popleft()), now + TIP
        self.has_begun = True
        return Taught(self._tip.lesson)

    def hear(self, cue: Cue, now: int) -> None:
        match cue:
            case Pressed(may_knock=True) | Pause():
                self._break_off(now, NEWS)
            case Voided() | HoldAgain():
                self._break_off(now, VERDICT)
            case CardWon():
                self._free_at = max(self._free_at, now + NEWS)
            case CardSettled():
                self._free_at = max(self._free_at, now + NEWS)
            case Judged(knock):
                self._break_off(now, VERDICT + NEWS * len(knock.at_fault[1:]))
                for lesson in (Lesson.NO_CARD, Lesson.FORFEIT if knock.hat else Lesson.FOOLED):
                    if lesson in self._unexplained:
                        self._unexplained.remove(lesson)
                        self._to_tell.appendleft(lesson)

    def _break_off(self, now: int, pause: int) -> None:
        """A lesson that was cut short is told again."""
        if (tip := self._tip) and now < tip.since + TIP - SECOND:
            self._to_tell.appendleft(tip.lesson)
        self._tip, self._free_at = None, now + pause
