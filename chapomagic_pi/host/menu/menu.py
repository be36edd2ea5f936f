"""The menu is worked with one player's button or by touch, and closes when it is left alone."""

from collections.abc import Callable

from ...game.entries import SEATS, Seat
from ...referee.inputs import CardPress
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...referee.wire import Down
from ...units import SECOND
from ..inputs import ItemTouch
from ..labels import HelpSlide, Topic
from ..sitting.sitting import Sitting
from ..speech.lines import Lines, Utterance
from ..view import Choosing
from .paging import Page, Paging

LESSON = 9 * SECOND  # how long a help slide is shown before the next follows by itself
RACE = 3 * SECOND // 2  # how long the opener is ignored after the host explains the open menu
EXPLAIN_AGAIN = 8 * SECOND  # the least time between two such explanations


class Menu(Paging):
    """The mode in which the menu is open. It is worked by touch, or with one player's button.

    That player is whoever opened it or, if it was opened by touch, the first player to press.
    """

    def __init__(
        self,
        sitting: Sitting,
        at: int,
        opener: Seat | None,
        page: Page,
        left_alone: Callable[[bool], Transition],
        *,
        expected: bool = False,
        way_back: Transition | None = None,
    ) -> None:
        """Open the menu at this page, for the seat `opener` or, if that is None, for touch.

        When the menu times out, `left_alone` is told whether anybody used it, and returns the
        transition to take. A menu is `expected` if the host asked the players to open it. It is
        then no accident, so it counts as used from the start. `way_back` returns to where the menu
        was opened, and None stands for `Back()`.
        """
        super().__init__(sitting, at, page, way_back)
        self._opener, self._left_alone, self._expected = opener, left_alone, expected
        self._first, self._worked, self._stirred_at = page, expected, at
        self._explained, self._explanations = at - EXPLAIN_AGAIN, 3
        self.read_out()
        if expected:
            self.voice.say(Lines.HOW_TO_CHOOSE)

    def read_out(self) -> None:
        """Read out the selected item, and explain how to choose if the host has not yet done so.

        He explains only if a button works the menu, and the menu was not `expected`.
        """
        super().read_out()
        unexplained = not self._expected and Lines.HOW_TO_CHOOSE not in self.voice.lines_said
        if self._opener and unexplained:
            self.voice.say(Lines.HOW_TO_CHOOSE)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def turns_pages(self, seat: Seat) -> bool:
        return seat == self._opener

    def down(self, press: Down) -> None:
        if self._opener is None and press.seat in super().seats:
            self._opener = press.seat  # the first player to press takes over from touch
        if press.seat != self._opener and self.page.topic is not Topic.BUTTON_TEST:
            self._explain(press.seat, press.at)
        elif press.at >= self._explained + RACE:
            self._stirred_at = press.at
            super().down(press)

    def card(self, press: CardPress) -> None:
        if self.page.topic is not Topic.BUTTON_TEST:
            self._explain(press.seat, press.at)

    def _explain(self, seat: Seat, at: int) -> None:
        """Tell a player whose press does nothing here that the menu is open, and whose it is.

        The host does so only in a game, for a menu that a button works, and at most three times
        with 8 seconds between. The family may be playing on without noticing the menu. So the first
        page's selection is reset and the opener's presses are ignored for a moment, lest a slam
        choose something.
        """
        due = self._explanations and at >= self._explained + EXPLAIN_AGAIN
        if due and self._opener and self.in_hand.game and seat in self.sitting.players:
            self._explained, self._explanations = at, self._explanations - 1
            if self.page.items is self._first.items:
                self.presses.clear()
                self.page, self._worked = self._first, self._expected
            whose = Utterance(Lines.YOUR_MENU, self._opener)
            self.voice.say(Lines.MENU_IS_OPEN, whose, interrupt=True)

    def pick(self, touch: ItemTouch) -> Transition | None:
        self._stirred_at = touch.at
        return super().pick(touch)

    def show(self, page: Page, at: int) -> None:
        self._worked, self._stirred_at = True, at
        super().show(page, at)

    def timer(self) -> int:
        """Return the time at which a help slide moves on or, on any other item, the menu closes."""
        if self._on_a_help_slide:
            return self.since + LESSON
        pace = self.in_hand.pace
        return self._stirred_at + (pace.menu_idle if self._worked else pace.menu_unused)

    def on_timer(self, at: int) -> Transition | None:
        if not self._on_a_help_slide:
            return self._left_alone(self._worked)
        self.move_on(at)
        return None

    @property
    def _on_a_help_slide(self) -> bool:
        return isinstance(self.page.label, HelpSlide)

    def scene(self, now: int) -> Scene:
        page = self.page
        return Choosing(
            self.since,
            page.topic,
            tuple(page.items),
            page.selected,
            self._opener,
            self.held_since,
            page.taken_back,
            page.about,
        )
