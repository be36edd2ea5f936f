"""What a literal child does on the counting page, where she may look at her own number."""

from chapomagic_pi.lines import Line
from chapomagic_pi.table.view import Count


class Counter:
    """`dawdles` is the seconds that her cards take to count, and `overshoots` her extra taps."""

    def __init__(self, child):
        self._child, self.dawdles, self.overshoots = child, 0, 0
        self._will_hold = self._can_go_down = False

    def hear(self, line):
        child = self._child
        if line in (Line.CHECK, Line.TOO_MANY):
            child.do(self._tap_until_right())
        elif line is Line.COUNT:
            child.do(self._tap_for_each_card())
        elif line is Line.OVERSHOT:
            self._can_go_down = True
        elif line in (Line.CONFIRM, Line.END_COUNT) and not self._will_hold:
            self._will_hold = True  # being told again before she has done it is still one hold
            child.do(self._hold_when_right())

    @property
    def _too_many(self):
        """By how much her number is above her cards. None when the page has gone."""
        child, scene = self._child, self._child.room.table.view().scene
        return scene.scores[child.seat] - len(child.won) if isinstance(scene, Count) else None

    def _count(self):
        yield self.dawdles or self._child.takes(len(self._child.won) / 2)

    def _tap(self):
        yield from self._child.press()
        yield self._child.reaction()

    def _overshoot(self):
        extra, self.overshoots = self.overshoots, 0
        for _ in range(extra):
            yield from self._child.press()

    def _tap_while_wrong(self):
        while self._too_many:
            yield from self._tap()

    def _tap_until_right(self):
        yield from self._count()
        yield from self._tap_while_wrong()
        yield from self._overshoot()
        yield from self._tap_while_wrong()

    def _tap_for_each_card(self):
        yield from self._count()
        for _ in self._child.won:
            yield from self._child.press()
        yield from self._overshoot()

    def _hold_when_right(self):
        while self._too_many:
            if self._too_many > 0 and self._can_go_down:
                yield from self._child.press(1.5)
                yield self._child.reaction()
                yield from self._tap_while_wrong()
            else:
                yield 1  # she has been told nothing that would put it right
        yield from self._child.press(1.5)
        self._will_hold = False
