"""The sound goes on while Python is busy. SDL's disk driver writes down what a card would play."""

import ctypes
import os
import sys
import time
from contextlib import closing

import pytest

from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import PlayTune, Speak
from chapomagic_pi.settings.settings import SoundSettings
from tests.mock_pi import eventually

WITHOUT_LETTING_GO = ctypes.PyDLL(None)  # calls through this keep the interpreter's lock
BYTES_A_SECOND = 2 * RATE


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    with closing(Speaker(SoundSettings(), alsa=False)) as speaker:
        speaker.open()
        speaker.start(lambda: None)
        yield speaker


def plays_on_in_a_stall(folder, seconds):
    """Keep the interpreter's lock until the card has been given so many more seconds of sound."""
    interval, gives_up = sys.getswitchinterval(), time.monotonic() + 20
    with (folder / "heard.raw").open("rb") as heard:
        sys.setswitchinterval(60)
        try:
            began = size = WITHOUT_LETTING_GO.lseek(heard.fileno(), 0, os.SEEK_END)
            while size < began + seconds * BYTES_A_SECOND and time.monotonic() < gives_up:
                WITHOUT_LETTING_GO.usleep(1000)
                size = WITHOUT_LETTING_GO.lseek(heard.fileno(), 0, os.SEEK_END)
        finally:
            sys.setswitchinterval(interval)
    return size >= began + seconds * BYTES_A_SECOND


def test_30_notes_end_without_waiting_for_python(speaker, tmp_path):
    for number in range(30):
        speaker.play(PlayTune(number % 4 + 1, tunes.SEAT[number % 4]), 2)
        assert plays_on_in_a_stall(tmp_path, seconds=0.5)


@pytest.mark.parametrize("recording", [None, bytes(range(200)) * 400], ids=["shipped", "recorded"])
def test_a_sentence_is_said_to_its_end_without_waiting_for_python(
    speaker, tmp_path, monkeypatch, recording
):
    monkeypatch.setattr(Recordings, "take", lambda *_: recording)
    speaker.play(Speak(Utterance(Lines.HELLO), "en", 0, 0), 2)
    eventually(lambda: any((tmp_path / "heard.raw").read_bytes()))
    assert plays_on_in_a_stall(tmp_path, seconds=5)
