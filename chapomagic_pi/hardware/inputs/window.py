"""This module reads a desktop window's events.

The events have no file that `select` could wait on, so the main loop sleeps inside SDL instead.
"""

import time
from collections.abc import Iterable
from contextlib import suppress

import pygame

from ...referee.inputs import Input
from ...units import MS
from .controls import Controls
from .source import Source, Tap

LONGEST_SLEEP = 250  # milliseconds; it is short because Python sees no signal while SDL waits


class Window(Source):
    """Reads a desktop window's events, and ends the program when it is closed or Escape is hit."""

    def __init__(self) -> None:
        self._woken_by: list[pygame.event.Event] = []
        pygame.key.stop_text_input()  # or a held key raises the system's accent picker

    def sleep(self, length: int) -> None:
        """Wait for a window event, for at most `length` nanoseconds or `LONGEST_SLEEP`."""
        if length:
            self._woken_by = [pygame.event.wait(min(-(-length // MS), LONGEST_SLEEP))]

    def collect(self, now: int) -> Iterable[Input | Tap]:
        events, self._woken_by = self._woken_by + pygame.event.get(), []
        for event in events:
            escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            if event.type == pygame.QUIT or escape:
                self.finished = True
            elif event.type == pygame.WINDOWEXPOSED:
                pygame.display.flip()
        return self.inputs_in(events, now)

    def inputs_in(self, events: list[pygame.event.Event], now: int) -> Iterable[Input | Tap]:
        """Return the game's inputs among these window events. Only a subclass finds any."""
        return ()


class WindowControls(Controls):
    """Merges the inputs of a desktop window and other sources, and sleeps on the window.

    A sleep lasts for at most `LONGEST_SLEEP`, and the other sources' files do not end it early.
    """

    def __init__(self, window: Window, *others: Source) -> None:
        super().__init__(window, *others)
        self._window = window

    def now(self) -> int:
        """Return the time in nanoseconds, by the performance counter.

        The monotonic clock is too coarse on Windows before Python 3.13, where it ticks every 15.6
        ms.
        """
        return time.perf_counter_ns()

    def wake(self) -> None:
        with suppress(pygame.error):
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))

    def _sleep(self, length: int) -> None:
        self._window.sleep(length)
