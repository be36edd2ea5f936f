"""This module writes what a speaker would have played to a WAV file."""

import math
import struct
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from ..host.speech.sounds import GAINS, SPEECH_TRACK, Hush, PlayTune, Sound, Speak
from ..units import SECOND
from .bell import RATE, samples
from .clips import Clips, log_said
from .speech_queue import SpeechQueue

LONGEST = 6 * 60 * 60 * RATE  # samples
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
                track.append(_piece(now, samples(sound.tune), GAINS[volume], sound))
            case Speak():
                to_say.add(sound, now, (clips.load(sound).get_raw(), GAINS[volume]))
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
    """Mix the pieces into a WAV file, or raise `UserError` if it would last over six hours."""
    length = max((piece.end for piece in pieces), default=0)
    if length > LONGEST:
        raise UserError(f"{path}: is not written, since the sound would last over six hours")
    for piece in pieces:
        if isinstance(piece.sound, Speak) and piece.gain:
            log_said(piece.sound)
    with path.open("wb") as file:
        file.write(b"RIFF" + struct.pack("<I", len(_OUR_START) + 4 + 2 * length))
        file.write(_OUR_START + struct.pack("<I", 2 * length))
        for begin in range(0, length, RATE):
            file.write(_mixed(pieces, begin, min(begin + RATE, length)))


def is_our_wav(head: bytes) -> bool:
    """Tell whether `write_wav` wrote the file that begins with these bytes."""
    return head.startswith(_OUR_START, 8)


def _mixed(pieces: list[Piece], begin: int, end: int) -> bytes:
    """Return the sum of the pieces' sound from sample `begin` up to `end`, as 16-bit samples."""
    heard = [piece for piece in pieces if piece.start < end and piece.end > begin]
    if not heard:
        return bytes(2 * (end - begin))
    mix = [0.0] * (end - begin)
    for piece in heard:
        first, last = max(piece.start, begin), min(piece.end, end)
        part = memoryview(piece.pcm).cast("h")[first - piece.start : last - piece.start]
        for place, sample in enumerate(part, first - begin):
            mix[place] += sample * piece.gain
    return array("h", (min(max(round(level), -32768), 32767) for level in mix)).tobytes()
