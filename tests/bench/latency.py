"""From the last press to the verdict's frame, natively, in simulated families' games."""

import time
from statistics import median

import pygame

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.hardware.buttons import Buttons
from chapomagic_pi.hardware.framebuffer import Framebuffer
from chapomagic_pi.table.view import Verdict
from chapomagic_pi.units import MS
from tests.device.mock_pi import MockPi, ScriptedButtons

SIZE = (480, 320)
GAMES = 60
LONGEST_BOUNCE = 10 * MS


class LiveButtons(ScriptedButtons):
    """On the real clock, less the sleeps in which no press is waiting to be confirmed.

    Edges keep their own times when the daemon is busy, as the kernel's do.
    """

    def __init__(self, pins):
        self.offset, self.table = -time.monotonic_ns(), None
        super().__init__(pins)

    def now(self):
        return time.monotonic_ns() + self.offset

    def _collect(self, now):
        self.drive(now)
        super()._collect(now)

    def _sleep(self, length):
        now = self.now()
        length = max(self.next_edge_or(now + length) - now, 0)
        if self.table.confirming:
            Buttons._sleep(self, length)
        else:
            self.offset += length


def spi_panel(folder):
    """The product's own 16-bit framebuffer, on a file."""
    sysfs = folder / "sys/fb1"
    sysfs.mkdir(parents=True, exist_ok=True)
    facts = {"virtual_size": "{},{}".format(*SIZE), "bits_per_pixel": 16, "stride": 2 * SIZE[0]}
    for name, value in facts.items():
        (sysfs / name).write_text(str(value))
    (folder / "fb1").touch()
    return Framebuffer(str(folder / "fb1"), sysfs.parent)


def settled(verdict, edges):
    """When the round's last contact stopped bouncing, which is when its 3 ms begin."""
    knock = verdict.knock
    first = verdict.since - knock.after[-1]
    starts = {seat: first + after for seat, after in zip(knock.order, knock.after, strict=True)}
    return max(edge.at for edge in edges if 0 <= edge.at - starts[edge.seat] < LONGEST_BOUNCE)


def play(folder, seed):
    pi, edges, shown = MockPi(folder / f"{seed}", wires=LiveButtons), simulate(seed).edges, {}
    pi.buttons.table, pi.panel = pi.table, spi_panel(folder)
    show = pi.panel.show

    def timed(frame, areas):
        show(frame, areas)
        now, scene = pi.buttons.now(), pi.scene
        if isinstance(scene, Verdict) and scene.knock.hat:
            shown.setdefault(scene, now)

    pi.panel.show = timed
    pi.run(edges)
    pi.switch_off()
    return [(at - settled(verdict, edges)) / MS for verdict, at in shown.items()]


def bare_pass():
    frame, panel, times = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 16), []
    for shade in range(200):
        start = time.perf_counter_ns()
        frame.fill((shade, 20, 50))
        panel.blit(frame, (0, 0))
        times.append((time.perf_counter_ns() - start) / MS)
    return median(times)


def latency(folder, _):
    verdicts = [ms for seed in range(GAMES) for ms in play(folder, seed)]
    return {"verdicts_ms": verdicts, "bare_pass_ms": bare_pass()}
