"""The spoken clips: those that ship in `voices/`, and a family's own recordings."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from ..labelled import Saying
from ..words.lines import Line
from .lengths import VOICES
from .recordings import Recordings
from .sounds import Speak
from .tunes import RATE

log = logging.getLogger(__name__)
# Samples, which take 11.6 ms to play. SDL keeps two such buffers queued while it holds a third.
# A card that needs longer ones gets them: the jack's driver takes no less than 1,024 bytes.
BUFFER = 256


def open_mixer() -> None:
    """SDL converts every clip to this format as it loads it."""
    pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)


@contextmanager
def any_mixer() -> Iterator[None]:
    """The one that is open, or else one that needs no sound card."""
    if pygame.mixer.get_init():
        yield
        return
    driver = os.environ.get("SDL_AUDIODRIVER")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    try:
        open_mixer()
        yield
    finally:
        pygame.mixer.quit()
        del os.environ["SDL_AUDIODRIVER"]
        if driver is not None:
            os.environ["SDL_AUDIODRIVER"] = driver


class Clips:
    """Loading needs the mixer to be open. No shipped clip is kept: it loads in a moment."""

    def __init__(self, own: Recordings | None) -> None:
        self.own = own or Recordings(None)

    def load(self, speech: Speak) -> pygame.mixer.Sound:
        pcm = self.own.take(speech.sentence.name) or b"".join(
            self.own.take(line.clip) or _shipped(line, speech).get_raw()
            for line in speech.sentence.parts
        )
        return pygame.mixer.Sound(buffer=pcm)


def log_said(speech: Speak) -> None:
    """A parent learns from this which recording to make."""
    names = (_clip_name(line, speech) for line in speech.sentence.parts)
    log.debug("said %s: %s", speech.language, " ".join(names))


def _clip_name(line: Line | Saying, speech: Speak) -> str:
    return f"{line.clip}-{speech.take % len(line.wordings) + 1}"


def _shipped(line: Line | Saying, speech: Speak) -> pygame.mixer.Sound:
    path = VOICES / speech.language / f"{_clip_name(line, speech)}.ogg"
    try:
        return pygame.mixer.Sound(str(path))
    except (OSError, pygame.error) as error:
        log.warning("the clip %s is skipped: %s", path, error)
        return pygame.mixer.Sound(buffer=bytes(2))
