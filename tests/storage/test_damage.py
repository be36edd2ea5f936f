"""Damage to the store costs only what it touched."""

import gc
import json
import os
import shutil
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from itertools import islice
from random import Random
from threading import Timer

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.entries import SEATS, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.host.cues import GameClosed, GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games import database, schema
from chapomagic_pi.storage.games.archive import Archive
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.mending import notes
from chapomagic_pi.storage.games.store import Store
from tests.storage.shelves import fill, saved_games

GAMES, PAGE = 30, 4096
FLIPS = int(os.environ.get("FLIPS", 100))
# How far apart the cases are: the quick run takes a few of those that the sweep takes.
some_or_all = pytest.mark.parametrize("step", [50, pytest.param(1, marks=pytest.mark.sweep)])


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf")
    fill(folder, GAMES)
    return (folder / FILE_NAME).read_bytes(), contents(saved_games(folder))


def contents(games):
    return {game.id: (game.ledger.setup, game.ledger.entries) for game in games}


def lay_out(folder, store, copy):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, data in ((FILE_NAME, store), (COPY_NAME, copy)):
        if data is not None:
            (folder / name).write_bytes(data)


def a_sitting(folder, truth):
    """Boot, play on, and check all that is left. Gives how many games were lost or cut short."""
    with closing(Archive(folder)) as archive:
        listed = contents(archive.games())
    store = Store(folder, GAMES)
    _, game = store.load(Options())
    store.flush(audit=True)
    if game:
        store.note(GameClosed())
    store.note(GameOpened(Setup((1, 2), 1, 40), resumed=False))
    store.note(Amendment(0, (Won(2),)))
    store.flush()
    store.close()
    assert store.failure is None
    assert all(len(finish.last_two) == 2 for finish in store.records.closest)
    with closing(Archive(folder)) as mended:
        after = contents(mended.games())
    assert not mended.trouble
    assert after.pop(GAMES + 1)[1] == [Won(2)]
    for found, warned in ((listed, archive.trouble), (after, store.was_damaged)):
        assert all(truth[id][0] == setup for id, (setup, _) in found.items())
        assert all(truth[id][1][: len(entries)] == entries for id, (_, entries) in found.items())
        assert warned or found == truth
    return sum(after.get(id) != game for id, game in truth.items())


def flipped(data, bit):
    damaged = bytearray(data)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def damages(data):
    random = Random(0)
    yield from (flipped(data, random.randrange(8 * len(data))) for _ in range(FLIPS))


def zeroed_pages(data):
    return (data[:at] + bytes(PAGE) + data[at + PAGE :] for at in range(0, len(data), PAGE))


@some_or_all
@pytest.mark.parametrize("damage", [damages, zeroed_pages])
def test_with_the_second_copy_nothing_is_lost(tmp_path, shelf, damage, step):
    data, truth = shelf
    for damaged in islice(damage(data), 0, None, step):
        lay_out(tmp_path / "state", damaged, data)
        assert a_sitting(tmp_path / "state", truth) == 0


@some_or_all
def test_without_it_a_flipped_bit_seldom_costs_over_three_games(tmp_path, shelf, step):
    data, truth = shelf
    lost = Counter()
    for damaged in islice(damages(data), 0, None, step):
        lay_out(tmp_path / "state", damaged, None)
        lost[a_sitting(tmp_path / "state", truth)] += 1
    print("games lost or cut short, and how often:", sorted(lost.items()))
    assert sum(lost[games] for games in range(4)) >= 0.95 * lost.total()


