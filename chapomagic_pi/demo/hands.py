"""Works a table in the players' own verbs, on a clock of its own."""

from typing import Self

from ..game.entries import Seat
from ..table.inputs import Edge, Input
from ..table.options import Options
from ..table.table import Table
from ..table.view import Choosing, Pick, View
from ..units import MS


class Hands:
    def __init__(self, options: Options) -> None:
        self.table = Table(options)
        self.now = 0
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
        return self.plan(Edge(self.now, seat, True)).plan(
            Edge(self.now + round(ms * MS), seat, False)
        )

    def tap(self, seat: Seat) -> Self:
        return self.slam(seat).wait(200)

    def hold(self, seat: Seat, ms: float = 900) -> Self:
        return self.slam(seat, ms).wait(ms + 100)

    def start(self, *seats: Seat) -> Self:
        """These seats join, and the first of them starts."""
        for seat in seats:
            self.tap(seat)
        return self.hold(seats[0]).wait(1_000)

    def wins(self, *seats: Seat) -> Self:
        for seat in seats:
            self.hold(seat).wait(1_000)
        return self

    def menu(self, seat: Seat) -> Self:
        pace = self.table.options.pace
        return self.hold(seat, (pace.undo_until + pace.menu_until) / 2 / MS)

    def select(self, pick: Pick) -> Self:
        """Tap along the open menu to this item."""
        scene = self._choosing()
        for _ in range((scene.items.index(pick) - scene.selected) % len(scene.items)):
            self.tap(scene.opener)
        return self

    def choose(self, *picks: Pick) -> Self:
        for pick in picks:
            self.select(pick).hold(self._choosing().opener)
        return self

    def count(self, *scores: int) -> Self:
        """Enter these scores in a recount."""
        opener = self._choosing().opener
        for score in scores:
            for _ in range(score):
                self.tap(opener)
            self.hold(opener)
        return self

    def _choosing(self) -> Choosing:
        scene = self.view.scene
        assert isinstance(scene, Choosing), "no menu is open"
        return scene
