"""This module finds the sound for each spoken sentence.

A family's own recording is used if there is one, and otherwise a clip that ships in `voices/`.
"""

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
# A buffer has this many samples, and lasts 11.6 ms. SDL keeps two queued while it holds a third.
# A card that needs longer buffers gets them. Shorter ones ran out even while the box was idle.
BUFFER = 256
SKIPPED = "the clip %s is skipped: %s"

Part = Path | bytes  # a shipped clip, or the samples of a family's recording


def open_mixer() -> None:
    """Open pygame's mixer for mono 16-bit sound at `RATE`, to which SDL converts every clip."""
    pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)


@contextmanager
def any_mixer() -> Iterator[None]:
    """Make sure that pygame's mixer is open inside the `with` block.

    If the mixer is not open already, it is opened without a sound card, and closed afterwards.
    """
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
    """Chooses the sound for each sentence, preferring the family's `own` recordings.

    If `own` is None, only the shipped clips are used.
    """

    def __init__(self, own: Recordings | None) -> None:
        self.own = own or Recordings(None)

    def parts(self, speech: Speak) -> list[Part]:
        """Return the clips and recordings to play, in order, to say this sentence.

        A shipped clip is given as its path, and a family's recording as its samples.
        """
        if whole := self.own.take(speech.utterance.name):
            return [whole]
        return [
            self.own.take(line.clip) or VOICES / speech.language / f"{_clip_name(line, speech)}.ogg"
            for line in speech.utterance.parts
        ]


def joined(*parts: Part) -> bytes:
    """Return the samples of these clips and recordings, end to end. The mixer must be open."""
    return b"".join(map(_samples, parts))


def log_said(speech: Speak) -> None:
    """Log the names of a sentence's clips, from which a parent learns which recordings to make."""
    names = (_clip_name(line, speech) for line in speech.utterance.parts)
    log.debug("said %s: %s", speech.language, " ".join(names))


def _clip_name(line: Line, speech: Speak) -> str:
    """Return the name of the clip with this turn's wording of a line, such as `deal-2`."""
    return f"{line.clip}-{speech.take % len(line.wordings) + 1}"


def _samples(part: Part) -> bytes:
    """Return the samples of a clip or recording, or one silent sample if it cannot be read."""
    try:
        return pygame.mixer.Sound(str(part)).get_raw() if isinstance(part, Path) else part
    except (OSError, pygame.error) as error:
        log.warning(SKIPPED, part, error)
        return bytes(2)
