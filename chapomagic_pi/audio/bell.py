"""This module synthesises a tune's notes, with the sound of a small bell."""

import math
from array import array
from functools import cache

from ..host.speech.tunes import COUNTING, SEAT, Tune

RATE = 22_050  # samples a second, for all of the box's sound
# A tune is as loud as the host, and so are the four seats' notes together. All four, a tune and
# the chime at once do not clip.
SEAT_LEVEL, TUNE_LEVEL = 3_400, 7_600


@cache
def _note(semitones: int, milliseconds: int, level: int) -> bytes:
    """Return the samples of one bell note, `semitones` above middle C, with amplitude `level`."""
    step = math.tau * 261.63 * 2 ** (semitones / 12) / RATE
    count = RATE * milliseconds // 1000
    # The note rises in 4 ms and dies away to nothing, so neither end clicks.
    samples = (
        min(n / 88, 1) * (1 - n / count) ** 1.5 * (math.sin(n * step) + math.sin(2 * n * step) / 3)
        for n in range(count)
    )
    return array("h", (round(level * sample) for sample in samples)).tobytes()


def samples(tune: Tune) -> bytes:
    """Return the sound of a tune as mono 16-bit samples, at `RATE` samples a second."""
    level = SEAT_LEVEL if tune in SEAT + COUNTING else TUNE_LEVEL
    return b"".join(_note(*note, level) for note in tune)
