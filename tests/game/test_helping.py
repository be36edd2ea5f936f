"""Which games count towards magic cards, how many a player gets, and when help is offered."""

import pytest

from chapomagic_pi.game.entries import Recount, SatOut, Setup, Stopped, Won
from chapomagic_pi.game.helping import MOST_MAGIC, Result, magic_cards, needs_help, result_of
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR

PACK = 16  # two players have ten cards to win


def game(*entries, magic=()):
    return Ledger(Setup((STAR, MOON), STAR, PACK, ("fox", "owl"), magic), entries)


def results(*games):
    """Return the results of games with no magic cards, each given as (fox's score, owl's score)."""
    scores = [{"fox": fox, "owl": owl} for fox, owl in games]
    return [Result(real=each, totals=each) for each in scores]


def hats(*losers):
    """Return one race between the star and the moon for each of these seats, which comes last."""
    return [
        judge({STAR: 0, MOON: 0} | {last: 100 * MS}, (STAR, MOON), hat=True, tie=MS)
        for last in losers
    ]


class TestWhichGamesCount:
    def test_a_game_that_was_played_to_its_end_counts_without_and_with_its_magic_cards(self):
        finished = game(*[Won(STAR)] * 9, Won(MOON), magic=(0, 2))
        assert result_of(finished) == Result({"fox": 9, "owl": 1}, {"fox": 9, "owl": 3})

    def test_a_game_that_is_still_running_does_not(self):
        assert result_of(game(*[Won(STAR)] * 9)) is None

    def test_a_game_that_was_stopped_early_does_not_though_it_has_a_winner(self):
        stopped = game(*[Won(STAR)] * 6, Stopped(), Recount((6, 0), PACK))
        assert stopped.winners == (STAR,)
        assert result_of(stopped) is None

    def test_a_game_that_somebody_left_does_not(self):
        left = Ledger(Setup((STAR, MOON, HEART), STAR, PACK), [SatOut(HEART), *[Won(STAR)] * 10])
        assert left.winners == (STAR,)
        assert result_of(left) is None


class TestHowManyMagicCards:
    def test_a_player_who_keeps_losing_gets_her_mean_gap(self):
        assert magic_cards(results(*[(9, 15)] * 8)) == {"fox": 6}

    @pytest.mark.parametrize(
        "games",
        [[(9, 15), (15, 10)] * 4, [(9, 15)], []],
        ids=["they win in turn", "one loss", "no games"],
    )
    def test_a_gap_that_could_be_luck_earns_none(self, games):
        assert magic_cards(results(*games)) == {}

    def test_one_bad_game_earns_a_third_of_its_gap(self):
        assert magic_cards(results((5, 17))) == {"fox": 4}

    def test_there_is_a_cap(self):
        assert magic_cards(results(*[(0, 34)] * 8)) == {"fox": MOST_MAGIC}

    def test_the_gap_is_in_real_cards(self):
        drawn_by_magic = Result(real={"fox": 9, "owl": 15}, totals={"fox": 15, "owl": 15})
        assert magic_cards([drawn_by_magic] * 8) == {"fox": 6}


class TestWhenHelpIsOffered:
    @pytest.mark.parametrize(
        ("games", "offered"),
        [
            ([(10, 13)] * 3, True),
            ([(10, 13)] * 2, False),
            ([(10, 12)] * 3, False),
            ([(10, 13)] * 3 + [(13, 10)], False),
        ],
        ids=["three losses", "two losses", "narrow losses", "a win since"],
    )
    def test_after_three_games_running_are_lost_by_three_cards(self, games, offered):
        assert needs_help(results(*games), hats()) is offered

    def test_not_if_her_magic_cards_already_keep_the_games_close(self):
        close = Result(real={"fox": 9, "owl": 15}, totals={"fox": 14, "owl": 15})
        assert not needs_help([close] * 3, hats())

    @pytest.mark.parametrize(
        ("star", "moon", "offered"), [(4, 2, True), (4, 3, False), (5, 0, False)]
    )
    def test_after_one_player_is_last_at_two_thirds_of_six_hats_or_more(self, star, moon, offered):
        assert needs_help(results(), hats(*[STAR] * star, *[MOON] * moon)) is offered
