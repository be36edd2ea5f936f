"""Lets today's families play with release 1.3's package, in which many things had other names."""

import json
import shutil
from dataclasses import asdict

from benchmarks.speed import python
from tests.releases import PROJECT, check_out

# These files are copied into the release. It needs our speech queue, since its own was a part of
# its speaker.
LENT = (
    "benchmarks/**/*.py",
    "tests/*.py",
    "tests/families/*.py",
    "chapomagic_pi/audio/speech_queue.py",
)
# Each text on the left is replaced in the copies by what release 1.3 called the same thing.
OLD_NAMES = {
    ".host.commentary.commentator import": ".audio.host import",
    ".host.next_mode import": ".table.transitions import",
    ".host.speech.sounds import": ".audio.sounds import",
    ".host.table import": ".table.table import",
    ".referee.cues import": ".table.cues import",
    ".referee.equipment import": ".table.input.equipment import",
    ".referee.inputs import": ".table.input.inputs import",
    "CardSign": "Mark",
    "Commentator": "Host",
    "speech.utterance": "speech.sentence",
    "item.line": "item.saying",
    'hasattr(item, "line")': 'hasattr(item, "saying")',
}


def prepare_1_3(folder):
    """Check release 1.3 out into this folder, with today's families in place of its tests."""
    check_out("1.3", folder)
    shutil.rmtree(folder / "tests")
    for path in (path for pattern in LENT for path in PROJECT.glob(pattern)):
        text = path.read_text("utf-8")
        for name, old_name in OLD_NAMES.items():
            text = text.replace(name, old_name)
        copy = folder / path.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
    return folder


def summary_in_1_3(checkout, habits, seeds):
    row = json.dumps([asdict(habits), list(seeds)])
    return python(checkout, "-m", "benchmarks.endings.summary", row)
