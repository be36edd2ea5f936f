"""These are the commands that the speaker takes: play a tune, speak, or stop speaking."""

from dataclasses import dataclass

from ...settings.options import Language
from ...units import SECOND
from .lines import Utterance
from .tunes import Tune

# Each seat's note has the track of its number. A track plays one thing at a time, so the levels
# of them all can be set never to clip.
TUNE_TRACK, CHIME_TRACK, SPEECH_TRACK, TRACKS = 0, 5, 6, 7
GAINS = (0.0, 0.2, 0.5, 1.0)  # the gain for each value of the volume setting
PATIENCE = 20 * SECOND  # how long speech may wait, and the most that a recording can last


@dataclass(frozen=True)
class PlayTune:
    """Play this tune on this track."""

    track: int
    tune: Tune


@dataclass(frozen=True)
class Speak:
    """Say an utterance after any earlier speech, and at least `delay` nanoseconds from now."""

    utterance: Utterance
    language: Language
    take: int  # how often this line was said before, to vary its wording
    delay: int
    patience: int = PATIENCE  # speech that has to wait longer than this is dropped as stale


@dataclass(frozen=True)
class Hush:
    """Stop speaking, and drop all that was still to be said."""

    only: Utterance | None = None  # if given, only this utterance is dropped, unless it has begun


Sound = PlayTune | Speak | Hush
