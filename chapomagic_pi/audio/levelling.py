"""This module makes a home recording as loud as the host's own voice."""

import math
from array import array
from itertools import pairwise
from statistics import fmean

from .trimming import FRAME

LOUDNESS = 3_450  # the root mean square of the host's samples while he speaks
PEAK = 15_000  # like the host's highest sample, this leaves room for every seat's note at once


def levelled(pcm: bytes) -> bytes:
    """Return these 16-bit samples, made as loud as the host's own voice.

    One gain applies to the whole recording, but it dips around any peak that would be too high.
    """
    samples = memoryview(pcm).cast("h")
    frames = [samples[at : at + FRAME] for at in range(0, len(samples), FRAME)]
    middle = fmean(samples[::7])  # a cheap microphone's signal is not centred on zero
    powers, limits = [], []
    for frame in frames:
        powers.append(fmean([(sample - middle) ** 2 for sample in frame[::7]]))
        limits.append(PEAK / max(max(frame) - middle, middle - min(frame), 1))
    edges = [min(pair) for pair in pairwise([limits[0], *limits, limits[-1]])]
    gain = _gain(powers, edges)
    result = array("h")
    for frame, (first, last) in zip(frames, pairwise(min(gain, e) for e in edges), strict=True):
        step = (last - first) / FRAME
        result.extend([int((s - middle) * (first + n * step)) for n, s in enumerate(frame)])
    return result.tobytes()


def _gain(powers: list[float], edges: list[float]) -> float:
    """Return the factor by which to amplify a recording so that its speech reaches `LOUDNESS`.

    `powers` holds each frame's mean square, and `edges` the highest gain allowed at each boundary
    of a frame. Those limits take some loudness away, so the factor is refined in a few rounds.
    """
    gain, limits = 1.0, [fmean(pair) for pair in pairwise(edges)]
    for _ in range(4):
        heard = [p * min(gain, limit) ** 2 for p, limit in zip(powers, limits, strict=True)]
        pause = fmean(heard) / 10
        gain *= LOUDNESS / max(math.sqrt(fmean([p for p in heard if p >= pause])), 1)
    return gain
