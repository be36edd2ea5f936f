"""The clips that ship, and `replay --audio`."""

import math
import wave
from array import array

import pytest

from chapomagic_pi import words
from chapomagic_pi.audio import bell
from chapomagic_pi.audio.clips import Clips, joined
from chapomagic_pi.audio.lengths import VOICES
from chapomagic_pi.commands.cli import main
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Utterance
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.settings.options import LANGUAGE
from chapomagic_pi.words.spoken_lines import every_line
from tests.audio.test_recordings import GAME
from tests.sweeps import amount


def levels(pcm):
    """The loudness in dB below full scale, and the peak."""
    samples = array("h", pcm)
    power = sum(sample * sample for sample in samples[::5]) / len(samples[::5])
    return 10 * math.log10(power / 32768**2), max(max(samples), -min(samples))


@pytest.mark.parametrize("language", LANGUAGE.values)
def test_every_line_has_a_clip_of_its_present_words(language):
    wanted = {
        f"{line.clip}-{number}": text
        for line in every_line()
        for number, text in enumerate(words.spoken(line, language), 1)
    }
    rendered = (VOICES / language / "lines.txt").read_text("utf-8").splitlines()
    assert dict(line.split("\t") for line in rendered) == wanted
    assert {path.stem for path in (VOICES / language).glob("*.ogg")} == wanted.keys()


def test_all_clips_together_are_under_12_mb():
    assert sum(path.stat().st_size for path in VOICES.rglob("*.ogg")) < 12_000_000


@amount("stride", quick=10, sweep=1)
def test_clips_are_evenly_loud_and_cannot_clip_even_under_every_note_at_once(mixer, stride):
    clips = Clips(None)
    measured = [
        levels(joined(*clips.parts(Speak(utterance, language, take, 0))))
        for language in LANGUAGE.values
        for utterance in [Utterance(line) for line in every_line()][::stride]
        for take in range(len(utterance.line.wordings))
    ]
    loudness, peaks = zip(*measured, strict=True)
    assert max(loudness) - min(loudness) < 3
    notes = sum(levels(bell.samples(tune))[1] for tune in tunes.SEAT)
    assert max(peaks) + notes < 32_767


def test_every_tune_is_its_own():
    assert len({bell.samples(tune) for tune in tunes.TUNES}) == len(tunes.TUNES)


@amount("lines", quick=200, sweep=None)
def test_replay_writes_what_the_box_played_without_clipping(tmp_path, lines):
    trace, sound = tmp_path / "game.csv", tmp_path / "game.wav"
    main(["demo", "--fast", "--seed", "1", "--trace", str(trace)])
    played = "".join(trace.read_text().splitlines(keepends=True)[:lines])
    trace.write_text(played.replace("volume=2", "volume=3"))
    assert main(["replay", "--audio", str(sound), str(trace)]) == 0
    with wave.open(str(sound)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        samples = array("h", file.readframes(file.getnframes()))
    assert 10_000 < max(max(samples), -min(samples)) < 32_767


def test_replay_sounds_a_seats_note_as_soon_as_its_knock_is_confirmed(tmp_path):
    trace, sound = tmp_path / "game.csv", tmp_path / "game.wav"
    trace.write_text(GAME.replace("volume=3", "voice=false"))
    assert main(["replay", "--audio", str(sound), str(trace)]) == 0
    with wave.open(str(sound)) as file:
        file.setpos(7 * bell.RATE)  # the deal's tune is over, and the first knock is at 8 s
        samples = array("h", file.readframes(2 * bell.RATE))
    first = next(place for place, sample in enumerate(samples) if sample)
    assert 1.003 <= first / bell.RATE < 1.015


@pytest.mark.parametrize(("debug", "volume"), [("1", 3), ("1", 0), ("", 3)])
def test_replay_logs_each_sentence_by_its_clips_names_if_asked(
    tmp_path, monkeypatch, caplog, debug, volume
):
    monkeypatch.setenv("CHAPOMAGIC_DEBUG", debug)
    (trace := tmp_path / "game.csv").write_text(GAME.replace("volume=3", f"volume={volume}"))
    assert main(["replay", "--audio", str(tmp_path / "game.wav"), str(trace)]) == 0
    if debug and volume:
        assert caplog.messages[-3:] == [
            "said en: owl-1 last-no-card-2",
            "said en: fox-1 not-last-1",
            "said en: fox-1 last-no-card-1",
        ]
    else:
        assert caplog.messages == []


def test_replay_never_writes_the_sound_over_the_trace(tmp_path, capsys):
    trace = tmp_path / "game.csv"
    trace.write_text("time_ms,seat,contact\n")
    assert main(["replay", "--audio", str(trace), str(trace)]) == 1
    assert "is the trace itself" in capsys.readouterr().err
    assert trace.read_text() == "time_ms,seat,contact\n"
