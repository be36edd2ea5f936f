"""Winning a card, by holding until the chime or by touch."""

import pytest

from chapomagic_pi.game.entries import SEATS, Setup, Won
from chapomagic_pi.host.cues import Finished
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Choosing, Count, Finish, Waiting
from chapomagic_pi.referee.cues import CardSettled, CardWon
from chapomagic_pi.referee.inputs import Resting
from chapomagic_pi.referee.scenes import Goal, Headline, News, Ring, Turn
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.times import (
    A_MOMENT,
    A_SECOND,
    CHIME,
    COMPANY,
    ECHO,
    LEAN,
    MENU,
    MENU_HINT,
    NANOSECOND,
    PACE,
    TAKE_BACK,
)


@pytest.fixture
def game(table):
    return table.start(STAR, HEART)


def test_the_card_comes_at_the_chime_with_the_hand_still_down(game):
    assert game.slam(STAR, 3_000).wait(699).entries == []
    assert game.view.gauge.goal is Goal.CARD
    assert game.wait(1).cues(CardWon) == [CardWon(STAR)]
    assert (game.entries, game.view.down) == ([Won(STAR)], (STAR,))


@pytest.mark.parametrize("held", [700, 1_999, 2_000, 3_200, 3_500, 3_999])
def test_holding_on_is_one_card_and_takes_nobody_elses(game, held):
    assert game.wins(HEART).hold(STAR, held).settle().entries == [Won(HEART), Won(STAR)]


def test_a_card_is_settled_once_the_hand_is_up_and_nobody_can_join_it(game):
    assert game.slam(STAR, 700).wait(2_499).cues(CardSettled) == []
    assert game.wait(1).cues(CardSettled) == [CardSettled(STAR, 33)]
    assert game.wait(1_000).slam(STAR, 3_500).wait(3_499).cues(CardSettled) == []
    assert game.wait(200).cues(CardSettled) == [CardSettled(STAR, 32)]


def test_an_elbow_on_the_button_does_nothing(game):
    game.wins(HEART).hold(HEART, 12_000)
    assert (game.entries, type(game.scene)) == ([Won(HEART)], Turn)


def test_the_menu_is_seen_coming_and_takes_back_the_holds_own_card(game):
    assert game.slam(STAR, MENU + 2 * A_SECOND).wait(MENU_HINT - 1).view.gauge is None
    assert (game.wait(1).view.gauge.goal, game.entries) == (Goal.MENU, [Won(STAR)])
    assert game.wait(MENU - MENU_HINT).entries == []
    assert isinstance(game.wait(2 * A_SECOND + 2 * A_MOMENT).scene, Choosing)


def test_a_long_hold_takes_back_only_its_own_card_from_under_anothers(game):
    game.slam(STAR, 9_000).wait(2_600).hold(HEART).settle()
    assert game.entries == [Won(HEART)]


def test_a_hold_beside_another_seats_knock_keeps_its_card_and_opens_no_menu(table):
    table.start(STAR, MOON, HEART).slam(STAR, 4_500).wait(2_700).tap(MOON).wait(2_000)
    assert not isinstance(table.scene, Choosing)
    assert (table.settle().scores[STAR], table.knocks) == (1, [(False, (MOON,), (MOON,))])


def test_the_gentle_pace_lengthens_the_countdown_and_the_menu_but_never_the_chime():
    table = Players(gentle=True).start(STAR, MOON)
    assert table.slam(STAR, 5_900).wait(700).entries == [Won(STAR)]
    assert table.wait(7_000).slam(STAR).wait(4_400).slam(MOON).settle().knocks[0][0] is True
    assert table.entries[0] == Won(STAR)


@pytest.mark.parametrize("scoring", ["hold", "off"])
def test_a_press_that_is_called_off_is_no_card(scoring):
    table = Players(scoring=scoring).start(STAR, HEART).slam(STAR, 900).wait(300)
    assert Won(STAR) not in table.plan(Resting(table.now, STAR)).settle().entries


@pytest.mark.parametrize("scoring", ["hold", "touch", "off"])
def test_a_press_that_is_called_off_is_no_knock(scoring):
    table = Players(True, scoring=scoring).start(STAR, HEART).slam(STAR, 300).wait(300)
    assert table.plan(Resting(table.now - 1, STAR)).settle().entries == []


def test_only_who_starts_is_shown_and_the_turn_is_still_recorded(table):
    assert table.start(MOON, STAR, DIAMOND).view.turn == MOON
    assert (table.wins(DIAMOND).view.turn, table.table.game.standing.turn) == (None, STAR)


