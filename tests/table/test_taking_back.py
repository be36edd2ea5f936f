"""What really happened: each misreading is mended in five presses, and struck out in six."""

import pytest

from chapomagic_pi.game.entries import SEATS, Knock, Won
from chapomagic_pi.lines import Line
from chapomagic_pi.settings.options import Options
from chapomagic_pi.table.cues import Finished
from chapomagic_pi.table.labels import Item, Reading
from chapomagic_pi.table.table import Table
from chapomagic_pi.table.transitions import next_mode
from tests.players import DIAMOND, HEART, MOON, STAR, Players


def told(table):
    return [
        ("hat" if entry.hat else "false", *entry.at_fault)
        if isinstance(entry, Knock)
        else ("card", entry.seat)
        for entry in table.entries
    ]


def two():
    return Players().start(STAR, HEART)


def three():
    return Players().start(STAR, MOON, HEART)


def four():
    return Players().start(*SEATS)


# What the hands did; what the box wrote; the reading to choose; what is then written.
MISREADINGS = {
    "a lone slam whose hand stays down": (
        lambda: two().hold(HEART),
        [("card", HEART)],
        Reading.FALSE_KNOCK,
        [("false", HEART)],
    ),
    "a tap for a card": (
        lambda: two().tap(HEART),
        [("false", HEART)],
        Reading.CARD,
        [("card", HEART)],
    ),
    "a card soon after the other's false knock": (
        lambda: two().slam(STAR).wait(1_000).hold(HEART),
        [("hat", HEART)],
        Reading.CARD,
        [("false", STAR), ("card", HEART)],
    ),
    "two cards close together": (
        lambda: two().hold(STAR).wait(500).hold(HEART),
        [("hat", HEART)],
        Reading.CARD,
        [("card", STAR), ("card", HEART)],
    ),
    "a slow knock at the hat, left down": (
        lambda: two().slam(STAR).wait(2_000).hold(HEART),
        [("false", STAR), ("card", HEART)],
        Reading.HAT,
        [("hat", HEART)],
    ),
    "a slow false knock, left down": (
        lambda: four().slam(STAR).wait(2_000).hold(HEART),
        [("false", STAR), ("card", HEART)],
        Reading.FALSE_KNOCK,
        [("false", STAR), ("false", HEART)],
    ),
    "everybody was fooled": (
        lambda: three().race(HEART, STAR, MOON),
        [("hat", MOON)],
        Reading.NO_HAT,
        [("false", STAR, MOON, HEART)],
    ),
    "three of four were fooled": (
        lambda: four().race(HEART, STAR, MOON),
        [("hat", DIAMOND)],
        Reading.NO_HAT,
        [("false", STAR, MOON, HEART)],
    ),
    "one of two never knocked": (
        lambda: two().tap(STAR),
        [("false", STAR)],
        Reading.HAT,
        [("hat", HEART)],
    ),
    "three knocked one after another, each too late": (
        lambda: three().tap(MOON).wait(4_000).tap(HEART).wait(4_000).tap(STAR),
        [("false", MOON), ("false", HEART), ("false", STAR)],
        Reading.HAT,
        [("hat", STAR)],
    ),
    "the slow one was too late to be joined": (
        lambda: three().race(HEART, STAR).wait(11_000).tap(MOON),
        [("false", STAR, HEART), ("false", MOON)],
        Reading.HAT,
        [("hat", MOON)],
    ),
    "a quick one slammed again beside the slow one": (
        lambda: three().race(HEART, STAR).wait(1_000).race(MOON, HEART),
        [("false", STAR, HEART), ("false", MOON, HEART)],
        Reading.HAT,
        [("hat", MOON)],
    ),
    "a late knock, left down": (
        lambda: two().tap(STAR).wait(5_000).hold(HEART),
        [("false", STAR), ("card", HEART)],
        Reading.HAT,
        [("hat", HEART)],
    ),
    "one never knocked, and the hat's card was won": (
        lambda: two().tap(STAR).wait(5_000).hold(STAR),
        [("false", STAR), ("card", STAR)],
        Reading.HAT,
        [("hat", HEART), ("card", STAR)],
    ),
    "the fourth was far too late": (
        lambda: four().race(STAR, MOON, HEART).wait(11_000).tap(DIAMOND),
        [("hat", DIAMOND), ("false", DIAMOND)],
        Reading.HAT,
        [("hat", DIAMOND)],
    ),
    "one never knocked, long after a false knock": (
        lambda: two().tap(HEART).wait(30_000).tap(STAR),
        [("false", HEART), ("false", STAR)],
        Reading.HAT,
        [("false", HEART), ("hat", HEART)],
    ),
    "one of three never knocked": (
        lambda: three().race(HEART, STAR),
        [("false", STAR, HEART)],
        Reading.HAT,
        [("hat", MOON)],
    ),
}
each_misreading = pytest.mark.parametrize(
    ("hands", "written", "reading", "mended"), MISREADINGS.values(), ids=MISREADINGS
)


def presses_to(table, label):
    """One to open the menu, the taps, and one to choose."""
    return 1 + table.scene.items.index(label) + 1


@each_misreading
def test_it_is_mended_in_five_presses(hands, written, reading, mended):
    table = hands().settle().menu(STAR)
    assert told(table) == written and presses_to(table, reading) <= 5
    assert told(table.choose(reading).settle()) == mended


@each_misreading
def test_it_is_struck_out_in_six(hands, written, reading, mended):
    table = hands().settle().menu(STAR)
    assert presses_to(table, Reading.NOTHING) <= 6
    assert told(table.choose(Reading.NOTHING).settle()) == written[:-1]


