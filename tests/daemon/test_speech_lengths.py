"""The daemon's table is told how long a family's own recordings take to say."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from chapomagic_pi import daemon
from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.units import SECOND
from tests.audio.test_recordings import at_home, record, word
from tests.mock_pi import MockPi, eventually

SHORT, LONG = 1, 4  # seconds


def spoken(seconds):
    """The silence around the word is trimmed off, and so does not count."""
    return at_home(word(seconds), noise=30)


def about(seconds):
    """Trimming leaves a breath after the words."""
    return pytest.approx(seconds * SECOND, abs=SECOND // 3)


def test_the_table_is_told_the_length_of_a_recording_once_it_is_ready(tmp_path, monkeypatch):
    folder, shipped = tmp_path / "recordings", speech_length("last", "en")
    record(folder / "last.wav", spoken(LONG))
    monkeypatch.setattr(daemon, "Table", Mock(wraps=daemon.Table))
    with closing(Speaker(SoundSettings(), alsa=False, recordings=folder)) as speaker:
        pi = MockPi(tmp_path / "state", speaker=speaker)
        told = daemon.Table.call_args.kwargs["speech_length"]
        assert told("last", "en") == shipped
        speaker.start(lambda: None)
        eventually(lambda: told("last", "en") != shipped)
        assert told("last", "en") == about(LONG)
        pi.switch_off()


def test_the_longest_usable_take_counts_for_a_name_or_a_whole_sentence(tmp_path):
    takes = {"fox-1": SHORT, "fox-2": LONG, "fox-3": SHORT, "last-heart": SHORT}
    for name, seconds in takes.items():
        record(tmp_path / f"{name}.wav", spoken(seconds))
    (tmp_path / "owl.wav").write_text("This is no sound.")
    with closing(Speaker(SoundSettings(), alsa=False, recordings=tmp_path)) as speaker:
        speaker.start(lambda: None)
        eventually(lambda: speaker.unusable)  # which is told once every file has been checked
        assert speaker.speech_length("fox", "de") == about(LONG)
        assert speaker.speech_length("last-heart", "en") == about(SHORT)
        assert speaker.speech_length("last-star", "en") == 0
        assert speaker.speech_length("last", "en") == speech_length("last", "en")
        assert speaker.speech_length("owl", "en") == speech_length("owl", "en")


def test_a_length_is_remembered_until_a_turn_finds_that_the_file_has_changed(tmp_path):
    file = tmp_path / "fox.wav"
    record(file, spoken(LONG))
    own = Recordings(tmp_path).wait()
    record(file, spoken(SHORT))
    assert own.length("fox") == about(LONG)
    own.take("fox")
    assert own.wait().length("fox") == about(SHORT)
    file.unlink()
    own.take("fox")
    assert own.wait().length("fox") == 0
