"""The sound card. A thread opens it, since it can be slow, late or absent, and then speaks.

Tunes are started by the caller, so that they never wait for a clip to load.
"""

import glob
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import Condition, Thread

import pygame

from ..audio.clips import Clips, open_mixer
from ..audio.sounds import GAINS, SPEECH_TRACK, TRACKS, Hush, Play, Sound, Speak
from ..audio.tunes import TUNES, Tune, samples
from ..storage.settings import SoundSettings
from ..units import SECOND

log = logging.getLogger(__name__)
RETRY_SECONDS = 10
STALE_SECONDS = 20  # what could not be said by then is no longer news


def sound_cards() -> list[str]:
    return sorted(glob.glob("/dev/snd/pcm*p"))


class Speaker:
    def __init__(
        self, settings: SoundSettings, *, alsa: bool, recordings: Path | None = None
    ) -> None:
        self._settings, self._alsa, self._recordings = settings, alsa, recordings
        self._tunes: dict[Tune, pygame.mixer.Sound] = {}
        self._news = Condition()
        self._to_say: deque[tuple[float, Speak, int]] = deque(maxlen=20)
        self._free_at = 0.0  # when the sentence that is being said ends
        self._closing = False
        self._thread: Thread | None = None
        self.missing = False  # looked for, and not found

    @property
    def silent(self) -> bool:
        return self.missing or not self._settings.enabled

    def start(self, on_change: Callable[[], None]) -> None:
        if self._settings.enabled:
            self._thread = Thread(target=self._run, args=[on_change], name="speaker", daemon=True)
            self._thread.start()

    def play(self, sound: Sound, volume: int) -> None:
        with self._news:
            match sound:
                case Play(track, tune) if volume and self._tunes:
                    _start(track, self._tunes[tune], volume)
                case Speak() if volume:
                    self._to_say.append((time.monotonic() + sound.delay / SECOND, sound, volume))
                    self._news.notify()
                case Hush():
                    self._to_say.clear()
                    self._free_at = 0
                    if self._tunes:
                        pygame.mixer.Channel(SPEECH_TRACK).stop()

    def close(self) -> None:
        with self._news:
            self._closing = True
            self._news.notify()
        if self._thread:
            self._thread.join(2)
        if self._tunes:
            self._tunes = {}
            pygame.mixer.quit()

    def open(self) -> None:
        if self._alsa:
            # SDL would try PulseAudio first, and ALSA fills the log if there is no card.
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
            if not sound_cards():
                raise pygame.error("there is no sound card")
        if self._settings.device:
            os.environ["AUDIODEV"] = self._settings.device
        open_mixer()
        pygame.mixer.set_num_channels(TRACKS)
        self._tunes = {tune: pygame.mixer.Sound(buffer=samples(tune)) for tune in TUNES}

    def _run(self, on_change: Callable[[], None]) -> None:
        seen = None
        for look in count():
            # ALSA prints every failure, so a card that has failed is tried less and less often.
            cards = sound_cards()
            if cards != seen or (cards and look.bit_count() == 1):
                self._try(on_change)
            seen = cards
            if not self.missing:
                break
            with self._news:
                if self._news.wait_for(lambda: self._closing, RETRY_SECONDS):
                    return
        clips = Clips(self._recordings)
        while not self._closing:
            self._speak(clips)

    def _speak(self, clips: Clips) -> None:
        with self._news:
            if not self._to_say:
                self._news.wait_for(lambda: self._to_say or self._closing)
                return
            due, speech, volume = first = self._to_say[0]
            if (wait := max(due, self._free_at) - time.monotonic()) > 0:
                self._news.wait(wait)
                return
        clip = clips.load(speech)
        with self._news:
            if self._to_say and self._to_say[0] is first:  # it was not hushed meanwhile
                self._to_say.popleft()
                if time.monotonic() < due + STALE_SECONDS:
                    _start(SPEECH_TRACK, clip, volume)
                    self._free_at = time.monotonic() + clip.get_length()

    def _try(self, on_change: Callable[[], None]) -> None:
        was_missing = self.missing
        try:
            self.open()
            log.info("sound is on")
        except (pygame.error, NotImplementedError) as error:
            if not was_missing:
                log.warning("no sound (%s); playing on, and still looking", error)
        self.missing = not self._tunes
        if self.missing != was_missing:
            on_change()


def _start(track: int, sound: pygame.mixer.Sound, volume: int) -> None:
    sound.set_volume(GAINS[volume])
    pygame.mixer.Channel(track).play(sound)
