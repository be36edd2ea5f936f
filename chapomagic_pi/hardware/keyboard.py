"""Four keys as the buttons, in a desktop window."""

from contextlib import suppress

import pygame

from ..game.entries import SEATS, Seat
from ..table.inputs import Edge
from ..units import MS
from .controls import Controls

KEYS = ("S", "F", "J", "L")  # far apart, and in the same places on French and German keyboards
SHORTEST_PRESS = 20 * MS
LONGEST_SLEEP = 250  # ms; Python sees no signal while SDL waits


class WindowControls(Controls):
    """Sleeps on the window's events. Closing it, or Escape, finishes."""

    def __init__(self) -> None:
        super().__init__()
        self._woken_by: list[pygame.event.Event] = []

    def wake(self) -> None:
        with suppress(pygame.error):
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))

    def _sleep(self, length: int) -> None:
        if length:
            self._woken_by = [pygame.event.wait(min(-(-length // MS), LONGEST_SLEEP))]

    def _collect(self, now: int) -> None:
        events, self._woken_by = self._woken_by + pygame.event.get(), []
        for event in events:
            key = event.key if event.type in (pygame.KEYDOWN, pygame.KEYUP) else None
            if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                self.finished = True
            elif event.type == pygame.WINDOWEXPOSED:
                pygame.display.flip()
            elif key is not None:
                self._key(key, event.type == pygame.KEYDOWN, now)

    def _key(self, key: int, down: bool, now: int) -> None:
        pass


class Keyboard(WindowControls):
    """Keys have no timestamps, so those that arrive together share one, and are a dead heat."""

    keys = KEYS

    def __init__(self) -> None:
        super().__init__()
        self._seats = {ord(key.lower()): seat for key, seat in zip(KEYS, SEATS, strict=True)}
        self._not_before: dict[Seat, int] = {}

    def _key(self, key: int, down: bool, now: int) -> None:
        if seat := self._seats.get(key):
            # A press that arrives with its own release must not look like a stray pulse.
            at = max(now, self._not_before.get(seat, now))
            self._not_before[seat] = at + SHORTEST_PRESS * down
            self._inbox.append(Edge(at, seat, down))
