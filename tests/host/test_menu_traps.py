"""The first page of the menu is always the same, and it traps nobody."""

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.cues import Finished
from chapomagic_pi.host.labels import ForSeat, Item, Prompt, SeatAction
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.view import Choosing
from chapomagic_pi.referee.scenes import Headline
from tests.host.games import counting, ended, playing
from tests.players import HEART, MOON, SCORINGS, STAR, Players

UNTIL_IT_CLOSES, UNTIL_A_WORKED_MENU_CLOSES = 10_200, 30_200

IN_PLAY = {
    "at the start": lambda table: table,
    "after a card": lambda table: table.touch(MOON).settle(),
    "after a false knock": lambda table: table.tap(MOON).settle(),
    "after a hat": lambda table: table.race(STAR, MOON, HEART),
    "after an empty seat pressed": lambda table: table.tap(SEATS[3]),
    "after the hint": lambda table: table.race(STAR, MOON, HEART).wait(600_000),
    "in a pause": lambda table: table.menu(STAR).choose(Item.PAUSE),
}
AT_THE_END = {
    "before a count": lambda: ended(4, 3),
    "in a count": lambda: counting(3, 3, deck=2).count(1, 1),
    "in the count of an early finish": lambda: counting(3, 3, deck=2, reason=Item.FINISH),
    "in the pause of a count": lambda: counting(3, 3, deck=2).menu(STAR).choose(Item.PAUSE),
    "after a clear win": lambda: ended(6, 2),
    "after a count": lambda: ended(4, 3).count(3, 4).done(),
    "after a short count": lambda: ended(4, 3).count(3, 2).done(),
    "after too many": lambda: ended(4, 3).count(4, 5).done(),
    "after an early finish": lambda: counting(3, 3, deck=2, reason=Item.FINISH).done(),
}


def first_page(second):
    return (Item.PLAY_ON, second, Item.TAKE_BACK, Item.PAUSE, Item.GROWN_UPS)


class TestItsOrder:
    @pytest.mark.parametrize("scoring", SCORINGS)
    @pytest.mark.parametrize("moment", IN_PLAY.values(), ids=IN_PLAY)
    def test_in_play(self, scoring, moment):
        table = moment(playing(0, 0, 0, deck=7, scoring=scoring))
        assert table.menu(STAR).scene.items == first_page(Item.DECK_EMPTY)

    @pytest.mark.parametrize("moment", AT_THE_END.values(), ids=AT_THE_END)
    def test_at_the_end_the_second_item_plays_on_at_once_with_the_boxs_scores(self, moment):
        table = moment()
        scores = table.scores
        assert table.menu(STAR).scene.items == first_page(Item.CARDS_LEFT)
        assert table.choose(Item.CARDS_LEFT).scores == scores
        assert table.table.playing
        assert table.view.deck >= 1

    def test_the_grown_ups_page_is_the_same_all_through_play(self):
        tables = (moment(playing(0, 0, 0, deck=7)) for moment in IN_PLAY.values())
        (items,) = {table.menu(STAR).choose(Item.GROWN_UPS).scene.items for table in tables}
        assert not any(isinstance(item, ForSeat) for item in items)

    def test_the_players_page_goes_by_seat(self):
        table = playing(0, 0, 0, deck=7).tap(SEATS[3]).menu(HEART).choose(Item.PLAYERS)
        sit_out = (ForSeat(SeatAction.SIT_OUT, seat) for seat in (STAR, MOON, HEART))
        assert table.scene.items == (Item.BACK, *sit_out, ForSeat(SeatAction.JOIN, SEATS[3]))


class TestAnAccident:
    @pytest.mark.parametrize("held", [4_100, 5_200, 7_900])
    def test_a_child_who_held_too_long_has_her_card_again_when_the_menu_closes(self, held):
        table = playing(0, 0, deck=7).hold(MOON, held)
        assert table.entries == []
        assert table.wait(UNTIL_IT_CLOSES).entries == [Won(MOON)]
        assert (table.scene.headline, table.scene.seat) == (Headline.WON, MOON)
        assert table.table.playing

    def test_that_card_can_end_the_game(self):
        table = playing(5, 2, deck=1).menu(STAR)
        assert table.cues(Finished) == []
        assert table.wait(UNTIL_IT_CLOSES).cues(Finished) == [Finished((STAR,))]

    @pytest.mark.parametrize("scoring", ["touch", "off"])
    def test_a_hold_that_won_no_card_gives_none(self, scoring):
        assert playing(0, 0, deck=7, scoring=scoring).menu(MOON).settle().entries == []

    def test_a_parent_who_opened_it_after_a_false_knock_can_play_on_with_no_card(self):
        table = playing(1, 1, deck=7).tap(MOON).settle().menu(STAR).hold(STAR)
        assert table.table.playing
        assert table.wait(UNTIL_A_WORKED_MENU_CLOSES).scores == {STAR: 1, MOON: 0}

    def test_a_menu_that_was_worked_gives_no_card_and_leads_to_a_pause(self):
        table = playing(0, 0, deck=7).menu(MOON).tap(MOON).wait(UNTIL_A_WORKED_MENU_CLOSES)
        assert table.scene.prompt is Prompt.PAUSED
        assert table.begin(STAR).entries == []


@pytest.mark.parametrize(("scoring", "entries"), [("hold", [Won(STAR)]), ("touch", [])])
@pytest.mark.parametrize("length", [90, 900])
def test_a_menu_that_closes_by_itself_says_so_and_a_press_meant_for_it_is_no_entry(
    scoring, entries, length
):
    table = Players(True, scoring=scoring).start(STAR, MOON).menu(STAR).wait(UNTIL_IT_CLOSES)
    assert Lines.MENU_CLOSED in table.lines()
    assert table.entries == entries
    assert table.hold(STAR, length).settle().entries == entries


def test_a_hat_just_after_it_has_closed_still_counts(table):
    table.start(STAR, MOON).menu(STAR).wait(UNTIL_IT_CLOSES).race(MOON, STAR)
    assert table.knocks == [(True, (MOON, STAR), (STAR,))]


@pytest.mark.parametrize("order", [(STAR, MOON), (MOON, STAR)])
def test_a_family_that_plays_on_is_told_whose_menu_is_open_and_no_fine_is_struck_out(table, order):
    table.start(STAR, MOON).wins(MOON).race(STAR, MOON).menu(STAR).race(*order, apart=300)
    assert table.utterances().count(Utterance(Lines.YOUR_MENU, STAR)) == 1
    assert len(table.hold(STAR).knocks) == 1
    assert not isinstance(table.scene, Choosing)


def test_quieter_steps_down_and_never_mutes(table):
    assert table.start(STAR, MOON).menu(STAR).choose(Item.QUIETER).table.options.volume == 1
    assert table.wait(500).menu(STAR).choose(Item.QUIETER).table.options.volume == 1
