"""How long a press takes to be heard, from its first edge to the first sample of its note."""

from argparse import Namespace
from bisect import bisect
from random import Random
from typing import Any

from benchmarks.clock import never_asleep, slow_down
from benchmarks.contenders import Baseline, Product
from benchmarks.guests import LOOPBACK
from benchmarks.instruments import Sound, Underruns, listening
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.units import MS
from tests.rig.edges import slam
from tests.rig.machine import Machine

HELD_MS = 100
# A note lasts for 160 ms, so each knock comes after the note before it has ended.
GAPS_MS = (300, 450)
# The host has said the verdict after this long. The baseline only has to finish its note.
HOST_MS, BASELINE_MS = 9_000, 500
QUIET = 30 * MS


def delay_ms(edge: int, sounds: list[Sound]) -> float | None:
    """Return the time from an edge to the next sound, or None if the edge did not come in silence.

    A note that is mixed into another sound has no first sample that can be told apart.
    """
    index = bisect(sounds, (edge,))
    if index and sounds[index - 1][1] > edge - QUIET:
        return None
    assert index < len(sounds), "a press made no sound"
    return (sounds[index][0] - edge) / MS


def knock(pi: Machine, random: Random, pause_ms: int) -> list[int]:
    """Make every seat knock for a hat after a pause, and return each knock's first edge."""
    at_ms, at = {}, pause_ms
    for seat in random.sample(SEATS, len(SEATS)):
        at_ms[seat] = at = at + random.uniform(*GAPS_MS)
    edges, first = slam(random, at_ms, HELD_MS), {}
    for (_, seat, _), made in zip(edges, pi.call("inject", edges), strict=True):
        first.setdefault(seat, made)
    return list(first.values())


def heard(pi: Machine, count: int, pause_ms: int) -> dict[str, Any]:
    """Knock until `count` presses have come in silence, and return their delays."""
    random, underruns, delays, left_out = Random(0), Underruns(pi), [], 0
    underruns.take()
    while (missing := count - len(delays)) > 0:
        assert left_out <= count, "the program is hardly ever silent"
        hats = missing // len(SEATS) + 1
        with listening(pi) as sounds:
            edges = [edge for _ in range(hats) for edge in knock(pi, random, pause_ms)]
        found = [delay_ms(edge, sounds) for edge in edges]
        delays += [delay for delay in found if delay is not None]
        left_out += found.count(None)
    return {"delays_ms": delays[:count], "left_out": left_out, "underruns": underruns.take()}


def notes(pi: Machine, options: Namespace, share: float) -> dict[str, Any]:
    """Time our notes and the callback's. The presses for each are this share of the rounds."""
    product, callback = Product(pi), Baseline(pi, "callback")
    count = max(round(options.rounds * share), 1)
    with never_asleep(pi):
        product.start_as_shipped()
        results = {product.name: heard(pi, count, HOST_MS)}
        callback.start(LOOPBACK.name)
        results[callback.name] = heard(pi, count, BASELINE_MS)
        pi.shell(f"systemctl stop {callback.unit}")
    return results | {"slow_down": slow_down(pi)}
