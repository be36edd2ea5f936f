"""This module finds the words in a home recording, among silence, room noise, clicks and taps.

The recording is cut into frames of 20 ms. A frame's level is the distance from its lowest sample to
its highest.
"""

from collections.abc import Iterator
from itertools import pairwise

from .bell import RATE

FRAME = RATE // 50  # samples; the lengths below are in frames
LEAD, BREATH = 2, 9  # this much is kept before the words, and after them
SYLLABLE, CURT = 4, 3  # anything shorter is a click, though a syllable beside others can be curt
PAUSE = 14  # no silence inside a word is longer than this
FAINTEST = 100  # the lowest level of speech; words 30 dB too quiet reach several times this
# A steady sound is only the room if its level is below HISS, or it lasts for over DRONE frames.
HISS, DRONE = 2_000, 75


def find_words(pcm: bytes) -> slice | None:
    """Return the slice of these 16-bit samples' bytes that holds the speech, or None if none does.

    The slice runs from just before the words to a breath after them, which may be past the end.
    """
    samples = memoryview(pcm).cast("h")
    frames = (samples[at : at + FRAME : 3] for at in range(0, len(samples), FRAME))
    levels = [max(frame) - min(frame) for frame in frames]
    held, untapped = _held(levels, CURT), _held(_without_taps(levels), SYLLABLE)
    # Recorders often begin with pure silence, which says nothing about the room.
    heard, voice = [level for level in levels if level], max(untapped, default=0)
    if voice < FAINTEST or _only_the_room(heard, voice):
        return None
    threshold = _threshold(heard, voice)
    surely = [frame for frame, level in enumerate(untapped) if level > threshold]
    # A curt syllable is like a tap, but is near to other words.
    near = range(surely[0] - PAUSE, surely[-1] + SYLLABLE + PAUSE + 1)
    spoken = [frame for frame, level in enumerate(held) if level > threshold and frame in near]
    start, end = max(spoken[0] - LEAD, 0), spoken[-1] + CURT + BREATH
    return slice(2 * FRAME * start, 2 * FRAME * end)


def _held(levels: list[int], length: int) -> list[int]:
    """Return the loudness that lasts for `length` frames from each frame on, which hides clicks."""
    return [min(run) for run in _runs(levels, length)]


def _without_taps(levels: list[int]) -> list[int]:
    """Return the frames' loudness levels, with the frames of any tap or knock set to 0.

    A tap is at its loudest at once, and then only dies away, faster than a voice does.
    """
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
    """Tell whether a recording is only steady hiss or hum, without the rise and fall of words.

    It is if the sound is steady, and is also either quiet or long. `heard` holds the levels of the
    frames that are not silent, and `voice` is the highest level that lasts for a syllable.
    """
    steady = voice < 2 * sorted(heard)[len(heard) // 10]
    return steady and (voice < HISS or len(heard) > DRONE)


def _threshold(heard: list[int], voice: int) -> float:
    """Return the loudness above which a frame counts as speech rather than the room's noise.

    `heard` holds the levels of the frames that are not silent, and `voice` is the highest level
    that lasts for a syllable.
    """
    room = min((max(run) for run in _runs(heard, PAUSE)), default=voice)
    has_pause = room < voice / 3
    return max(voice / 40, 1.5 * room if has_pause else 0)


def _runs(levels: list[int], length: int) -> Iterator[list[int]]:
    """Yield every run of `length` consecutive levels, moving on by one level each time."""
    return (levels[at : at + length] for at in range(len(levels) - length + 1))
