"""Which sound card is opened, and when it is opened afresh."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from chapomagic_pi.audio import clips
from chapomagic_pi.hardware.display.display import Unseen
from chapomagic_pi.hardware.display.displays import LOOK_EVERY, Displays
from chapomagic_pi.hardware.sound import outlet as module
from chapomagic_pi.hardware.sound import sound_cards, television
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.settings.settings import SoundSettings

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


def play_for_ever():
    pygame.mixer.Channel(0).play(pygame.mixer.Sound(buffer=bytes(1000)), loops=-1)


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
        name = os.environ["AUDIODEV"]
        if name in self.refusing or self.refusing & set(re.findall(r"CARD=(\w+)", name)):
            raise pygame.error("it will not open")
        clips.open_mixer()

    def after(self, looks):
        """The card that is open."""
        for _ in range(looks):
            self.speaker._look()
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
    monkeypatch.setattr(module, "would_open", lambda device: device not in box.refusing)
    monkeypatch.setenv("AUDIODEV", "")
    for port in (0, 1):
        box.screen(port, on=False)
    yield box
    box.speaker.close()


STEREO = 'plug:{SLAVE={type plug slave {pcm "hw:CARD=%s" channels 2}}}'


@pytest.mark.parametrize(
    ("playing", "opened_as"),
    [([0], STEREO % "Headphones"), ([3], STEREO % "Device"), ([1], "sysdefault:CARD=vc4hdmi0")],
)
def test_every_card_but_hdmi_is_opened_directly_and_in_stereo(box, playing, opened_as):
    box.write("cards", A_PI_4)
    box.write(f"pcmC{playing[0]}D0p", "")
    box.screen(0, on=True)
    assert box.after(1)
    assert os.environ["AUDIODEV"] == opened_as


def test_a_card_that_will_not_open_in_stereo_is_opened_by_its_usual_name(box):
    box.lists("cards-loopback", playing=[1, 2])
    box.refusing.add(STEREO % "IQaudIODAC")
    assert box.after(20) == "IQaudIODAC"
    assert (os.environ["AUDIODEV"], box.tries) == ("sysdefault:CARD=IQaudIODAC", [0, 0])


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
    play_for_ever()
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
        play_for_ever()
    box.speaker.follow_picture(130)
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
    assert speaker._outlet._picture_settles_at == 130 + television.PICTURE_SETTLES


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


@pytest.mark.parametrize(("playing", "meanwhile"), [([0], "sysdefault:CARD=Headphones"), ([], "")])
def test_a_named_device_that_is_no_kernel_card_is_taken_whenever_it_comes_on(
    box, playing, meanwhile
):
    box.speaker = Speaker(SoundSettings(device="bluealsa"), alsa=True)
    box.lists("cards-pi4", playing)
    box.refusing.add("bluealsa")
    box.after(100)
    assert box.speaker.card == meanwhile
    assert set(box.tries) == {0} or not meanwhile  # the jack was not interrupted to try it
    box.refusing.remove("bluealsa")
    box.after(1)
    assert (box.speaker.card, box.speaker.missing) == ("bluealsa", False)


def test_aplay_is_asked_whether_a_named_device_would_open(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not sound_cards.would_open("bluealsa")
    (tmp_path / "aplay").write_text(
        '#!/bin/sh\ncase "$*" in *"-D bluealsa /dev/null") ;; *) exit 1 ;; esac'
    )
    (tmp_path / "aplay").chmod(0o755)
    assert sound_cards.would_open("bluealsa")
    assert not sound_cards.would_open("pulse")
