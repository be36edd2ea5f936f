"""This module says how long each shipped line takes to say.

The table cannot hear when speech ends, so it is given these lengths.
"""

import json
from functools import cache
from pathlib import Path

from ..languages import LANGUAGES
from ..units import MS

VOICES = Path(__file__).with_name("voices")
FILE_NAME = "lengths.json"  # `tools.voices` writes this, timing each line's longest wording


@cache
def read_lengths() -> dict[str, dict[str, int]]:
    """Return each clip's length in milliseconds, by language and then by the clip's name.

    Only the first call reads the files.
    """
    return {each: json.loads((VOICES / each / FILE_NAME).read_bytes()) for each in LANGUAGES}


def speech_length(clip: str, language: str) -> int:
    """Return the nanoseconds that a shipped clip takes to say, or 0 if there is no such clip.

    A line with several wordings is timed by the longest. A whole sentence for one seat, such as
    `last-heart`, has no shipped clip.
    """
    return read_lengths()[language].get(clip, 0) * MS
