"""How long each shipped line takes to say. The table has no ears, so it is told."""

import json
from functools import cache
from pathlib import Path

from ..units import MS

VOICES = Path(__file__).with_name("voices")
FILE_NAME = "lengths.json"  # `tools.voices` writes it, with each line's longest wording


@cache
def _milliseconds(language: str) -> dict[str, int]:
    return dict(json.loads((VOICES / language / FILE_NAME).read_bytes()))


def speech_length(clip: str, language: str) -> int:
    return _milliseconds(language)[clip] * MS
