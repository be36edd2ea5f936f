"""The rules for HDMI, on the speaker's real thread.

SDL's disk driver writes down what a card would play. The speaker's clock stands still until a test
moves it, so no test depends on how fast the thread runs.
"""

from array import array
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest

from chapomagic_pi.hardware.sound import outlet
from chapomagic_pi.hardware.sound import speaker as module
from chapomagic_pi.hardware.sound.sound_cards import SoundCard
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import Hush, PlayTune, Speak
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.units import SECOND
from tests.mock_pi import eventually

HELLO, NOTE = Speak(Utterance(Lines.HELLO), "en", 0, 0), PlayTune(1, tunes.SEAT[0])
LOUD = 100  # of 32,768


class Room:
    """A speaker with one card, whose display has only just opened."""

    def __init__(self, file, monkeypatch):
        self.file, self.kind, self.now, self.openings, self.readings = file, "hdmi", 1000.0, [], 0
        clock = SimpleNamespace(monotonic=self.read, monotonic_ns=lambda: int(self.read() * SECOND))
        for each in (module, outlet):
            monkeypatch.setattr(each, "time", clock)
        monkeypatch.setattr(outlet, "sound_cards", lambda: [SoundCard("card", self.kind)])
        monkeypatch.setattr(outlet, "open_mixer", self.open_mixer)
        self.speaker = Speaker(SoundSettings(), alsa=True)
        self.speaker.follow_picture(self.now)

    def read(self):
        self.readings += 1
        return self.now

    def open_mixer(self, real=outlet.open_mixer):
        real()
        self.openings.append(self.now - 1000)

    def start(self, kind="hdmi"):
        self.kind = kind
        self.speaker.start(lambda: None)
        return self.after(0)

    def after(self, seconds):
        """Move the clock on, and let the speaker's thread go round its loop several times."""
        self.now += seconds
        enough = self.readings + 30
        eventually(lambda: self.nudge() or self.readings > enough)
        return self

    def nudge(self):
        with self.speaker._news:
            self.speaker._news.notify()

    def listen(self, seconds=0.5):
        """Wait until the card has played for so much longer, and return all since it was opened."""
        enough = self.file.stat().st_size + seconds * 2 * 22_050
        eventually(lambda: self.file.stat().st_size > enough)
        heard = self.file.read_bytes()
        return array("h", heard[: len(heard) // 2 * 2])

    @property
    def is_open(self):
        return bool(pygame.mixer.get_init())


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    monkeypatch.setenv("AUDIODEV", "")
    room = Room(tmp_path / "heard.raw", monkeypatch)
    with closing(room.speaker):
        yield room


def test_hdmi_is_opened_once_in_an_ordinary_start_when_the_picture_has_settled(room):
    room.start()
    for _ in range(40):
        room.after(0.5)
    assert room.openings == [2]


def test_a_note_from_before_the_picture_had_settled_is_not_played_late(room):
    room.start().speaker.play(NOTE, 2)
    assert max(room.after(2).listen()) < LOUD


@pytest.mark.parametrize("kind", ["jack", "usb"])
def test_another_card_is_opened_and_speaks_at_once(room, kind):
    room.speaker.play(HELLO, 2)
    assert max(room.start(kind).listen(2)) > LOUD
    assert (room.openings, room.speaker.speech_wait()) == ([0], 0)


def test_no_sentence_begins_within_2_s_of_opening_hdmi_and_none_is_lost(room):
    room.speaker.play(HELLO, 2)
    assert room.start().speaker.speech_wait() > 0
    assert room.after(2).speaker.speech_wait() == 2 * SECOND
    assert max(room.after(1.875).listen(2)) < LOUD
    assert room.after(0.125).speaker.speech_wait() == 0
    assert max(room.listen(2)) > LOUD


def test_speech_is_held_again_when_a_new_picture_has_hdmi_reopened(room):
    room.start().after(10).speaker.follow_picture(room.now)
    room.after(3).speaker.play(HELLO, 2)
    assert room.openings == [10, 13]
    assert max(room.after(1.875).listen(2)) < LOUD
    assert max(room.after(0.125).listen(2)) > LOUD


def test_a_note_sounds_at_once_while_speech_is_held(room):
    room.start().after(2).speaker.play(NOTE, 2)
    assert max(room.listen()) > LOUD


def test_the_host_does_not_wait_for_ever_for_a_card_that_hangs(room):
    assert room.speaker.speech_wait() > 0  # its thread has not even begun
    room.now += 10
    assert room.speaker.speech_wait() == 0


def test_hdmi_stays_open_for_an_hour_of_rest_so_that_the_first_knock_is_heard(room):
    room.start().after(2).speaker.follow("auto", resting=True)
    assert room.after(3595).is_open
    room.speaker.follow("auto", resting=False)
    room.speaker.play(NOTE, 2)
    assert max(room.after(0).listen()) > LOUD
    assert (room.openings, room.speaker.speech_wait()) == ([2], 0)


def test_hdmi_is_closed_after_that_hour_and_speech_waits_when_it_wakes(room):
    room.start().after(2).speaker.follow("auto", resting=True)
    assert not room.after(3600).is_open
    assert room.speaker.speech_wait() == 0
    room.speaker.follow("auto", resting=False)
    assert room.after(0).speaker.speech_wait() == 2 * SECOND


def test_another_card_is_closed_as_soon_as_the_box_rests(room):
    room.start("jack").speaker.follow("auto", resting=True)
    assert not room.after(0).is_open


@pytest.mark.parametrize("volume", [0, 3])
def test_hdmi_carries_a_faint_noise_between_sounds_at_any_volume(room, volume):
    room.start().after(2).speaker.play(NOTE, volume)
    room.speaker.play(Hush(), volume)
    assert set(room.listen(3)[-2 * 22_050 :]) == {-2, -1, 1, 2}


def test_another_card_is_silent_between_sounds(room):
    assert set(room.start("jack").listen()) == {0}