class TestTouch:
    @pytest.fixture(params=["hold", "touch"])
    def game(self, request):
        return Players(True, scoring=request.param).start(STAR, HEART)

    def test_a_touch_is_a_card_at_once_and_never_becomes_a_knock(self, game):
        assert game.touch(STAR).cues(CardSettled) == [CardSettled(STAR, 33)]
        game.wait(300).tap(HEART).settle()
        assert (game.entries[0], game.knocks) == (Won(STAR), [(False, (HEART,), (HEART,))])

    def test_within_a_second_it_is_the_same_card(self, game):
        assert game.touch(STAR).wait(689).touch(STAR).entries == [Won(STAR)]
        assert game.touch(STAR).touch(HEART).scores == {STAR: 2, HEART: 1}

    def test_it_closes_a_false_knock_first(self, game):
        game.touch(HEART).tap(HEART).wait(1_500).touch(STAR)
        assert (game.knocks, game.scores) == ([(False, (HEART,), (HEART,))], {STAR: 1, HEART: 0})

    def test_an_empty_seats_panel_scores_nothing(self, game):
        assert game.touch(MOON).entries == []


def test_a_hold_and_a_touch_together_are_one_card(game):
    assert game.slam(STAR, 900).wait(300).touch(STAR).settle().entries == [Won(STAR)]


def test_with_no_scores_a_touch_does_nothing():
    assert Players(True, scoring="off").start(STAR, HEART).touch(STAR).entries == []


def test_with_no_touch_screen_cards_are_held_for():
    assert Players(scoring="touch").start(STAR, HEART).wins(STAR).entries == [Won(STAR)]


class TestTheEnd:
    @pytest.fixture
    def one_left(self):
        return Players(cards=14).start(HEART, STAR).wins(*[STAR, HEART] * 3, STAR)

    def test_only_a_settled_card_ends_the_game(self, one_left):
        until_it_settles = 1_400
        assert not isinstance(one_left.hold(HEART).scene, Count | Finish)
        assert isinstance(one_left.wait(until_it_settles).scene, Count)
        assert not one_left.cues(Finished)
        assert one_left.done().cues(Finished) == [Finished((STAR, HEART))]

    def test_the_last_card_can_still_turn_out_to_be_a_knock(self, one_left):
        one_left.slam(HEART, 700).wait(2_400).slam(STAR).settle()
        assert (one_left.scores, one_left.view.deck) == ({STAR: 3, HEART: 3}, 2)

    def test_there_is_no_card_after_the_last(self, one_left):
        assert one_left.hold(STAR).wait(400).hold(STAR).settle().scores == {STAR: 5, HEART: 3}

    def test_there_are_no_knocks_after_it(self, one_left):
        assert one_left.wins(STAR).race(STAR, HEART).tap(STAR).settle().knocks == []

    def test_after_the_cheering_a_hold_deals_again_to_the_same_seats(self, one_left):
        assert isinstance(one_left.wins(STAR).done().hold(STAR).scene, Finish)
        assert isinstance(one_left.wait(5_000).hold(STAR, 3_900).scene, Waiting)
        assert one_left.begin(HEART).table.game.setup == Setup(
            (STAR, HEART), HEART, 14, ("owl", "fox")
        )


def test_the_press_that_wakes_a_dimmed_table_counts(table):
    assert table.start(*SEATS).wait(300_000).view.dimmed
    assert not table.hold(MOON).view.dimmed
    assert table.entries == [Won(MOON)]


def test_a_card_is_shown_and_so_is_taking_it_back_for_the_menu(game):
    began = game.now
    assert game.slam(STAR, LEAN).wait(CHIME).scene == News(game.now, Headline.WON, STAR)
    assert game.wait(MENU - CHIME).scene == News(began + PACE.menu_hold, Headline.UNDONE, STAR)


def test_a_card_that_is_taken_back_is_never_settled_but_anothers_is(game):
    game.slam(STAR, 2 * LEAN).wait(PACE.take_back / MS + 100).hold(HEART).settle().settle()
    assert [cue.seat for cue in game.cues(CardSettled)] == [HEART]


