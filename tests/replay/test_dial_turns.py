"""The dial, the turn and the end."""

import pytest

from chapomagic_pi.game.entries import Missed, Won
from chapomagic_pi.replay.halt import Halt
from tests.players import DIAMOND, HEART, MOON, STAR
from tests.replay.dial import MISSED, UNDO, on_the_dial


def test_the_turn_passes_left_after_a_win_and_a_miss(table):
    assert table.start(STAR, MOON, DIAMOND).wins(STAR).table.game.standing.turn == MOON
    assert table.hold(MOON, MISSED).table.game.standing.turn == DIAMOND
    assert (table.scores, table.view.deck) == ({STAR: 1, MOON: 0, DIAMOND: 0}, 30)
    assert table.wins(DIAMOND).table.game.standing.turn == STAR


def test_the_turn_catches_up_with_an_unmarked_miss(table):
    assert table.start(STAR, MOON, DIAMOND).wins(MOON).table.game.standing.turn == DIAMOND


@pytest.mark.parametrize(
    ("held", "entries"),
    [
        (500, [Won(MOON), Won(STAR)]),
        (1_999, [Won(MOON), Won(STAR)]),
        (2_000, [Won(MOON), Missed(STAR)]),
        (2_999, [Won(MOON), Missed(STAR)]),
        (3_000, []),
        (3_999, []),
        (4_000, [Won(MOON)]),
        (5_000, [Won(MOON)]),
    ],
)
def test_letting_go_chooses_a_sector_of_the_dial(table, held, entries):
    opens_the_menu = 4_000
    assert table.start(STAR, MOON).wins(MOON).hold(STAR, held).entries == entries
    assert isinstance(table.table.mode, Halt) == (held == opens_the_menu)


def test_without_following_turns_there_is_no_miss():
    table = on_the_dial(follow_turns=False).start(STAR, MOON).hold(STAR, 2_999)
    assert table.entries == [Won(STAR)]


def test_the_gentle_pace_lengthens_the_dial_and_the_countdown():
    table = on_the_dial(gentle=True).start(STAR, MOON).hold(STAR, 2_900).wait(1_000)
    assert table.slam(STAR).wait(5_900).slam(MOON).settle().knocks[0][0] is True
    assert table.entries[0] == Won(STAR)


def test_undo_goes_back_as_far_as_wanted(table):
    table.start(STAR, MOON).wins(STAR, MOON)
    for _ in range(3):
        table.hold(MOON, UNDO)
    assert (table.entries, table.table.game.standing.turn, table.view.deck) == ([], STAR, 34)


@pytest.fixture
def nearly_over(table):
    return table.start(STAR, HEART).wins(*[STAR, HEART] * 16, STAR)


def test_equal_top_scores_share_the_win(nearly_over):
    table = nearly_over.wins(HEART)
    assert (table.table.game.winners, table.scores) == ((STAR, HEART), {STAR: 17, HEART: 17})


def test_the_last_win_can_still_turn_out_to_be_a_knock(nearly_over):
    table = nearly_over.slam(HEART, 700).wait(1_200).slam(STAR).settle()
    assert (table.scores, table.view.deck) == ({STAR: 16, HEART: 16}, 2)


def test_there_are_no_knocks_after_the_end(nearly_over):
    assert nearly_over.wins(STAR).race(STAR, HEART).tap(STAR).settle().knocks == []


def test_the_end_can_be_undone(nearly_over):
    table = nearly_over.wins(STAR).settle().hold(HEART, UNDO)
    assert table.wins(HEART).table.game.winners == (STAR, HEART)


def test_play_again_waits_for_the_cheering_and_keeps_the_seats(nearly_over):
    table = nearly_over.wins(STAR).hold(STAR)
    assert table.view.deck == 0
    assert table.wait(5_000).hold(STAR).entries == []
    assert table.view.players == (STAR, HEART)
