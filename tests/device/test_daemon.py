"""The loop's own duties: wiring, lamps, the screen, sound and systemd."""

import socket
from dataclasses import replace
from tempfile import TemporaryDirectory

import pygame
import pytest

from chapomagic_pi.audio import tunes
from chapomagic_pi.game.entries import Won
from chapomagic_pi.hardware.speaker import Speaker
from chapomagic_pi.storage.settings import Pins, SoundSettings
from chapomagic_pi.table.inputs import Edge
from chapomagic_pi.table.labels import Item
from chapomagic_pi.table.line import Fault
from chapomagic_pi.table.options import CARDS, LANGUAGE, VOLUME, Options
from chapomagic_pi.table.view import Void
from tests.device.mock_pi import eventually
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
    assert pi.wait(7_000).words.startswith("0 1 33")


def test_a_screen_that_fails_is_opened_again(pi):
    def unplugged(frame, areas):
        del pi.panel.show
        raise OSError("gone")

    pi.start(STAR, MOON).panel.show = unplugged
    assert pi.wins(MOON).wait(7_000).words.startswith("0 1 33")


def test_menu_choices_survive_a_restart_until_the_file_changes_them(boot):
    boot().menu(STAR).choose(Item.SETTINGS, LANGUAGE, VOLUME, CARDS, Item.FEWER)
    chosen = Options(language="fr", volume=3, cards=39)
    assert boot().table.options == chosen
    assert boot(options=Options(cards=36)).table.options == replace(chosen, cards=36)
    assert boot().table.options == replace(chosen, cards=40)


def test_the_records_count_finished_games(boot):
    pi = boot(options=Options(cards=13)).start(STAR, MOON).race(STAR, MOON, apart=12.5)
    pi.wins(*[MOON] * 7)
    eventually(lambda: pi.saver.store.records.games)
    assert "0 1 0 0" in pi.menu(STAR).choose(Item.RECORDS).words
    assert "12.5\u00a0ms" in pi.tap(STAR).words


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


def test_every_sound_that_the_table_asks_for_is_its_own_tune(boot):
    speaker, played = Speaker(SoundSettings(), alsa=False), []
    speaker.play = lambda sound, volume: played.append(sound)
    boot(speaker=speaker).start(STAR, MOON).wins(MOON).race(STAR, MOON)
    assert played[-3:] == [*tunes.SEAT[:2], tunes.LAST]
    assert set(played) <= tunes.TUNES
    assert len({tunes.samples(tune) for tune in tunes.TUNES}) == len(tunes.TUNES)


def test_a_late_sound_card_is_found(monkeypatch):
    cards = []
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.sound_cards", cards.copy)
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.RETRY_SECONDS", 0.01)
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.start(lambda: None)
    eventually(lambda: speaker.missing)
    speaker.play(tunes.CHIME, 2)
    cards.append("pcmC0D0p")
    eventually(lambda: not speaker.silent)
    speaker.close()


def test_a_card_that_keeps_failing_is_tried_less_and_less_often(monkeypatch):
    looks, tries = [], []

    def refuse():
        tries.append(len(looks))
        raise pygame.error("no sink")

    monkeypatch.setattr(
        "chapomagic_pi.hardware.speaker.sound_cards", lambda: looks.append(1) or [0]
    )
    monkeypatch.setattr("chapomagic_pi.hardware.speaker.RETRY_SECONDS", 0)
    speaker = Speaker(SoundSettings(), alsa=True)
    speaker.open = refuse
    speaker.start(lambda: None)
    eventually(lambda: len(tries) > 6)
    speaker.close()
    assert tries[:6] == [1, 2, 3, 5, 9, 17]
