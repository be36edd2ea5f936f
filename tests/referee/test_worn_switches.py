"""Switches that rebound, drop out and scratch: in play, in the lobby and in menus."""

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.host.labels import Item, Topic
from tests.host.games import counting
from tests.players import HEART, MOON, STAR

SCRATCH = [n * 1.5 for n in range(101)]  # 150 ms of chatter that ends closed
HOLDS = {
    "rebound": (0, 900, 950, 960),
    "early dropout": (0, 300, 360, 1_200),
    "dropout at once": (0, 20, 80, 900),
    "late dropout": (0, 850, 910, 1_600),
    "scratchy": (*SCRATCH, 900),
}
TAPS = {"rebound": (0, 90, 140, 150), "scratchy": (*SCRATCH, 300)}
holds = pytest.mark.parametrize("edges", HOLDS.values(), ids=HOLDS)
taps = pytest.mark.parametrize("edges", TAPS.values(), ids=TAPS)


@holds
def test_a_worn_hold_is_one_card(table, edges):
    assert table.start(STAR, HEART).edges(STAR, *edges).settle().entries == [Won(STAR)]


@taps
def test_a_worn_slam_is_one_knock_dated_at_its_first_edge(table, edges):
    table.start(STAR, HEART).edges(STAR, *edges).wait(2).slam(HEART).settle()
    assert table.knocks == [(True, (STAR, HEART), (HEART,))]
    assert len(table.entries) == 1


@holds
def test_a_worn_hold_starts_a_game_and_does_no_more(table, edges):
    table.tap(STAR).tap(HEART).edges(STAR, *edges).dealt()
    assert table.edges(STAR, *edges).settle().entries == []


def test_a_dropout_on_the_way_to_the_menu_still_opens_it(table):
    table.tap(HEART).edges(STAR, 0, 2_000, 2_060, 4_500).wait(5_000)
    assert (table.scene.topic, table.table.game) == (Topic.MENU, None)


@taps
def test_a_worn_tap_moves_on_by_one(table, edges):
    assert table.menu(STAR).edges(STAR, *edges).wait(1_000).scene.selected == 1


@holds
def test_a_worn_hold_chooses_what_was_selected_once(table, edges):
    table.menu(STAR).select(Item.POWER_OFF).wait(300).edges(STAR, *edges).wait(2_000)
    assert (table.scene.topic, table.scene.selected) == (Topic.POWER_OFF, 0)


@holds
def test_a_worn_hold_that_leaves_the_menu_is_nothing_at_the_table(table, edges):
    table.start(STAR, HEART).menu(STAR).select(Item.PLAY_ON).wait(300)
    assert table.edges(STAR, *edges).settle().entries == []


@pytest.mark.parametrize("edges", [*HOLDS.values(), *TAPS.values()])
@pytest.mark.parametrize("before", [0, 2])
def test_a_worn_press_counts_one_card(edges, before):
    table = counting(3, 3, deck=2).count(before, 0).wait(500)
    assert table.edges(STAR, *edges).wait(2_000).scene.scores[STAR] == before + 1


def test_eleven_real_taps_a_second_all_count_and_a_hold_after_them_chooses(table):
    table.menu(STAR).edges(STAR, *(n * 45.4 for n in range(8)), 8 * 45.4, 1_100).wait(1_400)
    assert table.scene.topic is Topic.PLAYERS
    table.wait(200_000).start(STAR, HEART).menu(STAR).choose(Item.RECOUNT).count(0, 0)
    table.edges(HEART, *(n * 45.4 for n in range(22)), 22 * 45.4, 1_900).wait(2_200)
    assert table.scene.scores[HEART] == 12


@pytest.mark.parametrize("edges", [*HOLDS.values(), *TAPS.values()])
def test_the_button_test_counts_each_kind(table, edges):
    table.menu(STAR).choose(Item.BUTTON_TEST).edges(MOON, *edges).wait(2_000).tap(HEART).hold(HEART)
    assert [health.worn for health in table.view.health] == [0, 1, 0, 0]
