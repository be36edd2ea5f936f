"""The menus, by button presses alone."""

from dataclasses import replace

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host.cues import Choice, GameClosed, PowerOff
from chapomagic_pi.host.labels import ForSeat, HelpSlide, Item, SeatAction, Topic
from chapomagic_pi.host.view import (
    Choosing,
    Count,
    Finish,
    Gathering,
    Goodbye,
    RabbitsCards,
    Waiting,
)
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.scenes import Deal, Turn
from chapomagic_pi.settings.options import (
    CARDS,
    GENTLE,
    HEAD_STARTS,
    LANGUAGE,
    LAYOUT,
    SCORING,
    SETTINGS,
    VOLUME,
    Options,
)
from tests.players import HEART, MOON, STAR, Players

NOT_IN_MENUS = {Item.MENU, Item.START, Item.AGAIN}
ANSWERS = {
    Item.FLAT,
    Item.UPRIGHT,
    Item.CARRY_ON,
    Item.KNOW_IT,
    Item.WAIT,
    Item.COUNT_AGAIN,
    Item.RIGHT,
    Item.NOT_NOW,
    Item.NEVER,
}


@pytest.fixture
def menu(table):
    return table.start(STAR, HEART).wins(STAR, HEART, STAR).menu(HEART)


def follow(table, path):
    for label in path:
        table.choose(label)
    return table


def pages(opened, follow=follow):
    """Every page that choices lead to, with the choices on the way."""
    paths, seen = [()], set()
    for path in paths:
        scene = follow(opened(), path).scene
        if isinstance(scene, Choosing) and (scene.topic, scene.items) not in seen:
            seen.add((scene.topic, scene.items))
            paths += [(*path, label) for label in scene.items]
            yield path, scene


OPENINGS = {
    "lobby": lambda: Players().tap(STAR).menu(MOON),
    "game": lambda: Players().start(STAR, HEART).wins(STAR).menu(STAR),
    "hat": lambda: Players().start(STAR, HEART).race(STAR, HEART).menu(STAR),
    "false knock": lambda: Players().start(STAR, HEART).tap(STAR).settle().menu(STAR),
    "over": lambda: Players(cards=13).start(*SEATS).wins(STAR).done().menu(STAR),
    "lesson": lambda: Players().start(STAR, HEART).menu(STAR).choose(Item.TEACH).menu(STAR),
    "touch": lambda: Players(True, scoring="touch").menu(STAR),
    "card buttons": lambda: Players(
        equipment=Equipment(card_buttons=frozenset(SEATS)), scoring="touch"
    ).menu(STAR),
    "card keys": lambda: Players(equipment=Equipment(card_keys=True), scoring="touch").menu(STAR),
    "taught encoder": lambda: Players(equipment=Equipment(encoder=True), usb_buttons="a/1").menu(
        STAR
    ),
    "encoder": lambda: Players(equipment=Equipment(encoder=True)).menu(STAR),
}


def way_back(page):
    return next(way for way in (Item.PLAY_ON, Item.BACK, Item.NO) if way in page.items)


def test_presses_reach_every_item():
    scenes = [scene for opened in OPENINGS.values() for _, scene in pages(opened)]
    labels = {label for scene in scenes for label in scene.items}
    assert labels >= {*Item, *HelpSlide, *SETTINGS} - NOT_IN_MENUS - ANSWERS
    assert {scene.topic for scene in scenes} == set(Topic)


@pytest.mark.parametrize("opened", OPENINGS.values(), ids=OPENINGS)
def test_every_page_has_a_way_back_that_changes_nothing(opened):
    def state(table):
        memory = replace(table.table.memory, taught=0)  # a lesson that is left alone is heard
        entries = table.table.game and list(table.entries)
        return table.table.options, memory, table.view.players, entries

    for path, _ in pages(opened):
        table = follow(opened(), path)
        for _ in range(4):
            if isinstance(table.scene, Choosing):
                table.choose(way_back(table.scene))
        left = follow(opened(), path)
        left.tap(left.scene.opener)  # or it would be an accident, and give a card back
        for each in (table, left.wait(30_000 + len(HelpSlide) * 9_000)):
            resumed = opened is OPENINGS["lesson"] and isinstance(each.scene, RabbitsCards | Deal)
            assert resumed or isinstance(each.scene, Gathering | Turn | Finish | Waiting), path
            assert state(each) == state(opened()), path


def touch_along(table, path):
    for label in path:
        table.pick(label)
    return table


TOUCHED = {
    "lobby": lambda: Players(True).touch(STAR).pick(Item.MENU),
    "game": lambda: Players(True).start(STAR, MOON, HEART).race(STAR, HEART).pick(Item.MENU),
}


@pytest.mark.parametrize("opened", TOUCHED.values(), ids=TOUCHED)
def test_every_page_has_a_way_back_by_touch_alone(opened):
    topics = set()
    for path, scene in pages(opened, touch_along):
        table = touch_along(opened(), path)
        for _ in range(4):
            if isinstance(table.scene, Choosing):
                table.pick(way_back(table.scene))
        assert not isinstance(table.scene, Choosing), path
        assert (table.scores, table.view.players) == (opened().scores, opened().view.players)
        topics.add(scene.topic)
    assert topics >= {Topic.SETTINGS, Topic.CARDS, Topic.HELP, Topic.PLAYERS, Topic.BUTTON_TEST}


