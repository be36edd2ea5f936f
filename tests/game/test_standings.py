"""What a game's entries add up to: turns, forfeits, margins and head starts."""

import pytest

from chapomagic_pi.game.entries import Knock, Recount, SatOut, Setup, Won
from chapomagic_pi.game.head_starts import head_starts
from chapomagic_pi.game.ledger import IllegalEntry, Ledger
from chapomagic_pi.game.verdict import judge
from tests.players import DIAMOND, HEART, MOON, STAR

THREE = (STAR, MOON, HEART)


def game(*entries, first=STAR, cards=40):
    return Ledger(Setup(THREE, first, cards), entries)


def hat(star, moon, heart, tie=1, head_starts=None):
    """A race with knocks at these nanoseconds."""
    knocks = {STAR: star, MOON: moon, HEART: heart}
    return judge(knocks, THREE, hat=True, tie=tie, head_starts=head_starts)


class TestTheLedger:
    def test_the_first_turn_is_the_first_players(self):
        assert game(first=MOON).standing.turn == MOON

    @pytest.mark.parametrize(("leaver", "turn"), [(STAR, MOON), (MOON, HEART), (HEART, MOON)])
    def test_the_turn_moves_on_only_if_its_player_sits_out(self, leaver, turn):
        assert game(SatOut(leaver), first=MOON).standing.turn == turn

    def test_a_forfeit_belongs_to_its_own_entry_alone(self):
        assert game(Won(HEART), hat(0, 1, 5)).standing.forfeits == (HEART,)
        assert game(Won(HEART), hat(0, 1, 5), Won(STAR)).standing.forfeits == ()

    def test_a_replacement_is_tried_without_the_entries_that_it_replaces(self):
        over = game(Won(STAR), Won(STAR), Won(STAR), cards=12)
        assert over.allows(Won(MOON), drop=1)
        assert not over.allows(Won(MOON), Won(MOON), drop=1)

    def test_cards_that_only_just_deal_are_a_game_with_an_empty_deck(self):
        assert game(cards=9).deck == 0

    @pytest.mark.parametrize(
        ("entries", "reason"),
        [
            ([Won(DIAMOND)], "the entry does not fit this game's players"),
            ([Recount((40, 0, 0), 40)], "there are not that many cards"),
            ([Recount((1, 0, 0), 40, final=True), Won(STAR)], "the game is over"),
        ],
    )
    def test_a_refused_entry_says_why(self, entries, reason):
        with pytest.raises(IllegalEntry, match=f"^{reason}$"):
            game(*entries)

    @pytest.mark.parametrize(
        ("setup", "needs"),
        [
            (Setup((STAR,), STAR, 40), "two to four of the seats"),
            (Setup(THREE, STAR, 8), "a first player and enough cards"),
        ],
    )
    def test_a_refused_deal_says_why(self, setup, needs):
        with pytest.raises(IllegalEntry, match=f"^a game needs {needs}"):
            Ledger(setup)


class TestRaces:
    def test_the_margin_is_between_the_last_two(self):
        assert hat(0, 10, 40).margin == 30

    def test_a_lone_knock_has_no_margin(self):
        lone = Knock(False, (STAR,), (0,), (STAR,))
        assert (lone.margin, lone.deciding_margin) == (0, 0)

    @pytest.mark.parametrize(("heart", "at_fault"), [(10, ()), (11, (HEART,))])
    def test_with_no_allowance_only_equal_times_are_a_dead_heat(self, heart, at_fault):
        assert hat(0, 10, heart, tie=0).at_fault == at_fault

    def test_nobody_is_fastest_before_the_first_hat(self):
        assert game(Won(STAR)).fastest == ()

    def test_the_fastest_was_first_most_often_and_not_most_lately(self):
        assert game(hat(0, 1, 5), hat(0, 1, 5), hat(1, 0, 5)).fastest == (STAR,)

    def test_of_two_equally_close_races_the_earlier_is_kept(self):
        assert game(hat(0, 1, 5), hat(1, 0, 5)).standing.closest == hat(0, 1, 5)


class TestHeadStarts:
    def test_the_finish_is_counted_from_whoever_wins_after_the_credit(self):
        race = hat(0, 10, 40, head_starts={STAR: 0, MOON: 0, HEART: 45})
        assert list(race.finish.items()) == [(HEART, 0), (STAR, 5), (MOON, 15)]

    def test_a_newcomer_has_none(self):
        assert hat(0, 10, 40, head_starts={STAR: 0, MOON: 5}).head_starts == (0, 5, 0)

    def test_an_even_number_of_lags_gives_the_middle_in_whole_nanoseconds(self):
        hats = [hat(0, lag, 99) for lag in (10, 20, 31, 80)]
        assert head_starts(hats, THREE, most=1_000)[MOON] == 25

    def test_the_quickest_seat_has_none_even_if_it_is_seldom_first(self):
        hats = [hat(0, 20, 30), hat(10, 0, 30), hat(10, 20, 0)]
        assert head_starts(hats, THREE, most=1_000) == {STAR: 0, MOON: 10, HEART: 20}
