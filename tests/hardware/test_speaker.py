"""The speaker's thread, on SDL's dummy sound card."""

import os
import shutil
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from chapomagic_pi.audio import clips
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.hardware.display.display import Unseen
from chapomagic_pi.hardware.display.displays import LOOK_EVERY, Displays
from chapomagic_pi.hardware.sound import mouth, sound_cards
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
A_PI_4 = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [Webcam         ]: USB-Audio - Webcam
 3 [Device         ]: USB-Audio - USB Audio Device
 4 [MAX98357A      ]: simple-card - MAX98357A
"""
HDMI_DATA = bytes.fromhex("65030c001000")  # what makes the link HDMI, and not DVI
VIDEO_DATA, STEREO_DATA = bytes.fromhex("43902220"), bytes.fromhex("23090707")


def extension(flags, data):
    return bytes([2, 3, 4 + len(data), flags, *data]).ljust(128, b"\x23")


DVI = bytes(128)
TELEVISION = DVI + extension(0xF0, VIDEO_DATA + STEREO_DATA + HDMI_DATA)
MONITOR = DVI + extension(0xB0, VIDEO_DATA + HDMI_DATA)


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
    monkeypatch.setattr(module, "sound_cards", cards.copy)
    monkeypatch.setattr(module, "LOOK_SECONDS", 0.01)
    monkeypatch.setenv("AUDIODEV", "")
    return cards


@pytest.fixture
def speaker(cards):
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.start(lambda: None)
    yield speaker
    speaker.close()


@pytest.mark.parametrize(
    ("wanted", "order"),
    [
        ("auto", "Device MAX98357A vc4hdmi0 Headphones"),
        ("hdmi", "vc4hdmi0 Device MAX98357A Headphones"),
        ("jack", "Headphones Device MAX98357A vc4hdmi0"),
    ],
)
def test_an_added_card_comes_before_hdmi_and_the_jack(tmp_path, monkeypatch, wanted, order):
    monkeypatch.setattr(sound_cards, "CARDS", tmp_path / "cards")
    for name in ("DEVICES", "DRM", "SOUND"):
        monkeypatch.setattr(sound_cards, name, tmp_path)
    (tmp_path / "cards").write_text(A_PI_4)
    for name in ("pcmC0D0p", "pcmC1D0p", "pcmC2D0c", "pcmC3D0p", "pcmC4D0p"):
        (tmp_path / name).touch()
    found = sound_cards.in_order(sound_cards.sound_cards(), wanted)
    assert found == [f"sysdefault:CARD={name}" for name in order.split()]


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
    def open_mixer(real=module.open_mixer):
        if os.environ["AUDIODEV"] == HDMI.device:
            raise pygame.error("no sink")
        real()

    monkeypatch.setattr(module, "open_mixer", open_mixer)
    cards += [JACK, HDMI]
    eventually(lambda: speaker.card)
    assert speaker.card == JACK.device


def test_a_card_that_sdl_gave_up_on_is_opened_again(cards, speaker, monkeypatch, caplog):
    cards.append(HDMI)
    eventually(lambda: speaker.card)
    assert sound_cards.still_playing()
    answers = [False]
    monkeypatch.setattr(module, "still_playing", lambda: not answers or answers.pop())
    before = speaker._tunes
    eventually(lambda: speaker._tunes and speaker._tunes is not before)
    assert "hdmi has stopped" in caplog.text


def test_a_resting_card_is_closed_and_the_waking_press_is_heard(cards, speaker, started):
    cards.append(HDMI)
    eventually(lambda: speaker.card)
    speaker.follow("auto", resting=True)
    eventually(lambda: not pygame.mixer.get_init())
    speaker.play(CHIME, 2)
    assert not started
    assert not speaker.silent
    speaker.follow("auto", resting=False)
    eventually(lambda: started == [CHIME_TRACK])


class Box:
    """A Pi's files about sound, and a speaker that looks at them when it is told to."""

    def __init__(self, folder):
        self.folder, self.refusing, self.tries, self.looks = folder, set(), [], 0
        self.speaker = Speaker(SoundSettings(), alsa=True)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def lists(self, name, playing):
        self.write("cards", (Path(__file__).parents[1] / "fixtures" / name).read_text())
        for number in playing:
            self.write(f"pcmC{number}D0p", "")

    def screen(self, port, on, edid=TELEVISION):
        self.write(f"card1-HDMI-A-{port + 1}/status", "connected\n" if on else "disconnected\n")
        (self.folder / f"card1-HDMI-A-{port + 1}/edid").write_bytes(edid if on else b"")
        works = on and HDMI_DATA in edid  # vc4 does not ask whether there are speakers
        (self.refusing.discard if works else self.refusing.add)(f"vc4hdmi{port}")

    def open_mixer(self):
        self.tries.append(self.looks)
        if os.environ["AUDIODEV"].partition("=")[2] in self.refusing:
            raise pygame.error("it will not open")
        clips.open_mixer()

    def after(self, looks):
        """The card that is open."""
        for _ in range(looks):
            self.speaker._keep_open()
            self.looks += 1
        return None if self.speaker.missing else self.speaker.card.partition("=")[2]


