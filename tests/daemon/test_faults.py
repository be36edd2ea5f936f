"""Toddlers, bad wires, bad clocks and bad disks."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from threading import Event

import pytest

from chapomagic_pi.errors import UserError
from chapomagic_pi.game.entries import Won
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.host.cues import GameClosed, PowerOff
from chapomagic_pi.host.inputs import ItemTouch
from chapomagic_pi.host.labels import Item, Topic
from chapomagic_pi.host.view import (
    Asking,
    AskingForButton,
    Choosing,
    Finish,
    Gathering,
    Goodbye,
    RabbitsCards,
    Sleepy,
    Waiting,
)
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.referee.scenes import Scene, Void
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.screen.screen import Screen
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage import traces as trace_writer
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.errors import StoreError
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.saver import Saver
from chapomagic_pi.units import MS, SECOND
from tests.families.toddler import mash, smear
from tests.mock_pi import eventually
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.storage.shelves import fill, saved_games
from tests.sweeps import amount, cases

HOUR = 3_600
BEGUN_WITH = {4: Item.QUICK_HATS, 5: Item.TEACH}


@amount("seconds", quick=300, sweep=HOUR)
def test_mashing_leaves_a_playable_device_and_every_record(boot, seconds):
    pi = boot(options=Options(cards=13, offer_practice=False)).start(STAR, MOON)
    pi.wins(*[MOON] * 7).settle().menu(STAR).choose(Item.NEW_GAME, Item.YES)
    eventually(lambda: pi.saver.store.records.games)
    (finished,) = saved_games(pi.state)
    pi.buttons.glass, pi.buttons.lag = True, 150 * MS  # fewer frames, for the test's sake
    pi.run(
        [replace(edge, at=pi.now + edge.at) for edge in mash(0, seconds) + smear(0, seconds)],
        then_ms=60_000,
    )

    games = saved_games(pi.state)
    assert games[0].ledger.entries == finished.ledger.entries
    assert len(games) > (2 if seconds == HOUR else 1)
    for game, trace in zip(games, sorted((pi.state / "traces").iterdir()), strict=True):
        stretches = read_trace(trace)
        assert replay(stretches).game.entries == game.ledger.entries
        assert not any(replay([stretch]).warnings for stretch in stretches)
    assert boot().menu(pi.view.players[0]).scene.topic is Topic.MENU


def mash_with_nothing_drastic_unconfirmed(seeds, seconds, begun_with=None):
    """Returns the kinds of scene that were seen, and of drastic cue that were confirmed."""

    def confirming(scene, topic):
        asked = isinstance(scene, Choosing) and scene.topic is topic
        return asked and Item.YES in (scene.items[scene.selected], answer)

    seen, drastic, screen = set(), set(), Screen((240, 240))
    for seed in seeds:
        players = Players(seed % 2, cards=13, offer_practice=seed < 2)
        table, edges = players.table, mash(seed, seconds)
        if players.view.equipment.touch_screen:
            edges = sorted(edges + smear(seed, seconds), key=lambda heard: heard.at)
        if item := begun_with or BEGUN_WITH.get(seed):  # these might not be found by chance
            players.tap(STAR).tap(MOON).menu(STAR).choose(item)
            edges = [replace(edge, at=players.now + edge.at) for edge in edges]
        for edge in edges:
            while True:
                before, due = table.view().scene, table.wake_at()
                last = due is None or due > edge.at
                if last and isinstance(edge, Tap):
                    screen.draw(table.view(), Status(), table.now)
                    edge = screen.touched(edge.at, edge.x, edge.y)
                answer = edge.label if last and isinstance(edge, ItemTouch) else None
                table.feed(edge) if last else table.advance(due)
                seen.add(type(before))
                for cue in players.cues(PowerOff | GameClosed):
                    drastic.add(type(cue))
                    if isinstance(cue, PowerOff):
                        assert confirming(before, Topic.POWER_OFF)
                    else:
                        assert confirming(before, Topic.NEW_GAME) or isinstance(before, Finish)
                if last:
                    break
        players.now = edges[-1].at
        # A count, its question and the page before play wait for ever, but each has a way out.
        assert not isinstance(players.wait(200_000).scene, Choosing | Goodbye)
        if isinstance(players.scene, Asking):
            players.hold(STAR)
        if isinstance(players.wait(200_000).scene, Waiting):
            players.begin(players.view.players[0])
        players.menu(players.view.players[0] if table.game else STAR)
        players.choose(*[Item.NEW_GAME, Item.YES] if table.game else [Item.BACK])
        assert isinstance(players.scene, Gathering)
    return seen, drastic


def test_mashing_does_nothing_drastic_unconfirmed():
    _, drastic = mash_with_nothing_drastic_unconfirmed(range(2), 600)
    assert drastic


@pytest.mark.parametrize("seed", BEGUN_WITH, ids=lambda seed: BEGUN_WITH[seed].name)
def test_nor_does_mashing_through_the_rabbits_cards(seed):
    seen, _ = mash_with_nothing_drastic_unconfirmed([seed], 300)
    assert {RabbitsCards} < seen


def test_nor_does_mashing_at_the_question_about_switching_off():
    seen, drastic = mash_with_nothing_drastic_unconfirmed(range(0, 40, 2), 30, Item.POWER_OFF)
    assert PowerOff in drastic
    assert Goodbye in seen


@pytest.mark.sweep
def test_hours_of_mashing_reach_every_mode_and_do_nothing_drastic_unconfirmed():
    seen, drastic = mash_with_nothing_drastic_unconfirmed(range(6), HOUR)
    assert GameClosed in drastic
    # These need a faulty button, a USB encoder, a silence, or more luck than a toddler has.
    assert seen | {Void, AskingForButton, Sleepy, Goodbye} == set(Scene.__subclasses__())


@amount("hertz", quick=500, sweep=10_000)
def test_a_chattering_wire_is_reported_and_bounded(pi, caplog, hertz):
    pi.start(STAR, HEART, DIAMOND).buttons.lag = 5 * MS
    times = range(pi.now, pi.now + 4 * SECOND, SECOND // (2 * hertz))
    pi.buttons.follow(Edge(at, DIAMOND, n % 2 == 0) for n, at in enumerate(times))
    assert pi.wait(500).wins(HEART).entries == [Won(HEART)]
    assert "Check this button's wire" in pi.words
    assert max(len(pi.table._wires.queue), len(pi.buttons._inbox), len(pi.table.take_cues())) == 0
    pi.wait(6_000).race(STAR, HEART, DIAMOND).switch_off()
    assert pi.knocks == [(True, (STAR, HEART, DIAMOND), (DIAMOND,))]
    assert caplog.text.count("is chattering") == 1
    (trace,) = (pi.state / "traces").iterdir()
    assert trace.stat().st_size < trace_writer.LARGEST + 200
    assert read_trace(trace)[-1].stop is not None


def test_only_the_latest_traces_are_kept(boot, monkeypatch):
    monkeypatch.setattr(trace_writer, "KEPT", 3)
    pi = boot(options=Options(offer_practice=False)).tap(MOON).tap(STAR)
    for _ in range(5):
        pi.begin(STAR).menu(STAR).choose(Item.NEW_GAME, Item.YES)
    pi.switch_off()
    kept = sorted(path.name for path in (pi.state / "traces").iterdir())
    assert kept == [f"game-00000{number}.csv" for number in (3, 4, 5)]


@pytest.mark.parametrize("years", [(2040, 1971), (1971, 2040)])
def test_the_wall_clock_may_jump_either_way(boot, monkeypatch, years):
    pi = boot(options=Options(offer_practice=False)).tap(MOON).tap(STAR)
    for number, (year, winner) in enumerate(zip(years, (STAR, MOON), strict=True), 1):
        moment = datetime(year, 6, 1)
        jumped = type("jumped", (), {"now": lambda moment=moment: moment})
        monkeypatch.setattr("chapomagic_pi.storage.games.store.datetime", jumped)
        monkeypatch.setattr("time.time", moment.timestamp)
        if pi.table.game:
            pi.menu(STAR).choose(Item.NEW_GAME, Item.YES)
        pi.begin(STAR).wins(winner)
        eventually(lambda number=number: len(saved_games(pi.state)) == number)
    assert boot().entries == [Won(MOON)]
    assert tuple(int(game.started[:4]) for game in saved_games(pi.state)) == years


def test_a_second_copy_is_refused(pi):
    with pytest.raises(UserError, match="another copy is already running"):
        Saver(pi.state)


def test_a_store_from_a_newer_release_is_refused_and_untouched(boot, caplog):
    pi = boot().start(STAR, MOON).wins(STAR)
    pi.switch_off()
    path = pi.state / FILE_NAME
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    pi = boot().start(HEART, MOON).wins(MOON)
    assert "Scores are not being saved" in pi.words
    pi.switch_off()
    assert path.read_bytes() == before
    assert "was saved by a newer release" in caplog.text


DAMAGE = {
    "overwritten": lambda data: b"not a database" * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "impossible entry": lambda data: data.replace(b"won seat=1", b"won seat=9"),
    "unreadable setup": lambda data: data.replace(b"players=", b"prayers="),
}


@pytest.mark.parametrize("damage", cases(DAMAGE, quick=["impossible entry"]))
def test_a_damaged_store_is_kept_and_mended_and_the_warning_lasts_for_a_game(boot, damage):
    pi = boot().start(STAR, MOON).wins(STAR)
    pi.switch_off()
    path = pi.state / FILE_NAME
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    pi = boot()
    eventually(lambda: pi.saver.store.was_damaged)
    assert "were damaged" in pi.wins(MOON).words
    pi = boot().wait(1)
    assert pi.entries == [Won(STAR), Won(MOON)]
    assert "were damaged" in pi.words
    pi.wins(*[STAR] * pi.view.deck)
    assert "were damaged" not in boot().wait(1).words
    assert path.with_name(f"{FILE_NAME}.damaged-1").read_bytes() == damaged


def test_damage_in_an_old_game_is_found_in_the_first_quiet_moment(boot, tmp_path, monkeypatch):
    monkeypatch.setattr("chapomagic_pi.storage.saver.QUIET_SECONDS", 0.01)
    fill(tmp_path / "state", 30)
    with closing(sqlite3.connect(tmp_path / "state" / FILE_NAME)) as sql, sql:
        sql.execute("UPDATE entries SET entry = 'wnn seat=1' WHERE game = 9 AND position = 2")
    pi = boot()
    eventually(lambda: pi.saver.store.was_damaged)


def test_games_are_numbered_on_from_the_traces_when_both_files_are_lost(boot):
    pi = boot().start(STAR, MOON).menu(STAR).choose(Item.NEW_GAME, Item.YES).begin(STAR)
    pi.switch_off()
    old = {path: path.read_bytes() for path in (pi.state / "traces").iterdir()}
    for path in pi.state.glob("*.sqlite3"):
        path.write_bytes(b"")
    boot().start(STAR, HEART).wins(HEART).switch_off()
    assert [game.id for game in saved_games(pi.state)] == [3]
    assert old == {path: path.read_bytes() for path in old}


def test_a_game_begun_on_a_full_disk_is_traced_under_its_own_number(boot, monkeypatch):
    def full(*_, **__):
        raise StoreError("database or disk is full")

    with monkeypatch.context() as disk:
        disk.setattr(Database, "save", full)
        pi = boot().start(STAR, MOON).wins(STAR)
        eventually(lambda: pi.saver.store.failure)
    pi.switch_off()
    assert [game.id for game in saved_games(pi.state)] == [1]
    assert [path.name for path in (pi.state / "traces").iterdir()] == ["game-000001.csv"]


def test_what_a_full_disk_refused_is_saved_later(boot, monkeypatch):
    def full(*_, **__):
        raise StoreError("database or disk is full")

    pi = boot().start(STAR, MOON).wins(STAR)
    with monkeypatch.context() as disk:
        disk.setattr(Database, "save", full)
        pi.wins(MOON, MOON)
        eventually(lambda: pi.saver.store.failure)
        assert "Scores are not being saved" in pi.wait(1).words
    assert boot().scores == {STAR: 1, MOON: 2}


def test_a_stalled_disk_delays_no_verdict_and_loses_no_score(pi, monkeypatch):
    disk, save = Event(), Database.save
    pi.start(STAR, MOON).wins(STAR).buttons.may_go_on = lambda: True
    monkeypatch.setattr("chapomagic_pi.storage.saver.BACKLOG", 3)
    monkeypatch.setattr(Database, "save", lambda *row, **how: disk.wait() and save(*row, **how))
    try:
        assert pi.wins(MOON, MOON, MOON).race(STAR, MOON).scores == {STAR: 1, MOON: 2}
    finally:
        disk.set()
    pi.switch_off()
    assert saved_games(pi.state)[0].ledger.entries == pi.entries
    assert "the disk stalled" in (pi.state / "traces/game-000001.csv").read_text()


def test_a_state_folder_that_cannot_be_made_leaves_a_playable_device(boot, tmp_path):
    (tmp_path / "state").write_text("in the way")
    pi = boot().start(STAR, MOON).wins(MOON)
    assert pi.entries == [Won(MOON)]
    assert "not being saved" in pi.words


def test_a_trace_torn_by_a_power_cut_is_mended_on_resuming(boot):
    pi = boot().start(STAR, MOON).wins(STAR)
    pi.switch_off()
    (trace,) = (pi.state / "traces").iterdir()
    trace.write_bytes(trace.read_bytes()[:-30] + bytes(100))
    boot().wins(MOON).switch_off()
    assert replay(read_trace(trace)).game.entries == [Won(STAR), Won(MOON)]


def test_a_press_read_just_before_a_stall_that_loses_its_release_is_no_card(pi):
    pi.start(STAR, HEART).wait(10_000)
    clock, pin = pi.factory, pi.buttons.pin(STAR)
    clock.ns += MS
    pin.drive_low()
    clock.ns -= MS  # the pass had read the clock before that edge came
    pi.daemon.step()
    pi.now = clock.ns = clock.ns + 2 * SECOND
    pin.when_lost(clock.ns)
    pin.drive_high()
    assert not pi.wait(5_000).table.game.entries
