"""Counting the real cards together, and the endings that it gives."""

import pytest

from chapomagic_pi.game.entries import SEATS, Recount, Stopped
from chapomagic_pi.game.past import Past
from chapomagic_pi.lines import Line
from chapomagic_pi.table.cues import Finished, TooMany
from chapomagic_pi.table.input.inputs import Stuck
from chapomagic_pi.table.labels import ForSeat, Item, Reading, SeatAction
from chapomagic_pi.table.modes.counting import SWINGS, Number
from chapomagic_pi.table.view import Count, Finish
from chapomagic_pi.words.report import Outcome, as_json
from tests.players import HEART, MOON, STAR, Players


@pytest.fixture
def count():
    return Players(True).start(STAR, HEART).wins(STAR, HEART, STAR).menu(HEART).choose(Item.RECOUNT)


def ended(star, heart, **options):
    table = Players(cards=star + heart + 6, **options).start(STAR, HEART)
    return table.wins(*[STAR] * star, *[HEART] * heart)


def told(table):
    return as_json(Outcome(table.table.game, ()))


def test_a_lead_of_four_is_cheered_at_once():
    assert ended(6, 2).scene.winners == (STAR,)


def test_a_close_game_has_no_winner_until_everybody_has_held_once():
    table = ended(5, 2, past=Past(records={})).hold(STAR).wait(3_600_000)
    assert isinstance(table.scene, Count) and not table.cues(Finished) and not table.view.evening
    assert (told(table)["phase"], told(table)["winners"]) == ("over", [])
    assert table.hold(HEART).wait(4_000).scene.winners == (STAR,)
    assert table.view.evening == {STAR: 1}


def test_the_cardboard_overrules_the_box_and_no_press_on_the_page_is_an_entry():
    table = ended(4, 3).count(3, 4).done()
    assert table.scene.winners == (HEART,) and table.entries[7:] == [Recount((3, 4), 13)]


def taps_to(wanted, start):
    number, taps = Number(start, 40, [start + swing for swing in SWINGS]), 0
    while number.value != wanted:
        number.tap()
        taps += 1
        assert taps < 120
    return taps


@pytest.mark.parametrize("start", range(30))
def test_taps_alone_reach_any_number_and_one_either_way_within_eight(start):
    taps = {wanted: taps_to(wanted, start) for wanted in range(35)}
    assert taps[start + 1] == 1 and taps.get(start - 1, 0) <= 8


def test_a_tap_after_a_hold_counts_down_even_from_the_last_to_hold(count):
    count.hold(HEART).tap(STAR).tap(STAR).hold(STAR).wait(2_000).tap(STAR).hold(STAR).wait(4_000)
    assert count.scores == {STAR: 3, HEART: 1}


def test_a_count_in_mid_game_plays_on_and_can_be_undone(count):
    assert (count.count(5, 7).done().scores, count.view.deck) == ({STAR: 5, HEART: 7}, 22)
    assert count.wait(500).menu(STAR).choose(Reading.NOTHING).scores == {STAR: 2, HEART: 1}


def test_touch_has_plus_and_minus_and_stops_at_nought(count):
    count.pick(ForSeat(SeatAction.MORE, STAR), *[ForSeat(SeatAction.FEWER, HEART)] * 3, Item.DONE)
    assert count.scores == {STAR: 3, HEART: 0}


def test_a_count_is_left_through_the_menu_and_changes_nothing(count):
    count.count(5, 5).menu(STAR).choose(Item.BACK)
    assert len(count.entries) == 3 and not isinstance(count.scene, Count)


def test_too_many_cards_are_counted_again(count):
    assert count.count(20, 15).done().cues(TooMany) and len(count.entries) == 3
    assert count.tap(HEART).done().scene.winners == (STAR,)


def test_a_faulty_button_is_not_waited_for():
    table = ended(4, 3)
    assert table.plan(Stuck(table.now, HEART)).hold(STAR).wait(4_000).scene.winners == (STAR,)


def test_the_real_deck_is_empty_while_the_boxs_is_not(table):
    table.start(STAR, HEART).wins(STAR).menu(STAR).choose(Item.DECK_EMPTY).wait(120_000)
    assert table.count(1, 2).done().cues(Finished) == [Finished((HEART,))]
    assert table.wait(500).menu(STAR).choose(Reading.NOTHING).view.deck == 33


@pytest.mark.parametrize("numbers", [(3, 3), (4, 3)])
def test_there_is_still_a_deck(numbers):
    table = ended(4, 3).menu(STAR)
    assert table.scene.items[0] is Item.BACK
    assert table.choose(Item.CARDS_LEFT).count(*numbers).done().view.deck == 1
    assert table.wait(500).wins(HEART).view.deck == 0


def test_nobody_is_asked_twice_about_one_count():
    table = ended(4, 3).done().menu(STAR).choose(Item.CARDS_LEFT)
    assert table.view.deck == 1 and not isinstance(table.scene, Count | Finish)


def test_with_no_scores_it_starts_from_nothing():
    table = Players(scoring="off").start(*SEATS).race(*SEATS).menu(STAR).choose(Item.DECK_EMPTY)
    assert set(table.scene.scores.values()) == {0}
    table.count(6, 9, 0, 8).done()
    assert (table.scene.winners, table.scores) == ((MOON,), {1: 6, 2: 9, 3: 0, 4: 8})


@pytest.mark.parametrize("lead", [1, 4])
def test_finishing_now_names_a_winner_and_leaves_the_deck_as_it_is(table, lead):
    table.start(STAR, HEART).wins(*[HEART] * lead).menu(STAR).choose(Item.FINISH)
    assert table.entries[-1] == Stopped() and isinstance(table.scene, Count) == (lead < 4)
    result = told(table.done())
    assert (result["phase"], result["winners"], result["deck"]) == ("over", [HEART], 34 - lead)


@pytest.mark.parametrize(("scoring", "seconds"), [("hold", 60), ("touch", 60), ("off", 180)])
def test_at_a_standstill_he_asks_about_the_deck_twice_and_the_menu_opens_on_it(scoring, seconds):
    table = Players(True, scoring=scoring, cards=13).start(STAR, MOON).race(STAR, MOON)
    assert table.wait(seconds * 1_000 - 3_200).lines().count(Line.ASK_DECK) == 1
    assert table.wait(3_600_000).lines().count(Line.ASK_DECK) == 1
    assert table.menu(MOON).scene.items[0] is Item.DECK_EMPTY


def test_he_does_not_ask_while_the_deck_is_thick(table):
    assert Line.ASK_DECK not in table.start(STAR, MOON).wins(STAR).wait(600_000).lines()


@pytest.mark.parametrize(("answer", "deck"), [(Item.DECK_EMPTY, 0), (Item.CARDS_LEFT, 1)])
def test_when_the_count_comes_up_short_he_asks_about_the_deck_and_counts_no_more(answer, deck):
    table = ended(4, 3).count(4, 2).done()
    assert table.scene.items[0] is Item.DECK_EMPTY and not table.table.game.winners
    assert table.choose(answer).view.deck == deck and not isinstance(table.scene, Count)
    assert table.table.game.winners == (() if deck else (STAR,))