@pytest.fixture
def box(tmp_path, monkeypatch):
    box = Box(tmp_path)
    monkeypatch.setattr(sound_cards, "CARDS", tmp_path / "cards")
    for name in ("DEVICES", "DRM", "SOUND"):
        monkeypatch.setattr(sound_cards, name, tmp_path)
    monkeypatch.setattr(module, "open_mixer", box.open_mixer)
    monkeypatch.setattr(module, "too_quiet", lambda device: None)
    monkeypatch.setenv("AUDIODEV", "")
    for port in (0, 1):
        box.screen(port, on=False)
    yield box
    box.speaker.close()


def test_a_loopback_comes_after_every_real_card(box):
    box.lists("cards-loopback", playing=[0, 1, 2])
    for wanted in ("auto", "usb"):
        found = sound_cards.in_order(sound_cards.sound_cards(), wanted)
        assert [d.partition("=")[2] for d in found] == ["IQaudIODAC", "Headphones", "Loopback"]


@pytest.mark.parametrize(("name", "kind"), [("Dummy", "virtual"), ("vc4hdmi", "hdmi")])
def test_the_kernels_dummy_is_played_on_and_can_stand_in_for_another(box, name, kind):
    box.write("cards", f" 0 [{name:15}]: Dummy - Dummy\n")
    box.write("pcmC0D0p", "")
    assert (sound_cards.sound_cards()[0].kind, box.after(1)) == (kind, name)


@pytest.mark.parametrize("port", [0, 1])
@pytest.mark.parametrize(("playing", "before"), [([0, 1, 2], "Headphones"), ([1, 2], None)])
def test_hdmi_is_taken_at_the_first_look_after_the_television_comes_on(box, port, playing, before):
    box.lists("cards-pi4", playing)
    assert box.after(100) == before
    box.screen(port, on=True)
    assert box.after(1) == f"vc4hdmi{port}"
    box.after(20)
    assert box.tries[-1] == 100


def test_a_television_whose_sound_lags_its_picture_is_tried_again_in_a_silence(box):
    box.lists("cards-pi4", playing=[0, 1, 2])
    box.after(100)
    box.screen(0, on=True)
    box.refusing.add("vc4hdmi0")
    box.after(1)
    box.refusing.clear()
    pygame.mixer.Sound(buffer=bytes(1000)).play(loops=-1)
    assert box.after(5) == "Headphones"
    pygame.mixer.stop()
    assert box.after(1) == "vc4hdmi0"


@pytest.mark.parametrize("edid", [b"", DVI, MONITOR, TELEVISION[:130]], ids=len)
def test_the_jack_is_not_interrupted_for_a_screen_with_no_speakers(box, edid):
    box.lists("cards-pi4", playing=[0, 1, 2])
    box.screen(0, on=True, edid=edid)
    assert (box.after(100), set(box.tries)) == ("Headphones", {0})


@pytest.mark.parametrize(
    "blocks",
    [
        [extension(0x40, HDMI_DATA)],
        [extension(0, VIDEO_DATA + HDMI_DATA + STEREO_DATA)],
        [b"\xf0".ljust(128, b"\0"), extension(0, HDMI_DATA), extension(0, STEREO_DATA)],
    ],
    ids=["flag", "formats", "later block"],
)
def test_a_screen_may_tell_of_its_speakers_in_any_way(box, blocks):
    box.lists("cards-pi4", playing=[0, 1, 2])
    box.screen(0, on=True, edid=MONITOR)
    box.screen(1, on=True, edid=DVI + b"".join(blocks))
    assert box.after(1) == "vc4hdmi1"


@pytest.mark.parametrize(("wanted", "playing"), [("hdmi", [0, 1]), ("auto", [1])])
def test_a_screen_that_tells_of_no_speakers_is_used_if_picked_or_alone(box, wanted, playing):
    box.lists("cards-pi4", playing)
    box.screen(0, on=True, edid=MONITOR)
    box.speaker.follow(wanted, resting=False)
    assert box.after(1) == "vc4hdmi0"