class TestTheRingOfAHold:
    def test_a_slam_shows_none_and_a_holds_is_full_at_the_chime(self, game):
        shows, full = game.now + PACE.short * 2 // 5, game.now + PACE.short
        assert game.slam(STAR, CHIME).wait(CHIME * 2 / 5 - 1).view.gauge is None
        assert game.wait(1).view.gauge == Ring(STAR, shows, full, Goal.CARD)

    def test_the_menus_is_full_when_letting_go_would_open_it_and_gone_when_leaning(self, game):
        ring = Ring(STAR, game.now + PACE.menu_hint, game.now + PACE.menu_hold, Goal.MENU)
        assert game.slam(STAR, 2 * LEAN).wait(LEAN - 1).view.gauge == ring
        assert game.wait(1).view.gauge is None

    def test_a_ready_menu_replaces_the_holds_own_ring_however_early_its_hint(self):
        table = Players(timing=Timing(menu_hint=MS)).slam(STAR, LEAN)
        assert table.wait(MENU).view.gauge.goal is Goal.MENU

    def test_of_two_the_newer_is_shown(self, table):
        table.tap(STAR).tap(MOON).wait(500).slam(STAR, 2 * CHIME).wait(50).slam(
            MOON, 2 * CHIME
        ).wait(CHIME)
        assert table.view.gauge.seat == MOON

    def test_hands_left_down_after_a_race_show_none(self, game):
        game.slam(STAR, LEAN).slam(HEART, LEAN).wait(MENU - 1)
        assert not isinstance(game.view.gauge, Ring)

    def test_a_hold_that_can_win_no_card_shows_none(self):
        table = Players(True, scoring="touch").start(STAR, HEART).tap(STAR)
        assert table.slam(STAR, CHIME).wait(CHIME - 1).view.gauge is None


class TestACardThatMayHaveBeenAKnock:
    @pytest.mark.parametrize(("after", "cards"), [(TAKE_BACK, 0), (TAKE_BACK + NANOSECOND, 1)])
    def test_another_seats_slam_takes_it_back_only_for_so_long(self, table, after, cards):
        table.start(STAR, HEART).slam(STAR, TAKE_BACK + 500).wait(after).tap(HEART)
        assert table.scores[STAR] == cards

    def test_a_fumbler_keeps_the_time_of_the_first_knock(self, table):
        first = table.start(STAR, HEART).now
        last = table.tap(STAR).wait(ECHO).hold(STAR).now
        assert table.tap(HEART).knocks == [(True, (STAR, HEART), (HEART,))]
        assert table.entries[0].margin == last - first

    def test_the_holders_next_hold_is_another_card(self, table):
        table.start(STAR, HEART).hold(STAR).wait(ECHO).hold(STAR)
        assert table.settle().entries == [Won(STAR), Won(STAR)]

    def test_it_stands_when_only_its_holder_and_the_false_knocker_slam(self, table):
        table.start(STAR, MOON, HEART).tap(HEART).wait(COMPANY).hold(STAR).wait(ECHO)
        assert table.race(STAR, HEART).entries[1] == Won(STAR)

    def test_it_stands_once_another_card_has_been_won(self):
        table = Players(True).start(STAR, MOON, HEART).hold(STAR).touch(MOON).tap(HEART).settle()
        assert table.entries[:2] == [Won(STAR), Won(MOON)]

    def test_it_is_taken_back_with_the_false_knock_before_it_when_the_third_slams(self):
        table = Players(True).start(STAR, MOON, HEART).tap(HEART).wait(COMPANY)
        table.hold(STAR, CHIME).wait(ECHO).slam(STAR).wait(20).hold(HEART, CHIME).tap(MOON)
        assert table.knocks == [(True, (HEART, STAR, MOON), (MOON,))]


class TestACardThatIsNotSettledYet:
    @pytest.fixture
    def last_card(self):
        return Players(True, cards=13).start(*SEATS).hold(STAR)

    def test_the_menu_can_be_touched(self):
        assert isinstance(Players(True).start(*SEATS).hold(STAR).pick(Item.MENU).scene, Choosing)

    def test_the_menu_waits_if_it_is_the_last_card(self, last_card):
        assert not isinstance(last_card.pick(Item.MENU).scene, Choosing)

    def test_a_touch_after_the_last_card_settles_nothing(self, last_card):
        assert last_card.touch(MOON).cues(CardSettled) == []
        assert last_card.settle().cues(CardSettled) == [CardSettled(STAR, 0)]


def test_letting_go_on_the_chime_wins_the_card_despite_a_spike_on_another_wire(table):
    began = table.start(STAR, HEART).now
    table.slam(STAR, CHIME).edges(HEART, CHIME - 1, CHIME - 0.9).wait(CHIME + 200)
    assert (table.entries, table.scene.since) == ([Won(STAR)], began + PACE.short)


def test_a_hand_left_down_at_the_deal_holds_nobody_up(table):
    table.tap(STAR).tap(MOON).hold(STAR).dealt()
    table.slam(MOON, 19_000).wait(100).hold(STAR, CHIME + 100).wait(9_500)
    assert table.slam(STAR, 2 * CHIME).wait(CHIME).entries == [Won(STAR)]
