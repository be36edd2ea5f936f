"""Baseline: a pygame loop that reads the buttons and redraws, 60 times a second.

It prints each press's seat and time. A frame outlasts any bounce, so it needs no debouncing.
If a sound card is named as its argument, it also plays a note for each press.
"""

import sys
import time
from collections import Counter

import pygame
from gpiozero import Button

from benchmarks.guest.chimes import Chimes
from benchmarks.guest.panel import Panel
from benchmarks.guest.pins import Header
from tests.rig.guest.wires import BUTTONS


def main():
    panel, header, losses = Panel(), Header(edges=False), Counter()
    buttons = {seat: Button(pin, pin_factory=header) for seat, pin in BUTTONS.items()}
    clock, were_down, knocked = pygame.time.Clock(), [], set()
    chimes = Chimes(*sys.argv[1:])
    print("ready", flush=True)
    while True:
        now = time.monotonic_ns()
        down = [seat for seat, button in buttons.items() if button.is_pressed]
        for seat in down:
            if seat not in were_down:
                chimes.play(seat)
                print(seat, now, flush=True)
                knocked.add(seat)
                if len(knocked) == len(buttons):
                    losses[seat] += 1
                    knocked.clear()
        were_down = down
        panel.show(losses)
        clock.tick(60)


if __name__ == "__main__":
    main()