def test_the_first_button_takes_over_a_menu_that_was_opened_by_touch():
    table = TOUCHED["game"]().tap(HEART)
    assert (table.scene.opener, table.scene.selected) == (HEART, 1)
    assert (table.tap(STAR).scene.opener, table.scene.selected) == (HEART, 0)


def test_every_setting_is_an_option_with_that_default():
    assert [setting.of(Options()) for setting in SETTINGS] == [each.default for each in SETTINGS]


def test_only_the_opener_works_it_and_nothing_is_a_knock(menu):
    assert menu.race(STAR, HEART).scene.selected == 0  # a slam at a hat is no tap
    menu.tap(HEART).tap(STAR).hold(STAR).tap(HEART)
    assert (menu.scene.selected, len(menu.entries)) == (2, 3)


def test_a_hold_chooses_when_its_ring_is_full_and_only_once(menu):
    assert menu.select(Item.NEW_GAME).slam(HEART, 9_000).wait(700).scene.topic is Topic.NEW_GAME
    assert (menu.wait(9_000).scene.topic, menu.scene.selected) == (Topic.NEW_GAME, 0)


def test_a_menu_that_is_never_worked_closes_sooner(menu):
    assert isinstance(menu.wait(9_700).scene, Choosing)
    assert menu.wait(200).table.playing
    assert isinstance(menu.wait(3_000).menu(STAR).tap(STAR).wait(29_000).scene, Choosing)


def test_the_lobbys_menu_removes_a_seat(table):
    table.tap(STAR).tap(MOON).menu(STAR).choose(Item.PLAYERS, ForSeat(SeatAction.LEAVE, STAR))
    assert table.settle().view.players == (MOON,)


def test_a_new_game_asks_first(menu):
    assert menu.choose(Item.NEW_GAME).hold(HEART).cues(GameClosed) == []
    assert len(menu.choose(Item.NEW_GAME, Item.YES).cues(GameClosed)) == 1
    assert isinstance(menu.scene, Gathering)


def test_power_off_asks_first_and_the_table_returns_if_the_power_stays(menu):
    assert menu.choose(Item.POWER_OFF).hold(HEART).cues(PowerOff) == []
    assert len(menu.choose(Item.POWER_OFF, Item.YES).cues(PowerOff)) == 1
    assert isinstance(menu.scene, Goodbye)
    assert menu.wait(20_000).wins(HEART).scores == {STAR: 2, HEART: 2}


@pytest.mark.parametrize(
    ("setting", "values"),
    [
        (SCORING, ["touch", "off", "hold"]),
        (HEAD_STARTS, [True, False]),
        (GENTLE, [True, False]),
        (VOLUME, [1, 0, 3, 2]),
        (LAYOUT, ["upright", "flat"]),
        (LANGUAGE, [*LANGUAGE.values[1:], "en"]),
    ],
)
def test_each_setting_goes_round_its_values(menu, setting, values):
    menu.choose(Item.SETTINGS, *[setting] * len(values))
    assert menu.cues(Choice) == [Choice(setting.key, value) for value in values]


def test_a_new_scoring_applies_to_the_running_game(menu):
    menu.choose(Item.SETTINGS, SCORING, SCORING, Item.BACK, Item.PLAY_ON).wait(500).hold(
        STAR
    ).settle()
    assert menu.knocks == [(False, (STAR,), (STAR,))]


class TestTheNumberOfCards:
    def test_a_lost_card_leaves_this_game_and_the_next(self, menu):
        assert menu.choose(Item.SETTINGS, CARDS, Item.FEWER).view.deck == 30
        menu.wait(31_000).menu(STAR).choose(Item.NEW_GAME, Item.YES)
        assert menu.begin(STAR).view.deck == 33

    def test_there_are_never_too_few_for_four(self):
        table = Players(cards=13).menu(STAR).choose(Item.SETTINGS, CARDS, Item.FEWER)
        assert table.wait(30_000).start(*SEATS).view.deck == 1

    def test_the_last_card_is_never_taken_and_fewer_then_more_changes_nothing(self):
        table = Players(cards=15).start(*SEATS).wins(STAR).menu(STAR)
        assert table.choose(Item.SETTINGS, CARDS, Item.FEWER, Item.FEWER).view.deck == 1
        table.choose(Item.MORE).wait(31_000)
        assert (table.view.deck, len(table.entries), table.table.options.cards) == (2, 1, 15)
        assert not isinstance(table.scene, Count | Finish)

    def test_taking_it_back_changes_the_game_and_never_the_setting(self, menu):
        menu.choose(Item.SETTINGS, CARDS, Item.FEWER).wait(31_000).menu(STAR)
        assert (menu.choose(Item.TAKE_BACK).view.deck, menu.table.options.cards) == (31, 39)
        assert menu.wait(500).menu(STAR).choose(Item.SETTINGS, CARDS, Item.FEWER).view.deck == 30
