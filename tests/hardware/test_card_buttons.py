"""Card buttons on mock pins, through the daemon."""

import re
from functools import partial

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Finish
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.file import load_settings
from chapomagic_pi.settings.options import SCORING, Options
from chapomagic_pi.settings.settings import Pins
from tests.mock_pi import HIGH_WHEN_PRESSED, ScriptedButtons
from tests.players import MOON, STAR

WIRED = Pins(card_buttons=(4, 22, 23, 27))


@pytest.fixture
def pi(boot):
    return boot(pins=WIRED).start(STAR, MOON)


def trace(pi):
    pi.switch_off()
    return pi.state / "traces/game-000001.csv"


def card_rows(pi):
    return [row for row in trace(pi).read_text().splitlines() if re.search("[,=]card\\b", row)]


@pytest.mark.parametrize(("switch", "pull"), HIGH_WHEN_PRESSED)
def test_a_press_is_one_card_however_the_switches_are_wired(boot, switch, pull):
    pi = boot(pins=WIRED._replace(switch=switch, pull=pull))
    for seat in SEATS:  # a mock pin starts at its pull, which is not where a closed switch rests
        pi.edges(seat, 0, closed=False).card_edges(seat, 0, 0)
    pi.wait(11_000).start(STAR, MOON)
    assert pi.card_button(MOON).scores == {STAR: 0, MOON: 1}
    assert len(card_rows(pi)) == 1


@pytest.mark.parametrize(
    ("times", "cards"),
    [
        pytest.param((0, 40), 1, id="a quick tap"),
        pytest.param((0, 100, 160, 180), 1, id="a rebound"),
        pytest.param((0, 1500, 1580, 2800), 1, id="a long press that drops out"),
        pytest.param((0, 100, 1300, 1400), 2, id="two presses"),
        pytest.param((0, 8), 0, id="a stray pulse"),
        pytest.param(range(0, 2000, 10), 0, id="mains hum"),
        pytest.param(range(0, 2000, 2), 0, id="chatter"),
    ],
)
def test_only_a_real_press_scores(pi, times, cards):
    assert pi.card_edges(STAR, *times).wait(3_500).scores == {STAR: cards, MOON: 0}
    assert len(card_rows(pi)) == cards


def test_one_that_is_stuck_from_the_start_never_scores_and_cards_are_held_for(boot):
    shorted = partial(ScriptedButtons, shorted=WIRED.card_buttons[:1])
    pi = boot(pins=WIRED, wires=shorted).start(STAR, MOON).wait(2_000)
    assert (pi.view.scoring, pi.scores) == ("hold", {STAR: 0, MOON: 0})
    assert pi.wins(STAR).card_button(MOON).scores == {STAR: 1, MOON: 1}


def test_one_that_sticks_in_play_gives_no_more_cards_and_is_used_again_once_it_is_free(pi):
    pi.card_edges(STAR, 0, 15_000).wait(14_000)
    assert (pi.view.scoring, pi.scores[STAR]) == ("hold", 1)
    assert pi.wait(3_000).card_button(STAR).view.scoring == "touch"
    assert pi.scores[STAR] == 2
    assert replay(read_trace(trace(pi))).game.entries == pi.entries


@pytest.mark.parametrize("after", [-290, -20, 0, 20, 290])
def test_a_slam_that_brushes_the_card_button_is_only_a_knock(pi, after):
    pi.card_edges(STAR, 300 + after, 380 + after).wait(300).race(STAR, MOON)
    assert pi.knocks == [(True, (STAR, MOON), (MOON,))]
    assert Won(STAR) not in pi.entries
    assert replay(read_trace(trace(pi))).game.entries == pi.entries


def test_a_whole_game_is_played_through_a_restart_and_its_trace_agrees(boot):
    how = {"pins": WIRED, "options": Options(cards=13)}
    pi = boot(**how).start(STAR, MOON).card_button(STAR).card_button(MOON)
    pi.card_edges(MOON, 30, 110).race(STAR, MOON).wait(3_000)
    pi = boot(**how).wait(1_000)
    assert (pi.view.scoring, pi.scores) == ("touch", {STAR: 1, MOON: 0})
    left = pi.view.deck
    for _ in range(left):
        pi.card_button(MOON)
    assert isinstance(pi.wait(8_000).scene, Finish)
    assert pi.scene.winners == (MOON,)
    assert pi.scores == {STAR: 1, MOON: left}
    assert len(card_rows(pi)) == 3 + left  # with the one that was brushed
    assert replay(read_trace(trace(pi))).game.entries == pi.entries


@pytest.mark.parametrize(
    ("how", "scoring"),
    [
        ({}, "hold"),
        ({"pins": WIRED}, "touch"),
        ({"pins": WIRED, "stated": ["scoring"]}, "hold"),
        ({"pins": WIRED, "options": Options(scoring="off")}, "off"),
        ({"options": Options(scoring="touch")}, "hold"),
    ],
)
def test_card_buttons_make_touch_the_default_unless_the_file_chose(boot, how, scoring):
    assert boot(**how).start(STAR, MOON).view.scoring == scoring


def test_a_file_that_implies_the_dial_has_chosen_no_scoring(boot, tmp_path):
    (tmp_path / "old.toml").write_text("follow_turns = true\n[pins]\ncard_buttons = [4,22,23,27]")
    settings = load_settings(tmp_path / "old.toml")
    pi = boot(options=settings.options, pins=settings.pins, stated=settings.stated)
    assert pi.wait(1).view.options.scoring == "touch"


def test_the_menus_choice_outlasts_a_restart_and_card_buttons_still_score(boot):
    pi = boot(pins=WIRED).menu(STAR).choose(Item.SETTINGS)
    while pi.view.options.scoring != "hold":
        pi.choose(SCORING)
    pi = boot(pins=WIRED).start(STAR, MOON)
    assert (pi.view.scoring, pi.card_button(STAR).scores[STAR]) == ("hold", 1)


def test_the_default_goes_back_to_hold_when_the_card_buttons_are_taken_out(boot):
    boot(pins=WIRED).wait(100)
    assert boot().wait(1).view.options.scoring == "hold"
