"""Counting the real cards together, and the endings that it gives."""

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.table.cues import Finished
from chapomagic_pi.table.labels import ForSeat, Item, Reading, SeatAction
from chapomagic_pi.table.view import Finish, Tally
from tests.players import HEART, MOON, STAR, Players


@pytest.fixture
def count():
    return Players(True).start(STAR, HEART).wins(STAR, HEART, STAR).menu(HEART).choose(Item.RECOUNT)


def test_everybody_counts_at_once_and_it_can_be_undone(count):
    count.count(5, 7).done()
    assert (count.scene.tally, count.scores) == (Tally((5, 7), 22), {STAR: 2, HEART: 1})
    assert (count.choose(Item.YES).scores, count.view.deck) == ({STAR: 5, HEART: 7}, 22)
    assert count.wait(500).menu(STAR).choose(Reading.NOTHING).scores == {STAR: 2, HEART: 1}


def test_a_seat_that_does_not_tap_keeps_its_score(count):
    assert count.count(0, 4).done().choose(Item.YES).scores == {STAR: 2, HEART: 4}


def test_a_child_who_holds_for_each_card_is_counted_too(count):
    assert count.hold(STAR).hold(STAR).hold(STAR).done().scene.tally.scores == (3, 1)


def test_touch_has_plus_and_minus_and_stops_at_nought(count):
    count.pick(
        ForSeat(SeatAction.MORE, STAR), *[ForSeat(SeatAction.FEWER, HEART)] * 3, Item.DONE, Item.YES
    )
    assert count.scores == {STAR: 3, HEART: 0}


@pytest.mark.parametrize("leave", [lambda t: t.pick(Item.BACK), lambda t: t.wait(31_000)])
def test_a_count_that_is_left_changes_nothing(count, leave):
    assert len(leave(count.count(5, 5)).entries) == 3


def test_an_impossible_count_cannot_be_confirmed(count):
    assert count.count(20, 15).done().scene.items == (Item.RECOUNT, Item.NO)
    assert count.choose(Item.RECOUNT).count(20, 14).done().choose(Item.YES).scene.winners == (STAR,)


def test_the_real_deck_is_empty_while_the_boxs_is_not(count):
    assert count.count(0, 9).done().choose(Item.DECK_EMPTY).cues(Finished) == [Finished((HEART,))]
    assert count.wait(500).menu(STAR).choose(Item.ONE_MORE).scene.winners == (HEART,)
    count.wait(500).menu(STAR).choose(Reading.NOTHING).wait(500).menu(STAR).choose(Reading.NOTHING)
    assert count.view.deck == 31


@pytest.mark.parametrize(("taps", "item"), [((3, 0), Item.YES), ((0, 0), Item.CARDS_LEFT)])
def test_the_box_has_declared_a_winner_too_early(taps, item):
    table = Players(cards=13).start(STAR, HEART).wins(*[STAR] * 4, *[HEART] * 3)
    table.menu(STAR).choose(Item.RECOUNT).count(*taps).done().choose(item)
    assert table.view.deck == 1 and not isinstance(table.scene, Finish)
    assert isinstance(table.wait(500).wins(HEART).scene, Finish)


def test_with_no_scores_the_count_ends_the_game_and_names_its_winner():
    table = Players(scoring="off").start(*SEATS).race(*SEATS).menu(STAR).choose(Item.RECOUNT)
    table.count(6, 9, 0, 8).done().hold(STAR)
    assert (table.scene.winners, table.scores) == ((MOON,), {1: 6, 2: 9, 3: 0, 4: 8})


def test_any_seat_takes_a_card_more_or_fewer_with_its_own_button(table):
    table.start(STAR, MOON, HEART).wins(MOON).menu(STAR).select(Item.ONE_FEWER)
    assert table.hold(HEART).hold(4).scene.items[table.scene.selected] is Item.ONE_FEWER  # refused
    assert table.hold(MOON).scores == {STAR: 0, MOON: 0, HEART: 0}
    assert table.wait(500).menu(STAR).select(Item.ONE_MORE).hold(HEART).scores[HEART] == 1
