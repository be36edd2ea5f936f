"""Head starts for the seats that are usually behind."""

import pytest

from benchmarks.head_starts import shares
from chapomagic_pi.host.labels import Item
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players


def after_lags(*lags, **options):
    table = Players(**{"scoring": "off", "head_starts": True} | options).start(STAR, MOON)
    for lag in lags:
        table.race(STAR, MOON, apart=lag)
    return table


def test_the_usual_lag_is_credited_and_the_real_times_are_kept():
    table = after_lags(400, 500, 600, 450)
    knock = table.entries[-1]
    assert (knock.order, knock.after, knock.at_fault) == ((STAR, MOON), (0, 450 * MS), (STAR,))
    assert (knock.head_starts, knock.deciding_margin) == ((0, 500 * MS), 50 * MS)
    assert table.table.game.standing.closest.margin == 400 * MS
    assert table.table.game.fastest == (STAR,)


def test_it_is_off_by_default():
    assert after_lags(400, 400, 400, 300, head_starts=False).entries[-1].at_fault == (MOON,)
    assert not Players().table.options.head_starts


@pytest.mark.parametrize("lags", [(2_900,), (2_900, 100), (100, 2_900, 100), (2_900, 100, 100)])
def test_one_daydream_earns_nothing(lags):
    assert after_lags(*lags, 200).entries[-1].at_fault == (MOON,)


def test_it_is_capped():
    assert after_lags(2_500, 2_500, 2_500, 2_000).entries[-1].head_starts == (0, 1_500 * MS)


def test_equal_times_after_the_credit_are_a_dead_heat():
    assert after_lags(400, 400, 400, 400.5).entries[-1].at_fault == ()


@pytest.mark.parametrize(("newcomers", "credited"), [((), True), ((HEART,), False)])
def test_it_carries_over_to_the_next_game_of_the_same_seats(newcomers, credited):
    table = after_lags(400, 400, 400).menu(STAR).choose(Item.NEW_GAME, Item.YES)
    table.start(STAR, *newcomers).race(STAR, MOON, *newcomers)
    assert bool(table.entries[-1].head_starts) == credited


def test_a_child_and_a_parent_are_each_last_about_half_the_time():
    assert shares(40, 2, False)["youngest child"] > 0.7
    assert 0.4 <= shares(40, 2, True)["youngest child"] <= 0.6
