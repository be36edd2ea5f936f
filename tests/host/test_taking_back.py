"""*Take that back* strikes out the latest entry, whatever it is."""

from dataclasses import replace

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.cues import Finished
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction, Topic
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.view import Count
from tests.host.games import ended, ledger, playing, resumed, winners
from tests.players import DIAMOND, HEART, MOON, STAR, Players

ENTRIES = {
    "a card": lambda table: table.hold(MOON),
    "a false knock": lambda table: table.tap(MOON),
    "a hat": lambda table: table.race(STAR, MOON, HEART),
    "a count": lambda table: table.menu(STAR).choose(Item.RECOUNT).count(1, 2, 3).done(),
    "the end": lambda table: table.menu(STAR).choose(Item.DECK_EMPTY).count(5, 4, 4).done(),
    "an early finish": lambda table: table.menu(STAR).choose(Item.FINISH).count(1, 2, 3).done(),
    "a newcomer": lambda table: table.menu(STAR).choose(
        Item.PLAYERS, ForSeat(SeatAction.JOIN, DIAMOND)
    ),
}


@pytest.mark.parametrize("enter", ENTRIES.values(), ids=ENTRIES)
def test_it_shows_the_scores_that_it_leads_to_and_the_game_is_as_it_was(enter):
    table = playing(2, 2, 2, deck=7)
    before = list(table.entries)
    enter(table).settle()
    assert table.entries != before
    assert table.menu(STAR).scene.taken_back == {STAR: 2, MOON: 2, HEART: 2}
    assert table.choose(Item.TAKE_BACK).entries == before
    assert table.table.playing


def test_it_is_the_same_by_touch():
    table = playing(2, 2, deck=7).tap(MOON).settle().pick(Item.MENU, Item.TAKE_BACK)
    assert table.scores == {STAR: 2, MOON: 2}
    assert table.knocks == []


def test_a_touch_cannot_call_off_an_open_round():
    table = playing(1, 0, deck=7).tap(STAR).pick(Item.MENU, Item.TAKE_BACK).settle()
    assert len(table.entries) == 2
    assert table.knocks == [(False, (STAR,), (STAR,))]


def test_with_nothing_to_take_back_the_menu_stays_open():
    table = playing(0, 0, deck=7).menu(STAR).choose(Item.TAKE_BACK)
    assert table.scene.topic is Topic.MENU
    assert Lines.UNDONE not in table.lines()


@pytest.mark.parametrize(
    ("hands", "repaid"),
    [
        (lambda table: table.race(STAR, MOON), (MOON,)),
        (lambda table: table.tap(STAR), (STAR,)),
        (lambda table: table.hold(STAR), ()),
    ],
)
def test_only_a_forfeit_has_to_be_moved(hands, repaid):
    table = hands(playing(1, 1, deck=7)).settle().menu(STAR).choose(Item.TAKE_BACK)
    said = table.utterances()
    assert tuple(each.seat for each in said if each.line is Lines.TAKES_BACK) == repaid
    assert (Lines.NOTHING_MOVES in [each.line for each in said]) == (not repaid)
    assert getattr(table.scene, "seats", ()) == repaid


def test_the_end_can_be_undone_and_reached_again():
    table = Players(cards=16).start(*SEATS).wins(*[MOON] * 4).menu(STAR).choose(Item.TAKE_BACK)
    assert (table.view.deck, len(table.cues(Finished))) == (1, 1)
    assert table.wait(500).wins(MOON).cues(Finished) == [Finished((MOON,))]


def test_a_close_game_whose_count_is_taken_back_is_counted_again():
    table = ended(4, 3).count(3, 4).done().menu(STAR).choose(Item.TAKE_BACK)
    assert isinstance(table.scene, Count)
    assert winners(table) == ()


class TestAGameThatAnOldReleaseFinished:
    @pytest.fixture
    def old(self):
        game = ledger(4, 4, deck=0)
        return resumed(Ledger(replace(game.setup, unchecked=True), game.entries)).wait(1_000)

    def test_it_keeps_its_winners(self, old):
        assert winners(old.menu(STAR).choose(Item.PLAY_ON)) == (STAR, MOON)

    @pytest.mark.parametrize("way_on", [Item.TAKE_BACK, Item.CARDS_LEFT])
    def test_once_it_is_played_on_a_close_end_needs_a_count(self, old, way_on):
        old.menu(STAR).choose(way_on).wait(500).wins(MOON)
        assert isinstance(old.scene, Count)
        assert winners(old) == ()
