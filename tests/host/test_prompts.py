"""The host leads from switch-on."""

import pytest

from chapomagic_pi.game.past import Past
from chapomagic_pi.game.records import Record
from chapomagic_pi.host.labels import Item, Prompt
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.table import Table
from chapomagic_pi.host.view import Gathering, RabbitsCards
from chapomagic_pi.settings.options import Options
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.times import A_MINUTE, A_SECOND


def asked(table):
    return [prompt for line in table.lines() for prompt in Prompt if line == prompt.line]


def switched_on_again(table):
    again = Players()
    again.table = Table(next_mode, Options(cards=13), 0, table.table.game)
    return again


def test_it_asks_three_times_falls_quiet_and_is_woken_where_it_was(table):
    until_it_dozes = 400 * A_SECOND
    assert asked(table.wait(A_MINUTE)) == [Prompt.PRESS] * 3
    assert asked(table.tap(STAR).wait(A_MINUTE)) == [Prompt.ANYBODY] * 3
    assert asked(table.tap(MOON).wait(until_it_dozes)) == [Prompt.ANYBODY, *[Prompt.START] * 3]
    assert table.view.dimmed
    assert table.table.wake_at() is None
    assert asked(table.tap(MOON).wait(2 * A_SECOND)) == [Prompt.START]
    assert table.view.cast == {STAR: "fox", MOON: "owl"}


@pytest.mark.parametrize(
    "table",
    [
        lambda: Players(past=Past(records={}), offer_practice=False).tap(STAR).tap(MOON).hold(STAR),
        lambda: Players(past=Past(records={})).tap(STAR).tap(MOON).hold(STAR).choose(Item.KNOW_IT),
        lambda: (
            Players(past=Past(records=dict.fromkeys(("fox", "owl"), Record(1))))
            .tap(STAR)
            .tap(MOON)
            .hold(STAR)
        ),
    ],
    ids=["the offer is off", "it is turned down", "they have played before"],
)
def test_a_family_that_knows_the_box_is_not_taught(table):
    table = table()
    assert table.scene.prompt is Prompt.SHUFFLE
    assert table.begin(STAR).table.game.setup.first == STAR


@pytest.mark.parametrize(
    ("box", "first"),
    [
        ({"past": Past(records={})}, Item.TEACH),
        ({"past": Past(records={}), "taught": 1}, Item.KNOW_IT),
        ({"past": Past(records={"lion": Record(1)})}, Item.KNOW_IT),
    ],
    ids=["a new box", "it has taught the game", "it has seen a game"],
)
def test_the_first_answer_to_the_offer_of_a_lesson(box, first):
    assert Players(**box).tap(STAR).tap(MOON).hold(STAR).scene.items[0] is first


def test_teach_us_with_one_player_waits_for_the_game():
    table = Players().tap(STAR).menu(STAR).choose(Item.TEACH).tap(MOON).hold(STAR)
    assert isinstance(table.scene, RabbitsCards)


def test_the_morning_after_anybody_can_begin():
    over = Players(cards=13).start(STAR, MOON, HEART).wins(*[STAR] * 4)
    table = switched_on_again(over)
    assert asked(table) == [Prompt.PRESS]
    assert isinstance(table.tap(DIAMOND).scene, Gathering)
    assert table.view.players == (DIAMOND,)
    assert switched_on_again(over).hold(MOON).view.players == (STAR, MOON, HEART)
