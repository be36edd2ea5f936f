"""Rounds of knocks by real hands, and who pays."""

from itertools import permutations

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.view import Choosing
from chapomagic_pi.referee.cues import Judged
from chapomagic_pi.referee.inputs import Resting
from chapomagic_pi.referee.scenes import Countdown, News, Turn, Verdict, Void
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.times import (
    A_MINUTE,
    A_MOMENT,
    A_SECOND,
    CHIME,
    COMPANY,
    COUNTDOWN,
    MENU,
    NANOSECOND,
    PACE,
    PAST_THE_MENU,
    TAKE_BACK,
)


@pytest.fixture(params=["hold", "touch", "off"])
def any_table(request):
    return Players(touch_screen=True, scoring=request.param)


@pytest.fixture
def two(table):
    return table.start(STAR, HEART).wins(STAR, HEART)


@pytest.fixture
def four(table):
    return table.start(*SEATS).wins(*SEATS)


@pytest.mark.parametrize("order", [*permutations(SEATS)])
def test_the_last_to_knock_by_2_ms_gives_back_a_card(four, order):
    assert four.race(*order, apart=2).knocks == [(True, order, order[-1:])]
    assert four.scores == {seat: int(seat != order[-1]) for seat in SEATS}


@pytest.mark.parametrize(("gap", "pays"), [(0, ()), (0.999, ()), (1, (STAR,))])
def test_under_a_millisecond_is_a_dead_heat(any_table, gap, pays):
    any_table.start(STAR, MOON, DIAMOND).slam(MOON).wait(50).race(DIAMOND, STAR, apart=gap)
    assert any_table.entries[-1].at_fault == pays


def test_too_few_knocks_are_false_when_the_countdown_ends(any_table):
    table = any_table.start(*SEATS).slam(DIAMOND).wait(300).slam(MOON).wait(2_999)
    assert table.scene == Countdown(table.now - 2_999 * MS, table.now + MS, (MOON, DIAMOND))
    assert table.wait(1).knocks == [(False, (DIAMOND, MOON), (MOON, DIAMOND))]


def test_a_slow_knock_that_starts_in_time_is_waited_for(any_table):
    any_table.start(STAR, MOON).slam(STAR).wait(2_999).slam(MOON, 300).settle()
    assert any_table.knocks == [(True, (STAR, MOON), (MOON,))]


def test_hands_left_down_are_knocks_and_open_no_menu(any_table):
    apart = 30
    any_table.start(STAR, HEART).slam(HEART, PAST_THE_MENU).wait(apart)
    any_table.slam(STAR, PAST_THE_MENU).wait(MENU + A_SECOND)
    assert any_table.knocks == [(True, (HEART, STAR), (STAR,))]
    assert len(any_table.entries) == 1
    assert not isinstance(any_table.scene, Choosing)


def test_a_slow_child_who_leaves_a_hand_down_is_last_and_wins_nothing(four):
    four.slam(STAR).wait(40).slam(MOON).wait(50).slam(HEART).wait(1_700).hold(DIAMOND).settle()
    assert four.scores == {STAR: 1, MOON: 1, HEART: 1, DIAMOND: 0}


def test_three_knocks_of_four_are_the_hat_and_a_slam_after_that_is_no_knock(any_table):
    too_late = 1_500
    table = any_table.start(*SEATS).race(DIAMOND, STAR, MOON).wait(too_late).hold(HEART).settle()
    assert table.knocks == [(True, (DIAMOND, STAR, MOON), (HEART,))]
    assert len(table.entries) == 1


def test_a_quick_hand_left_down_gives_its_card_back_to_a_slow_slam(two):
    assert two.slam(STAR, 700).wait(1_600).scores == {STAR: 2, HEART: 1}
    assert two.slam(HEART).settle().scores == {STAR: 1, HEART: 0}
    assert two.knocks == [(True, (STAR, HEART), (HEART,))]


def test_a_card_that_closed_a_round_reopens_it_for_a_seat_that_had_not_knocked(table):
    table.start(STAR, MOON, HEART, DIAMOND).slam(STAR).wait(COMPANY + A_MOMENT).hold(MOON)
    assert table.knocks == [(False, (STAR,), (STAR,))]
    table.race(HEART, DIAMOND).settle()
    assert table.knocks == [(True, SEATS, (DIAMOND,))]
    assert len(table.entries) == 1


def test_a_false_knocker_who_slaps_again_cannot_take_the_card(two):
    two.slam(HEART).wait(COMPANY + 5 * A_MOMENT).hold(STAR).tap(HEART).settle()
    assert two.scores[STAR] == 2
    assert not any(hat for hat, *_ in two.knocks)


def test_the_loser_slapping_again_is_no_knock(any_table):
    table = any_table.start(STAR, HEART).slam(STAR).wait(200).slam(HEART).wait(1_700)
    assert table.tap(HEART).settle().knocks == [(True, (STAR, HEART), (HEART,))]


@pytest.mark.parametrize(("after", "cards"), [(999, 1), (1_000, 2), (2_900, 2)])
def test_the_hats_own_card_can_be_held_for_after_a_second(two, after, cards):
    two.slam(STAR).wait(200).slam(HEART).wait(after).hold(STAR).settle()
    assert (two.scores, len(two.knocks)) == ({STAR: cards, HEART: 0}, 1)


def test_drumming_is_one_knock(any_table):
    any_table.start(STAR, HEART).edges(HEART, 420, 510)
    for _ in range(16):
        any_table.slam(STAR).wait(250)
    assert any_table.settle().knocks == [(True, (STAR, HEART), (HEART,))]


