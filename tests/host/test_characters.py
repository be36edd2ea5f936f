"""Who is who: choosing in the lobby, and what follows a character to another seat."""

import pytest

from chapomagic_pi.game.entries import ANIMALS, SEATS, Joined, Setup
from chapomagic_pi.game.ledger import IllegalEntry, Ledger
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.cues import Afresh
from chapomagic_pi.host.labels import ForCharacter, ForSeat, Item, SeatAction
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.table import Table
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, Players


def steps(table, seat, times=1):
    for _ in range(times):
        table.wait(5_000).tap(seat)
    return table


def lobby_again(table):
    return table.settle().menu(STAR).choose(Item.NEW_GAME, Item.YES).wait(500)


def swapped(table):
    """The fox and the owl change places."""
    for seat, who in ((STAR, "bear"), (MOON, "fox"), (STAR, "owl")):
        while table.view.cast[seat] != who:
            steps(table, seat)
    return table


def test_each_further_tap_steps_to_the_next_that_is_free(table):
    table.tap(HEART).tap(STAR)
    seen = [steps(table, HEART).view.cast[HEART] for _ in range(7)]
    assert seen == [*ANIMALS[2:], "fox"]
    assert table.view.cast[STAR] == "owl"
    greeted = [each.seat for each in table.utterances() if each.line is Lines.SEATED]
    assert greeted == [HEART, STAR, *[HEART] * 7]


def test_a_touch_does_the_same():
    table = Players(True).touch(MOON).touch(MOON)
    assert table.view.cast == {MOON: "fox"}
    assert table.wait(2_500).touch(MOON).view.cast == {MOON: "owl"}


@pytest.mark.parametrize(
    "accident",
    [
        lambda table: table.tap(STAR).tap(STAR).tap(STAR),
        lambda table: table.wait(600).tap(STAR),
        lambda table: table.wait(500).hold(STAR),
        lambda table: table.wait(400_000).tap(STAR),
        lambda table: table.wait(500).menu(STAR).choose(Item.BACK).wait(500).tap(STAR),
        lambda table: lobby_again(table.tap(MOON).begin(STAR)).tap(STAR),
    ],
    ids=["drumming", "in her own greeting", "a hold", "waking", "after the menu", "the next lobby"],
)
def test_nobody_becomes_another_by_accident(table, accident):
    assert accident(table.tap(STAR)).view.cast[STAR] == "fox"


def test_a_seat_joins_as_who_last_sat_there_and_a_new_seat_leaves_those_free():
    table = Players()
    table.table = Table(next_mode, Options(), past=Past(seated={STAR: "fox", HEART: "lion"}))
    assert table.tap(MOON).tap(HEART).tap(STAR).view.cast == {1: "fox", 2: "owl", 3: "lion"}


def test_who_joins_in_mid_game_gets_a_character_and_keeps_it_through_a_break(table):
    table.start(STAR, MOON).menu(STAR).choose(Item.PLAYERS, ForSeat(SeatAction.JOIN, DIAMOND))
    assert table.entries == [Joined(DIAMOND, "bear")]
    for action in (SeatAction.SIT_OUT, SeatAction.JOIN):
        table.settle().menu(STAR).choose(Item.PLAYERS, ForSeat(action, DIAMOND))
    assert table.view.cast == {STAR: "fox", MOON: "owl", DIAMOND: "bear"}


def test_after_an_old_game_of_shapes_the_next_has_animals():
    table = Players()
    table.table = Table(next_mode, Options(cards=13), 0, Ledger(Setup(SEATS, STAR, 13)))
    assert table.wins(MOON).done().settle().view.cast[MOON] == "moon"
    assert table.begin(STAR).table.game.setup.characters == ANIMALS[:4]


def test_cups_and_head_starts_follow_the_character():
    table = Players(cards=13, head_starts=True).start(STAR, MOON)
    for _ in range(3):
        table.race(STAR, MOON, apart=400)
    swapped(lobby_again(table.wins(*[MOON] * 7)))
    assert table.view.cups == {STAR: 1}
    knock = table.wait(500).begin(STAR).race(MOON, STAR, apart=300).entries[-1]
    assert (knock.head_starts, knock.at_fault) == ((0, 400 * MS), (MOON,))


def test_a_newcomer_in_an_old_chair_inherits_nothing():
    table = Players(cards=13, head_starts=True).start(STAR, MOON)
    for _ in range(3):
        table.race(STAR, MOON, apart=400)
    steps(lobby_again(table.wins(*[MOON] * 7)), MOON, 2)
    assert table.view.cups == {}
    assert not table.begin(STAR).race(STAR, MOON).entries[-1].head_starts


@pytest.mark.parametrize(("answer", "cups"), [(Item.NO, {MOON: 1}), (Item.YES, {})])
def test_starting_afresh_asks_first(answer, cups):
    table = Players(cards=13).start(STAR, MOON).wins(*[MOON] * 7).settle().menu(STAR)
    table.choose(Item.RECORDS, Item.AFRESH, ForCharacter("owl", afresh=True), answer)
    assert table.view.cups == cups
    assert table.cues(Afresh) == ([] if cups else [Afresh("owl")])


@pytest.mark.parametrize("animals", [("fox",), ("fox", "fox"), ("fox", "star"), ("fox", "")])
def test_a_game_needs_one_known_animal_each(animals):
    with pytest.raises(IllegalEntry):
        Ledger(Setup((STAR, MOON), STAR, 40, animals))
