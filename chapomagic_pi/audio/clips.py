"""The spoken clips: those that ship in `voices/`, and a family's own recordings."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from ..host.speech.sounds import Speak
from ..labelled import Line
from .bell import RATE
from .lengths import VOICES
from .recordings import Recordings

log = logging.getLogger(__name__)
# Samples, which take 11.6 ms to play. SDL keeps two such buffers queued while it holds a third.
# A card that needs longer ones gets them: the jack's driver takes no less than 1,024 bytes.
BUFFER = 256
SKIPPED = "the clip %s is skipped: %s"

Part = Path | bytes  # a shipped clip, or the samples of a family's recording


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
    def __init__(self, own: Recordings | None) -> None:
        self.own = own or Recordings(None)

    def parts(self, speech: Speak) -> list[Part]:
        if whole := self.own.take(speech.utterance.name):
            return [whole]
        return [
            self.own.take(line.clip) or VOICES / speech.language / f"{_clip_name(line, speech)}.ogg"
            for line in speech.utterance.parts
        ]

    def load(self, speech: Speak) -> pygame.mixer.Sound:
        """All of it at once. The mixer must be open, and plays nothing meanwhile."""
        return pygame.mixer.Sound(buffer=b"".join(map(_samples, self.parts(speech))))


def log_said(speech: Speak) -> None:
    """A parent learns from this which recording to make."""
    names = (_clip_name(line, speech) for line in speech.utterance.parts)
    log.debug("said %s: %s", speech.language, " ".join(names))


def _clip_name(line: Line, speech: Speak) -> str:
    return f"{line.clip}-{speech.take % len(line.wordings) + 1}"


def _samples(part: Part) -> bytes:
    try:
        return pygame.mixer.Sound(str(part)).get_raw() if isinstance(part, Path) else part
    except (OSError, pygame.error) as error:
        log.warning(SKIPPED, part, error)
        return bytes(2)
