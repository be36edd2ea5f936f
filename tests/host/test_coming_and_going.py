"""Sitting out, joining in, and a sitting of several games."""

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host.labels import Announcement, ForSeat, Item, SeatAction
from chapomagic_pi.referee.scenes import Countdown
from chapomagic_pi.words.report import Outcome, as_json
from tests.players import DIAMOND, HEART, MOON, SCORINGS, STAR, Players


def then(table, action, seat):
    return table.menu(STAR).choose(Item.PLAYERS, ForSeat(action, seat)).wait(500)


@pytest.fixture
def three(table):
    return table.start(STAR, MOON, HEART).wins(MOON, MOON, HEART)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_only_those_who_are_in_count_in_a_round(scoring):
    table = then(Players(True, scoring=scoring).start(STAR, MOON, HEART), SeatAction.SIT_OUT, MOON)
    assert table.race(STAR, MOON, HEART).knocks == [(True, (STAR, HEART), (HEART,))]
    then(table, SeatAction.JOIN, DIAMOND).race(STAR, HEART, DIAMOND)
    assert table.knocks[1:] == [(True, (STAR, HEART, DIAMOND), (DIAMOND,))]


def test_a_pile_goes_under_the_deck_and_the_won_cards_still_count(three):
    then(three, SeatAction.SIT_OUT, MOON)
    assert (three.view.deck, three.scene.headline, three.scene.seat) == (
        31,
        Announcement.SAT_OUT,
        MOON,
    )
    three.menu(STAR).choose(Item.DECK_EMPTY).count(10, 13, 11).done()
    told = as_json(Outcome(three.table.game, three.view.seats))
    assert (told["players"], told["sitting_out"], told["winners"]) == ([1, 2, 3], [MOON], [MOON])
    assert three.wait(5_000).begin(STAR).view.seats == (STAR, HEART)


def test_a_newcomer_is_dealt_three_and_one_who_returns_keeps_their_score(three):
    assert (then(three, SeatAction.JOIN, DIAMOND).view.deck, three.scene.headline) == (
        25,
        Announcement.JOINED,
    )
    then(then(three, SeatAction.SIT_OUT, MOON), SeatAction.JOIN, MOON)
    assert (three.view.deck, three.scores) == (25, {STAR: 0, MOON: 2, HEART: 1, DIAMOND: 0})


@pytest.mark.parametrize(
    ("action", "seat", "shown"),
    [
        (SeatAction.JOIN, DIAMOND, Announcement.SAT_OUT),
        (SeatAction.SIT_OUT, MOON, Announcement.JOINED),
    ],
)
def test_undoing_either_shows_how_to_put_the_cardboard_back(three, action, seat, shown):
    then(three, action, seat).menu(STAR).choose(Item.TAKE_BACK)
    assert (three.view.deck, three.view.seats, three.scene.headline) == (28, (1, 2, 3), shown)


@pytest.mark.parametrize(("won", "offered"), [(3, True), (4, False)])
def test_two_stay_in_and_joining_needs_more_than_three_cards(won, offered):
    table = (
        Players(cards=13).start(STAR, MOON).wins(*[STAR] * won).menu(STAR).choose(Item.GROWN_UPS)
    )
    joins = (ForSeat(SeatAction.JOIN, HEART), ForSeat(SeatAction.JOIN, DIAMOND)) if offered else ()
    assert table.choose(Item.PLAYERS).scene.items == (Item.BACK, *joins)


def test_an_empty_seats_button_only_hints_and_never_over_a_round(three):
    assert (three.settle().hold(DIAMOND).scene.headline, len(three.entries)) == (
        Announcement.NOT_PLAYING,
        3,
    )
    assert isinstance(three.tap(STAR).tap(DIAMOND).scene, Countdown)


def test_the_sitting_counts_finished_games_and_follows_an_undone_end():
    table = Players(cards=13).start(*SEATS)
    for winner in (MOON, STAR, MOON):
        table.wait(500).wins(winner).done().wait(5_500).begin(STAR)
    assert table.wait(500).wins(HEART).done().view.cups == {MOON: 2, STAR: 1, HEART: 1}
    assert table.menu(STAR).choose(Item.TAKE_BACK).view.cups == {MOON: 2, STAR: 1}  # the count
    table.wait(500).menu(STAR).choose(Item.TAKE_BACK).wait(500)
    table.menu(STAR).choose(Item.NEW_GAME, Item.YES)
    assert table.view.cups == {MOON: 2, STAR: 1}
    assert table.wait(3 * 3_600_000).tap(STAR).view.cups == {}