def test_a_card_closes_a_false_knock_and_the_verdict_stays_in_view(two):
    two.slam(HEART).wait(2_000).hold(STAR)
    assert (two.knocks, two.scores) == ([(False, (HEART,), (HEART,))], {STAR: 2, HEART: 0})
    assert isinstance(two.scene, Verdict)


@pytest.mark.parametrize("after", [400, 2_900])
def test_a_lone_knocker_who_then_holds_had_only_fumbled(two, after):
    assert two.slam(STAR, 250).wait(after).hold(STAR).settle().entries[2:] == [Won(STAR)]


def test_seats_that_did_not_join_are_ignored(two):
    assert two.slam(STAR, 900).wait(100).tap(MOON).hold(DIAMOND).settle().entries[2:] == [Won(STAR)]


@pytest.mark.parametrize("scoring", ["touch", "off"])
class TestWhenButtonsOnlyKnock:
    def test_a_lone_hand_left_down_is_a_false_knock(self, scoring):
        table = Players(True, scoring=scoring).start(STAR, HEART)
        table.hold(HEART, MENU - A_MOMENT).settle()
        assert table.knocks == [(False, (HEART,), (HEART,))]
        assert len(table.entries) == 1

    def test_holding_for_the_menu_takes_the_knock_back(self, scoring):
        table = Players(True, scoring=scoring).start(STAR, HEART).menu(HEART)
        assert isinstance(table.scene, Choosing)
        assert table.settle().entries == []


def test_with_no_scores_it_still_says_who_pays():
    table = Players(scoring="off").start(STAR, HEART).race(STAR, HEART)
    assert (table.scene.payers, table.scores) == ((HEART,), {})
    assert table.cues(Judged) == [Judged(table.entries[0], (HEART,))]


class TestAHoldAfterAKnock:
    @pytest.mark.parametrize(("after", "cards"), [(COMPANY, 0), (COMPANY + NANOSECOND, 1)])
    def test_it_is_a_knock_while_it_keeps_the_other_company(self, table, after, cards):
        assert table.start(*SEATS).slam(STAR).wait(after).hold(MOON).scores[MOON] == cards

    def test_the_last_of_three_is_knocking_however_slow(self, table):
        table.start(STAR, MOON, HEART).tap(STAR).tap(MOON).wait(COMPANY).hold(HEART)
        assert table.knocks == [(True, (STAR, MOON, HEART), (HEART,))]
        assert len(table.entries) == 1

    def test_a_drumming_hand_that_stays_down_as_the_race_ends_wins_nothing(self, table):
        table.start(STAR, HEART).tap(STAR).slam(STAR, 2 * CHIME).wait(A_MOMENT).slam(HEART).settle()
        assert table.knocks == [(True, (STAR, HEART), (HEART,))]
        assert len(table.entries) == 1

    def test_a_hand_that_lands_just_after_a_hat_opens_no_menu(self, table):
        table.start(STAR, HEART).tap(STAR).tap(HEART).menu(STAR)
        assert not isinstance(table.scene, Choosing)


class TestAnOpenRound:
    def test_hands_left_down_do_not_stop_the_countdown(self, table):
        table.start(*SEATS).slam(STAR, MENU).slam(MOON, MENU).wait(COUNTDOWN)
        assert table.knocks == [(False, (STAR, MOON), (STAR, MOON))]

    def test_a_lone_knockers_second_press_stops_it_only_until_the_menu_is_ready(self):
        table = Players(True, scoring="touch").start(STAR, HEART).tap(STAR).slam(STAR, 2 * MENU)
        assert table.wait(MENU - 1).knocks == []
        assert table.wait(1).knocks == [(False, (STAR,), (STAR,))]

    def test_calling_off_one_press_of_two_loses_no_knock(self, table):
        table.start(STAR, MOON, HEART).slam(STAR, 300).wait(20).slam(MOON).wait(100)
        table.plan(Resting(table.now, STAR)).wait(300).tap(HEART)
        assert table.knocks == [(True, (STAR, MOON, HEART), (HEART,))]

    def test_a_hand_that_never_lifts_from_its_card_voids_it_and_keeps_the_card(self, table):
        table.start(STAR, HEART).slam(STAR, A_MINUTE).wait(TAKE_BACK + A_MOMENT)
        table.tap(HEART).wait(COUNTDOWN)
        assert isinstance(table.scene, Void)
        assert table.entries == [Won(STAR)]


class TestTheVerdictOnTheScreen:
    @pytest.fixture
    def game(self, table):
        return table.start(STAR, HEART)

    def test_a_player_with_no_card_is_not_asked_to_pay(self, game):
        verdict = game.race(STAR, HEART).scene
        assert (verdict.knock.at_fault, verdict.payers) == ((HEART,), ())

    def test_a_slow_slam_that_could_have_been_a_hold_is_judged_as_it_lifts(self, game):
        lifts = game.tap(STAR).wait(PACE.company / MS).now + 90 * MS
        verdict = game.tap(HEART).scene
        assert (verdict.since, verdict.knock.hat) == (lifts, True)

    @pytest.mark.parametrize(
        ("hands", "scene"),
        [
            (lambda table: table.wait(300).tap(STAR), Verdict),
            (lambda table: table.wait(700).tap(STAR).tap(STAR).tap(STAR).tap(STAR), Verdict),
            (lambda table: table.wait(1_100).slam(STAR).wait(10), Turn),
            (lambda table: table.wait(500).touch(STAR), News),
        ],
        ids=["a second slam", "drumming", "a new press", "a card"],
    )
    def test_a_verdict_is_cut_short_by_all_but_its_own_slams(self, hands, scene):
        table = Players(True).start(STAR, HEART).tap(STAR).slam(HEART)
        assert isinstance(hands(table).scene, scene)
