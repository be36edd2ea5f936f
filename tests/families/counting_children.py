"""What a literal child does when the host has the real cards counted."""

from chapomagic_pi.host import questions
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.speech.lines import Lines

ANSWERS = (Item.COUNT_AGAIN.line, Item.CARDS_LEFT.line, Item.RIGHT.line)


class Counter:
    """She presses once for each card, and never looks at the number on the screen.

    The first time, her cards take her `dawdles` seconds to count, and she presses `slips` times
    too often. One who `insists` says that the numbers are right once she has counted twice.
    """

    def __init__(self, child):
        self._child, self.dawdles, self.slips, self.insists = child, 0, 0, False
        self._counting, self.counts, self._in_doubt = False, 0, False

    def hear(self, line):
        if line in (*questions.too_few.lines, *questions.too_many.lines):
            self._in_doubt = True
        elif line in (Lines.COUNT, Item.PLAY_ON.line, Lines.WINNER):
            self._in_doubt = False
        if line is Lines.COUNT and not self._counting:  # being told again is still one count
            self._counting = True
            self._child.do(self._press_for_each_card())

    def is_asked(self, line):
        return self._in_doubt and line in ANSWERS

    @property
    def answer(self):
        """What she would choose when the count does not add up."""
        if self._child.cards.deck:
            return Item.CARDS_LEFT.line
        return Item.RIGHT.line if self.insists and self.counts > 1 else Item.COUNT_AGAIN.line

    def _press_for_each_card(self):
        child, dawdles, slips = self._child, self.dawdles, self.slips
        self.dawdles = self.slips = 0
        yield dawdles or child.takes(1)
        for _ in range(len(child.won) + slips):
            yield from child.press()
            yield child.takes(0.6)
        self._counting, self.counts = False, self.counts + 1
