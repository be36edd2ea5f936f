"""The one way to ask outside play: a short page that any player can work."""

from collections.abc import Sequence

from ...game.entries import SEATS, Seat
from ...referee.inputs import CardPress, ItemTouch
from ...referee.wire import Down
from ...settings.setting import Setting
from ...units import SECOND
from ..labels import ForLanguage
from ..modes.mode import Transition
from ..sitting.sitting import Session
from ..speech.asker import Asker
from ..speech.lines import Lines, Utterance
from ..view import Asking, CountInDoubt, Scene
from .paging import Page, Paging
from .reading_out import about_label

AGAIN_AFTER, TIMES = 20 * SECOND, 3
# Children obey all at once, and some of them late.
SAME_TAP, SAME_ANSWER = 1 * SECOND, 5 * SECOND // 2
EACH_LANGUAGE, ROUNDS = 8 * SECOND, 3


class Question(Paging):
    """The first answer is the harmless one. With nowhere to go unanswered, it waits."""

    def __init__(
        self,
        session: Session,
        at: int,
        page: Page,
        unanswered: Transition | None,
        *,
        times: int = TIMES,
        details: Sequence[Utterance] = (),
        count: CountInDoubt | None = None,
        helps: tuple[Setting[bool], ...] = (),
        way_back: Transition | None = None,
    ) -> None:
        """The `details` are said after the question, and the `count` or the `helps` are shown."""
        super().__init__(session, at, page, way_back)
        self._first, self._details, self._count, self._helps = page, details, count, helps
        self._unanswered, self._asked_at = unanswered, at
        self._latest = session.last_presser  # whose press led here, or last moved on
        led_here = self._latest and at - session.touched < SAME_ANSWER
        self._others_from = at + SAME_ANSWER if led_here else at
        self._asker, self._gave_up = Asker(self._pose, AGAIN_AFTER, times), False
        self._asker.ask(at)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def down(self, press: Down) -> None:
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
            self._latest, self._others_from = self.session.last_presser, at + SAME_TAP

    def _stir(self, at: int) -> bool:
        """Whoever comes when it has fallen quiet is asked afresh. True if so."""
        quiet, self._gave_up = self._gave_up, False
        self._asker.start(at + AGAIN_AFTER)
        if quiet:
            self._asker.ask(at)
        return quiet

    def _pose(self) -> int:
        session = self.session
        self.page, self.since = self._first, session.now
        answer = self.page.label
        session.say(*self.page.topic.lines, *self._details, interrupt=True)
        session.say(*about_label(answer, session))
        if not isinstance(answer, ForLanguage):
            session.say(Lines.HOW_TO_CHOOSE)
        return session.now

    def timeout(self) -> int | None:
        return None if self._gave_up or self.held_since else self._asker.silence_ends

    def timed_out(self, at: int) -> Transition | None:
        if self._asker.due is not None:
            self._asker.ask(at)
            return None
        self.page, self._gave_up = self._first, True
        return self._unanswered

    def scene(self, now: int) -> Scene:
        page = self.page
        shown = (page.topic, tuple(page.items), page.selected, self.held_since)
        return Asking(self.since, *shown, self._count, self._helps)


class LanguageQuestion(Question):
    """The answers go round by themselves, each in its own tongue."""

    def timeout(self) -> int | None:
        return None if self.held_since else self.since + EACH_LANGUAGE

    def timed_out(self, at: int) -> Transition | None:
        if at - max(self._asked_at, self.session.touched) >= self._patience:
            return self._unanswered
        Paging.move_on(self, at)
        return None

    @property
    def _patience(self) -> int:
        return ROUNDS * len(self.page.items) * EACH_LANGUAGE

    @property
    def language(self) -> str:
        label = self.page.label
        assert isinstance(label, ForLanguage)
        return label.code
