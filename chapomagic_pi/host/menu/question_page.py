"""Outside play, every question is asked on a short page that any player can work."""

from ...game.entries import SEATS, Seat
from ...referee.inputs import CardPress
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...referee.wire import Down
from ...units import SECOND
from ..declaring_questions import ToAsk
from ..inputs import ItemTouch
from ..labels import ForLanguage, Topic
from ..sitting.sitting import Sitting
from ..speech.asker import Asker
from ..speech.lines import Lines
from ..view import Asking
from .paging import Page, Paging
from .reading_out import about_label

AGAIN_AFTER = 20 * SECOND
# Children obey all at once, and some of them late. So the other players are ignored for this long
# after one player's tap, and after the answer that led to this question.
SAME_TAP, SAME_ANSWER = 1 * SECOND, 5 * SECOND // 2
EACH_LANGUAGE, ROUNDS = 8 * SECOND, 3


class QuestionPage(Paging):
    """The mode in which the host asks a question, as often as its `Answers.times` allows.

    The first answer is the harmless one. If nobody answers, the table goes to `Answers.unanswered`
    or, if that is None, the host falls quiet and waits.
    """

    def __init__(self, sitting: Sitting, at: int, asked: ToAsk) -> None:
        self._question, self._answers = asked.question, asked.answers(sitting)
        page = Page(Topic.MENU, self._answers.actions)
        self._first = page.at(self._answers.first) if self._answers.first else page
        super().__init__(sitting, at, self._first, self._answers.way_back)
        self._asked_at = at
        self._latest = sitting.activity.last_presser  # who led here, or last moved the selection
        led_here = self._latest and at - sitting.activity.touched < SAME_ANSWER
        self._others_from = at + SAME_ANSWER if led_here else at
        self._asker, self._gave_up = Asker(self._pose, AGAIN_AFTER, self._answers.times), False
        self._asker.ask(at)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def down(self, press: Down) -> None:
        """Follow a press, unless it came before the question or just after another player's."""
        late = press.seat != self._latest and press.at < self._others_from
        if press.at >= self._asked_at and not late:
            super().down(press)

    def card(self, press: CardPress) -> None:
        self._stir(press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        if touch.label is None:
            self._stir(touch.at)
        return super().pick(touch)

    def move_on(self, at: int) -> None:
        if not self._stir(at):
            super().move_on(at)
            self._latest, self._others_from = self.sitting.activity.last_presser, at + SAME_TAP

    def _stir(self, at: int) -> bool:
        """Put off the question's next repeat, because somebody has pressed or touched.

        If the host had given up asking, he asks again at once, and only then is True returned.
        """
        quiet, self._gave_up = self._gave_up, False
        self._asker.start(at + AGAIN_AFTER)
        if quiet:
            self._asker.ask(at)
        return quiet

    def _pose(self) -> int:
        """Say the question, select and read out its initial answer, and return the time now."""
        self.page, self.since = self._first, self.in_hand.now
        answer = self.page.label
        self.voice.say(*self._question.lines, *self._answers.details, interrupt=True)
        self.voice.say(*about_label(answer, self.in_hand))
        if not isinstance(answer, ForLanguage):
            self.voice.say(Lines.HOW_TO_CHOOSE)
        return self.in_hand.now

    def timer(self) -> int | None:
        return None if self._gave_up or self.held_since else self._asker.silence_ends

    def on_timer(self, at: int) -> Transition | None:
        if self._asker.due is not None:
            self._asker.ask(at)
            return None
        self.page, self._gave_up = self._first, True
        return self._answers.unanswered

    def scene(self, now: int) -> Scene:
        page = self.page
        shown = (self._question, tuple(page.items), page.selected, self.held_since)
        return Asking(self.since, *shown, self._answers.count, self._answers.helps)


class LanguagePage(QuestionPage):
    """The question about the language, which reads out each answer in its own language.

    The selection moves on by itself, since the players may not understand how to move it.
    """

    def timer(self) -> int | None:
        return None if self.held_since else self.since + EACH_LANGUAGE

    def on_timer(self, at: int) -> Transition | None:
        if at - max(self._asked_at, self.sitting.activity.touched) >= self._patience:
            return self._answers.unanswered
        Paging.move_on(self, at)
        return None

    @property
    def _patience(self) -> int:
        """How many nanoseconds the languages go round with no press before the host gives up."""
        return ROUNDS * len(self.page.items) * EACH_LANGUAGE

    @property
    def language(self) -> str:
        label = self.page.label
        assert isinstance(label, ForLanguage)
        return label.code
