"""Makes a home recording as loud as the host."""

import math
from array import array
from itertools import pairwise
from statistics import fmean

from .trimming import FRAME

LOUDNESS = 3_450  # the host's root mean square while it speaks
PEAK = 15_000  # as the host's, it leaves room for every seat's note at once


def levelled(pcm: bytes) -> bytes:
    """One gain for the whole, which dips around any peak that would be too high."""
    samples = memoryview(pcm).cast("h")
    frames = [samples[at : at + FRAME] for at in range(0, len(samples), FRAME)]
    middle = fmean(samples[::7])  # a cheap microphone's is not zero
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
    """The dips take some loudness away, so it is found in a few rounds."""
    gain, limits = 1.0, [fmean(pair) for pair in pairwise(edges)]
    for _ in range(4):
        heard = [p * min(gain, limit) ** 2 for p, limit in zip(powers, limits, strict=True)]
        pause = fmean(heard) / 10
        gain *= LOUDNESS / max(math.sqrt(fmean([p for p in heard if p >= pause])), 1)
    return gain
