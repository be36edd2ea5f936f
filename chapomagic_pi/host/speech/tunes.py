"""Every tune that the box plays is written here as notes."""

from ...game.entries import ANIMALS, Character
from ...units import MS

Tune = tuple[tuple[int, int], ...]  # each note's semitones above middle C, and its milliseconds

_SEAT_NOTES = (12, 16, 19, 24)  # a major chord, so that a pile of knocks sounds well
SEAT: tuple[Tune, ...] = tuple(((note, 160),) for note in _SEAT_NOTES)
# The note is a semitone higher for each card that is counted.
COUNTING: tuple[Tune, ...] = tuple(((note, 110),) for note in range(2, 36))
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
# Each animal has a motif, which is played when it joins and, with the fanfare's end, when it wins.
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
TUNES = {*SEAT, LAST, FALSE_KNOCK, DEAD_HEAT, NO_CARD, DEAL, CHIME, UNDO, VOID, FANFARE}
TUNES |= {MENU_READY, NEXT, CHOSEN, REFUSED, *COUNTING}
TUNES |= {*JOINING.values(), *WINNING.values()}


def length(tune: Tune) -> int:
    """Return how long the tune lasts, in nanoseconds."""
    return sum(milliseconds for _, milliseconds in tune) * MS
