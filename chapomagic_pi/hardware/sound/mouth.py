"""Says one sentence at a time on the open mixer, part by part.

Shipped clips are streamed. SDL_mixer holds its lock for as long as it takes to decode a whole
file, and on a slow Pi the card would run dry meanwhile.
"""

import logging
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from threading import Lock

import pygame

from ...audio.clips import SKIPPED, Part
from ...host.speech.sounds import SPEECH_TRACK

log = logging.getLogger(__name__)


class Mouth:
    """Any thread may hush it. The rest is for one thread."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._parts: deque[Part] = deque()
        self._gain = 0.0
        self.busy = False

    def begin(self, parts: Iterable[Part], gain: float) -> None:
        self._parts, self._gain, self.busy = deque(parts), gain, True

    def go_on(self) -> None:
        """Start the next part if the last has ended. Call it often while `busy`."""
        parts = self._parts
        if pygame.mixer.music.get_busy() or pygame.mixer.Channel(SPEECH_TRACK).get_busy():
            return
        if not parts:
            self.busy = False
            return
        part = parts.popleft()
        if isinstance(part, Path):
            try:
                pygame.mixer.music.load(part)
            except (OSError, pygame.error) as error:
                log.warning(SKIPPED, part, error)
                return
        with self._lock:
            if parts is self._parts:  # it was not hushed meanwhile
                _start(part, self._gain)

    def hush(self) -> None:
        with self._lock:
            self._parts, self.busy = deque(), False
            pygame.mixer.music.stop()
            pygame.mixer.Channel(SPEECH_TRACK).stop()


def _start(part: Part, gain: float) -> None:
    if isinstance(part, Path):
        pygame.mixer.music.set_volume(gain)
        pygame.mixer.music.play()
    else:
        recording = pygame.mixer.Sound(buffer=part)
        recording.set_volume(gain)
        pygame.mixer.Channel(SPEECH_TRACK).play(recording)
