"""The loop's own duties: wiring, lamps, the screen, sound and systemd."""

import socket
from cProfile import Profile
from dataclasses import replace
from pstats import Stats
from tempfile import TemporaryDirectory

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import PlayTune
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.referee.scenes import Void
from chapomagic_pi.referee.wire import Fault
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import CARDS, LANGUAGE, SCORING, VOLUME, Options
from chapomagic_pi.settings.settings import Pins, SoundSettings
from tests.mock_pi import MockPi, eventually
from tests.players import DIAMOND, HEART, MOON, STAR


@pytest.mark.parametrize(
    ("switch", "pull"),
    [(switch, pull) for switch in ("normally-open", "normally-closed") for pull in ("up", "down")],
)
def test_every_polarity_plays(boot, switch, pull):
    pi = boot(pins=Pins(buttons=(4, 17, 22, 27), switch=switch, pull=pull))
    for seat in (STAR, MOON, HEART, DIAMOND):  # mock pins start as if nothing were wired
        pi.plan(Edge(0, seat, False))
    assert pi.wait(100).start(STAR, HEART).wins(HEART).entries == [Won(HEART)]


def test_a_button_that_is_down_at_start_up_is_a_wiring_fault(boot, caplog):
    pi = boot(pins=Pins(switch="normally-closed")).wait(900)
    assert "This button is stuck" in pi.words
    assert "GPIO5) is down at start-up" in caplog.text
    assert pi.plan(Edge(pi.now, STAR, False)).wait(500).view.players == ()


def test_a_lost_release_is_found_by_reading_the_level(pi):
    pi.start(STAR, HEART).plan(Edge(pi.now, STAR, True)).wait(800)
    pi.buttons.pin(STAR)._state = True
    assert pi.wait(10_000).entries == [Won(STAR)]


def test_a_lost_press_voids_the_round_and_blames_nobody(pi):
    pi.start(STAR, HEART).wins(HEART)
    pi.buttons.pin(HEART)._state = False
    pi.wait(20).slam(STAR).wait(500)
    assert pi.scene == Void(pi.scene.since, HEART, Fault.LOST)
    assert "does not count" in pi.words


def test_the_lamps_follow_the_game(boot):
    assert boot().start(MOON, HEART).lit == {MOON}
    assert boot(pins=Pins(lamps_active="low")).wait(1).lit == {STAR, HEART, DIAMOND}


def test_it_plays_with_no_lamps(boot):
    assert boot(pins=Pins(lamps=())).start(STAR, MOON).wins(MOON).entries == [Won(MOON)]


def test_an_idle_table_draws_nothing_and_wakes_only_for_the_watchdog(pi):
    drawn, wakes = pi.start(STAR, MOON).wait(30_000).panel.updates, []
    while pi.factory.ns < pi.now + 60e9:
        wakes.append(pi.daemon.step())
        pi.buttons.wait(wakes[-1])
    assert pi.panel.updates == drawn
    assert len(wakes) <= 31


def test_a_missing_screen_stops_nothing_and_is_used_when_it_comes(pi, caplog):
    pi.plugged.clear()
    assert pi.start(STAR, MOON).wins(MOON).panel.updates == 0
    assert caplog.text.count("no screen") == 1
    pi.plugged.append("panel")
    assert pi.wait(7_000).words.startswith("Fox 0 Owl 1 33")


def test_a_screen_that_fails_is_opened_again(pi):
    def unplugged(frame, areas):
        del pi.panel.show
        raise OSError("gone")

    pi.start(STAR, MOON).panel.show = unplugged
    assert pi.wins(MOON).wait(7_000).words.startswith("Fox 0 Owl 1 33")


def test_menu_choices_survive_a_restart_until_the_file_changes_them(boot):
    boot().menu(STAR).choose(Item.SETTINGS, LANGUAGE, VOLUME, CARDS, Item.FEWER)
    chosen = Options(language="fr", volume=1, cards=39)
    assert boot().table.options == chosen
    assert boot(options=Options(cards=36)).table.options == replace(chosen, cards=36)
    assert boot().table.options == replace(chosen, cards=40)


def test_the_records_count_finished_games(boot):
    pi = boot(options=Options(cards=13)).start(STAR, MOON).race(STAR, MOON, apart=12.5)
    pi.wins(*[MOON] * 7)
    eventually(lambda: pi.saver.store.records.games)
    assert "1 Games won" in pi.menu(STAR).choose(Item.RECORDS).words
    assert "12.5\u00a0ms" in pi.select(Item.CLOSEST).words


def test_the_menu_powers_off(pi):
    assert len(pi.menu(STAR).choose(Item.POWER_OFF, Item.YES).power_offs) == 1


