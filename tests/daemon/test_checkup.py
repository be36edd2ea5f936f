"""What the menu tells a parent who cannot log in."""

from contextlib import closing

import pygame

from chapomagic_pi import __version__
from chapomagic_pi.checkup import Checkup
from chapomagic_pi.daemon import HEARTBEAT
from chapomagic_pi.errors import printable
from chapomagic_pi.hardware import power
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.cues import Choice
from chapomagic_pi.host.labels import Item, Topic
from chapomagic_pi.screen.art import icons
from chapomagic_pi.screen.art.pen import picture
from chapomagic_pi.settings.options import SCORING
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.troubles import Found, Trouble
from chapomagic_pi.units import MS
from tests.mock_pi import eventually
from tests.players import STAR


def crosshairs(pi):
    marks = (mark for mark in pi.daemon.screen.marks if mark.look == picture(icons.crosshair))
    return [pygame.Rect(mark.area).center for mark in marks]


def test_the_button_test_marks_where_a_touch_lands(pi):
    pi.finger_on(Item.MENU).finger_on(Item.GROWN_UPS).finger_on(Item.BUTTON_TEST)
    assert crosshairs(pi) == []
    assert crosshairs(pi.plan(Tap(pi.now, 0.75, 0.25)).wait(100)) == [(180, 60)]


def open_checkup(pi):
    return pi.menu(STAR).choose(Item.CHECKUP)


def test_a_sound_box_says_that_it_found_nothing(pi):
    assert "I found nothing wrong" in open_checkup(pi).words


def test_the_checkup_shows_the_release_whether_or_not_anything_is_wrong(boot):
    for found in ([], [Found(Trouble.UPGRADE, "The card is full.")]):
        assert f"Release {__version__}" in open_checkup(boot(checkup=Checkup(found))).words


def test_each_finding_has_a_page_with_its_fix(boot):
    mistake = Found(Trouble.SETTINGS, "cards must be a number")
    pi = open_checkup(boot(checkup=Checkup([mistake], {Trouble.PHANTOM: lambda: True})))
    assert "1/2" in pi.words
    assert mistake.detail in pi.words
    assert Trouble.SETTINGS.fix in pi.words
    assert "2/2" in pi.tap(STAR).words
    assert Trouble.PHANTOM.fix in pi.words
    assert pi.hold(STAR).table.view().scene.topic is Topic.MENU


def test_a_finger_reaches_all_of_many_findings_whatever_their_names(boot):
    names = ["\N{FOX FACE}.m4a", "x" * 255, "\udce9\x1b.wav", *map(str, range(20))]
    found = [Found(Trouble.FOREIGN_RECORDING, printable(name)) for name in names]
    pi = boot(checkup=Checkup(found))
    pi.finger_on(Item.MENU).finger_on(Item.GROWN_UPS).finger_on(Item.CHECKUP)
    for number, each in enumerate(found[1:], 2):
        assert f"{number}/23" in pi.finger_on(each).words
    assert pi.finger_on(Item.BACK).table.view().scene.topic is Topic.MENU


def test_a_recording_that_cannot_be_used_is_named(boot, tmp_path):
    (folder := tmp_path / "voice").mkdir()
    (folder / "fox.m4a").write_bytes(b"\0\0\0\x18ftypM4A " + bytes(99))
    with closing(Speaker(SoundSettings(), alsa=False, recordings=folder)) as speaker:
        pi = boot(speaker=speaker)
        speaker.start(lambda: None)
        eventually(lambda: speaker.unusable)
        assert "fox.m4a Save it as WAV, MP3 or M4A." in open_checkup(pi).words


def test_a_sag_of_the_supply_is_remembered(boot, tmp_path, monkeypatch):
    monkeypatch.setattr(power, "HWMON", tmp_path / "hwmon")
    pi = boot(checkup=Checkup((), {Trouble.LOW_POWER: power.Supply().has_sagged})).wait(3_000)
    for number, name in enumerate(("cpu_thermal", "rpi_volt")):  # their drivers come late
        (folder := tmp_path / f"hwmon/hwmon{number}").mkdir(parents=True)
        (folder / "name").write_text(f"{name}\n")
    found = []
    for alarm in "010":
        (folder / "in0_lcrit_alarm").write_text(f"{alarm}\n")
        found.append(pi.wait(2_000).table.findings)
    assert found == [(), (Found(Trouble.LOW_POWER),), (Found(Trouble.LOW_POWER),)]


def test_a_dial_that_was_chosen_in_the_menu_is_told_of_until_a_scoring_is_chosen(boot):
    pi = boot()
    pi.saver.write([Choice("scoring", "dial")])
    dial = Found(Trouble.DIAL_IN_THE_MENU)
    for _ in range(2):
        pi = boot().wait(HEARTBEAT / MS)
        assert pi.view.scoring == "hold"
        assert dial in pi.table.findings
    pi.menu(STAR).choose(Item.SETTINGS, SCORING)
    eventually(lambda: dial not in pi.wait(HEARTBEAT / MS).table.findings)
    assert dial not in boot().wait(HEARTBEAT / MS).table.findings
