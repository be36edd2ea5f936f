"""Winning a card, by holding until the chime or by touch."""

import pytest

from chapomagic_pi.game.entries import SEATS, Setup, Won
from chapomagic_pi.host import questions
from chapomagic_pi.host.cues import Finished
from chapomagic_pi.host.view import Choosing, Count, Finish, Waiting
from chapomagic_pi.referee.cues import CardSettled, CardWon
from chapomagic_pi.referee.inputs import Resting
from chapomagic_pi.referee.scenes import Goal, Turn
from tests.players import DIAMOND, HEART, MOON, STAR, Players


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
    assert game.slam(STAR, 6_000).wait(2_499).view.gauge is None
    assert (game.wait(1).view.gauge.goal, game.entries) == (Goal.MENU, [Won(STAR)])
    assert game.wait(1_500).entries == []
    assert isinstance(game.wait(2_200).scene, Choosing)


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
        assert not isinstance(one_left.hold(HEART).scene, Count | Finish)
        assert isinstance(one_left.wait(1_400).scene, Count) and not one_left.cues(Finished)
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


class TestTheLobby:
    def test_a_tap_joins_and_never_leaves(self, table):
        assert table.tap(DIAMOND).tap(MOON).tap(MOON).view.players == (MOON, DIAMOND)

    @pytest.mark.parametrize("held", [700, 2_100, 3_999])
    def test_the_youngest_starts_with_a_hold(self, table, held):
        table.tap(MOON).tap(DIAMOND).hold(MOON, held).dealt()
        assert table.hold(DIAMOND, held).table.game.setup == Setup(
            (2, 4), DIAMOND, 40, ("fox", "owl")
        )

    def test_a_game_needs_two(self, table):
        assert (
            table.tap(STAR).hold(STAR).table.game is None
            and table.scene.question is questions.alone
        )

    @pytest.mark.parametrize(("held", "menu"), [(4_000, True), (7_999, True), (8_000, False)])
    def test_holding_on_opens_the_menu_and_leaning_does_not(self, table, held, menu):
        table.tap(MOON).hold(STAR, held)
        assert (isinstance(table.scene, Choosing), table.table.game) == (menu, None)

    def test_a_hand_that_is_down_at_the_deal_is_no_fault_and_no_card(self, table):
        table.tap(MOON).tap(HEART).hold(HEART).dealt().slam(MOON, 2_000).hold(HEART)
        assert table.view.faults == {} and table.settle().entries == []


def test_the_press_that_wakes_a_dimmed_table_counts(table):
    assert table.start(*SEATS).wait(300_000).view.dimmed
    assert not table.hold(MOON).view.dimmed
    assert table.entries == [Won(MOON)]
