"""How the time to replay a game grows with its presses, natively."""

import time
from random import Random

from benchmarks.rounds import race
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.storage.traces import HEADER
from tests.rig.edges import press, slam

ROUNDS = (200, 2000)
REPEATS = 7
GAME = "# @game players=1+2+3+4 first=1 cards=40\n"


def write_trace(path, rounds):
    """One game in which a card is won before each hat, so that it never ends."""
    random, edges = Random(0), []
    for start in range(10_000, 10_000 + rounds * 7000, 7000):
        knocks = {seat: start + 3000 + at for seat, at in race(random).items()}
        edges += press(random, start, max(knocks, key=knocks.get), 1000) + slam(random, knocks, 100)
    rows = (f"{at:.3f},{seat},{'closed' if closed else 'open'}\n" for at, seat, closed in edges)
    path.write_text(HEADER + GAME + "".join(rows))


def scaling(folder, _):
    seconds = {rounds: [] for rounds in ROUNDS}
    for rounds in ROUNDS:
        write_trace(folder / f"{rounds}.csv", rounds)
    for _ in range(REPEATS):
        for rounds in ROUNDS:
            # The short game is replayed ten times over, so both are as open to interruptions.
            times = max(ROUNDS) // rounds
            start = time.process_time()
            for _ in range(times):
                outcome = replay(read_trace(folder / f"{rounds}.csv"))
            seconds[rounds].append((time.process_time() - start) / times)
            assert len(outcome.game.entries) == 2 * rounds
    return {f"{5 * rounds:,} presses": min(times) for rounds, times in seconds.items()}
