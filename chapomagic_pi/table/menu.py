"""How any menu is worked: a tap moves on, a full ring chooses, and one left alone closes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ..game.entries import SEATS, Seat
from ..units import SECOND
from .cues import Chosen, Selected
from .holding import Holding, Press, Ripeness
from .labels import Label, Topic
from .line import Down, Up
from .mode import Back, Mode, Transition
from .session import Session
from .view import Choosing, Goodbye, Scene, Tally

POWER_OFF_PATIENCE = 20 * SECOND

Action = Callable[[], "Page | Transition"]


@dataclass(frozen=True)
class Page:
    topic: Topic
    items: Mapping[Label, Action]
    selected: int = 0
    tally: Tally | None = None

    @property
    def label(self) -> Label:
        return list(self.items)[self.selected]

    def at(self, label: Label) -> "Page":
        return replace(self, selected=list(self.items).index(label))


@dataclass
class MenuPress(Press):
    aim: int = 0  # the item that it chooses if it is held


class Menu(Holding[MenuPress]):
    def __init__(self, session: Session, at: int, opener: Seat, page: Page) -> None:
        super().__init__(session, at)
        self._opener, self._page = opener, page
        self._closes = at + session.pace.menu_unused
        self._before_tap = page.selected
        session.tell(Selected(page.label))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS if self._page.topic is Topic.BUTTON_TEST else (self._opener,)

    def down(self, press: Down) -> None:
        self._closes = press.at + self.session.pace.menu_idle
        if press.seat == self._opener:
            aim = self._before_tap if press.after_dropout else self._page.selected
            self.presses[press.seat] = MenuPress(press.seat, press.at, may_open_menu=False, aim=aim)

    def released(self, press: MenuPress, release: Up) -> None:
        if press.ripeness is Ripeness.SHORT and not release.rebound:
            page, self._before_tap = self._page, self._page.selected
            self._show(replace(page, selected=(page.selected + 1) % len(page.items)), release.at)

    def ripened(self, press: MenuPress, at: int) -> Transition | None:
        if press.ripeness is not Ripeness.LONG:
            return None
        return self._choose(list(self._page.items)[press.aim], at)

    def timeout(self) -> int:
        return self._closes

    def timed_out(self, at: int) -> Transition:
        return Back()

    def scene(self, now: int) -> Scene:
        page, press = self._page, self.presses.get(self._opener)
        held = press.since if press and press.ripeness is Ripeness.SHORT else None
        labels = tuple(page.items)
        return Choosing(
            self.since, page.topic, labels, page.selected, self._opener, page.tally, held
        )

    def _choose(self, label: Label, at: int) -> Transition | None:
        session = self.session
        session.tell(Chosen(label))
        told = len(session.cues)
        outcome = self._page.items[label]()
        if not isinstance(outcome, Page):
            return outcome
        if len(session.cues) > told:  # something was changed
            session.snapshot()
        self._before_tap = outcome.selected
        self._show(outcome, at)
        return None

    def _show(self, page: Page, at: int) -> None:
        self._page, self.since, self._closes = page, at, at + self.session.pace.menu_idle
        self.session.tell(Selected(page.label))


class Farewell(Mode):
    """Waits for the power to go. If it stays on, the table comes back."""

    def timer(self) -> int:
        return self.since + POWER_OFF_PATIENCE

    def on_timer(self, at: int) -> Transition:
        return Back()

    def scene(self, now: int) -> Scene:
        return Goodbye(self.since)
