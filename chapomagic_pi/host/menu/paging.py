"""Every page is worked in the same way: a tap selects the next item, and a hold chooses.

This applies both to the menu and to questions.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ...game.entries import Character, Seat
from ...referee.mode import Press, PressLength
from ...referee.transitions import Transition
from ...referee.wire import Down, Up
from ..inputs import ItemTouch
from ..labels import Label, Topic
from ..modes.mode import HostMode
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..transitions import Back
from ..view import DOORS
from .reading_out import about_label

Action = Callable[[], "Page | Transition"]


@dataclass(frozen=True)
class Page:
    """A list of items with one selected. Each item's action gives a page or a transition.

    `taken_back` is None except on a game's main page. `about` is the character whose records the
    page asks to start afresh, and is None on every other page.
    """

    topic: Topic
    items: Mapping[Label, Action]
    selected: int = 0
    taken_back: Mapping[Seat, int] | None = None  # the scores after *Take that back*
    about: Character | None = None
    slides: bool = False  # its items are to look at, so a touch only shows one

    @property
    def label(self) -> Label:
        """The label of the selected item."""
        return list(self.items)[self.selected]

    def at(self, label: Label) -> "Page":
        """Return a copy of this page on which the item with this label is selected.

        Raise `ValueError` if the page has no such item.
        """
        return replace(self, selected=list(self.items).index(label))


@dataclass
class PagePress(Press):
    """A press on a page, which remembers the item that was selected when it began."""

    aim: int = 0  # the index of the item that the press chooses if it is held


class Paging(HostMode[PagePress]):
    """The base of the modes that show a page. A tap moves on, and a hold or a touch chooses."""

    def __init__(self, sitting: Sitting, at: int, page: Page, way_back: Transition | None) -> None:
        super().__init__(sitting, at)
        self.page, self._before_tap, self._way_back = page, page.selected, way_back or Back()

    @property
    def way_back(self) -> Transition:
        return self._way_back

    def turns_pages(self, seat: Seat) -> bool:
        """Tell whether this seat's button may select and choose items."""
        return True

    def down(self, press: Down) -> None:
        if self.turns_pages(press.seat):
            aim = self._before_tap if press.after_dropout else self.page.selected
            self.presses[press.seat] = PagePress(press.seat, press.at, may_open_menu=False, aim=aim)

    def released(self, press: PagePress, release: Up) -> None:
        if (
            press.length is PressLength.SHORT
            and not release.rebound
            and self.turns_pages(press.seat)
        ):
            self.move_on(release.at)

    def lengthened(self, press: PagePress, at: int) -> Transition | None:
        if press.length is not PressLength.LONG:
            return None
        page = self.page
        label = list(page.items)[press.aim]
        return self._choose(page.items[label], at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        page, label = self.page, touch.label
        if label is None or label not in page.items:
            return None
        if page.slides and label not in DOORS:
            self.show(page.at(label), touch.at)
            return None
        return self._choose(page.items[label], touch.at)

    @property
    def held_since(self) -> int | None:
        """The time at which the earliest press that may yet become a hold began, or None."""
        short = (press for press in self.presses.values() if press.length is PressLength.SHORT)
        return min((press.since for press in short), default=None)

    def move_on(self, at: int) -> None:
        """Select the next item, or the first after the last, and read it out."""
        page, self._before_tap = self.page, self.page.selected
        self.show(replace(page, selected=(page.selected + 1) % len(page.items)), at)

    def show(self, page: Page, at: int) -> None:
        """Put this page on the screen, and read out its selected item."""
        self.presses.clear()  # a hand that is still down was aiming at something else
        self.page, self.since = page, at
        self.read_out()

    def read_out(self) -> None:
        """Have the host say the selected item, cutting short whatever he was saying."""
        self.voice.play(tunes.NEXT)
        self.voice.say(*about_label(self.page.label, self.in_hand), interrupt=True)

    def _choose(self, action: Action, at: int) -> Transition | None:
        """Do an item's action, and return the transition that it gives.

        If the action gives a page instead, show that page and return None.
        """
        self.voice.play(tunes.CHOSEN)
        self.voice.hush()
        told = len(self.in_hand.cues)
        outcome = action()
        if not isinstance(outcome, Page):
            return outcome
        if len(self.in_hand.cues) > told:  # something was changed
            self.in_hand.snapshot()
        self._before_tap = outcome.selected
        self.show(outcome, at)
        return None
