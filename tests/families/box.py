"""The box as a family meets it: buttons to press, a voice to hear, and a screen to look at."""

from heapq import heapify, heappop, heappush
from itertools import count

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.table import Table
from chapomagic_pi.referee.cues import Amendment, Heard
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.units import MS
from tests.families.ears import Ears


class Box:
    """A table that is already in play. Its callers' times are in ms."""

    def __init__(self, options, setup):
        more = {"equipment": Equipment(touch_screen=True), "speech_length": speech_length}
        self._table = Table(next_mode, options, 0, Ledger(setup), **more)
        self._ears, self._planned, self._order = Ears(), [], count()
        self._now = self._listened = 0
        self.said = self._ears.said

    @property
    def now(self):
        return self._now / MS

    @property
    def screen(self):
        return self._table.view().scene

    @property
    def speaking(self):
        return bool(self.said) and self.said[-1].end > self._now

    def plan(self, heard):
        heappush(self._planned, (heard.at, next(self._order), heard))

    def press(self, seat, at, length):
        self.plan(Edge(round(at * MS), seat, True))
        self.plan(Edge(round((at + length) * MS), seat, False))

    def set_button(self, seat, *, down):
        self.plan(Edge(self._now, seat, down))

    def stop_pressing(self):
        """No new press begins, but a hand that is down still comes up."""
        first = {}
        for each in sorted(self._planned):
            if isinstance(each[2], Edge):
                first.setdefault(each[2].seat, each)
        self._planned = [each for each in first.values() if not each[2].closed]
        heapify(self._planned)

    def wait(self, ms):
        """Let time pass. What the host says meanwhile is left for `listen`."""
        end = self._now + round(ms * MS)
        while self._now < end:
            self._step(end)

    def listen(self, clips, ms):
        """Return the next whole sentence with one of these clips, or None after so long."""
        end = self._now + round(ms * MS)
        while True:
            for spoken in self.said[self._listened :]:
                if spoken.end <= self._now:
                    self._listened += 1
                    if spoken.whole and spoken.clip in clips:
                        return spoken
            if self._now >= end:
                return None
            self._step(end)

    def hear_again(self, spoken):
        """Leave this sentence for the next `listen`."""
        self._listened = self.said.index(spoken)

    def _step(self, end):
        """Go on to the next moment at which anything happens."""
        table, planned = self._table, self._planned
        voice = self.said[-1].end if self.speaking else self._ears.next_start
        times = (end, table.next_deadline(), voice, planned[0][0] if planned else None)
        self._now = now = max(self._now, min(time for time in times if time is not None))
        while planned and planned[0][0] <= now:
            table.feed(heappop(planned)[2])
        table.advance(now)
        if cues := [cue for cue in table.take_cues() if not isinstance(cue, Heard | Amendment)]:
            self._ears.listen(cues, table)
        self._ears.until(now)
