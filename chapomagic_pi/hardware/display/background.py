"""This module runs a slow display in a thread, so that the main loop never waits for a frame."""

from collections.abc import Callable, Sequence
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Lock, Thread

import pygame

from .display import Display


class Background:
    """Wraps a display in a thread of its own, and skips frames if the display falls behind.

    The thread also opens and closes the display, since OpenGL works only in the thread that set it
    up. If `open` fails, the constructor raises its exception.
    """

    def __init__(self, open: Callable[[], Display]) -> None:
        self._lock, self._news, self._closing = Lock(), Event(), False
        self._areas: list[pygame.Rect] = []
        self._outcomes: SimpleQueue[tuple[int, int] | Exception] = SimpleQueue()
        self._thread = Thread(target=self._run, args=[open], name="display", daemon=True)
        self._thread.start()
        if isinstance(opened := self._outcomes.get(), Exception):
            raise opened
        self.size = opened
        self._latest = pygame.Surface(self.size, 0, 32)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        """Copy the changed areas of a frame for the thread to show, and return at once.

        If the display has failed since the last call, its exception is raised here.
        """
        if not self._outcomes.empty() and isinstance(failure := self._outcomes.get(), Exception):
            raise failure
        with self._lock:
            self._areas += [self._latest.blit(frame, area, area) for area in areas]
            if len(self._areas) > 100:
                self._areas = [self._latest.get_rect()]
        self._news.set()

    def close(self) -> None:
        self._closing = True
        self._news.set()
        self._thread.join(5)

    def _run(self, open: Callable[[], Display]) -> None:
        """Open the display, and show the latest frame each time it changes, until we close."""
        try:
            with closing(open()) as display:
                frame = pygame.Surface(display.size, 0, 32)
                self._outcomes.put(display.size)
                while self._news.wait() and not self._closing:
                    self._news.clear()
                    with self._lock:
                        areas = [frame.blit(self._latest, area, area) for area in self._areas]
                        self._areas = []
                    if areas:
                        display.show(frame, areas)
                    if self._closing:  # the wake-up from `close` may have been cleared just now
                        break
        except Exception as error:
            self._outcomes.put(error)
