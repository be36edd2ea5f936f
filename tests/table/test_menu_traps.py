"""A menu traps nobody."""

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.lines import Line, Sentence
from chapomagic_pi.table.labels import ForSeat, Item, SeatAction
from chapomagic_pi.table.view import Choosing
from tests.players import DIAMOND, HEART, MOON, STAR, Players


@pytest.mark.parametrize("scoring", ["hold", "touch"])
@pytest.mark.parametrize("length", [90, 900])
def test_a_menu_that_closes_by_itself_says_so_and_a_press_meant_for_it_is_no_entry(scoring, length):
    table = Players(True, scoring=scoring).start(STAR, MOON).menu(STAR).wait(10_200)
    assert Line.MENU_CLOSED in table.lines()
    assert table.hold(STAR, length).settle().entries == []


def test_a_hat_just_after_it_has_closed_still_counts(table):
    table.start(STAR, MOON).menu(STAR).wait(10_200).race(MOON, STAR)
    assert table.knocks == [(True, (MOON, STAR), (STAR,))]


@pytest.mark.parametrize("order", [(STAR, MOON), (MOON, STAR)])
def test_a_family_that_plays_on_is_told_whose_menu_is_open_and_no_fine_is_struck_out(table, order):
    table.start(STAR, MOON).wins(MOON).race(STAR, MOON).menu(STAR).race(*order, apart=300)
    assert table.sentences().count(Sentence(Line.YOUR_MENU, STAR)) == 1
    assert len(table.hold(STAR).knocks) == 1 and table.entries[-1] == Won(STAR)


def presses(table, label):
    """With the one that opens the menu."""
    count = 1
    for step in [label] if label in table.scene.items else [Item.GROWN_UPS, label]:
        count += table.scene.items.index(step) + 1
        table.choose(step)
    assert not isinstance(table.scene, Choosing)
    return count


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("after_a_hat", [False, True])
def test_what_a_game_needs_in_a_hurry_takes_six_presses_at_most(players, after_a_hat):
    def game():
        table = Players().start(*SEATS[:players]).wins(STAR)
        return table.race(*SEATS[:players]) if after_a_hat else table

    wanted = [Item.QUIETER, Item.FINISH]
    wanted += [ForSeat(SeatAction.SIT_OUT, MOON)] if players > 2 else []
    wanted += [ForSeat(SeatAction.JOIN, seat) for seat in (HEART, DIAMOND) if seat > players]
    for label in wanted:
        assert presses(game().menu(MOON), label) <= 6, label


def test_quieter_steps_down_and_never_mutes(table):
    assert table.start(STAR, MOON).menu(STAR).choose(Item.QUIETER).table.options.volume == 1
    assert Item.QUIETER not in table.menu(STAR).choose(Item.GROWN_UPS).scene.items


def test_a_seat_that_has_just_asked_to_join_comes_next_in_the_menu(table):
    table.start(STAR, MOON).tap(HEART).menu(STAR)
    assert table.scene.items[1] == ForSeat(SeatAction.JOIN, HEART)
