"""The table's verbs, with what tests need on top."""

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import Knock
from chapomagic_pi.host.cues import Said
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.settings.memory import Memory
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS

STAR, MOON, HEART, DIAMOND = 1, 2, 3, 4
SCORINGS = ("hold", "touch", "off")


def scratch(ms):
    """Return edge times for so many ms, too close together to settle. The last edge closes."""
    return [ms * n / 200 for n in range(201)]


class Players(Hands):
    def __init__(self, touch_screen=False, equipment=None, past=None, **options):
        memory = Memory(**{key: options.pop(key) for key in vars(Memory()) if key in options})
        equipment = equipment or Equipment(bool(touch_screen))
        super().__init__(Options(**options), equipment, past, memory=memory)

    def edges(self, seat, *times, closed=True):
        """Edges so many ms from now, each the reverse of the last. The clock does not move."""
        for number, time in enumerate(times):
            self.plan(Edge(self.now + round(time * MS), seat, closed != number % 2))
        return self

    def race(self, *seats, apart=20):
        for seat in seats:
            self.slam(seat).wait(apart)
        return self.wait(3_100)

    def settle(self):
        return self.wait(12_000)

    def cues(self, kind):
        return [cue for cue in self.table.take_cues() if isinstance(cue, kind)]

    def utterances(self):
        """What the modes have had the host say since the cues were last taken."""
        return [utterance for cue in self.cues(Said) for utterance in cue.utterances]

    def lines(self):
        return [utterance.line for utterance in self.utterances()]

    @property
    def scene(self):
        return self.view.scene

    @property
    def scores(self):
        return self.view.scores

    @property
    def entries(self):
        return self.table.game.entries

    @property
    def knocks(self):
        """Each as (hat, order, at fault)."""
        return [(e.hat, e.order, e.at_fault) for e in self.entries if isinstance(e, Knock)]