@each_misreading
def test_the_first_page_is_short_and_each_choice_shows_the_scores_it_leads_to(
    hands, written, reading, mended
):
    def opened():
        return hands().settle().menu(STAR)

    scene = opened().scene
    assert (
        len(scene.items) <= 7
        and scene.items[1] is Item.GROWN_UPS
        and Item.DECK_EMPTY in scene.items
    )
    assert set(scene.outcomes) == {item for item in scene.items if isinstance(item, Reading)}
    for label, scores in scene.outcomes.items():
        assert opened().choose(label).scores == scores


class TestTheRealDeckEndsTheGame:
    @pytest.mark.parametrize("scoring", ["hold", "off"])
    def test_when_it_is_empty_first(self, scoring):
        table = Players(scoring=scoring).start(STAR, HEART).wins(STAR).settle().menu(STAR)
        table.choose(Item.DECK_EMPTY).count(3, 5).done().hold(STAR)
        assert table.scene.winners == (HEART,)

    def test_when_the_pack_was_larger_than_the_box_was_told(self):
        table = Players(cards=13).start(STAR, HEART).menu(STAR)
        table.choose(Item.DECK_EMPTY).count(4, 5).done().hold(STAR)
        assert table.scene.winners == (HEART,)

    @pytest.mark.parametrize("counted", [(4, 3), (4, 1)])
    def test_when_the_box_ran_out_first(self, counted):
        table = Players(cards=13).start(STAR, HEART).wins(*[STAR] * 4, *[HEART] * 3).settle()
        table.menu(STAR).choose(Item.CARDS_LEFT).count(*counted).done()
        assert table.view.deck and tuple(table.scores.values()) == counted


def test_a_child_who_held_too_long_just_holds_again():
    table = two().wins(HEART).hold(STAR, 5_000)
    assert (table.entries, table.scene.items[0]) == ([Won(HEART)], Reading.ONLY_A_CARD)
    assert table.hold(STAR).settle().entries == [Won(HEART), Won(STAR)]


@pytest.mark.parametrize("scoring", ["touch", "off"])
def test_where_the_opening_hold_won_nothing_the_first_item_is_back(scoring):
    table = Players(True, scoring=scoring).start(STAR, HEART).race(STAR, HEART).menu(STAR)
    assert table.scene.items[:4] == (Item.BACK, Item.GROWN_UPS, Reading.NO_HAT, Reading.NOTHING)


def test_a_verdict_offers_its_other_readings_to_touch_once_the_hands_have_gone():
    table = Players(True).start(STAR, HEART).slam(STAR).wait(900).slam(HEART, 700).wait(900)
    assert table.view.offers == ()
    assert table.wait(200).view.offers == (Reading.NO_HAT, Reading.CARD, Reading.NOTHING)
    assert table.pick(Reading.CARD).scene.outcomes == {Reading.CARD: {STAR: 0, HEART: 1}}
    assert told(table.pick(Reading.CARD)) == [("false", STAR), ("card", HEART)]


def test_a_touch_cannot_call_off_an_open_round():
    table = Players(True).start(STAR, HEART).wins(STAR).tap(STAR).pick(Item.MENU, Reading.NOTHING)
    assert told(table.settle()) == [("card", STAR), ("false", STAR)]


@pytest.mark.parametrize(
    ("hands", "reading", "repaid", "owing"),
    [
        (lambda table: table.race(STAR, HEART), Reading.NO_HAT, (), (STAR,)),
        (lambda table: table.race(STAR, HEART), Reading.NOTHING, (HEART,), ()),
        (lambda table: table.tap(STAR), Reading.HAT, (STAR,), (HEART,)),
        (lambda table: table.tap(STAR), Reading.CARD, (STAR,), ()),
        (lambda table: table.hold(STAR), Reading.FALSE_KNOCK, (), (STAR,)),
        (lambda table: table.hold(STAR), Reading.NOTHING, (), ()),
    ],
)
def test_only_the_forfeits_that_differ_have_to_be_moved(hands, reading, repaid, owing):
    table = hands(two().wins(STAR, HEART).settle()).settle().menu(STAR).choose(reading)
    said = table.sentences()
    assert tuple(each.seat for each in said if each.line is Line.TAKES_BACK) == repaid
    assert tuple(each.seat for each in said if each.line is Line.PAYS) == owing
    assert getattr(table.scene, "seats", ()) == repaid
    assert getattr(table.wait(2_500).scene, "payers", ()) == owing


def test_it_was_the_hat_takes_in_rounds_from_before_a_restart():
    game = three().race(HEART, STAR).wait(11_000).tap(MOON).settle().table.game
    table = Players()
    table.table = Table(next_mode, Options(), 0, game)
    assert told(table.menu(STAR).choose(Reading.HAT)) == [("hat", MOON)]


def test_a_card_that_the_deck_cannot_give_is_not_offered():
    table = Players(cards=13).start(*SEATS).hold(STAR).wait(300).hold(MOON).race(HEART, DIAMOND)
    assert Reading.CARD not in table.menu(STAR).scene.items


def test_the_end_can_be_undone_and_reached_through_the_menu():
    table = Players(cards=16).start(*SEATS).wins(*[MOON] * 4).menu(STAR).choose(Reading.NOTHING)
    assert (table.view.deck, len(table.cues(Finished))) == (1, 1)
    assert table.wait(500).menu(STAR).hold(STAR).done().cues(Finished) == [Finished((MOON,))]
