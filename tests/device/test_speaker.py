"""The speaker's thread, on SDL's dummy sound card."""

import pygame
import pytest

from chapomagic_pi.audio import tunes
from chapomagic_pi.audio.sounds import CHIME_TRACK, SPEECH_TRACK, Hush, Play, Speak
from chapomagic_pi.hardware import speaker as module
from chapomagic_pi.hardware.speaker import Speaker
from chapomagic_pi.storage.settings import SoundSettings
from chapomagic_pi.words.lines import Line, Sentence
from tests.device.mock_pi import eventually

CHIME = Play(CHIME_TRACK, tunes.CHIME)
LONG_SPEECH = Speak(Sentence(Line.LEARN_MEMORISE), "en", 0, 0)


@pytest.fixture
def started(monkeypatch):
    """The tracks that were given something to play, in order."""
    tracks, start = [], module._start
    monkeypatch.setattr(module, "_start", lambda *what: (start(*what), tracks.append(what[0])))
    return tracks


def test_a_chime_sounds_over_speech_and_a_hush_drops_what_was_still_to_be_said(started):
    speaker = Speaker(SoundSettings(), alsa=False)
    speaker.start(lambda: None)
    speaker.play(LONG_SPEECH, 2)
    speaker.play(LONG_SPEECH, 2)
    eventually(lambda: started)
    speaker.play(CHIME, 2)
    assert started == [SPEECH_TRACK, CHIME_TRACK]
    speaker.play(Hush(), 2)
    assert not pygame.mixer.Channel(SPEECH_TRACK).get_busy()
    speaker.close()
    assert started == [SPEECH_TRACK, CHIME_TRACK]


def test_a_late_sound_card_is_found(monkeypatch):
    cards = []
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.sound_cards", cards.copy)
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.RETRY_SECONDS", 0.01)
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.start(lambda: None)
    eventually(lambda: speaker.missing)
    speaker.play(CHIME, 2)
    cards.append("pcmC0D0p")
    eventually(lambda: not speaker.silent)
    speaker.close()


def test_a_card_that_keeps_failing_is_tried_less_and_less_often(monkeypatch):
    looks, tries = [], []

    def refuse():
        tries.append(len(looks))
        raise pygame.error("no sink")

    monkeypatch.setattr(
        "chapomagic_pi.hardware.speaker.sound_cards", lambda: looks.append(1) or [0]
    )
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.RETRY_SECONDS", 0)
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.open = refuse
    speaker.start(lambda: None)
    eventually(lambda: len(tries) > 6)
    speaker.close()
    assert tries[:6] == [1, 2, 3, 5, 9, 17]
