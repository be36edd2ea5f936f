"""Works a table in the players' own verbs, on a clock of its own."""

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
        self._planned.append(heard)
        return self

    def wait(self, ms: float) -> Self:
        self.now += round(ms * MS)
        self._planned.sort(key=lambda heard: heard.at)
        while self._planned and self._planned[0].at <= self.now:
            self.table.feed(self._planned.pop(0))
        self.table.advance(self.now)
        return self

    def slam(self, seat: Seat, ms: float = 90) -> Self:
        """Press now, and let go after `ms`. The clock does not move."""
        self._last = seat
        return self.plan(Edge(self.now, seat, True)).plan(
            Edge(self.now + round(ms * MS), seat, False)
        )

    def tap(self, seat: Seat) -> Self:
        return self.slam(seat).wait(200)

    def hold(self, seat: Seat, ms: float = 900) -> Self:
        return self.slam(seat, ms).wait(ms + 200)

    def until(self, happened: Callable[[], object]) -> Self:
        """Wait for something that the table will do by itself within a few minutes."""
        for _ in range(3_000):
            if happened():
                return self
            self.wait(100)
        raise TimeoutError(f"the table stays at {self.view.scene}")

    def start(self, *seats: Seat) -> Self:
        """These seats join, and the first of them starts. They need no teaching."""
        for seat in seats:
            self.tap(seat)
        if isinstance(self.hold(seats[0]).view.scene, Asking):
            self.choose(Item.KNOW_IT)
        return self.begin(seats[0])

    def begin(self, seat: Seat) -> Self:
        """Hold to start, to play again or to carry on, and wait until play begins."""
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
        for seat in seats:
            self.hold(seat).wait(1_500)
        return self

    def menu(self, seat: Seat) -> Self:
        pace = self.table.options.pace
        return self.hold(seat, pace.menu_hold * 1.125 / MS)

    def touch(self, seat: Seat) -> Self:
        return self.plan(CardPress(self.now, seat)).wait(310)

    def pick(self, *labels: Label) -> Self:
        """Touch these, one after another."""
        for label in labels:
            if self._is_behind_the_door(label):
                self.pick(Item.GROWN_UPS)
            self.plan(ItemTouch(self.now, label)).wait(300)
        return self

    def select(self, label: Label) -> Self:
        """Tap along the open menu to this item."""
        if self._is_behind_the_door(label):
            self.choose(Item.GROWN_UPS)
        scene = self.view.scene
        assert isinstance(scene, Choosing | Asking), "no page is open"
        for _ in range((scene.items.index(label) - scene.selected) % len(scene.items)):
            self.tap(self._opener)
        return self

    def choose(self, *labels: Label) -> Self:
        for label in labels:
            self.select(label).hold(self._opener)
        return self

    def count(self, *numbers: int) -> Self:
        """Once the host asks for it, the players all tap together, each so many times."""
        self.until(lambda: getattr(self.view.scene, "begun", False))
        for card in range(max(numbers)):
            for seat, number in zip(self.view.seats, numbers, strict=True):
                if card < number:
                    self.slam(seat)
            self.wait(250)
        return self

    def read_out(self) -> Self:
        """Wait until the host has read the numbers, and has accepted them or asks about them."""
        return self.until(lambda: not isinstance(self.view.scene, Count))

    def done(self) -> Self:
        """End any count. If nobody has begun, the real cards are what the box has.

        If the host asks about the numbers, the family says that they are right.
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
        scene = self.view.scene
        if isinstance(scene, Asking):
            return self._last
        assert isinstance(scene, Choosing) and scene.opener, "no button has opened a menu"
        return scene.opener

    def _is_behind_the_door(self, label: Label) -> bool:
        scene = self.view.scene
        return (
            isinstance(scene, Choosing)
            and label not in scene.items
            and Item.GROWN_UPS in scene.items
        )
