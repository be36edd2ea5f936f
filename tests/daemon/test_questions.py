"""What a box asks when it is switched on."""

import pytest

from chapomagic_pi.commands import launch
from chapomagic_pi.game.entries import Won
from chapomagic_pi.host import questions
from chapomagic_pi.host.labels import ForLanguage, Item
from chapomagic_pi.host.view import Asking, Gathering
from chapomagic_pi.settings.house_rules import HouseRules
from tests.players import HEART, MOON, STAR


def asked(pi):
    return pi.scene.question if isinstance(pi.scene, Asking) else None


def test_a_new_box_asks_two_things_once(boot):
    until_french_ms, a_moment_ms = 9_000, 100
    pi = boot(sets_up=True).wait(until_french_ms)
    assert asked(pi) is questions.language
    assert "Langue" in pi.words
    assert asked(pi.hold(MOON)) is questions.layout
    assert isinstance(pi.tap(MOON).hold(MOON).scene, Gathering)
    pi = boot(sets_up=True).wait(a_moment_ms)
    assert (asked(pi), pi.table.options.language, pi.table.options.layout) == (
        None,
        "fr",
        "upright",
    )


def test_it_asks_only_what_the_file_has_not_chosen_and_never_with_saved_games(boot):
    assert asked(boot(sets_up=True, stated=["language"])) is questions.layout
    boot().start(STAR, MOON).menu(STAR).choose(Item.NEW_GAME, Item.YES)
    assert asked(boot(sets_up=True)) is None


def test_unanswered_it_saves_nothing_and_is_asked_again(boot):
    pi = boot(sets_up=True).wait(100_000)
    assert isinstance(pi.scene, Gathering)
    assert pi.view.options.language == "en"
    assert asked(pi.wait(300_000).tap(STAR)) is questions.language
    assert asked(boot(sets_up=True)) is questions.language


def test_a_child_who_obeys_late_does_not_answer_the_next_question(boot):
    pi = boot(sets_up=True).slam(HEART, 3_000).wait(100).hold(STAR).wait(700).hold(MOON)
    assert asked(pi.wait(2_000)) is questions.layout


def test_taps_that_come_together_are_one(boot):
    pi = boot(sets_up=True).tap(STAR).wait(300).tap(MOON).tap(HEART)
    assert pi.scene.selected == 1


def test_a_wrong_language_is_put_right_by_the_globe_and_a_flag(boot):
    pi = boot(sets_up=True).choose(ForLanguage("de"), Item.LANGUAGE, ForLanguage("es"), Item.FLAT)
    assert pi.table.options.language == "es"
    assert pi.menu(STAR).scene.items[1] is Item.LANGUAGE
    pi.choose(Item.LANGUAGE).finger_on(ForLanguage("fr"))
    assert isinstance(pi.scene, Gathering)
    assert pi.table.options.language == "fr"


@pytest.fixture
def next_day(boot):
    boot().start(STAR, MOON).wins(MOON)
    return lambda **how: boot(boot=b"the second", **how)


def test_it_shows_the_scores_waits_and_carries_on_at_one_hold(next_day):
    pi = next_day().wait(3_600_000)
    assert asked(pi) is questions.carry_on
    assert "0 1" in pi.words
    assert pi.hold(MOON).wait(6_000).wins(STAR).entries == [Won(MOON), Won(STAR)]


def test_those_who_tap_to_join_and_hold_to_start_change_no_score(next_day):
    pi = next_day()
    game = pi.table.game
    pi.tap(STAR).tap(MOON).wait(1_500).tap(HEART).wait(500).hold(HEART).hold(STAR).settle()
    assert game.entries == [Won(MOON)]


def test_a_new_game_begins_from_an_empty_lobby(next_day):
    pi = next_day().choose(Item.NEW_GAME)
    assert isinstance(pi.scene, Gathering)
    assert pi.view.players == ()


def test_a_restart_carries_on_at_once_but_only_if_the_question_was_answered(next_day):
    next_day().wait(1_000)
    pi = next_day()
    assert asked(pi) is questions.carry_on
    pi.hold(STAR)
    assert next_day().wins(STAR).entries == [Won(MOON), Won(STAR)]


def test_waking_from_a_doze_comes_back_to_the_question(next_day):
    pi = next_day(house_rules=HouseRules(power_off_minutes=1)).wait(40_000)
    assert asked(pi.tap(STAR).wait(4_000)) is questions.carry_on


@pytest.mark.parametrize(
    ("computer", "file", "spoken"),
    [
        ("fr_CA.UTF-8", "", "fr"),
        ("ja_JP", "", "en"),
        ("UTF-9", "", "en"),
        ("de", "language='es'", "es"),
    ],
)
def test_play_asks_nothing_and_takes_the_computers_language(
    tmp_path, monkeypatch, computer, file, spoken
):
    (settings := tmp_path / "mine.toml").write_text(file)
    monkeypatch.setenv("LANGUAGE", computer)
    views = []

    def run(daemon):
        views.append(daemon.table.view())
        daemon.finish_saving()

    monkeypatch.setattr(launch, "run_until_signalled", run)
    launch.play(settings, tmp_path)
    assert isinstance(views[0].scene, Gathering)
    assert views[0].options.language == spoken
