"""Every sound, as notes, and a small bell to play them on."""

import math
from array import array
from collections.abc import Mapping
from functools import cache

from ..game.entries import ANIMALS, Character, Seat
from ..table import cues
from ..units import MS

RATE = 22_050
# A tune is as loud as the host, and so are the four seats' notes together. All four, a tune and
# the chime at once do not clip.
SEAT_LEVEL, TUNE_LEVEL = 3_400, 7_600
Tune = tuple[tuple[int, int], ...]  # semitones above middle C, and milliseconds

_SEAT_NOTES = (12, 16, 19, 24)  # a major chord, so that a pile of knocks sounds well
SEAT: tuple[Tune, ...] = tuple(((note, 160),) for note in _SEAT_NOTES)
MENU_READY = ((17, 70),) * 4
NEXT = ((21, 50),)
CHOSEN = ((19, 60), (26, 120))
REFUSED = ((1, 90), (1, 160))
DEAL = ((12, 90), (14, 90), (16, 90), (19, 240))
CHIME = ((19, 80), (24, 80), (28, 240))
UNDO = ((24, 60), (19, 60), (12, 140))
LAST = ((19, 110), (16, 110), (21, 110), (19, 200), (16, 260))
FALSE_KNOCK = ((10, 180), (9, 180), (8, 180), (7, 380))
DEAD_HEAT = ((24, 140), (24, 140), (28, 140), (28, 260))
NO_CARD = ((7, 110), (12, 110), (19, 260))
VOID = ((6, 200), (0, 200), (6, 300))
FANFARE = ((7, 140), (12, 140), (16, 140), (19, 300), (16, 140), (24, 700))
# Each animal's own, for joining. With the fanfare's end, it is for winning.
_MOTIFS = (
    (12, 16, 14, 19),
    (16, 12, 16, 12),
    (7, 7, 9, 12),
    (12, 24, 12, 24),
    (7, 12, 16, 19),
    (9, 7, 7, 16),
    (19, 21, 19, 21),
    (12, 16, 19, 28),
)
JOINING: dict[Character, Tune] = {
    animal: tuple((note, 110) for note in motif)
    for animal, motif in zip(ANIMALS, _MOTIFS, strict=True)
}
WINNING = {animal: (*tune, *tune, *FANFARE[-2:]) for animal, tune in JOINING.items()}
_BY_KIND: dict[type[cues.Cue], Tune] = {
    cues.Dealt: DEAL,
    cues.Reseated: DEAL,
    cues.CardWon: CHIME,
    cues.Undone: UNDO,
    cues.Voided: VOID,
    cues.Finished: FANFARE,
    cues.MenuReady: MENU_READY,
    cues.Selected: NEXT,
    cues.Chosen: CHOSEN,
    cues.LetGo: CHOSEN,
    cues.CountConfirmed: CHOSEN,
    cues.MenuClosed: UNDO,
    cues.TooMany: REFUSED,
    cues.Refused: REFUSED,
}
TUNES = {*SEAT, LAST, FALSE_KNOCK, DEAD_HEAT, NO_CARD, *_BY_KIND.values()}
TUNES |= {*JOINING.values(), *WINNING.values()}


def tune_for(cue: cues.Cue, cast: Mapping[Seat, Character]) -> Tune | None:
    match cue:
        case cues.Pressed(seat) | cues.Counted(seat):
            return SEAT[seat - 1]
        case cues.Seated(seat) if cast.get(seat) in JOINING:
            return JOINING[cast[seat]]
        case cues.Finished((seat,)) if cast.get(seat) in WINNING:
            return WINNING[cast[seat]]
        case cues.Starred(won):
            return CHIME if won else REFUSED
        case cues.Finished(()):
            return NO_CARD
        case cues.Judged(knock, payers) if payers:
            return LAST if knock.hat else FALSE_KNOCK
        case cues.Judged(knock):
            return NO_CARD if knock.at_fault else DEAD_HEAT
    return _BY_KIND.get(type(cue))


@cache
def _note(semitones: int, milliseconds: int, level: int) -> bytes:
    step = math.tau * 261.63 * 2 ** (semitones / 12) / RATE
    count = RATE * milliseconds // 1000
    # It rises in 4 ms and dies away to nothing, so neither end clicks.
    samples = (
        min(n / 88, 1) * (1 - n / count) ** 1.5 * (math.sin(n * step) + math.sin(2 * n * step) / 3)
        for n in range(count)
    )
    return array("h", (round(level * sample) for sample in samples)).tobytes()


def samples(tune: Tune) -> bytes:
    """Mono, 16 bits, at `RATE`."""
    level = SEAT_LEVEL if tune in SEAT else TUNE_LEVEL
    return b"".join(_note(*note, level) for note in tune)


def length(tune: Tune) -> int:
    return sum(milliseconds for _, milliseconds in tune) * MS
