"""The speaker's thread, on SDL's dummy sound card."""

import os
import shutil
from contextlib import closing

import pygame
import pytest

from chapomagic_pi.audio import clips
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.hardware.sound import mouth, outlet, sdl, sound_cards
from chapomagic_pi.hardware.sound import speaker as module
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.labels import HelpSlide
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import CHIME_TRACK, SPEECH_TRACK, Hush, PlayTune, Speak
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.troubles import Found, Trouble
from tests.mock_pi import eventually

CHIME = PlayTune(CHIME_TRACK, tunes.CHIME)
LONG_SPEECH = Speak(Utterance(HelpSlide.MEMORISE.line), "en", 0, 0)
JACK, HDMI = sound_cards.SoundCard("jack", "jack"), sound_cards.SoundCard("hdmi", "hdmi")


@pytest.fixture
def started(monkeypatch):
    """The tracks that were given something to play, in order."""
    tracks, start = [], module._start
    monkeypatch.setattr(module, "_start", lambda *what: (start(*what), tracks.append(what[0])))
    say = mouth._start
    monkeypatch.setattr(mouth, "_start", lambda *what: (say(*what), tracks.append(SPEECH_TRACK)))
    return tracks


def test_a_chime_sounds_over_speech_and_a_hush_drops_what_was_still_to_be_said(started):
    speaker = Speaker(SoundSettings(), alsa=False)
    speaker.start(lambda: None)
    speaker.play(LONG_SPEECH, 2)
    speaker.play(LONG_SPEECH, 2)
    eventually(lambda: started)
    speaker.play(CHIME, 2)
    assert started == [SPEECH_TRACK, CHIME_TRACK]
    assert pygame.mixer.music.get_busy()
    speaker.play(Hush(), 2)
    assert not pygame.mixer.music.get_busy()
    speaker.close()
    assert started == [SPEECH_TRACK, CHIME_TRACK]


@pytest.mark.parametrize("recorded", [False, True])
def test_a_sentence_is_heard_whole_and_no_file_is_decoded_at_once(tmp_path, monkeypatch, recorded):
    """SDL's disk driver writes down what a card would play."""
    speech, heard = Speak(Utterance(Lines.LAST, 1, "fox"), "en", 0, 0), tmp_path / "heard.raw"
    own = {"fox": bytes(range(1, 201)) * 20} if recorded else {}
    monkeypatch.setattr(Recordings, "take", lambda _, name: own.get(name))
    with clips.any_mixer():
        parts = [clips._samples(part).strip(b"\0") for part in clips.Clips(None).parts(speech)]
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda *, buffer, real=pygame.mixer.Sound: real(buffer=buffer)
    )
    with closing(Speaker(SoundSettings(), alsa=False)) as speaker:
        speaker.play(speech, 3)
        speaker.start(lambda: None)
        eventually(lambda: not speaker.busy)
    before, rest = heard.read_bytes().split(parts[0])
    between, after = rest.split(parts[1])
    assert not any(before + between + after)


def test_a_sentence_is_logged_as_it_starts_and_not_if_it_was_hushed(caplog):
    caplog.set_level("DEBUG", "chapomagic_pi.audio")
    with closing(Speaker(SoundSettings(), alsa=False)) as speaker:
        speaker.play(LONG_SPEECH, 2)
        speaker.play(Hush(), 2)
        speaker.play(Speak(Utterance(Lines.LAST, 1, "fox"), "de", 1, 0), 2)
        speaker.start(lambda: None)
        eventually(lambda: "said" in caplog.text)
    assert [line for line in caplog.messages if "said" in line] == ["said de: fox-1 last-2"]


@pytest.fixture
def cards(monkeypatch):
    """The cards that are plugged in."""
    cards = []
    monkeypatch.setattr(outlet, "sound_cards", cards.copy)
    monkeypatch.setattr(module, "LOOK_SECONDS", 0.01)
    monkeypatch.setenv("AUDIODEV", "")
    return cards


@pytest.fixture
def speaker(cards):
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.start(lambda: None)
    yield speaker
    speaker.close()


def test_the_buffer_asked_for_is_short_but_no_less_than_10_ms(monkeypatch):
    asked = []
    monkeypatch.setattr(pygame.mixer, "init", lambda *what, **_: asked.extend(what))
    clips.open_mixer()
    rate, _, _, buffer = asked
    assert 0.010 <= buffer / rate <= 0.6 * 512 / 22_050  # of release 1.2's


