"""The host leads from switch-on, and coaches a first game."""

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.past import Past
from chapomagic_pi.game.records import Record
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.table.cues import Prompted, Taught
from chapomagic_pi.table.labels import Item, Lesson, Prompt
from chapomagic_pi.table.table import Table
from chapomagic_pi.table.transitions import next_mode
from chapomagic_pi.table.view import Briefed, Deal, Gathering, Tip
from chapomagic_pi.units import SECOND
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.toddler import mash


def asked(table):
    return [cue.prompt for cue in table.cues(Prompted)]


def taught(table):
    return [cue.lesson for cue in table.cues(Taught)]


def new_box(**options):
    return Players(past=Past(records={}), **options).tap(STAR).tap(MOON).hold(STAR)


def coached(**options):
    table = new_box(**options)
    for _ in range(4):
        table.wait(1_000).tap(STAR).tap(MOON)
    return table.wait(7_500)


def switched_on_again(table):
    again = Players()
    again.table = Table(next_mode, Options(cards=13), 0, table.table.game)
    return again


def test_it_asks_three_times_falls_quiet_and_is_woken_where_it_was(table):
    assert asked(table.wait(60_000)) == [Prompt.PRESS] * 3
    assert asked(table.tap(STAR).wait(60_000)) == [Prompt.ANYBODY] * 3
    assert asked(table.tap(MOON).wait(400_000)) == [Prompt.ANYBODY, *[Prompt.START] * 3]
    assert table.view.dimmed and table.table.wake_at() is None
    assert asked(table.tap(MOON).wait(2_000)) == [Prompt.START]
    assert table.view.cast == {STAR: "fox", MOON: "owl"}


@pytest.mark.parametrize(
    "table",
    [
        lambda: new_box(offer_practice=False),
        lambda: new_box().wait(500).hold(MOON),
        lambda: (
            Players(past=Past(records=dict.fromkeys(("fox", "owl"), Record(1))))
            .tap(STAR)
            .tap(MOON)
            .hold(STAR)
        ),
    ],
    ids=["the offer is off", "it is turned down", "they have played before"],
)
def test_a_family_that_knows_the_box_is_not_coached(table):
    table = table()
    assert isinstance(table.scene, Deal) and table.table.game.setup.first == STAR
    assert not taught(table.wait(60_000))


def test_each_step_waits_for_a_press_and_a_slow_child_skips_none():
    table = new_box().wait(500).tap(STAR).wait(200_000)
    assert table.scene.prompt is Prompt.DEAL and table.table.game is None
    assert table.tap(MOON).tap(STAR).wait(8_000).tap(STAR).wait(9_000).scene.prompt is Prompt.SLAM


def test_an_answer_that_comes_after_its_step_is_not_taken_for_the_next():
    table = new_box().wait(500).tap(STAR).wait(3_000).tap(MOON).wait(60_000)
    assert table.scene.prompt is Prompt.DEAL


def test_the_trial_slam_costs_nothing():
    table = coached().settle()
    assert table.entries == [] and isinstance(table.scene, Tip)


def test_the_coach_explains_the_first_hat_and_false_knock_once_and_then_fades_out():
    table = coached().wait(200_000)
    assert taught(table)[5:9] == [Lesson.SYMBOL, Lesson.YELLOW, Lesson.GREEN, Lesson.BLUE]
    assert taught(table.race(STAR, MOON).wait(60_000)) == [Lesson.FORFEIT, Lesson.NO_CARD]
    assert taught(table.tap(STAR).wait(60_000)) == [Lesson.FOOLED]
    assert not taught(table.race(STAR, MOON).tap(STAR).wait(60_000))


def test_a_lesson_that_a_knock_cuts_short_is_told_again_once_the_round_is_over():
    table = coached().wait(3_000)
    assert taught(table) == [Lesson.NAME]
    assert not taught(table.slam(STAR, 2_500).wait(2_900))
    assert Lesson.NAME in taught(table.wait(40_000))


def test_the_coach_is_silent_while_a_round_is_open():
    table = coached(timing=Timing(countdown=20 * SECOND))
    table.wait(3_000).tap(STAR).table.take_cues()
    assert not taught(table.wait(19_000)) and table.view.knocking
    assert taught(table.wait(20_000))


@pytest.mark.parametrize("seed", range(3))
def test_coaching_never_changes_what_a_press_means(seed):
    def played(choice):
        table = Players().start(*SEATS).menu(STAR).choose(choice)
        table.wait(40_000 - table.now / 1e6)
        for edge in mash(seed, 60):
            table.plan(type(edge)(edge.at + table.now, edge.seat, edge.closed))
        return table.wait(60_000).entries

    assert played(Item.COACH) == played(Item.BACK)


def test_it_can_be_switched_on_in_the_menu():
    table = Players().tap(STAR).tap(MOON).menu(STAR).choose(Item.COACH).wait(500).hold(STAR)
    assert isinstance(table.scene, Briefed) and table.scene.prompt is Prompt.DEAL
    table = Players(True, scoring="touch").start(STAR, MOON).menu(STAR).choose(Item.COACH)
    assert taught(table.wait(20_000)) == [Lesson.NAME, Lesson.KEEP, Lesson.TOUCH]


def test_the_morning_after_anybody_can_begin():
    over = Players(cards=13).start(STAR, MOON, HEART).wins(*[STAR] * 4)
    table = switched_on_again(over)
    assert asked(table) == [Prompt.PRESS]
    assert isinstance(table.tap(DIAMOND).scene, Gathering) and table.view.players == (DIAMOND,)
    assert switched_on_again(over).hold(MOON).view.players == (STAR, MOON, HEART)


def test_the_coach_never_shows_the_hat_or_whose_turn_it_is():
    table = coached().wait(3_000)
    for _ in range(130):
        assert table.wait(1_000).view.turn is None and not isinstance(table.scene, Deal)
        assert getattr(table.scene, "lesson", None) is not Lesson.SLAM
