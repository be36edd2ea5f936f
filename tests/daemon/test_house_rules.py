"""What a parent decides in the settings file."""

import pytest

from chapomagic_pi.checkup import Checkup
from chapomagic_pi.commands import launch
from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import Won
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.cues import PowerOff
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.host.view import Count, Gathering, Sleepy
from chapomagic_pi.referee.scenes import Turn
from chapomagic_pi.settings.house_rules import HouseRules
from chapomagic_pi.settings.options import VOLUME, Options
from chapomagic_pi.settings.settings import settings_from
from chapomagic_pi.troubles import Found, Trouble
from chapomagic_pi.units import SECOND
from tests.players import HEART, MOON, STAR


@pytest.mark.parametrize(
    ("most", "volumes"), [(3, [2, 1, 0, 3]), (2, [2, 1, 0, 2]), (1, [1, 0, 1, 0]), (0, [0] * 4)]
)
def test_the_menu_goes_no_louder_than_max_volume(boot, most, volumes):
    pi = boot(house_rules=HouseRules(max_volume=most)).menu(STAR).choose(Item.SETTINGS)
    heard = [pi.table.options.volume] + [pi.choose(VOLUME).table.options.volume for _ in range(3)]
    assert heard == volumes


def test_a_volume_that_was_chosen_before_the_cap_is_capped(boot):
    assert boot().menu(STAR).choose(Item.SETTINGS, *[VOLUME] * 3).table.options.volume == 3
    assert boot(house_rules=HouseRules(max_volume=1)).table.options.volume == 1


def test_max_volume_is_a_volume():
    assert settings_from({"max_volume": 1}).house_rules.max_volume == 1
    with pytest.raises(ValueError, match="max_volume must be a whole number from 0 to 3, not 70"):
        settings_from({"max_volume": 70})


TEN_MINUTES = HouseRules(power_off_minutes=10)


def left_alone(boot, seconds):
    """That long after the last hand came up."""
    pi = boot(house_rules=TEN_MINUTES).start(STAR, MOON).wins(MOON)
    return pi.wait(seconds * 1_000 - 1_700)


def test_a_box_stays_on_by_default(pi):
    assert pi.start(STAR, MOON).wait(3_600_000).power_offs == []


def test_a_box_left_alone_warns_and_switches_off_with_the_game_saved(boot):
    pi = left_alone(boot, 569)
    assert pi.table.view().dimmed
    assert "Still playing?" in pi.wait(2_000).words
    assert not pi.table.view().dimmed
    assert pi.wait(28_000).power_offs == []
    assert len(pi.wait(2_000).power_offs) == 1
    assert "Good night" in pi.words
    assert boot().table.view().scores == {STAR: 0, MOON: 1}


def test_the_host_says_so_first():
    hands, host = Hands(Options(), house_rules=TEN_MINUTES).wait(500_000), Commentator()
    hands.table.take_cues()
    for ms, line in ((71_000, Lines.SLEEPY), (30_000, Lines.GOOD_NIGHT)):
        sounds = host.sounds(hands.wait(ms).table.take_cues(), hands.view, hands.now)
        assert [each.utterance.line for each in sounds if isinstance(each, Speak)] == [line]


@pytest.mark.parametrize(
    "call_off",
    [
        lambda pi: pi.tap(MOON),
        lambda pi: pi.tap(HEART),
        lambda pi: pi.hold(MOON, 6_000),
        lambda pi: pi.tap(STAR).wait(2_000).tap(MOON).wait(2_000).tap(MOON),
        lambda pi: pi.plan(Tap(pi.now, 0.5, 0.9)),
    ],
    ids=["a tap", "an onlooker", "a lean", "one after another", "a touch"],
)
def test_any_press_calls_it_off_and_costs_nothing(boot, call_off):
    pi = call_off(left_alone(boot, 599)).wait(8_000)
    assert isinstance(pi.table.view().scene, Turn)
    assert pi.table.game.entries == [Won(MOON)]
    assert pi.wins(STAR).table.view().scores == {STAR: 1, MOON: 1}
    assert pi.wait(590_000).power_offs == []
    assert len(pi.wait(10_000).power_offs) == 1


def test_it_tries_again_if_the_power_stays_on(boot):
    assert len(left_alone(boot, 1_210).power_offs) == 2


def test_it_stays_on_until_the_game_has_been_saved(boot):
    saving = [False]
    pi = boot(
        house_rules=TEN_MINUTES, checkup=Checkup((), {Trouble.UNSAVED: lambda: not saving[0]})
    )
    assert pi.start(STAR, MOON).wait(700_000).power_offs == []
    saving[0] = True
    assert len(pi.wait(610_000).power_offs) == 1


def test_one_report_that_the_game_is_unsaved_keeps_the_box_on():
    hands = Hands(Options(), house_rules=TEN_MINUTES).start(STAR, MOON)
    hands.table.findings = (Found(Trouble.UNSAVED),)
    assert PowerOff() not in hands.wait(700_000).table.take_cues()
    assert not isinstance(hands.view.scene, Sleepy)


def test_waking_does_not_cheer_the_winner_again():
    hands = Hands(Options(cards=13), house_rules=TEN_MINUTES).start(STAR, MOON).wins(*[STAR] * 7)
    assert isinstance(hands.wait(580_000).view.scene, Sleepy)
    assert hands.tap(MOON).wait(3_500).view.scene.earlier


def test_waking_comes_back_to_a_count():
    hands = Hands(Options(), house_rules=TEN_MINUTES).start(STAR, MOON).menu(STAR)
    assert isinstance(hands.choose(Item.DECK_EMPTY).wait(580_000).view.scene, Sleepy)
    assert isinstance(hands.tap(MOON).wait(3_500).view.scene, Count)


def test_play_never_switches_off(tmp_path, monkeypatch):
    (settings := tmp_path / "mine.toml").write_text("power_off_minutes = 1\nmax_volume = 1")
    views = []

    def run(daemon):
        daemon.table.advance(daemon.table.now + 40 * SECOND)
        views.append(daemon.table.view())
        daemon.finish_saving()

    monkeypatch.setattr(launch, "run_until_signalled", run)
    launch.play(settings, tmp_path)
    assert isinstance(views[0].scene, Gathering)
    assert views[0].options.volume == 1
