"""How any menu is worked: a tap moves on, a full ring chooses, and one left alone closes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from ...game.entries import SEATS, Character, Seat
from ...units import SECOND
from ..cues import Chosen, Selected
from ..input.inputs import ItemTouch
from ..input.wire import Down, Up
from ..labels import Label, Lesson, Topic
from ..modes.holding import Holding, Press, PressLength
from ..modes.mode import Back, Transition
from ..session import Session
from ..view import DOORS, Choosing, Scene, Tally

LESSON = 9 * SECOND  # then the next one follows by itself

Action = Callable[[], "Page | Transition"]


@dataclass(frozen=True)
class Page:
    topic: Topic
    items: Mapping[Label, Action]
    selected: int = 0
    tally: Tally | None = None
    outcomes: Mapping[Label, Mapping[Seat, int]] = field(default_factory=dict)  # the scores after
    about: Character | None = None
    slides: bool = False  # its items are to look at, so a touch only shows one
    # Items that any seat can choose for itself, by holding its own button.
    personal: Mapping[Label, Callable[[Seat], "Page | Transition"]] = field(default_factory=dict)

    @property
    def label(self) -> Label:
        return list(self.items)[self.selected]

    def at(self, label: Label) -> "Page":
        return replace(self, selected=list(self.items).index(label))


@dataclass
class MenuPress(Press):
    aim: int = 0  # the item that it chooses if it is held


class Menu(Holding[MenuPress]):
    def __init__(self, session: Session, at: int, opener: Seat | None, page: Page) -> None:
        super().__init__(session, at)
        self._opener, self._page = opener, page
        self._closes = at + session.pace.menu_unused
        self._before_tap = page.selected
        session.tell(Selected(page.label))

    @property
    def seats(self) -> tuple[Seat, ...]:
        page = self._page
        if self._opener is None or page.topic is Topic.BUTTON_TEST or page.label in page.personal:
            return SEATS
        return (self._opener,)

    def down(self, press: Down) -> None:
        self._closes = press.at + self.session.pace.menu_idle
        if self._opener is None and press.seat in super().seats:
            self._opener = press.seat  # the first player to press takes over from touch
        mine = press.seat == self._opener
        if mine or self._page.label in self._page.personal:
            aim = self._before_tap if press.after_dropout and mine else self._page.selected
            self.presses[press.seat] = MenuPress(press.seat, press.at, may_open_menu=False, aim=aim)

    def released(self, press: MenuPress, release: Up) -> None:
        if press.length is PressLength.SHORT and not release.rebound and press.seat == self._opener:
            self._move_on(release.at)

    def lengthened(self, press: MenuPress, at: int) -> Transition | None:
        if press.length is not PressLength.LONG:
            return None
        page = self._page
        label = list(page.items)[press.aim]
        action = partial(page.personal[label], press.seat) if label in page.personal else None
        return self._choose(label, action or page.items[label], at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        page, label = self._page, touch.label
        self._closes = touch.at + self.session.pace.menu_idle
        if label is None or label not in page.items:
            return None
        if page.slides and label not in DOORS:
            self._show(page.at(label), touch.at)
            return None
        return self._choose(label, page.items[label], touch.at)

    def timeout(self) -> int:
        return self.since + LESSON if self._teaching else self._closes

    def timed_out(self, at: int) -> Transition | None:
        if not self._teaching:
            return Back()
        self._move_on(at)
        return None

    @property
    def _teaching(self) -> bool:
        return isinstance(self._page.label, Lesson)

    def _move_on(self, at: int) -> None:
        page, self._before_tap = self._page, self._page.selected
        self._show(replace(page, selected=(page.selected + 1) % len(page.items)), at)

    def scene(self, now: int) -> Scene:
        page = self._page
        short = (press for press in self.presses.values() if press.length is PressLength.SHORT)
        held = min((press.since for press in short), default=None)
        labels = tuple(page.items)
        return Choosing(
            self.since,
            page.topic,
            labels,
            page.selected,
            self._opener,
            page.tally,
            held,
            page.outcomes,
            page.about,
        )

    def _choose(self, label: Label, action: Action, at: int) -> Transition | None:
        session = self.session
        session.tell(Chosen(label))
        told = len(session.cues)
        outcome = action()
        if not isinstance(outcome, Page):
            return outcome
        if len(session.cues) > told:  # something was changed
            session.snapshot()
        self._before_tap = outcome.selected
        self._show(outcome, at)
        return None

    def _show(self, page: Page, at: int) -> None:
        self.presses.clear()  # a hand that is still down was aiming at something else
        self._page, self.since, self._closes = page, at, at + self.session.pace.menu_idle
        self.session.tell(Selected(page.label))
