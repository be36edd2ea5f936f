"""The mixing of pieces into a WAV file, against the plainest way to add them up."""

import wave
from array import array
from random import Random

import pytest

from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips
from chapomagic_pi.audio.mixdown import Piece, arrange, write_wav
from chapomagic_pi.host.speech.lines import Utterance
from chapomagic_pi.host.speech.sounds import GAINS, Hush, Speak
from chapomagic_pi.units import SECOND
from chapomagic_pi.words.spoken_lines import every_line


def random_pieces(random):
    """Return pieces of loud noise at every volume, which overlap, leave gaps and end early."""
    noises = [random.randbytes(2 * random.randrange(RATE // 2)) for _ in range(3)]
    for start in sorted(random.choices(range(0, 3 * RATE, RATE // 10), k=12)):
        pcm = random.choice(noises)
        length = random.choice([len(pcm) // 2, random.randint(0, len(pcm) // 2)])
        yield Piece(start, start + length, pcm, random.choice(GAINS), Hush())


@pytest.mark.parametrize("seed", range(8))
def test_each_sample_is_the_rounded_and_clipped_sum_of_the_pieces(tmp_path, seed):
    pieces = list(random_pieces(Random(seed)))
    levels = [0.0] * max(piece.end for piece in pieces)
    for piece in pieces:
        for at, sample in zip(range(piece.start, piece.end), array("h", piece.pcm), strict=False):
            levels[at] += sample * piece.gain
    write_wav(tmp_path / "mix.wav", pieces)
    with wave.open(str(tmp_path / "mix.wav")) as file:
        written = array("h", file.readframes(file.getnframes()))
    assert written == array("h", (min(max(round(level), -32768), 32767) for level in levels))


def test_a_sentence_that_is_said_again_takes_no_more_memory(mixer):
    sentence = Speak(Utterance(next(iter(every_line()))), "en", 0, SECOND)
    first, again = arrange([(0, sentence, 2), (60 * SECOND, sentence, 2)], Clips(None))
    assert again.pcm is first.pcm
