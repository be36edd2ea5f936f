"""How long each shipped line takes to say. The table has no ears, so it is told."""

import json
from functools import cache
from pathlib import Path

from ..languages import LANGUAGES
from ..units import MS

VOICES = Path(__file__).with_name("voices")
FILE_NAME = "lengths.json"  # `tools.voices` writes it, with each line's longest wording


@cache
def read_lengths() -> dict[str, dict[str, int]]:
    """Return each clip's milliseconds, by language. Only the first call reads the files."""
    return {each: json.loads((VOICES / each / FILE_NAME).read_bytes()) for each in LANGUAGES}


def speech_length(clip: str, language: str) -> int:
    """Return the clip's nanoseconds, or 0 for a name such as `last-heart`, which has no clip."""
    return read_lengths()[language].get(clip, 0) * MS
