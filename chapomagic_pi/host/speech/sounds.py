"""What a speaker can be asked to do."""

from dataclasses import dataclass

from ...settings.options import Language
from ...units import SECOND
from .lines import Utterance
from .tunes import Tune

# Each seat's note has the track of its number. A track plays one thing at a time, so the levels
# of them all can be set never to clip.
TUNE_TRACK, CHIME_TRACK, SPEECH_TRACK, TRACKS = 0, 5, 6, 7
GAINS = (0.0, 0.2, 0.5, 1.0)  # by volume
PATIENCE = 20 * SECOND  # which is also the most that a family's recording can last


@dataclass(frozen=True)
class PlayTune:
    track: int
    tune: Tune


@dataclass(frozen=True)
class Speak:
    """After whatever is being said, and no sooner than `delay` from now."""

    utterance: Utterance
    language: Language
    take: int  # how often this line was said before, to vary its wording
    delay: int
    patience: int = PATIENCE  # if it cannot begin by then, it is no longer news


@dataclass(frozen=True)
class Hush:
    """Stop speaking, and drop all that was still to be said."""

    only: Utterance | None = None  # drop just this one, if it has not begun


Sound = PlayTune | Speak | Hush
