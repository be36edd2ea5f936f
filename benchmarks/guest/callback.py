"""Baseline: gpiozero Buttons with `bounce_time`, and a clock read in `when_pressed`.

It prints each press's seat and time, and draws only once a round is over. If a sound card is
named as its argument, it also plays a note for each press.
"""

import queue
import sys
import time
from collections import Counter

from gpiozero import Button

from benchmarks.guest.chimes import Chimes
from benchmarks.guest.panel import Panel
from benchmarks.guest.pins import Header
from tests.rig.guest.wires import BUTTONS


def main():
    panel, header, losses = Panel(), Header(edges=True), Counter()
    knocks, rounds, chimes = {}, queue.SimpleQueue(), Chimes(*sys.argv[1:])
    seats = {
        Button(pin, bounce_time=0.015, pin_factory=header): seat for seat, pin in BUTTONS.items()
    }

    def pressed(button):
        now = time.monotonic_ns()
        chimes.play(seats[button])
        knocks[seats[button]] = now
        if len(knocks) == len(seats):
            rounds.put(dict(knocks))
            knocks.clear()

    for button in seats:
        button.when_pressed = pressed
    print("ready", flush=True)
    while True:
        panel.show(losses)
        times = rounds.get()
        losses[max(times, key=times.get)] += 1
        print("\n".join(f"{seat} {at}" for seat, at in times.items()), flush=True)


if __name__ == "__main__":
    main()
