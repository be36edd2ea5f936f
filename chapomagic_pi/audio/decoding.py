"""This module decodes a sound file into the mixer's samples, with PyAV.

Only the child process in `preparing.py` imports it.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from itertools import chain, groupby
from statistics import fmean

import av
import av.logging

from .bell import RATE

# Either of these keeps a playlist, whatever its name, from opening other files or addresses.
_ONLY_THIS_FILE = {
    "format_whitelist": "aac,aiff,amr,asf,au,avi,caf,flac,matroska,mov,mp3,ogg,w64,wav",
    "protocol_whitelist": "none",
}
av.logging.set_level(av.logging.PANIC)  # PyAV 10 would log each oddity of a file that plays


def decoded(content: bytes, most: int) -> "array[int]":
    """Decode a sound file's content into mono samples, which are empty if it is no sound file.

    Decoding stops soon after `most` samples, since a small file can hold hours of sound, and the
    length in its header may be false.
    """
    result = array("h")
    # Files that were joined end to end may differ, and a resampler takes only one kind of frame.
    kinds = groupby(_frames(content), lambda f: (f.format.name, f.layout.name, f.sample_rate))
    for _, frames in kinds:
        resampler, samples, channels = av.AudioResampler("s16", rate=RATE), array("h"), 1
        for frame in chain(frames, [None]):  # None asks for what the resampler still holds
            for part in resampler.resample(frame):
                channels = len(part.layout.channels)
                samples.frombytes(bytes(part.planes[0])[: 2 * channels * part.samples])
            if len(result) + len(samples) // channels > most:
                return result + samples[::channels]
        if samples:
            result.extend(_mono([samples[first::channels] for first in range(channels)]))
    return result


def _frames(content: bytes) -> Iterator[av.AudioFrame]:
    """Yield the decoded frames of the first audio stream in a file's content.

    A damaged packet is skipped. At worst, damage loses the rest of the file, and raises no error.
    """
    with (
        suppress(av.FFmpegError, OSError, ValueError),  # the last two are from a seek gone astray
        av.open(
            BytesIO(content), "r", container_options=_ONLY_THIS_FILE, metadata_errors="ignore"
        ) as file,
    ):
        for packet in file.demux(file.streams.audio[0]) if file.streams.audio else ():
            with suppress(av.FFmpegError):
                for frame in packet.decode():
                    frame.pts = None  # joined files start their clock again
                    yield frame


def _mono(channels: Sequence[Sequence[int]]) -> Sequence[int]:
    """Mix the channels into one, or return the loudest channel if mixing cancels the sound out.

    Channels cancel out when one of them was wired backwards.
    """
    if len(channels) == 1:
        return channels[0]
    mix = array("h", (sum(moment) // len(moment) for moment in zip(*channels, strict=True)))
    loudest = max(channels, key=_power)
    return mix if _power(mix) > _power(loudest) / 5 else loudest


def _power(samples: Sequence[int]) -> float:
    """Estimate how loud the samples are, as the variance of every seventh sample."""
    some = samples[::7]
    return fmean(sample * sample for sample in some) - fmean(some) ** 2
