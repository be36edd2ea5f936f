"""Presses with no plan."""

from random import Random

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.referee.inputs import CardPress, Edge, Loss, Unplugged
from chapomagic_pi.units import MS
from tests.rig.edges import press


def mash(seed, seconds):
    """Spells with one hand or several, of slaps, holds and leans, on switches that bounce."""
    random, edges, start = Random(seed), [], 0
    while start < seconds * 1_000:
        end, last = start + random.uniform(2_000, 20_000), start
        for seat in random.sample(SEATS, random.choice([1, 1, 1, 1, 2, 4])):
            at = start + random.uniform(0, 300)
            while at < end:
                held = random.choice([1, *[60] * 7, 200, 900, 900, 900, 2_500, 3_500, 4_500, 6_000])
                edges += press(random, at, seat, held * random.uniform(0.85, 1.15) + 3)
                at = edges[-1][0] + random.choice([10, 100, 500, 500, 1_500]) * random.uniform(1, 2)
            last = max(last, at)
        start = last
    return [Edge(round(at * MS), seat, closed) for at, seat, closed in sorted(edges)]


def meddle(seed, seconds):
    """Card buttons are pressed, and now and then a plug is pulled out and pushed in again."""
    random, inputs, at = Random(seed), [], 0
    while (at := at + random.randint(100, 15_000) * MS) < seconds * 1_000 * MS:
        seat, back = random.choice(SEATS), at + random.randint(50, 6_000) * MS
        pulled = random.random() < 0.2
        inputs += [Unplugged(at, seat), Loss(back, seat, back)] if pulled else [CardPress(at, seat)]
    return sorted(inputs, key=lambda heard: heard.at)


def smear(seed, seconds):
    """Fingers anywhere on the glass."""
    random, taps, at = Random(seed), [], 0
    while (
        at := at + random.choice([150, 400, 1_000, 9_000]) * random.uniform(1, 2)
    ) < seconds * 1e3:
        taps.append(Tap(round(at * MS), random.random(), random.random()))
    return taps
