"""Lets a script work a table as players would, with steps such as "tap", "hold" and "choose"."""

from collections.abc import Callable
from typing import Any, Self

from ..audio.lengths import speech_length
from ..game.entries import SEATS, Seat
from ..game.past import Past
from ..host.inputs import ItemTouch
from ..host.labels import Item, Label, Prompt
from ..host.next_mode import next_mode
from ..host.table import Table
from ..host.view import Asking, Choosing, Count, View, Waiting
from ..referee.equipment import Equipment
from ..referee.inputs import CardPress, Edge, Input
from ..referee.scenes import Deal
from ..settings.house_rules import HouseRules
from ..settings.options import Options
from ..units import MS


class Hands:
    """Simulated hands that press the buttons of a new `Table`, on a clock of their own.

    The steps return the same object, so they can be chained: `hands.tap(seat).wait(500)`. Steps
    take lengths of time in milliseconds, but `now` is in nanoseconds. Further keyword arguments go
    to the `Table`.
    """

    def __init__(
        self,
        options: Options,
        equipment: Equipment | None = None,
        past: Past | None = None,
        house_rules: HouseRules | None = None,
        **more: Any,
    ) -> None:
        more.setdefault("speech_length", speech_length)
        self.table = Table(
            next_mode, options, equipment=equipment, past=past, house_rules=house_rules, **more
        )
        self.now, self._last = 0, SEATS[0]
        self._planned: list[Input] = []

    @property
    def view(self) -> View:
        return self.table.view()

    def plan(self, heard: Input) -> Self:
        """Schedule an input, which the table is fed once `wait` reaches the input's time."""
        self._planned.append(heard)
        return self

    def wait(self, ms: float) -> Self:
        """Let `ms` milliseconds pass, and feed the table the planned inputs that fall due."""
        self.now += round(ms * MS)
        self._planned.sort(key=lambda heard: heard.at)
        while self._planned and self._planned[0].at <= self.now:
            self.table.feed(self._planned.pop(0))
        self.table.advance(self.now)
        return self

    def slam(self, seat: Seat, ms: float = 90) -> Self:
        """Schedule a press that begins now and lasts `ms` milliseconds. The clock does not move."""
        self._last = seat
        return self.plan(Edge(self.now, seat, True)).plan(
            Edge(self.now + round(ms * MS), seat, False)
        )

    def tap(self, seat: Seat) -> Self:
        """Press this seat's button briefly, and wait until the release has been heard."""
        return self.slam(seat).wait(200)

    def hold(self, seat: Seat, ms: float = 900) -> Self:
        """Hold this seat's button for `ms` milliseconds, and wait until the release is heard."""
        return self.slam(seat, ms).wait(ms + 200)

    def until(self, happened: Callable[[], object]) -> Self:
        """Let time pass until `happened()` is true, or raise `TimeoutError` after five minutes."""
        for _ in range(3_000):
            if happened():
                return self
            self.wait(100)
        raise TimeoutError(f"the table stays at {self.view.scene}")

    def start(self, *seats: Seat) -> Self:
        """Join these seats, decline any lesson, and start a game in which the first seat begins."""
        for seat in seats:
            self.tap(seat)
        if isinstance(self.hold(seats[0]).view.scene, Asking):
            self.choose(Item.KNOW_IT)
        return self.begin(seats[0])

    def begin(self, seat: Seat) -> Self:
        """Hold this seat's button to start, play again or carry on, and wait until play begins."""
        if not isinstance(self.view.scene, Waiting):
            self.hold(seat)
        if isinstance(self.view.scene, Waiting):
            self.dealt().hold(seat)
        return self.until(lambda: self.table.playing or not isinstance(self.view.scene, Deal))

    def dealt(self) -> Self:
        """Wait on the page before play until the host asks for the hold."""
        asking = (Prompt.BEGIN, Prompt.PAUSED)
        return self.until(lambda: getattr(self.view.scene, "prompt", None) in asking)

    def wins(self, *seats: Seat) -> Self:
        """Let each of these seats in turn win a card by holding its button."""
        for seat in seats:
            self.hold(seat).wait(1_500)
        return self

    def menu(self, seat: Seat) -> Self:
        """Open the menu with a long hold of this seat's button."""
        pace = self.table.options.pace
        return self.hold(seat, pace.menu_hold * 1.125 / MS)

    def touch(self, seat: Seat) -> Self:
        """Use this seat's card input, and wait until it can no longer be part of a slam."""
        return self.plan(CardPress(self.now, seat)).wait(310)

    def pick(self, *labels: Label) -> Self:
        """Touch these items on the screen in turn, opening "Grown-ups" first where needed."""
        for label in labels:
            if self._is_under_grown_ups(label):
                self.pick(Item.GROWN_UPS)
            self.plan(ItemTouch(self.now, label)).wait(300)
        return self

    def select(self, label: Label) -> Self:
        """Tap through the open page until this item is selected, without choosing it.

        A page must be open, and an item that is not on it raises `ValueError`. The page "Grown-ups"
        is opened first where needed.
        """
        if self._is_under_grown_ups(label):
            self.choose(Item.GROWN_UPS)
        scene = self.view.scene
        assert isinstance(scene, Choosing | Asking), "no page is open"
        for _ in range((scene.items.index(label) - scene.selected) % len(scene.items)):
            self.tap(self._opener)
        return self

    def choose(self, *labels: Label) -> Self:
        """Choose each of these items in turn with a button, by tapping to it and then holding."""
        for label in labels:
            self.select(label).hold(self._opener)
        return self

    def count(self, *numbers: int) -> Self:
        """Wait for the count to begin, and then tap each seat's button its number of times.

        `numbers` has one number for each seat on the screen. The seats all tap at the same time.
        """
        self.until(lambda: getattr(self.view.scene, "begun", False))
        for card in range(max(numbers)):
            for seat, number in zip(self.view.seats, numbers, strict=True):
                if card < number:
                    self.slam(seat)
            self.wait(250)
        return self

    def read_out(self) -> Self:
        """Wait until the host has read out the count, and accepts it or asks about it."""
        return self.until(lambda: not isinstance(self.view.scene, Count))

    def done(self) -> Self:
        """Finish the count of the cards, if a count is on the screen.

        If nobody has begun to count, the players tap in the scores that the box already has. If the
        host asks about the numbers, the family says that they are right.
        """
        scene, game = self.view.scene, self.table.game
        if not (isinstance(scene, Count) and game):
            return self
        if not any(scene.scores[seat] for seat in self.view.players):
            self.count(*game.standing.scores.values())
        if isinstance(self.read_out().view.scene, Asking):
            self.choose(Item.RIGHT)
        return self.until(lambda: self.table.playing or not game.running)

    @property
    def _opener(self) -> Seat:
        """The seat whose button works the open page: the menu's opener, or the last to press."""
        scene = self.view.scene
        if isinstance(scene, Asking):
            return self._last
        assert isinstance(scene, Choosing) and scene.opener, "no button has opened a menu"
        return scene.opener

    def _is_under_grown_ups(self, label: Label) -> bool:
        """Tell whether this item is missing from the open page, but "Grown-ups" is there."""
        scene = self.view.scene
        return (
            isinstance(scene, Choosing)
            and label not in scene.items
            and Item.GROWN_UPS in scene.items
        )
