"""This module says one sentence at a time on pygame's open mixer, part by part.

Shipped clips are streamed rather than loaded whole. SDL_mixer holds its lock for as long as it
takes to decode a whole file, and on a slow Pi the sound card would run out of samples meanwhile.
"""

import logging
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from threading import Lock

import pygame

from ...audio.clips import SKIPPED, Part
from ...host.speech.sounds import SPEECH_TRACK
from .sdl import as_urgent_as_the_mixer

log = logging.getLogger(__name__)


class Mouth:
    """Plays the parts of one spoken sentence, one after another.

    Any thread may call `hush`. The other methods must all be called from a single thread.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._parts: deque[Part] = deque()
        self._gain = 0.0
        self.busy = False

    def begin(self, parts: Iterable[Part], gain: float) -> None:
        """Take the parts of a new sentence, for `go_on` to play at a gain from 0 to 1."""
        self._parts, self._gain, self.busy = deque(parts), gain, True

    def go_on(self) -> None:
        """Start the sentence's next part if the last has ended. Call this often while `busy`.

        `busy` turns false once every part has ended. A clip that cannot be loaded is skipped.
        """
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
            if parts is self._parts:  # the sentence was not hushed meanwhile
                _start(part, self._gain)

    def hush(self) -> None:
        """Stop speaking at once, and drop the rest of the sentence."""
        with self._lock:
            self._parts, self.busy = deque(), False
            pygame.mixer.music.stop()
            pygame.mixer.Channel(SPEECH_TRACK).stop()


def _start(part: Part, gain: float) -> None:
    if isinstance(part, Path):
        pygame.mixer.music.set_volume(gain)
        with as_urgent_as_the_mixer():  # SDL_mixer sets the decoder up while it holds its lock
            pygame.mixer.music.play()
    else:
        recording = pygame.mixer.Sound(buffer=part)
        recording.set_volume(gain)
        pygame.mixer.Channel(SPEECH_TRACK).play(recording)
