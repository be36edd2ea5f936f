"""The sound card, opened on a thread of its own because it can be slow, late or absent."""

import glob
import logging
import os
from collections.abc import Callable
from itertools import count
from threading import Event, Thread

import pygame

from ..audio.tunes import RATE, TUNES, Tune, samples
from ..storage.settings import SoundSettings

log = logging.getLogger(__name__)
RETRY_SECONDS = 10
GAINS = (0.0, 0.2, 0.5, 1.0)


def sound_cards() -> list[str]:
    return sorted(glob.glob("/dev/snd/pcm*p"))


class Speaker:
    def __init__(self, settings: SoundSettings, *, alsa: bool) -> None:
        self._settings, self._alsa = settings, alsa
        self._sounds: dict[Tune, pygame.mixer.Sound] = {}
        self._closing = Event()
        self._thread: Thread | None = None
        self.missing = False  # looked for, and not found

    @property
    def silent(self) -> bool:
        return self.missing or not self._settings.enabled

    def start(self, on_change: Callable[[], None]) -> None:
        if self._settings.enabled:
            self._thread = Thread(target=self._run, args=[on_change], name="speaker", daemon=True)
            self._thread.start()

    def play(self, sound: Tune, volume: int) -> None:
        if volume and (loaded := self._sounds.get(sound)):
            loaded.set_volume(GAINS[volume])
            loaded.play()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(2)
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def open(self) -> None:
        if self._alsa:
            # SDL would try PulseAudio first, and ALSA fills the log if there is no card.
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
            if not sound_cards():
                raise pygame.error("there is no sound card")
        if self._settings.device:
            os.environ["AUDIODEV"] = self._settings.device
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        self._sounds = {sound: pygame.mixer.Sound(buffer=samples(sound)) for sound in TUNES}

    def _run(self, on_change: Callable[[], None]) -> None:
        seen = None
        for look in count():
            # ALSA prints every failure, so a card that has failed is tried less and less often.
            cards = sound_cards()
            if cards != seen or (cards and look.bit_count() == 1):
                self._try(on_change)
            seen = cards
            if not self.missing or self._closing.wait(RETRY_SECONDS):
                return

    def _try(self, on_change: Callable[[], None]) -> None:
        was_missing = self.missing
        try:
            self.open()
            log.info("sound is on")
        except (pygame.error, NotImplementedError) as error:
            if not was_missing:
                log.warning("no sound (%s); playing on, and still looking", error)
        self.missing = not self._sounds
        if self.missing != was_missing:
            on_change()
