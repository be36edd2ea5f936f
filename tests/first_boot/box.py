"""The virtual Pi with a two-part card, and what a parent would see on its television."""

import re
import time

import pygame

from tests.first_boot.card import Card
from tests.rig.machine import KERNEL_OPTIONS, Machine

# These are in the workstation's seconds.
LONGEST_STAGE, LOOK_EVERY = 2400, 5
# A game that starts before the display's driver looks again 5 s later, which would blur the timing.
EARLY_DISPLAY = "modules_load=bochs"
LASTING_TROUBLES = ("gone wrong", "missing or damaged", "card is full", "slip in the settings")


class Box(Machine):
    def __init__(self, image):
        super().__init__(image)
        self.card = Card(image.disk)
        self.exact_clock = True

    def switch_on(self, exact_clock=True):
        """Presses and timings need the clock that counts instructions, but it slows an install."""
        self.exact_clock = exact_clock
        self.power_on()

    def switch_off(self):
        self.shell("sync")
        self.cut_power()

    def hardware(self):
        parts = super().hardware()
        # A Pi's firmware gives the kernel this file. The last `root=` and `console=` count.
        cmdline = self.card.read("cmdline.txt").strip()
        parts["-append"] = [f"{KERNEL_OPTIONS} {cmdline} console=ttyS0 {EARLY_DISPLAY}"]
        if not self.exact_clock:
            del parts["-icount"]
        return parts

    def words(self):
        """The text on the first console, as one line. There is none once the Pi has stopped."""
        try:
            return " ".join(self.shell("cat /dev/vcs1").split())
        except (AssertionError, ConnectionError):
            self.qemu.wait(LOOK_EVERY)
            return ""

    def photograph(self, name):
        pygame.image.save(self.screen(), self.folder / f"{name}.png")

    def watch(self, done):
        """Look at the television until done(its words), and return all that it has shown."""
        shown, gives_up = [""], time.monotonic() + LONGEST_STAGE
        while not done(shown[-1]):
            assert self.is_on
            assert time.monotonic() < gives_up, shown[-1]
            time.sleep(LOOK_EVERY)
            if (words := self.words()) != shown[-1]:
                shown.append(words)
                print(time.strftime("%X"), words[-300:], flush=True)
                if self.is_on and (step := re.search(r"Step (\d)", words)):
                    self.photograph(f"step-{step[1]}")
            assert not any(trouble in words for trouble in LASTING_TROUBLES), words
        return " | ".join(shown)
