"""Makes knock rounds on the virtual Pi's wires, and records what was really made."""

from dataclasses import dataclass

from chapomagic_pi.game.entries import SEATS
from tests.rig.edges import slam

GAPS_MS = (1.5, 20)
HELD_MS = 60
BATCH = 200


@dataclass(frozen=True)
class Round:
    first_edge_ns: dict
    slip_ms: float
    is_race: bool

    @property
    def spoiled(self):
        """The injector itself missed, as when the workstation is late to wake the emulator."""
        return self.slip_ms > 2 or (self.is_race and not GAPS_MS[0] <= self.gap_ms <= GAPS_MS[1])

    @property
    def order(self):
        return sorted(self.first_edge_ns, key=self.first_edge_ns.get)

    @property
    def start_ns(self):
        return min(self.first_edge_ns.values())

    @property
    def gap_ms(self):
        before, last = self.order[-2:]
        return (self.first_edge_ns[last] - self.first_edge_ns[before]) / 1e6


def race(random):
    """Seats in any order. The last gap is spread evenly on a log scale, so many are close."""
    low, high = GAPS_MS
    gap = low * (high / low) ** random.random()
    return dict(zip(random.sample(SEATS, 4), (0, 4, 8, 8 + gap), strict=True))


def together(random):
    """All at once. The edges go in pin order, which is how a Pi would take them."""
    return dict.fromkeys(SEATS, 0)


def play_batch(pi, random, plan, count):
    slams, start = [], 20
    for _ in range(count):
        at_ms = {seat: start + at for seat, at in plan(random).items()}
        slams.append(slam(random, at_ms, HELD_MS))
        start = slams[-1][-1][0] + random.uniform(20, 30)
    made = iter(pi.call("inject", [edge for edges in slams for edge in edges]))
    for edges in slams:
        first, late = {}, []
        for (due_ms, seat, _), at_ns in zip(edges, made, strict=False):
            first.setdefault(seat, at_ns)
            if due_ms < edges[0][0] + HELD_MS:
                late.append(at_ns / 1e6 - due_ms)
        yield Round(first, slip_ms=max(late) - min(late), is_race=plan is race)


def play(pi, random, plan, count):
    """Play until `count` rounds are not spoiled."""
    rounds = []
    while missing := count - sum(not knock.spoiled for knock in rounds):
        assert len(rounds) < 4 * count + BATCH, "the workstation is too busy to make exact edges"
        rounds += play_batch(pi, random, plan, min(missing, BATCH))
    return rounds