def test_a_late_card_is_found_and_a_better_one_takes_over(cards, speaker):
    eventually(lambda: speaker.missing)
    speaker.play(CHIME, 2)
    for card in (JACK, HDMI):
        cards.append(card)
        eventually(lambda card=card: speaker.card == card.device and not speaker.silent)
    speaker.follow("jack", resting=False)
    eventually(lambda: speaker.card == JACK.device)


def test_a_card_that_will_not_open_gives_way_to_the_next_card(cards, speaker, monkeypatch):
    def open_mixer(real=outlet.open_mixer):
        if os.environ["AUDIODEV"] == HDMI.device:
            raise pygame.error("no sink")
        real()

    monkeypatch.setattr(outlet, "open_mixer", open_mixer)
    cards += [JACK, HDMI]
    eventually(lambda: speaker.card)
    assert speaker.card == JACK.device


def test_a_card_that_sdl_gave_up_on_is_opened_again(cards, speaker, monkeypatch, caplog):
    cards.append(HDMI)
    eventually(lambda: speaker.card)
    assert sdl.still_playing()
    answers, first_opened = [False], speaker._outlet.opened_at
    monkeypatch.setattr(outlet, "still_playing", lambda: not answers or answers.pop())
    eventually(lambda: speaker._outlet.opened_at > first_opened)
    assert "hdmi has stopped" in caplog.text


def test_a_resting_card_is_closed_and_the_waking_press_is_heard(cards, speaker, started):
    cards.append(JACK)
    eventually(lambda: speaker.card)
    speaker.follow("auto", resting=True)
    eventually(lambda: not pygame.mixer.get_init())
    speaker.play(CHIME, 2)
    assert not started
    assert not speaker.silent
    speaker.follow("auto", resting=False)
    eventually(lambda: started == [CHIME_TRACK])


@pytest.mark.parametrize("content", [None, b"", b"OggS but no more"])
def test_a_shipped_clip_that_will_not_load_is_skipped(
    tmp_path, monkeypatch, caplog, started, content
):
    shutil.copytree(clips.VOICES / "en", tmp_path / "en")
    monkeypatch.setattr(clips, "VOICES", tmp_path)
    broken = tmp_path / "en/learn-memorise-1.ogg"
    broken.unlink() if content is None else broken.write_bytes(content)
    with closing(Speaker(SoundSettings(), alsa=False)) as speaker:
        speaker.start(lambda: None)
        speaker.play(LONG_SPEECH, 2)
        speaker.play(Speak(Utterance(Lines.HELLO), "en", 0, 0), 2)
        eventually(lambda: not speaker.busy)
    assert started == [SPEECH_TRACK]
    assert "learn-memorise-1.ogg is skipped" in caplog.text


def test_the_speaker_outlives_any_failure_and_logs_it(cards, speaker, started, monkeypatch, caplog):
    cards.append(HDMI)
    with monkeypatch.context() as broken:
        broken.setattr(clips.Clips, "parts", None)
        speaker.play(LONG_SPEECH, 2)
        eventually(lambda: "TypeError" in caplog.text and not speaker.busy)
    speaker.play(LONG_SPEECH, 2)
    eventually(lambda: started == [SPEECH_TRACK])


@pytest.mark.parametrize("plugged_in", [[], [HDMI]])
def test_unusable_recordings_are_told_of_with_or_without_a_card(cards, tmp_path, plugged_in):
    cards += plugged_in
    for name in ("fox.m4a", "fax.wav"):
        (tmp_path / name).write_bytes(b"no sound")
    told = []
    with closing(Speaker(SoundSettings(), alsa=True, recordings=tmp_path)) as speaker:
        speaker.start(lambda: told.append(speaker.unusable))
        eventually(lambda: any(told))
    assert told[-1] == (
        Found(Trouble.MISNAMED_RECORDING, "fax.wav"),
        Found(Trouble.FOREIGN_RECORDING, "fox.m4a"),
    )


def test_a_muted_card_is_told_of_until_it_is_pulled_out(cards, speaker, monkeypatch):
    monkeypatch.setattr(outlet, "too_quiet", {"jack": "PCM"}.get)
    cards.append(JACK)
    eventually(lambda: speaker.too_quiet == "PCM")
    cards.clear()
    eventually(lambda: speaker.too_quiet is None)
