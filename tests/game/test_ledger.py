"""Entries that the cards do not allow."""

import pytest

from chapomagic_pi.game.entries import Knock, Recount, Setup, Won
from chapomagic_pi.game.ledger import IllegalEntry, Ledger


@pytest.mark.parametrize(
    "entry",
    [
        Won(1),
        Won(3),
        Recount((1,), 40),
        Recount((-1, 0), 40),
        Recount((30, 5), 40),
        Knock(True, (1, 1), (0, 0), ()),
        Knock(True, (), (), ()),
        Knock(False, (1,), (0,), (4,)),
    ],
)
def test_an_illegal_entry_changes_nothing(entry):
    game = Ledger(Setup((1, 2), 1, 7), [Won(2)])
    with pytest.raises(IllegalEntry):
        game.add(entry)
    assert (game.entries, game.standing.scores) == ([Won(2)], {1: 0, 2: 1})


@pytest.mark.parametrize(
    "setup", [((1,), 1, 40), ((2, 1), 1, 40), ((1, 5), 1, 40), ((1, 2), 3, 40), ((1, 2), 1, 5)]
)
def test_a_game_that_cannot_be_dealt_is_refused(setup):
    with pytest.raises(IllegalEntry):
        Ledger(Setup(*setup))
