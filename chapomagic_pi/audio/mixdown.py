"""This module writes what a speaker would have played to a WAV file."""

import math
import struct
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import chain, pairwise, repeat
from operator import add, mul
from pathlib import Path

from ..errors import UserError
from ..host.speech.sounds import GAINS, SPEECH_TRACK, Hush, PlayTune, Sound, Speak
from ..units import SECOND
from .bell import RATE, samples
from .clips import Clips, joined, log_said
from .speech_queue import SpeechQueue

LONGEST = 6 * 60 * 60 * RATE  # samples
CACHED = 128  # how many different tunes or sentences are kept, so as not to be made again
# A chunk of our own, which players skip, tells our files from a family's recordings.
_MARK = b"cmpi\x14\0\0\0chapomagic-pi replay"
_FORMAT = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16)  # PCM, mono, 16 bits
_OUR_START = b"WAVE" + _FORMAT + _MARK + b"data"


@dataclass
class Piece:
    """Holds one tune or sentence, and when it is heard. `start` and `end` count samples."""

    start: int
    end: int
    pcm: bytes
    gain: float
    sound: Sound


def arrange(sounds: Iterable[tuple[int, Sound, int]], clips: Clips) -> list[Piece]:
    """Work out when a speaker would play each sound, and return the pieces in order of starting.

    Each sound comes between its time, in nanoseconds, and its volume. Sentences wait for their
    turn, and are left out if they wait too long or are hushed first. A piece that is hushed or
    interrupted ends early.
    """
    tracks: dict[int, list[Piece]] = {}
    to_say: SpeechQueue[tuple[bytes, float]] = SpeechQueue(ticks_per_second=RATE)
    now = 0
    # Pieces that sound the same share their samples, which saves both time and memory.
    tune_of, sentence_of = lru_cache(CACHED)(samples), lru_cache(CACHED)(joined)

    def speak_until(end: float) -> None:
        """Add to the speech track each queued sentence that begins before the sample `end`."""
        while first := to_say.first:
            said = tracks[SPEECH_TRACK]
            start = max(now, first.due, said[-1].end if said else 0)
            if start >= end:
                return
            if to_say.take(start):
                said.append(_piece(start, *first.extra, first.speech))

    for time, sound, volume in sounds:
        at = time * RATE // SECOND
        speak_until(at)
        now = at
        track = tracks.setdefault(sound.track if isinstance(sound, PlayTune) else SPEECH_TRACK, [])
        match sound:
            case PlayTune():
                _cut_off(track, now)
                track.append(_piece(now, tune_of(sound.tune), GAINS[volume], sound))
            case Speak():
                to_say.add(sound, now, (sentence_of(*clips.parts(sound)), GAINS[volume]))
            case Hush():
                to_say.hush(sound)
                if not sound.only:
                    _cut_off(track, now)
    speak_until(math.inf)
    return sorted((piece for track in tracks.values() for piece in track), key=lambda p: p.start)


def _piece(start: int, pcm: bytes, gain: float, sound: Sound) -> Piece:
    return Piece(start, start + len(pcm) // 2, pcm, gain, sound)


def _cut_off(track: list[Piece], at: int) -> None:
    """Silence a track from the sample `at` onwards, by dropping or shortening its pieces."""
    while track and track[-1].start >= at:
        track.pop()
    if track:
        track[-1].end = min(track[-1].end, at)


def write_wav(path: Path, pieces: list[Piece]) -> None:
    """Mix the pieces into a WAV file, or raise `UserError` if it would last over six hours.

    The pieces must be in order of starting, as `arrange` returns them.
    """
    length = max((piece.end for piece in pieces), default=0)
    if length > LONGEST:
        raise UserError(f"{path}: is not written, since the sound would last over six hours")
    for piece in pieces:
        if isinstance(piece.sound, Speak) and piece.gain:
            log_said(piece.sound)
    with path.open("wb") as file:
        file.write(b"RIFF" + struct.pack("<I", len(_OUR_START) + 4 + 2 * length))
        file.write(_OUR_START + struct.pack("<I", 2 * length))
        file.writelines(_sound(pieces, length))


def is_our_wav(head: bytes) -> bool:
    """Tell whether `write_wav` wrote the file that begins with these bytes."""
    return head.startswith(_OUR_START, 8)


def _sound(pieces: list[Piece], length: int) -> Iterator[bytes]:
    """Yield the first `length` samples of the pieces' sound, at most a second at a time.

    The sound is also cut wherever a piece starts or ends, so that the same pieces are heard all
    through each span. Most spans have only one piece, and are copied from it without any mixing.
    """
    alone = lru_cache(CACHED)(lambda pcm, gain: _mixed([(pcm, gain)]))
    cuts = chain(range(0, length, RATE), *((piece.start, piece.end) for piece in pieces))
    coming = deque(pieces)
    heard: list[Piece] = []
    for begin, end in pairwise(sorted(set(cuts))):
        while coming and coming[0].start <= begin:
            heard.append(coming.popleft())
        heard = [piece for piece in heard if piece.end > begin]
        spans = [
            (piece, slice(2 * (begin - piece.start), 2 * (end - piece.start))) for piece in heard
        ]
        match spans:
            case []:
                yield bytes(2 * (end - begin))
            case [(piece, span)]:
                yield alone(piece.pcm, piece.gain)[span]
            case _:
                yield _mixed([(piece.pcm[span], piece.gain) for piece, span in spans])


def _mixed(sounds: list[tuple[bytes, float]]) -> bytes:
    """Return the sum of equally long sounds, each given with its gain, clipped to 16 bits."""
    # With `map`, no Python code runs for each sample, which makes this several times as fast.
    scaled = [map(mul, memoryview(pcm).cast("h"), repeat(gain)) for pcm, gain in sounds]
    levels = list(map(float.__round__, reduce(partial(map, add), scaled)))
    try:
        return array("h", levels).tobytes()
    except OverflowError:
        return array("h", (min(max(level, -32768), 32767) for level in levels)).tobytes()
