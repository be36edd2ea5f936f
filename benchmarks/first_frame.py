"""Starts a program on the workstation, and prints its CPU seconds so far at each first frame.

The bare script has one. Ours has the rabbit, and then the table, when it is ready to play.

`python -m benchmarks.first_frame bare|ours FOLDER`, in a folder that start_up.py has prepared.
This module imports little, since its own imports would count for both sides.
"""

import os
import sys
import time
from functools import partial
from pathlib import Path


def stop_the_clock():
    print(time.process_time(), flush=True)
    os._exit(0)


def bare(folder):
    from benchmarks.guest.bare import Panel

    Panel(folder / "fb0", folder / "sys/fb0").show({})
    stop_the_clock()


class OpenLine:
    """In place of the kernel's GPIO line: a button that nobody presses."""

    def __init__(self, level, *_):
        self.level, (self.fd, _) = level, os.pipe()

    def get_value(self, _):
        return self.level

    def set_value(self, *_):
        pass

    def release(self):
        pass


def stand_in_for_the_chip():
    import gpiod

    from chapomagic_pi.hardware.inputs import gpiod_pins

    gpiod_pins.find_chip = lambda: "no chip"
    gpiod.request_lines = partial(OpenLine, gpiod.line.Value.ACTIVE)


def ours(folder):
    """The real `run` command, but for the console, the chip and a framebuffer that is a file."""
    from chapomagic_pi.commands import cli

    cli._import_pygame_alone()  # as `run` would, had the imports below not come first
    from chapomagic_pi.hardware.display import console, displays

    class Framebuffer(displays.Framebuffer):
        shown = False

        def show(self, frame, areas):
            super().show(frame, areas)
            if self.shown:
                stop_the_clock()
            self.shown = True
            print(time.process_time())
            stand_in_for_the_chip()  # only now, since `run` imports these after the rabbit

    displays.Framebuffer = partial(Framebuffer, sysfs=folder / "sys")
    displays.candidates = lambda _: [str(folder / "fb0")]
    console.own_console = lambda: "tty1"
    sys.exit(cli.main(["run", f"--settings={folder}/settings.toml", f"--state={folder}/state"]))


if __name__ == "__main__":
    {"bare": bare, "ours": ours}[sys.argv[1]](Path(sys.argv[2]))
