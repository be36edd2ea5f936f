"""Works a table in the players' own verbs, on a clock of its own."""

from typing import Any, Self

from ..audio.lengths import speech_length
from ..game.entries import SEATS, Seat
from ..game.past import Past
from ..settings.house_rules import HouseRules
from ..settings.options import Options
from ..table.input.equipment import Equipment
from ..table.input.inputs import CardPress, Edge, Input, ItemTouch
from ..table.labels import Item, Label
from ..table.modes.calm import WORDS
from ..table.modes.counting import SECOND_THOUGHTS
from ..table.table import Table
from ..table.transitions import next_mode
from ..table.view import Asking, Choosing, Count, View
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

    def start(self, *seats: Seat) -> Self:
        """These seats join, and the first of them starts. They need no teaching."""
        for seat in seats:
            self.tap(seat)
        if isinstance(self.hold(seats[0]).view.scene, Asking):
            self.choose(Item.KNOW_IT)
        return self.wait(WORDS / MS)

    def begin(self, seat: Seat) -> Self:
        """Hold to start, to play again or to carry on, and wait until play begins."""
        return self.hold(seat).wait(WORDS / MS)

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
        """The players tap, all at once, until the counting page shows these."""
        wanted = dict(zip(self.view.seats, numbers, strict=True))
        while isinstance(scene := self.view.scene, Count) and scene.scores != wanted:
            for seat in wanted:
                if scene.scores[seat] != wanted[seat]:
                    self.slam(seat)
            self.wait(250)
        return self

    def done(self) -> Self:
        """If the cards are being counted, everybody holds to say that their number is right."""
        if isinstance(self.view.scene, Count):
            for seat in self.view.players:
                self.slam(seat, 900)
            self.wait(1_000 + SECOND_THOUGHTS / MS)
        return self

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
