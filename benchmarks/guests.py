"""The virtual Pis on which the benchmark's parts run, and their sound cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tests.rig import image
from tests.rig.machine import Machine


class Card(NamedTuple):
    """One of the kernel's virtual sound cards."""

    name: str
    module: str
    options: str = ""

    def plug_into(self, pi: Machine) -> None:
        pi.shell(f"modprobe {self.module} id={self.name} {self.options} && udevadm settle")


DUMMY = Card("Dummy", "snd-dummy")
LOOPBACK = Card("Loopback", "snd-aloop")
# This model takes only stereo at 48 kHz, so ALSA must convert our sound, as it must for HDMI.
HDMI = Card("vc4hdmi", "snd-dummy", "model=ac97")


class Guest(NamedTuple):
    """A kind of virtual Pi. An instruction takes 2 to the power of `shift` nanoseconds."""

    size: tuple[int, int]
    shift: int
    card: Card
    touch: bool

    @contextmanager
    def booted(self, flashed: image.Image, disk: Path) -> Iterator[Machine]:
        """Boot such a Pi from a fresh copy of the flashed image, and delete the copy afterwards."""
        image.copy(flashed.disk, disk)
        pi = Machine(replace(flashed, disk=disk), self.size, self.shift)
        try:
            pi.power_on()
            if self.touch:
                pi.call("plug_in_touch")
            self.card.plug_into(pi)
            yield pi
        finally:
            pi.cut_power()
            disk.unlink()


USUAL = Guest((480, 320), shift=1, card=DUMMY, touch=True)
# This stands for a Pi Zero 2 W on a television.
SLOW = Guest((1280, 720), shift=2, card=HDMI, touch=False)
