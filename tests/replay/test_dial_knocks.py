"""Rounds of knocks with the dial, and who pays."""

from itertools import permutations

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR
from tests.replay.dial import MISSED, on_the_dial


@pytest.mark.parametrize("order", [*permutations(SEATS)])
def test_the_last_to_knock_by_2_ms_gives_back_a_card(table, order):
    table.start(*SEATS).wins(*SEATS).race(*order, apart=2)
    assert table.knocks == [(True, order, order[-1:])]
    assert table.scores == {seat: int(seat != order[-1]) for seat in SEATS}
    assert table.view.deck == 25


def test_the_last_knocker_with_no_card_loses_nothing(table):
    table.start(STAR, HEART).wins(STAR).race(STAR, HEART)
    assert (table.entries[-1].at_fault, table.table.game.standing.forfeits) == ((HEART,), ())
    assert (table.scores, table.view.deck) == ({STAR: 1, HEART: 0}, 33)


@pytest.mark.parametrize(("gap", "pays"), [(0, ()), (0.4, ()), (0.999, ()), (1, (STAR,))])
def test_under_a_millisecond_is_a_dead_heat(table, gap, pays):
    table.start(STAR, MOON, DIAMOND).slam(MOON).wait(50).race(DIAMOND, STAR, apart=gap)
    assert table.entries[-1].at_fault == pays


def test_an_exact_tie_is_a_dead_heat_even_with_no_allowance():
    table = on_the_dial(tie=0).start(STAR, MOON).race(STAR, MOON, apart=0)
    assert table.knocks == [(True, (STAR, MOON), ())]


def test_all_who_knock_at_a_plain_card_pay_when_the_countdown_ends(table):
    table.start(*SEATS).wins(*SEATS).slam(DIAMOND).wait(300).slam(MOON).wait(3_999)
    assert table.knocks == []
    assert table.wait(1).knocks == [(False, (DIAMOND, MOON), (MOON, DIAMOND))]
    assert table.scores == {STAR: 1, MOON: 0, HEART: 1, DIAMOND: 0}


@pytest.mark.parametrize("after", [3_000, 3_999])
def test_a_slow_knock_that_starts_in_time_is_waited_for(table, after):
    table.start(STAR, MOON).slam(STAR).wait(after).slam(MOON, 300).settle()
    assert table.knocks == [(True, (STAR, MOON), (MOON,))]


def test_hands_left_down_are_knocks(table):
    table.start(STAR, HEART).wins(STAR).slam(HEART, 2_000).wait(30).slam(STAR, 2_000).settle()
    assert table.knocks == [(True, (HEART, STAR), (STAR,))]
    assert len(table.entries) == 2


def test_a_long_press_soon_after_a_knock_is_a_knock(table):
    table.start(STAR, HEART).slam(STAR).wait(1_500).slam(HEART, 900).settle()
    assert (table.knocks, len(table.entries)) == ([(True, (STAR, HEART), (HEART,))], 1)


def test_a_win_is_taken_back_when_it_turns_out_to_be_a_knock(table):
    table.start(STAR, HEART).wins(HEART).slam(STAR, 700).wait(1_100)
    assert table.scores == {STAR: 1, HEART: 1}
    assert table.slam(HEART).settle().knocks == [(True, (STAR, HEART), (HEART,))]
    assert table.scores == {STAR: 0, HEART: 0}


def test_drumming_is_one_knock(table):
    table.start(STAR, HEART).wins(STAR).edges(HEART, 420, 510)
    for _ in range(13):
        table.slam(STAR).wait(250)
    assert table.settle().knocks == [(True, (STAR, HEART), (HEART,))]
    assert table.scores[STAR] == 1


def test_only_each_seats_first_knock_counts(table):
    table.start(STAR, MOON, HEART).slam(STAR).wait(100).slam(MOON).wait(900).race(STAR, HEART)
    assert table.entries[-1].after == (0, 100 * MS, 1_020 * MS)


@pytest.mark.parametrize(("one", "other"), [(STAR, MOON), (MOON, STAR)])
def test_presses_at_the_very_same_time_are_not_ordered_by_seat(table, one, other):
    table.start(STAR, MOON).slam(one).wait(2_500).slam(one).slam(other, 900).settle()
    assert table.knocks == [(True, (one, other), (other,))]


def test_presses_just_after_a_hat_are_ignored(table):
    table.start(STAR, HEART).slam(STAR).wait(20).slam(HEART).wait(1_400).hold(STAR).settle()
    assert len(table.entries) == 1


def test_seats_that_did_not_join_are_ignored(table):
    table.start(STAR, HEART).slam(STAR, 900).wait(100).tap(MOON).hold(DIAMOND).settle()
    assert table.entries == [Won(STAR)]


def test_a_claim_closes_a_false_knock_first(table):
    table.start(STAR, HEART).wins(HEART).slam(HEART).wait(2_000).hold(STAR)
    assert table.knocks == [(False, (HEART,), (HEART,))]
    assert table.scores == {STAR: 1, HEART: 0}


def test_a_fumbled_hold_is_no_false_knock(table):
    table.start(STAR, HEART).slam(STAR, 380).wait(1_300).hold(STAR).settle()
    assert table.entries == [Won(STAR)]


def test_a_lone_knock_before_a_miss_is_still_false(table):
    table.start(STAR, HEART).slam(STAR).wait(1_000).hold(STAR, MISSED)
    assert table.knocks == [(False, (STAR,), (STAR,))]


def test_the_card_just_turned_over_cannot_be_forfeited(table):
    table.start(STAR, HEART).race(HEART, STAR).wins(STAR)
    assert table.scores == {STAR: 1, HEART: 0}
