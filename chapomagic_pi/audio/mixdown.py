"""Writes what a speaker would have played as a WAV file."""

import struct
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from ..lines import Sentence
from ..units import SECOND
from .bell import RATE, samples
from .clips import Clips, log_said
from .sounds import GAINS, SPEECH_TRACK, Hush, Play, Sound, Speak

LONGEST = 6 * 60 * 60 * RATE
# A chunk of our own, which players skip, tells our files from a family's recordings.
_MARK = b"cmpi\x14\0\0\0chapomagic-pi replay"
_FORMAT = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16)  # PCM, mono, 16 bits
_OUR_START = b"WAVE" + _FORMAT + _MARK + b"data"


@dataclass
class Piece:
    """Times are in samples."""

    start: int
    end: int
    pcm: bytes
    gain: float
    sound: Sound

    def says(self, sentence: Sentence) -> bool:
        return isinstance(self.sound, Speak) and self.sound.sentence == sentence


def arrange(sounds: Iterable[tuple[int, Sound, int]], clips: Clips) -> list[Piece]:
    """Each sound comes with its time and volume. Gives the pieces as long as they are heard."""
    tracks: dict[int, list[Piece]] = {}
    for time, sound, volume in sounds:
        at = time * RATE // SECOND
        track = tracks.setdefault(sound.track if isinstance(sound, Play) else SPEECH_TRACK, [])
        if isinstance(sound, Hush) and sound.only:
            track[:] = [piece for piece in track if piece.start < at or not piece.says(sound.only)]
        elif isinstance(sound, Play | Hush):
            while track and track[-1].start >= at:
                track.pop()
            if track:
                track[-1].end = min(track[-1].end, at)
        if isinstance(sound, Hush):
            continue
        if isinstance(sound, Play):
            pcm = samples(sound.tune)
        else:
            pcm = clips.load(sound).get_raw()
            due = at + sound.delay * RATE // SECOND
            at = max(due, track[-1].end if track else 0)
            if at - due >= sound.patience * RATE // SECOND:
                continue
        track.append(Piece(at, at + len(pcm) // 2, pcm, GAINS[volume], sound))
    return sorted((piece for track in tracks.values() for piece in track), key=lambda p: p.start)


def write_wav(path: Path, pieces: list[Piece]) -> None:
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
    """Did `write_wav` write the file that begins with these bytes?"""
    return head.startswith(_OUR_START, 8)


def _mixed(pieces: list[Piece], begin: int, end: int) -> bytes:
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
