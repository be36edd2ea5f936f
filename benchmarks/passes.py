"""Times the daemon's loop over whole games: `passes.py FOLDER WIDTH HEIGHT GAMES`. Prints JSON.

An earlier release is timed by its own copy of this file.
"""

import json
import resource
import sys
import time
from functools import partial
from pathlib import Path

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.hardware.display import displays
from chapomagic_pi.referee.scenes import Verdict
from chapomagic_pi.settings.options import Options
from tests.mock_pi import MockPi, ScriptedButtons

MS = 1_000_000
CONFIRMATION, LONGEST_BOUNCE = 3 * MS, 10 * MS


class LiveButtons(ScriptedButtons):
    """The clock is this thread's CPU time, and a sleep only moves it on.

    Edges keep their own times when the daemon is busy, as the kernel's do.
    """

    def __init__(self, pins):
        self.offset = -time.thread_time_ns()
        super().__init__(pins)

    def now(self):
        return time.thread_time_ns() + self.offset

    def _collect(self, now):
        self.drive(now)
        super()._collect(now)

    def _sleep(self, length):
        now = self.now()
        self.offset += max(self.next_edge_or(now + length) - now, 0)


def display(folder, width, height):
    """The product's own 32-bit framebuffer, on a file."""
    sysfs = folder / "sys/fb1"
    sysfs.mkdir(parents=True, exist_ok=True)
    facts = {"virtual_size": f"{width},{height}", "bits_per_pixel": 32, "stride": 4 * width}
    for name, value in facts.items():
        (sysfs / name).write_text(str(value))
    (folder / "fb1").write_bytes(b"")
    displays.Framebuffer = partial(displays.Framebuffer, sysfs=sysfs.parent)
    return displays.open_display(str(folder / "fb1"), 0)


def settled(verdict, edges):
    """When the round's last contact stopped bouncing, which is when its 3 ms begin."""
    knock = verdict.knock
    first = verdict.since - knock.after[-1]
    starts = {seat: first + after for seat, after in zip(knock.order, knock.after, strict=True)}
    return max(edge.at for edge in edges if 0 <= edge.at - starts[edge.seat] < LONGEST_BOUNCE)


def play(folder, size, seed):
    options = Options(offer_practice=False)  # the simulated family knows the game
    pi, edges = MockPi(folder / f"{seed}", options, wires=LiveButtons), simulate(seed).edges
    pi.panel, clock = display(folder, *size), pi.buttons
    step, show = pi.daemon.step, pi.panel.show
    passes, shown, frames = [], {}, []

    def timed_show(frame, areas):
        show(frame, areas)
        frames.append(clock.now())

    def timed_step():
        began = clock.now()
        due = step()
        ended, view = clock.now(), pi.table.view()
        passes.append(ended - began)
        scene = view.scene
        if frames and isinstance(scene, Verdict) and len(scene.knock.order) == len(view.players):
            shown.setdefault(scene, frames[0])
        frames.clear()
        clock.offset -= clock.now() - ended  # the stopwatch's own time
        return due

    pi.panel.show, pi.daemon.step = timed_show, timed_step
    pi.daemon._speaker.play = lambda sound, volume: None
    pi.run(edges, then_ms=8_000)
    pi.switch_off()
    verdicts = [at - settled(verdict, edges) - CONFIRMATION for verdict, at in shown.items()]
    # The first pass opens the display, and is part of the start-up.
    found = {"longest": [max(passes[1:])], "verdicts": verdicts}
    found = {name: [time / MS for time in values] for name, values in found.items()}
    return found | {"mib": [resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]}


if __name__ == "__main__":
    width, height, count = map(int, sys.argv[2:])
    games = [play(Path(sys.argv[1]), (width, height), seed) for seed in range(count)]
    found = {name: [value for game in games for value in game[name]] for name in games[0]}
    print(json.dumps(found))
