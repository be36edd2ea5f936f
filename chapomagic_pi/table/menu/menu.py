"""The menu, which one button works and which closes when it is left alone."""

from ...game.entries import SEATS, Seat
from ...units import SECOND
from ..cues import Selected
from ..input.inputs import ItemTouch
from ..input.wire import Down
from ..labels import Lesson, Topic
from ..modes.mode import Back, Transition
from ..session import Session
from ..view import Choosing, Scene
from .paging import Page, Paging

LESSON = 9 * SECOND  # then the next one follows by itself


class Menu(Paging):
    def __init__(self, session: Session, at: int, opener: Seat | None, page: Page) -> None:
        super().__init__(session, at, page)
        self._opener, self._closes = opener, at + session.pace.menu_unused
        session.tell(Selected(page.label))

    @property
    def seats(self) -> tuple[Seat, ...]:
        page = self.page
        if self._opener is None or page.topic is Topic.BUTTON_TEST or page.label in page.personal:
            return SEATS
        return (self._opener,)

    def turns_pages(self, seat: Seat) -> bool:
        return seat == self._opener

    def down(self, press: Down) -> None:
        self._closes = press.at + self.session.pace.menu_idle
        if self._opener is None and press.seat in super().seats:
            self._opener = press.seat  # the first player to press takes over from touch
        super().down(press)

    def pick(self, touch: ItemTouch) -> Transition | None:
        self._closes = touch.at + self.session.pace.menu_idle
        return super().pick(touch)

    def show(self, page: Page, at: int) -> None:
        self._closes = at + self.session.pace.menu_idle
        super().show(page, at)

    def timeout(self) -> int:
        return self.since + LESSON if self._teaching else self._closes

    def timed_out(self, at: int) -> Transition | None:
        if not self._teaching:
            return Back()
        self.move_on(at)
        return None

    @property
    def _teaching(self) -> bool:
        return isinstance(self.page.label, Lesson)

    def scene(self, now: int) -> Scene:
        page = self.page
        return Choosing(
            self.since,
            page.topic,
            tuple(page.items),
            page.selected,
            self._opener,
            page.tally,
            self.held_since,
            page.outcomes,
            page.about,
        )
