"""The spoken clips: those that ship in `voices/`, and a family's own recordings."""

import logging
from pathlib import Path

import pygame

from ..labelled import Saying
from ..words.lines import Line
from .decoding import BUFFER, open_mixer
from .recordings import Recordings
from .sounds import Speak
from .tunes import RATE

__all__ = ["BUFFER", "RATE", "VOICES", "Clips", "open_mixer"]
log = logging.getLogger(__name__)
VOICES = Path(__file__).with_name("voices")


class Clips:
    """Loading needs the mixer to be open. No shipped clip is kept: it loads in a moment."""

    def __init__(self, recordings: Path | None) -> None:
        self.own = Recordings(recordings)

    def load(self, speech: Speak) -> pygame.mixer.Sound:
        pcm = self.own.take(speech.sentence.name) or b"".join(
            self.own.take(line.clip) or _shipped(line, speech).get_raw()
            for line in speech.sentence.parts
        )
        return pygame.mixer.Sound(buffer=pcm)


def _shipped(line: Line | Saying, speech: Speak) -> pygame.mixer.Sound:
    path = VOICES / speech.language / f"{line.clip}-{speech.take % len(line.wordings) + 1}.ogg"
    try:
        return pygame.mixer.Sound(str(path))
    except (OSError, pygame.error) as error:
        log.warning("the clip %s is skipped: %s", path, error)
        return pygame.mixer.Sound(buffer=bytes(2))