@pytest.mark.parametrize(
    ("name", "place", "keys", "heard"),
    [
        ("DualSense Wireless Controller", "1-1:1.3", "", "vc4hdmi0"),
        ("Pad", "1-1:1.3/0003:054C:0BA0.0001", "130,131,133,", "vc4hdmi0"),
        ("Stick", "1-1:1.3", "A7,120,121,", "vc4hdmi0"),
        ("Speaker with volume keys", "1-1:1.3/0003:0D8C:0014.0001", "71,72,73,", "Device"),
        ("Speaker with a pad in its hub", "1-1.2/1-1.2:1.0", "130,", "Device"),
    ],
)
def test_a_gamepads_own_card_does_not_take_the_sound(box, name, place, keys, heard):
    box.lists("cards-pi4", playing=[0, 1])
    box.screen(0, on=True)
    box.after(1)
    box.write("cards", A_PI_4.replace("USB Audio Device", name))
    box.write("pcmC3D0p", "")
    box.write(f"1-1/{place}/input/input5/modalias", f"input:b0003v0120p0130e0-e0,1,k{keys}ramlsfw")
    for folder in ("card3", "1-1/1-1:1.0"):
        (box.folder / folder).mkdir()
    (box.folder / "card3/device").symlink_to("../1-1/1-1:1.0")
    assert box.after(1) == heard


@pytest.fixture
def looks_take_3_s(box, monkeypatch):
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: 100 + 3 * box.looks))


@pytest.mark.parametrize(
    ("device", "wanted", "sounding", "tries"),
    [
        ("", "auto", False, [0, 11]),
        ("", "auto", True, [0, 13]),
        ("hdmi:CARD=vc4hdmi0", "auto", False, [0, 11]),
        ("", "jack", False, [0]),
    ],
)
def test_hdmi_is_reopened_once_after_a_new_mode(
    box, looks_take_3_s, device, wanted, sounding, tries
):
    box.speaker = Speaker(SoundSettings(device=device), alsa=True)
    box.lists("cards-pi4", playing=[0, 1])
    box.screen(0, on=True)
    box.speaker.follow(wanted, resting=False)
    box.after(10)
    if sounding:
        pygame.mixer.Sound(buffer=bytes(1000)).play(loops=-1)
    box.speaker.follow(wanted, resting=False, display_changed_at=130)
    box.after(10)
    assert box.tries == tries


def test_a_display_tells_of_each_opening_and_closing_and_of_nothing_else():
    plugged, changed = [], []
    displays = Displays(plugged.copy, lambda name: Unseen((800, 480)))
    for look, names in enumerate([[], ["tv"], ["tv"], ["panel", "tv"], [], []]):
        plugged[:], displays.changed_at = names, 0
        displays.refresh(look * LOOK_EVERY)
        changed.append(displays.changed_at > 0)
    assert changed == [False, True, False, True, True, False]


def test_the_speaker_hears_of_the_displays_changes(boot):
    speaker = Speaker(SoundSettings(enabled=False), alsa=False)
    pi = boot(speaker=speaker)
    pi.daemon.step()
    pi.daemon._displays.changed_at = 130
    pi.daemon.step()
    assert speaker._mode_set_at == 130 + module.MODE_SET_SECONDS


@pytest.mark.parametrize("opens_while_off", [False, True])
@pytest.mark.parametrize("playing", [[1], [0, 1, 2]])
def test_hdmi_is_reopened_after_the_television_has_been_off(box, playing, opens_while_off):
    box.lists("cards-pi4", playing)
    box.screen(0, on=True)
    box.after(10)
    box.screen(0, on=False)
    if opens_while_off:
        box.refusing.clear()
    box.after(10)
    box.screen(0, on=True)
    assert (box.after(10), box.tries[-1]) == ("vc4hdmi0", 20)


def test_hdmi_with_no_screen_is_tried_less_and_less_often(box):
    box.lists("cards-pi4", playing=[1])
    box.after(20)
    assert box.tries == [0, 1, 2, 4, 8, 16]


def test_the_only_card_is_taken_as_soon_as_it_opens(box):
    box.lists("cards-loopback", playing=[2])
    box.refusing.add("IQaudIODAC")
    assert box.after(100) is None
    box.refusing.clear()
    assert box.after(1) == "IQaudIODAC"


def test_a_better_card_is_taken_as_soon_as_another_program_lets_it_go(box):
    box.lists("cards-loopback", playing=[1, 2])
    box.refusing.add("IQaudIODAC")
    box.write("card2/pcm0p/sub0/status", "state: RUNNING\n")
    assert box.after(100) == "Headphones"
    box.refusing.clear()
    box.write("card2/pcm0p/sub0/status", "closed\n")
    assert box.after(1) == "IQaudIODAC"
    box.write("card2/pcm0p/sub0/status", "state: RUNNING\n")  # which is now our own doing
    box.after(20)
    assert set(box.tries) == {0, 100}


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
    monkeypatch.setattr(module, "too_quiet", {"jack": "PCM"}.get)
    cards.append(JACK)
    eventually(lambda: speaker.too_quiet == "PCM")
    cards.clear()
    eventually(lambda: speaker.too_quiet is None)
