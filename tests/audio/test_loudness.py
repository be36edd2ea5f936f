"""The voice, the tunes and a family's recordings are at one loudness."""

import math
from array import array
from statistics import fmean, median

import pygame
import pytest

from chapomagic_pi.audio import bell
from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.lengths import VOICES
from chapomagic_pi.audio.levelling import PEAK
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.settings.options import LANGUAGE
from tests.audio.test_recordings import record, room, stretches
from tests.sweeps import amount

HOST = -20  # dB, as `loudness` gives it


def loudness(samples):
    """In dB of full scale, less the pauses, and weighted for the ear roughly as in BS.1770."""
    low = lower = 0.0
    squares = []
    for sample in samples:
        lower += 0.015 * (sample - lower)  # below about 50 Hz counts for little
        low += 0.38 * (sample - low)  # above about 1.7 kHz counts for more
        squares.append((sample - lower + 0.75 * (sample - low)) ** 2)
    frames = [fmean(squares[at : at + RATE // 50]) for at in range(0, len(squares), RATE // 50)]
    pause = fmean(frames) / 10
    return 10 * math.log10(fmean(f for f in frames if f > pause) / 32768**2) - 0.7


def clip(path):
    return array("h", pygame.mixer.Sound(str(path)).get_raw())


def tune(notes):
    return array("h", bell.samples(notes))


def peak(samples):
    return max(map(abs, samples))


@pytest.mark.parametrize("language", LANGUAGE.values)
@amount("stride", quick=12, sweep=1)
def test_the_host_is_as_loud_in_every_language(mixer, language, stride):
    paths = sorted((VOICES / language).glob("*.ogg"))[::stride]
    measured = [loudness(clip(path)) for path in paths]
    assert median(measured) == pytest.approx(HOST, abs=1.2)
    assert measured == pytest.approx([HOST] * len(paths), abs=3.2)


def test_each_tune_and_the_chord_of_the_seats_notes_are_as_loud_as_the_host():
    chord = [sum(notes) for notes in zip(*map(tune, tunes.SEAT), strict=True)]
    for samples in [chord, *map(tune, tunes.TUNES - {*tunes.SEAT, *tunes.COUNTING})]:
        assert loudness(samples) == pytest.approx(HOST, abs=2)


def test_a_note_of_the_count_is_as_loud_as_a_seats_own_since_everybody_counts_at_once():
    seats_note = fmean(loudness(tune(each)) for each in tunes.SEAT)
    for note in tunes.COUNTING:
        assert loudness(tune(note)) == pytest.approx(seats_note, abs=2.5)


def test_every_seats_note_fits_over_a_recording_or_a_tune_and_the_chime():
    notes = len(tunes.SEAT) * max(peak(tune(each)) for each in tunes.SEAT + tunes.COUNTING)
    loudest = max(peak(tune(each)) for each in tunes.TUNES)
    assert notes + max(PEAK, loudest + peak(tune(tunes.CHIME))) < 32_767


@pytest.mark.parametrize("name", ["last-star", "fox"])
@pytest.mark.parametrize(("decibels", "offset"), [(-30, 0), (-30, 400), (-12, 0), (6, 0)])
def test_a_recording_is_made_as_loud_as_the_host_and_starts_at_once(
    mixer, tmp_path, name, decibels, offset
):
    words = [round(sample * 10 ** (decibels / 20)) for sample in clip(VOICES / "en/deal-1.ogg")]
    record(tmp_path / f"{name}.wav", [s + offset for s in room(3, 2) + words + room(2, 2)])
    heard = array("h", Recordings(tmp_path).wait().take(name))
    assert loudness(heard) == pytest.approx(HOST, abs=1)
    assert next(stretches(heard, lambda s: abs(s) > 1_000))[0] < 0.1
    assert len(heard) / RATE == pytest.approx(len(words) / RATE, abs=0.15)


def test_a_bang_among_quiet_words_neither_clips_nor_leaves_them_quiet(mixer, tmp_path):
    words = [sample // 20 for sample in clip(VOICES / "en/deal-1.ogg")]
    record(tmp_path / "deal.wav", words + [30_000, -30_000] * 50 + words)
    heard = array("h", Recordings(tmp_path).wait().take("deal"))
    assert peak(heard) <= PEAK
    assert loudness(heard[: len(words)]) == pytest.approx(HOST, abs=2)
