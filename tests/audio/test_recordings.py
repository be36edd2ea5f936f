"""A family's recordings of names, and those that they made for release 1.1."""

import random
import wave
from array import array
from itertools import groupby
from pathlib import Path

import pytest

from chapomagic_pi import paths
from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips, joined
from chapomagic_pi.audio.levelling import LOUDNESS
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.audio.trimming import find_words
from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.entries import SHAPES
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.settings.options import LANGUAGE
from chapomagic_pi.words.spoken_lines import every_line, recording_names
from tests.players import MOON, STAR

RELEASED = Path(__file__).with_name("recordings-1.1.txt").read_text().split()
RELEASED = [name for name in RELEASED if name in {*recording_names()}]  # the changelog has the rest
LOUD = 9_000
# The fox is last, then the owl, and then the fox again.
GAME = """# @format 3
time_ms,seat,contact
# @settings volume=3
# @game players=1+3 first=3 cards=40 characters=fox+owl
""" + "".join(
    f"{at},{first},closed\n{at + 150},{first},open\n"
    f"{at + 300},{last},closed\n{at + 450},{last},open\n"
    for at, first, last in ((8_000, 3, 1), (18_000, 1, 3), (28_000, 3, 1))
)


def word(seconds, level=LOUD):
    """A square wave, which no voice or tune can be mistaken for."""
    return [level if place // 25 % 2 else -level for place in range(round(seconds * RATE))]


def room(seconds, noise):
    chance = random.Random(seconds)
    return [round(chance.gauss(0, noise)) for _ in range(round(seconds * RATE))]


def at_home(words, noise):
    """With a wait before and after, and a click as the recorder is stopped."""
    return [0] * RATE + room(1, noise) + words + room(2, noise) + word(0.02) + room(0.1, noise)


def record(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", samples))


def clips_with(folder):
    return Clips(Recordings(folder).wait())


def said(clips, utterance, language="en"):
    return array("h", joined(*clips.parts(Speak(utterance, language, 0, 0)))).tolist()


def sounding(samples):
    """How many are loud, which tells one square wave from another."""
    return sum(abs(sample) > 2_000 for sample in samples)


def stretches(samples, wanted):
    """The start and end, in seconds, of each unbroken run of such samples."""
    at = 0
    for found, run in groupby(samples, wanted):
        start, at = at, at + len(list(run))
        if found:
            yield start / RATE, at / RATE


def test_every_recording_of_release_1_1_replaces_its_line_whoever_sits_there(mixer, tmp_path):
    lengths = {name: 2_000 + 2 * number for number, name in enumerate(RELEASED)}
    for name, length in {**lengths, "fox": 3_000, "last": 3_000}.items():
        record(tmp_path / f"{name}.wav", word(1)[:length])
    utterances = [Utterance(line) for line in every_line()]
    utterances += [
        Utterance(ln, seat, "fox") for ln in every_line() if ln.addressed for seat in SHAPES
    ]
    named, clips = {utterance.name: utterance for utterance in utterances}, clips_with(tmp_path)
    assert {name: sounding(said(clips, named[name])) for name in RELEASED} == lengths


@pytest.mark.parametrize(("noise", "own_sentence"), [(0, False), (300, False), (300, True)])
def test_replay_calls_only_the_fox_by_its_recording_with_no_gap(tmp_path, noise, own_sentence):
    folder, trace, sound = paths.recordings_beside(None), tmp_path / "a.csv", tmp_path / "a.wav"
    record(folder / "fox.wav", at_home(word(0.5), noise))
    if own_sentence:
        record(folder / "last.wav", at_home(word(1, 6_000), noise))
    trace.write_text(GAME)
    assert main(["replay", "--audio", str(sound), str(trace)]) == 0
    with wave.open(str(sound)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    level = stretches(samples, lambda s: 0.9 < abs(s) / LOUDNESS < 1.1)
    names = [(a, b) for a, b in level if 0.4 < b - a < 0.6]
    assert [start // 10 for start, _ in names] == [0, 2, 2]  # the second is good news
    for _, end in names:
        after = samples[round(end * RATE) + 1 :][:RATE]
        assert 0.1 < next(stretches(after, lambda s: abs(s) > 2_000))[0] <= 0.3


@pytest.mark.parametrize("language", LANGUAGE.values)
def test_a_recorded_sentence_follows_the_built_in_name_with_no_gap(mixer, tmp_path, language):
    record(tmp_path / "last.wav", at_home(word(1), 100))
    samples = said(clips_with(tmp_path), Utterance(Lines.LAST, STAR, "fox"), language)
    assert max(b - a for a, b in stretches(samples, lambda s: abs(s) < 500)) <= 0.3


def test_recordings_of_a_name_take_turns_whatever_is_said_between(mixer, tmp_path):
    record(tmp_path / "fox-1.wav", word(0.2))
    record(tmp_path / "fox-2.wav", word(0.4))
    clips, heard = clips_with(tmp_path), []
    for line in (Lines.STARTS, Lines.LAST, Lines.WINNER):
        name = said(clips, Utterance(line, STAR, "fox"))
        heard.append(next(stretches(name, lambda s: abs(s) > 2_000))[1])
        said(clips, Utterance(line, MOON, "owl"))
    assert heard == [0.2, 0.4, 0.2]


def test_two_seats_that_lose_in_turn_each_hear_both_of_their_recordings(mixer, tmp_path):
    for tenths, name in enumerate(("star-1", "star-2", "moon-1", "moon-2"), 1):
        record(tmp_path / f"last-{name}.wav", word(tenths / 10))
    clips = clips_with(tmp_path)
    heard = [sounding(said(clips, Utterance(Lines.LAST, seat))) for seat in (STAR, MOON) * 2]
    assert [round(10 * length / RATE) for length in heard] == [1, 3, 2, 4]


@pytest.mark.parametrize("around", [list, lambda words: at_home(words, 60)])
def test_trimming_keeps_soft_sounds_and_pauses_within_the_words(around):
    words = word(0.15, 600) + word(0.2) + room(0.1, 60) + word(0.1) + word(0.25, 600)
    pcm = array("h", around(words)).tobytes()
    assert array("h", words).tobytes() in pcm[find_words(pcm)]
