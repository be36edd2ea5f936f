"""The leading and the lesson, through the daemon."""

import json

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host import questions
from chapomagic_pi.host.acts import Act
from chapomagic_pi.host.labels import HelpSlide, Item, Prompt
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.replay.playback import replay, sounds_of
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import SoundSettings
from chapomagic_pi.units import SECOND
from tests.players import DIAMOND, HEART, MOON, STAR
from tests.storage.shelves import saved_games

SHORT = Options(cards=13)


def teaching(trace):
    said = {s.utterance.line for _, s, _ in sounds_of(read_trace(trace)) if isinstance(s, Speak)}
    assert said
    return said & {
        line for each in (questions.offer_the_lesson, *Act, *HelpSlide) for line in each.lines
    }


@pytest.mark.parametrize(
    ("cards_won", "greeting"),
    [(0, Lines.HELLO), (1, Lines.CARRY_ON), (7, Lines.HELLO)],
    ids=["new", "resumed", "finished"],
)
def test_the_first_sound_is_due_within_two_seconds_of_the_first_frame(boot, cards_won, greeting):
    if cards_won:
        boot(options=SHORT).start(STAR, MOON).wins(*[STAR] * cards_won).settle()
    speaker, started, due = Speaker(SoundSettings(enabled=False), alsa=False), [], []
    pi = boot(options=SHORT, speaker=speaker)
    speaker.start = lambda _: started.append((pi.factory.ns, pi.panel.updates))
    speaker.play = lambda sound, _: due.append((pi.factory.ns, sound))
    pi.run(then_ms=2_000)
    at, first = next((at, sound) for at, sound in due if isinstance(sound, Speak))
    ((opened, frames),) = started
    assert frames
    assert first.utterance.line is greeting
    assert max(opened, at + first.delay) < 2 * SECOND


def test_a_dimmed_lobby_wakes_under_twice_a_second(pi):
    pi.buttons.lag = SECOND  # fewer frames on the way there
    assert pi.tap(STAR).wait(330_000).view.dimmed
    pi.buttons.lag, began, wakes = 0, pi.factory.ns, 0
    while pi.factory.ns < began + 60 * SECOND:
        pi.buttons.wait(pi.daemon.step())
        wakes += 1
    assert wakes < 2 * 60


def test_a_game_after_a_lesson_replays_the_same_and_without_the_lesson(pi):
    pi.buttons.lag = SECOND  # fewer frames on the way there
    pi.tap(STAR).tap(MOON).hold(STAR).wait(1_000).choose(Item.TEACH)
    assert pi.wait(300_000).scene.prompt is Prompt.BEGIN
    pi.buttons.lag = 0
    pi.begin(STAR)
    entries = pi.wins(STAR, MOON).race(STAR, MOON).tap(STAR).wait(4_000).entries
    pi.daemon.finish_saving()
    (trace,) = (pi.state / "traces").iterdir()
    outcome = replay(read_trace(trace))
    assert len(entries) == 4
    assert outcome.game.entries == entries
    assert not outcome.warnings
    assert not teaching(trace)


def offered_the_lesson(pi, *seats):
    for seat in seats:
        pi.tap(seat)
    assert pi.hold(seats[0]).wait(1_000).scene.question is questions.offer_the_lesson
    return pi.scene.items[pi.scene.selected]


def test_once_the_lesson_has_been_heard_to_its_end_the_first_answer_is_that_they_know_it(boot):
    pi = boot()
    pi.buttons.lag = SECOND  # fewer frames on the way there
    assert offered_the_lesson(pi, STAR, MOON) is Item.TEACH
    pi.choose(Item.TEACH).wait(20_000)

    pi = boot(boot=b"the second")  # in the middle of the lesson
    assert offered_the_lesson(pi, STAR, MOON) is Item.TEACH
    pi.choose(Item.TEACH).buttons.lag = SECOND
    assert pi.wait(300_000).scene.prompt is Prompt.BEGIN

    assert offered_the_lesson(boot(boot=b"the third"), HEART, DIAMOND) is Item.KNOW_IT
    assert saved_games(pi.state) == []


@pytest.mark.parametrize("restarted", [False, True])
def test_a_child_who_has_played_and_tries_another_animal_is_taken_to_know_it(boot, restarted):
    pi = boot(options=SHORT).start(STAR, MOON).wins(*[STAR] * 7).settle()
    if restarted:
        pi = boot(options=SHORT, boot=b"the second").wait(1_000)
    pi.tap(STAR).wait(5_000).tap(STAR).wait(5_000)
    assert pi.view.cast[STAR] not in ("fox", "owl")
    assert offered_the_lesson(pi, MOON) is Item.KNOW_IT


def test_the_demo_and_its_replay_are_never_offered_a_lesson(tmp_path, capsys):
    assert main(["demo", "--fast", "--seed", "7", "--trace", str(tmp_path / "demo.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["phase"] == "over"
    assert not teaching(tmp_path / "demo.csv")
