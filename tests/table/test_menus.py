"""The menus, by button presses alone."""

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.table.cues import Choice, Closing, PowerOff
from chapomagic_pi.table.view import Choosing, Gathering, Goodbye, Health, Pick, Tally, Turn
from tests.players import HEART, MOON, STAR, UNDO, Players

DIAL_ONLY = {Pick.NOTHING, Pick.START, Pick.WON, Pick.MISSED, Pick.UNDO, Pick.MENU, Pick.AGAIN}


@pytest.fixture
def menu(table):
    return table.start(STAR, HEART).wins(STAR, HEART, STAR).menu(HEART)


def pages(opened):
    """Every page that choices lead to, as its topic, its items and the choices on the way."""
    paths, seen = [()], set()
    for path in paths:
        scene = opened().choose(*path).scene
        if isinstance(scene, Choosing):
            page = (scene.topic, scene.items, scene.tally)
            if page not in seen:
                seen.add(page)
                paths += [(*path, pick) for pick in dict.fromkeys(scene.items)]
                yield path, scene


OPENINGS = {
    "lobby": lambda: Players().menu(MOON),
    "game": lambda: Players().start(STAR, HEART).wins(STAR).menu(STAR),
    "hat": lambda: Players().start(STAR, HEART).race(STAR, HEART).hold(STAR, UNDO),
    "false knock": lambda: Players().start(STAR, HEART).tap(STAR).settle().hold(STAR, UNDO),
}


def test_presses_reach_every_item():
    scenes = [scene for opened in OPENINGS.values() for _, scene in pages(opened)]
    assert {pick for scene in scenes for pick in scene.items} == set(Pick) - DIAL_ONLY


@pytest.mark.parametrize("opened", OPENINGS.values(), ids=OPENINGS)
def test_every_page_has_a_way_back_that_changes_nothing(opened):
    def state(table):
        return table.table.options, table.table.game and list(table.entries)

    for path, _ in pages(opened):
        table = opened().choose(*path)
        for _ in range(4):
            if isinstance(table.scene, Choosing):
                items = table.scene.items
                ways_out = [pick for pick in (Pick.BACK, Pick.NO, Pick.LEAVE_IT) if pick in items]
                table.choose((ways_out or items)[0])
        left_alone = opened().choose(*path).wait(30_000)
        for each in (table, left_alone):
            assert isinstance(each.scene, Gathering | Turn), path
            assert state(each) == state(opened()), path


def test_in_a_menu_nothing_is_a_knock_or_an_echo(menu):
    menu.race(STAR, HEART).tap(STAR).tap(STAR)
    assert (menu.scene.selected, len(menu.entries)) == (4, 3)


def test_two_hands_holding_together_choose_only_once(menu):
    menu.select(Pick.NEW_GAME).slam(STAR, 900).slam(HEART, 1_200).wait(1_500)
    assert menu.scene.topic is Pick.NEW_GAME


def test_a_recount_shows_the_deck_is_confirmed_and_can_be_undone(menu):
    menu.choose(Pick.RECOUNT).count(5, 7)
    assert (menu.scene.tally, menu.scores) == (Tally((5, 7), 22), {STAR: 2, HEART: 1})
    assert (menu.choose(Pick.YES).scores, menu.view.deck) == ({STAR: 5, HEART: 7}, 22)
    assert menu.hold(STAR, UNDO).scores == {STAR: 2, HEART: 1}


def test_an_impossible_recount_cannot_be_confirmed(menu):
    assert Pick.YES not in menu.choose(Pick.RECOUNT).count(20, 15).scene.items
    assert menu.choose(Pick.RECOUNT).count(20, 14).choose(Pick.YES).scene.winners == (STAR,)


def test_a_new_game_asks_first(menu):
    assert menu.choose(Pick.NEW_GAME).hold(STAR).cues(Closing) == []
    assert len(menu.choose(Pick.NEW_GAME, Pick.YES).cues(Closing)) == 1
    assert isinstance(menu.scene, Gathering)


def test_power_off_asks_first_and_the_table_returns_if_the_power_stays(menu):
    assert menu.choose(Pick.POWER_OFF).hold(STAR).cues(PowerOff) == []
    assert len(menu.choose(Pick.POWER_OFF, Pick.YES).cues(PowerOff)) == 1
    assert isinstance(menu.scene, Goodbye)
    assert menu.wait(20_000).wins(HEART).scores == {STAR: 2, HEART: 2}


@pytest.mark.parametrize(
    ("pick", "values"),
    [
        (Pick.FOLLOW_TURNS, [False, True]),
        (Pick.GENTLE, [True, False]),
        (Pick.VOLUME, [3, 0, 1, 2]),
        (Pick.LAYOUT, ["upright", "flat"]),
        (Pick.LANGUAGE, ["fr", "de", "es", "en"]),
    ],
)
def test_each_setting_goes_round_its_values(menu, pick, values):
    menu.choose(Pick.SETTINGS, *[pick] * len(values))
    assert menu.cues(Choice) == [Choice(pick.name.lower(), value) for value in values]


def test_a_lost_card_leaves_this_game_and_the_next(menu):
    assert menu.choose(Pick.SETTINGS, Pick.CARDS, Pick.FEWER).view.deck == 30
    menu.wait(30_000).menu(STAR).choose(Pick.NEW_GAME, Pick.YES)
    assert menu.hold(STAR).view.deck == 33


def test_there_are_never_too_few_cards_for_four():
    table = Players(cards=13).menu(STAR).choose(Pick.SETTINGS, Pick.CARDS, Pick.FEWER)
    assert table.wait(30_000).start(*SEATS).view.deck == 1


def test_the_button_test_shows_state_bounce_and_strays(table):
    table.menu(STAR).choose(Pick.BUTTON_TEST).edges(MOON, 0, 1, 2.5, 400).edges(HEART, 0, 0.1)
    assert table.wait(100).view.down == (MOON,)
    assert table.view.health[1:3] == (Health(1, 0, 2_500_000), Health(0, 1, 0))
