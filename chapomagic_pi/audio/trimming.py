"""Finds the words in a home recording, among silence, room noise and clicks and taps."""

from collections.abc import Iterator
from itertools import pairwise

from .bell import RATE

FRAME = RATE // 50  # samples; the lengths below are in frames
LEAD, BREATH = 2, 9  # kept before and after the words
SYLLABLE = 4  # anything shorter is a click
PAUSE = 14  # longer than any hush inside a word
FAINTEST = 100  # from trough to crest; words that are 30 dB too quiet reach several times this
HISS, DRONE = 2_000, 75  # a steady sound that is fainter or longer than these is only the room


def find_words(pcm: bytes) -> slice | None:
    """The bytes from just before the words to a breath after them, which may be past the end."""
    samples = memoryview(pcm).cast("h")
    frames = (samples[at : at + FRAME : 3] for at in range(0, len(samples), FRAME))
    levels = [max(frame) - min(frame) for frame in frames]
    held, untapped = _held(levels), _held(_without_taps(levels))
    # Recorders often begin with pure silence, which says nothing about the room.
    heard, voice = [level for level in levels if level], max(untapped, default=0)
    if voice < FAINTEST or _only_the_room(heard, voice):
        return None
    threshold = _threshold(heard, voice)
    surely = [frame for frame, level in enumerate(untapped) if level > threshold]
    # A curt syllable is like a tap, but is near to other words.
    near = range(surely[0] - PAUSE, surely[-1] + PAUSE)
    spoken = [frame for frame, level in enumerate(held) if level > threshold and frame in near]
    start, end = max(spoken[0] - LEAD, 0), spoken[-1] + SYLLABLE + BREATH
    return slice(2 * FRAME * start, 2 * FRAME * end)


def _held(levels: list[int]) -> list[int]:
    return [min(run) for run in _runs(levels, SYLLABLE)]


def _without_taps(levels: list[int]) -> list[int]:
    """A tap is at its loudest at once, and then only dies away, faster than a voice does."""
    result = levels.copy()
    for at, run in enumerate(_runs(levels, SYLLABLE + 1)):
        sudden = at < 2 or levels[at - 2] < run[0] / 8
        if sudden and run[-1] < run[0] / 3 and all(b < 0.9 * a for a, b in pairwise(run)):
            end = at + 1
            while end < len(levels) and levels[end] < levels[end - 1]:
                end += 1
            result[at:end] = [0] * (end - at)
    return result


def _only_the_room(heard: list[int], voice: int) -> bool:
    """Words rise and fall, and hiss or hum does not."""
    steady = voice < 2 * sorted(heard)[len(heard) // 10]
    return steady and (voice < HISS or len(heard) > DRONE)


def _threshold(heard: list[int], voice: int) -> float:
    room = min((max(run) for run in _runs(heard, PAUSE)), default=voice)
    has_pause = room < voice / 3
    return max(voice / 40, 1.5 * room if has_pause else 0)


def _runs(levels: list[int], length: int) -> Iterator[list[int]]:
    return (levels[at : at + length] for at in range(len(levels) - length + 1))