def test_systemd_hears_ready_the_watchdog_and_stopping(pi, monkeypatch):
    with (
        TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        pi.run(then_ms=3_000)
        systemd.setblocking(False)
        heard = [systemd.recv(100).decode() for _ in range(4)]
    fed = "WATCHDOG=1\nSTATUS=all is well"
    assert heard == [fed, "READY=1", fed, "STOPPING=1"]


def test_what_the_host_asks_for_reaches_the_speaker(boot):
    speaker, played = Speaker(SoundSettings(enabled=False), alsa=False), []
    speaker.play = lambda sound, volume: played.append(sound)
    boot(speaker=speaker).start(STAR, MOON).wins(MOON).race(STAR, MOON)
    heard = [sound.tune for sound in played if isinstance(sound, PlayTune)]
    assert heard[-3:] == [*tunes.SEAT[:2], tunes.LAST]
    assert played[-1].utterance == Utterance(Lines.LAST, MOON, "owl")


def test_a_game_is_played_by_touch_alone(boot):
    pi = boot(options=Options(cards=13, scoring="touch"), size=(800, 480))
    pi.finger_on(MOON).finger_on(HEART).finger_on(Item.START).finger_on(Item.KNOW_IT)
    pi.dealt().finger_on(Item.START).until(lambda: pi.table.playing)
    assert pi.finger_on(MOON).finger_on(HEART).wait(1_000).scores == {MOON: 1, HEART: 1}

    def count(*seats):
        pi.until(lambda: pi.scene.begun)
        for seat in seats:
            pi.finger_on(ForSeat(SeatAction.MORE, seat))
        return pi

    pi.finger_on(Item.MENU).finger_on(Item.GROWN_UPS).finger_on(Item.RECOUNT)
    count(MOON, HEART, HEART).read_out().finger_on(Item.RIGHT)
    assert pi.scores == {MOON: 1, HEART: 2}
    pi.finger_on(Item.MENU).finger_on(Item.DECK_EMPTY)
    count(*[MOON, HEART] * 4).finger_on(ForSeat(SeatAction.FEWER, MOON))
    assert pi.read_out().scene.winners == (HEART,)
    pi.wait(5_000).finger_on(Item.AGAIN).dealt()
    assert pi.finger_on(Item.START).scores == {MOON: 0, HEART: 0}


def test_a_touch_that_wakes_a_dimmed_screen_scores_nothing(pi):
    on_the_star = Tap(0, 0.5, 0.95)
    pi.start(STAR, MOON).finger_on(STAR).wait(301_000)
    assert not pi.plan(replace(on_the_star, at=pi.now)).wait(1_500).view.dimmed
    assert pi.entries == [Won(STAR)]
    assert pi.plan(replace(on_the_star, at=pi.now)).wait(400).entries == [Won(STAR)] * 2


def test_the_scoring_follows_a_touch_screen_that_comes_and_goes_but_not_in_mid_round(boot):
    pi = boot(options=Options(scoring="touch")).start(STAR, MOON).wins(MOON).tap(STAR)
    pi.buttons.glass = True
    assert pi.wait(500).view.scoring == "hold"
    assert pi.tap(MOON).wait(3_000).view.scoring == "touch"
    assert pi.knocks == [(True, (STAR, MOON), (MOON,))]
    pi.buttons.glass = False
    assert pi.wait(1).wins(STAR).scores == {STAR: 1, MOON: 0}


def test_head_starts_survive_a_restart_and_replay(boot):
    pi = boot(options=Options(head_starts=True)).start(STAR, MOON)
    for _ in range(3):
        pi.race(STAR, MOON, apart=400)
    pi.menu(STAR).choose(Item.NEW_GAME, Item.YES)
    boot().start(STAR, MOON)
    pi = boot(options=Options(head_starts=True)).race(STAR, MOON, apart=300)
    pi.switch_off()
    assert pi.knocks == [(True, (STAR, MOON), (STAR,))]
    assert replay(read_trace(pi.state / "traces/game-000002.csv")).game.entries == pi.entries


def test_the_first_frame_is_shown_before_the_sound_card_is_opened(tmp_path):
    pi, shown = MockPi(tmp_path, size=(800, 480)), []
    pi.daemon._speaker.start = lambda on_change: shown.append(pi.panel.updates)
    pi.run(then_ms=100)
    assert shown == [1]


@pytest.mark.parametrize("found_after_ms", [0, 4_000])
def test_a_resumed_game_says_so_whenever_the_touch_screen_is_found(boot, found_after_ms):
    boot(options=Options(scoring="touch")).start(STAR, MOON).wins(MOON)
    pi = boot(options=Options(scoring="touch"))
    if found_after_ms:
        pi.wait(found_after_ms)
    pi.buttons.glass = True
    assert "Carry on" in pi.wait(100).words
    assert pi.view.scoring == "touch"


def test_a_verdict_stays_on_the_screen_when_the_touch_screen_comes(boot):
    pi = boot(options=Options(scoring="touch")).start(STAR, MOON).race(STAR, MOON)
    verdict, pi.buttons.glass = pi.scene, True
    assert pi.wait(100).scene == verdict


def test_card_buttons_choose_the_scoring_unless_the_file_or_the_menu_has(boot):
    def scoring(pi, seats=SEATS):
        pi.buttons.more = Equipment(card_buttons=frozenset(seats))
        return pi.wait(10).view.scoring

    pi = boot()
    assert [scoring(pi, seats) for seats in (SEATS[:3], SEATS, ())] == ["hold", "touch", "hold"]
    assert scoring(boot(stated=["scoring"])) == "hold"
    pi = boot()
    assert scoring(pi) == "touch"
    pi.menu(STAR).choose(Item.SETTINGS, SCORING, SCORING)
    assert (scoring(pi, ()), scoring(pi), scoring(boot())) == ("hold", "hold", "hold")


def test_a_hat_takes_no_more_work_late_in_a_long_game(boot):
    """Calls are counted, since times differ from run to run."""

    def calls_for_a_hat(pi):
        with Profile() as profile:
            pi.race(STAR, MOON).race(MOON, STAR)
        return Stats(profile).total_calls

    pi = boot().start(STAR, MOON).race(STAR, MOON).race(MOON, STAR)
    early = calls_for_a_hat(pi)
    for entry in pi.entries * 500:
        pi.table._in_hand.amend(entry)
    assert calls_for_a_hat(pi.wait(1)) < 1.1 * early
