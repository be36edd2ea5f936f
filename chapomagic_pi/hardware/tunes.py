"""Every sound, as notes, and a small bell to play them on."""

import math
from array import array
from functools import cache

from ..table.cues import Sound, Tone

RATE = 22_050
Tune = tuple[tuple[int, int], ...]  # semitones above middle C, and milliseconds

_SEAT_NOTES = (12, 16, 19, 24)  # a major chord, so that a pile of knocks sounds well
_STOP_NOTES = (7, 11, 14, 17)
TUNES: dict[Sound, Tune] = {
    **{Sound(Tone.SEAT, seat): ((note, 160),) for seat, note in enumerate(_SEAT_NOTES, 1)},
    **{Sound(Tone.STOP, n): ((note, 70),) * (n + 1) for n, note in enumerate(_STOP_NOTES)},
    Sound(Tone.NEXT): ((21, 50),),
    Sound(Tone.CHOSEN): ((19, 60), (26, 120)),
    Sound(Tone.REFUSED): ((1, 90), (1, 160)),
    Sound(Tone.DEAL): ((12, 90), (14, 90), (16, 90), (19, 240)),
    Sound(Tone.WON): ((19, 80), (24, 80), (28, 240)),
    Sound(Tone.MISSED): ((14, 120), (11, 200)),
    Sound(Tone.UNDO): ((24, 60), (19, 60), (12, 140)),
    Sound(Tone.LAST): ((19, 110), (16, 110), (21, 110), (19, 200), (16, 260)),
    Sound(Tone.FALSE_KNOCK): ((10, 180), (9, 180), (8, 180), (7, 380)),
    Sound(Tone.DEAD_HEAT): ((24, 140), (24, 140), (28, 140), (28, 260)),
    Sound(Tone.NO_CARD): ((7, 110), (12, 110), (19, 260)),
    Sound(Tone.VOID): ((6, 200), (0, 200), (6, 300)),
    Sound(Tone.FANFARE): ((7, 140), (12, 140), (16, 140), (19, 300), (16, 140), (24, 700)),
}


@cache
def _note(semitones: int, milliseconds: int) -> bytes:
    step = math.tau * 261.63 * 2 ** (semitones / 12) / RATE
    count = RATE * milliseconds // 1000
    # It rises in 4 ms and dies away to nothing, so neither end clicks.
    samples = (
        min(n / 88, 1) * (1 - n / count) ** 1.5 * (math.sin(n * step) + math.sin(2 * n * step) / 3)
        for n in range(count)
    )
    return array("h", (round(9_000 * sample) for sample in samples)).tobytes()


def samples(sound: Sound) -> bytes:
    """Mono, 16 bits, at `RATE`."""
    return b"".join(_note(*note) for note in TUNES[sound])
