"""While the speaker holds a sentence back, whatever waits for that sentence waits too."""

import pytest

from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.labels import Prompt
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.sounds import PlayTune
from chapomagic_pi.referee.scenes import Verdict
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.units import MS, SECOND
from tests.players import MOON, STAR


class Television(Speaker):
    """A speaker that holds its speech for as long as a test says, on the mock Pi's clock."""

    def __init__(self):
        super().__init__(SoundSettings(enabled=False), alsa=False)
        self.pi, self.opens, self.speaks, self.played = None, 0, 0, []

    def hold(self, pi, seconds, opens_after=0):
        self.pi, self.opens = pi, pi.now + opens_after * SECOND
        self.speaks = self.opens + seconds * SECOND

    def speech_wait(self):
        now = self.pi.factory.ns if self.pi else 0
        return 100 * MS if now < self.opens else max(self.speaks - now, 0)

    def play(self, sound, volume):
        self.played.append(sound)


@pytest.fixture
def television():
    return Television()


def seconds_until(pi, happened):
    began = pi.now
    while not happened():
        pi.wait(100)
    return (pi.now - began) / SECOND


def about(seconds):
    return pytest.approx(seconds, abs=0.25)


@pytest.mark.parametrize(("opens_after", "held"), [(0, 0), (0, 2), (2, 2), (5, 2)])
def test_a_new_box_offers_english_for_its_whole_time_once_it_can_be_heard(
    boot, television, opens_after, held
):
    pi = boot(sets_up=True, speaker=television)
    television.hold(pi, held, opens_after)
    first = seconds_until(pi, lambda: pi.view.options.language != "en")
    second = seconds_until(pi, lambda: pi.view.options.language != "fr")
    assert (first, second) == (about(opens_after + held + 8), about(8))


@pytest.mark.parametrize("held_from", ["before he speaks", "in mid-sentence"])
def test_play_begins_only_when_the_held_words_have_been_said(boot, television, held_from):
    def calm(held):
        pi = boot(speaker=television, boot=b"a new one %d" % held)
        television.hold(pi, 0)
        if held_from == "before he speaks":
            television.hold(pi, held + 1)
        pi.hold(STAR, 900).wait(100)  # "Carry on?"
        if held_from == "in mid-sentence":
            television.hold(pi, held)
        return seconds_until(pi, lambda: pi.table.playing)

    boot().start(STAR, MOON).wins(STAR).settle()
    assert calm(held=2) == about(calm(held=0) + 2)


def test_no_press_or_verdict_waits_for_held_speech(boot, television):
    pi = boot(speaker=television)
    television.hold(pi, 3600)
    assert pi.tap(STAR).table.players == (STAR,)
    assert PlayTune(STAR, tunes.SEAT[STAR - 1]) in television.played

    def false_knock(held):
        pi = boot(speaker=television).wait(6_000)
        television.hold(pi, 0)
        pi.table._sitting.voice.say(*Prompt.DEAL.lines)
        television.hold(pi, held)
        pi.slam(MOON)
        return seconds_until(pi, lambda: isinstance(pi.scene, Verdict))

    boot().start(STAR, MOON).wins(STAR).settle()
    assert false_knock(held=4) == false_knock(held=0)