@pytest.mark.sweep
def test_without_it_a_zeroed_page_changes_no_entry(tmp_path, shelf):
    data, truth = shelf
    lost = []
    for damaged in zeroed_pages(data):
        lay_out(tmp_path / "state", damaged, None)
        lost.append(a_sitting(tmp_path / "state", truth))
    assert sorted(lost)[len(lost) // 2] <= 4


@some_or_all
def test_damage_to_the_copy_alone_is_mended_without_a_warning(tmp_path, shelf, step):
    data, truth = shelf
    for damaged in [b"", *list(damages(data))[:10], *list(zeroed_pages(data))[:8]][::step]:
        lay_out(tmp_path / "state", data, damaged)
        assert a_sitting(tmp_path / "state", truth) == 0
        assert not notes(tmp_path / "state")
        (tmp_path / "state" / FILE_NAME).unlink()
        assert len(saved_games(tmp_path / "state")) == GAMES + 1


@some_or_all
@pytest.mark.parametrize("byte", [18, 60, 63])
def test_a_flip_in_the_header_loses_nothing_and_asks_for_no_upgrade(tmp_path, shelf, byte, step):
    data, truth = shelf
    for bit in range(0, 8, step):
        lay_out(tmp_path / "state", flipped(data, 8 * byte + bit), None)
        assert a_sitting(tmp_path / "state", truth) == 0


def test_every_format_has_tables_of_its_own():
    for number in range(1, schema.FORMAT + 1):
        with closing(sqlite3.connect(":memory:")) as sql:
            schema.make_tables(sql, number)
            assert schema.format_of(sql) == number
            assert number in schema.CHECKS_OF_FORMAT


@pytest.mark.parametrize("store", [b"", None], ids=["emptied", "gone"])
@pytest.mark.parametrize("copied", [True, False])
def test_a_store_that_vanishes_is_warned_of(tmp_path, shelf, store, copied):
    data, truth = shelf
    if copied or store is not None:
        lay_out(tmp_path / "state", store, data if copied else None)
        assert a_sitting(tmp_path / "state", truth) == (0 if copied else GAMES)
        (note,) = notes(tmp_path / "state")
        assert ("no game is lost" if copied else "no game can be read") in note.read_text()


def as_format_1(path, *changes):
    with closing(sqlite3.connect(path)) as sql:
        for table in schema.TABLES:
            sql.execute(f"ALTER TABLE {table} DROP COLUMN checksum")
        for column in ("length", "identity", "revision", "stamp", "parent", "totals"):
            sql.execute(f"ALTER TABLE games DROP COLUMN {column}")
        sql.executescript(
            "ALTER TABLE choices RENAME COLUMN file_said TO instead_of;"
            f"PRAGMA user_version = 1; {'; '.join(changes)}"
        )


@pytest.mark.parametrize("id", [3, GAMES])
def test_one_bad_row_in_an_old_releases_store_costs_the_rest_of_its_game(
    tmp_path, shelf, capsys, id
):
    state = tmp_path / "state"
    lay_out(state, shelf[0], None)
    where = f"WHERE game = {id} AND position = 7"
    as_format_1(state / FILE_NAME, f"UPDATE entries SET entry = 'wnn seat=1' {where}")
    damaged, lost = (state / FILE_NAME).read_bytes(), f"game {id} is lost after its first 7 entries"
    assert main(["history", "--json", "--state", str(state)]) == 1
    listing, warning = capsys.readouterr()
    assert [json.loads(line)["id"] for line in listing.splitlines()] == [*range(1, GAMES + 1)]
    assert lost in warning

    store = Store(state)
    options, game = store.load(Options())
    store.flush()
    store.close()
    assert options.language == "de"
    assert store.records.games >= GAMES - 2
    assert game.entries == shelf[1][GAMES][1][: 7 if id == GAMES else None]
    assert (state / f"{FILE_NAME}.damaged-1").read_bytes() == damaged
    assert lost in notes(state)[0].read_text()
    assert [saved.id for saved in saved_games(state)] == [*range(1, GAMES + 1)]
    assert main(["history", "--state", str(state)]) == 0


def test_a_wrong_closest_finish_in_an_old_releases_store_is_worked_out_again(tmp_path, shelf):
    lay_out(tmp_path / "state", shelf[0], None)
    wrong = "UPDATE games SET closest = replace(closest, '3+', '7+')"
    as_format_1(tmp_path / "state" / FILE_NAME, wrong)
    assert a_sitting(tmp_path / "state", shelf[1]) == 0


@pytest.mark.parametrize("briefly", [pytest.param(True, marks=pytest.mark.sweep), False])
def test_a_store_that_is_locked_at_boot_is_resumed(tmp_path, shelf, monkeypatch, briefly):
    data, truth = shelf
    lay_out(tmp_path / "state", data, None if briefly else data)
    other = sqlite3.connect(tmp_path / "state" / FILE_NAME, check_same_thread=False)
    other.execute("BEGIN EXCLUSIVE")
    if briefly:
        Timer(2.2, other.close).start()
    else:
        monkeypatch.setattr(database, "PATIENCE_SECONDS", 0)
    store = Store(tmp_path / "state")
    assert store.load(Options())[1].entries == truth[GAMES][1]
    store.note(Amendment(len(truth[GAMES][1]), (Won(1),)))
    other.close()
    store.flush()
    store.close()
    assert saved_games(tmp_path / "state")[-1].ledger.entries == [*truth[GAMES][1], Won(1)]
    assert not store.was_damaged


@pytest.mark.parametrize("journal", [False, True])
@pytest.mark.parametrize("locked", [[FILE_NAME], [COPY_NAME], [FILE_NAME, COPY_NAME]])
def test_a_start_waits_6_s_in_all_for_locks(tmp_path, shelf, monkeypatch, locked, journal):
    lay_out(folder := tmp_path / "state", shelf[0], shelf[0])
    waits, connect = [], sqlite3.connect

    def connect_without_waiting(path, timeout=0, **how):
        if any(name in path for name in locked):
            waits.append(timeout)
        return connect(path, timeout=0, **how)

    with ExitStack() as others:
        for name in locked:
            other = others.enter_context(closing(connect(folder / name)))
            other.execute("BEGIN EXCLUSIVE")
            if journal:
                other.execute("DELETE FROM entries")
        monkeypatch.setattr(database, "monotonic", lambda: sum(waits))
        monkeypatch.setattr(sqlite3, "connect", connect_without_waiting)
        with closing(Store(folder)) as store:
            _, game = store.load(Options())
    assert sum(waits) == 6
    assert len(locked) == 2 or game.entries == shelf[1][GAMES][1]


def test_history_holds_one_game_at_a_time(tmp_path, shelf):
    lay_out(tmp_path / "state", shelf[0], None)

    def ledgers():
        return sum(type(each) is Ledger for each in gc.get_objects())

    with closing(Archive(tmp_path / "state")) as archive:
        before = ledgers()
        assert max(ledgers() for game in archive.games() if game.id % 10 == 0) <= before + 2


def test_a_folder_may_have_a_uris_characters_in_its_name(tmp_path):
    fill(folder := tmp_path / "50% of Zoë's #1?", 2)
    assert [game.id for game in saved_games(folder)] == [1, 2]


def test_a_save_handles_only_the_new_entry_and_the_copy_keeps_up(tmp_path, monkeypatch):
    fill(tmp_path, 3)
    store = Store(tmp_path)
    kept, handled = len(store.load(Options())[1].entries), []
    for name in ("read_entry", "write_entry"):
        real = getattr(database, name)
        monkeypatch.setattr(database, name, lambda one, real=real: handled.append(one) or real(one))
    for number in range(3):
        handled.clear()
        hat = judge({1: 0, 2: 10, 3: 20, 4: 25 - number}, SEATS, hat=True, tie=1)
        store.note(Amendment(kept + number, (hat,)))
        store.flush()
        assert store.records.closest[0].margin == hat.margin
    assert set(handled) == {hat}
    store.note(Amendment(kept, ()))
    store.flush()
    assert hat not in store.records.closest
    store.close()
    (tmp_path / FILE_NAME).unlink()
    assert len(saved_games(tmp_path)[-1].ledger.entries) == kept
