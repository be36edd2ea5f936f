"""How a count ends a game and how an ending is undone, with no table."""

import pytest

from chapomagic_pi.game.ending import (
    Revision,
    cards_to_win,
    needs_a_count,
    recount,
    taking_back,
    with_a_deck,
)
from chapomagic_pi.game.entries import Recount, SatOut, Stopped
from chapomagic_pi.game.ledger import Ledger
from tests.host.games import ledger
from tests.players import HEART, MOON

PACK = 40


def revised(game, revision):
    kept = game.entries[: len(game.entries) - revision.drop]
    return Ledger(game.setup, [*kept, *revision.added])


def then(game, *entries):
    return revised(game, Revision(0, entries))


@pytest.fixture
def game():
    return ledger(10, 9, 8, deck=4)


def test_the_cards_to_win_are_the_pack_less_three_for_each_player_who_is_in(game):
    assert cards_to_win(game, PACK) == 31
    assert cards_to_win(game, PACK - 1) == 30
    assert cards_to_win(then(game, SatOut(HEART)), PACK) == 34


@pytest.mark.parametrize("deck", [0, 1, 9])
def test_a_count_is_needed_unless_the_lead_is_four_more_than_the_boxs_deck(deck):
    assert needs_a_count(ledger(2 + 3 + deck, 2, deck=deck))
    assert not needs_a_count(ledger(2 + 4 + deck, 2, deck=deck))
    assert needs_a_count(ledger(2 + 4 + deck, 2, deck=deck, magic=(0, 1)))


@pytest.mark.parametrize("second", [11, 12, 13, 30])
def test_an_accepted_count_of_an_empty_deck_ends_the_game_whatever_it_adds_up_to(game, second):
    counted = then(game, recount(game, PACK, (10, second, 9), deck_is_empty=True))
    assert (counted.winners, counted.deck) == ((MOON,), 0)


@pytest.mark.parametrize(("second", "deck"), [(2, 10), (11, 1), (12, 0), (14, 0)])
def test_any_other_count_leaves_the_rest_of_the_pack_in_the_deck(game, second, deck):
    assert then(game, recount(game, PACK, (10, second, 9), deck_is_empty=False)).deck == deck


@pytest.mark.parametrize(
    ("ending", "deck"),
    [
        ([Recount((10, 12, 9), PACK)], 1),
        ([Recount((10, 14, 9), PACK + 2)], 1),
        ([Recount((10, 10, 9), PACK, final=True)], 2),
        ([Stopped()], 4),
        ([Stopped(), Recount((5, 5, 5), PACK)], 16),
        ([Stopped(), Recount((5, 5, 5), PACK), Recount((10, 12, 9), PACK)], 1),
    ],
)
def test_every_ending_can_be_given_a_deck_again_and_keeps_its_scores(game, ending, deck):
    over = then(game, *ending)
    again = revised(over, with_a_deck(over, PACK))
    assert again.running
    assert (again.standing.scores, again.deck) == (over.standing.scores, deck)


def test_taking_back_strikes_out_one_entry_if_there_is_one(game):
    assert taking_back(game) == Revision(1)
    assert taking_back(ledger(0, 0, deck=7)) == Revision(0)


def test_an_early_finish_is_taken_back_with_its_count_but_not_with_a_second_count(game):
    count = Recount((5, 5, 5), PACK)
    assert taking_back(then(game, Stopped(), count)) == Revision(2)
    assert taking_back(then(game, Stopped(), count, count)) == Revision(1)
