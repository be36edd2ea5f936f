"""When the store and its second copy differ, no game of either is dropped."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from chapomagic_pi.game.entries import Knock, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.database import Database, create
from chapomagic_pi.storage.games.errors import StoreError
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.mending import notes
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.storage.games.versions import Relation, SavedGame, relation
from chapomagic_pi.storage.saver import Saver
from tests.mock_pi import eventually
from tests.storage.shelves import files_in, saved_games


def write(path, games):
    """A game is a letter for the day that it began, then who won each card. A dot closes it."""

    def saved(id, text):
        ledger = Ledger(Setup((1, 2), 1, 40), [Won(int(seat)) for seat in text[1:].rstrip(".")])
        return SavedGame(id, text[0], ledger, text.endswith("."))

    create(path, [saved(id, text) for id, text in enumerate(games.split(), 1) if text != "-"])


def lay_out(folder, store, copy):
    write(folder / FILE_NAME, store)
    write(folder / COPY_NAME, copy)
    return files_in(folder)


def listed(folder):
    games = {game.id: game for game in saved_games(folder)}
    return " ".join(as_text(games[id]) if id in games else "-" for id in range(1, max(games) + 1))


def as_text(game):
    text = game.started + "".join(str(entry.seat) for entry in game.ledger.entries)
    return f"{text}." if game.closed else text


def boot(folder, *, then_wins=None):
    store = Store(folder)
    _, game = store.load(Options())
    store.flush()
    store.flush(audit=True)
    if then_wins:
        store.note(Amendment(len(game.entries), (Won(then_wins),)))
        store.flush()
    store.close()
    assert store.failure is None
    return store


CASES = {
    "a backup put back": ("a1. b1", "a1. b122. c2", "a1. b122. c2"),
    "a backup played on": ("a1. b12. x2", "a1. b12. c1. d1", "a1. b12. - d1 c1. x2"),
    "a downgrade began anew": ("x2", "a1. b12. c1", "- b12. c1 a1. x2"),
    "an early game differs": ("x2. b1", "a1. b1", "x2. - a1. b1"),
    "an early game is shorter": ("a1. b1", "a122. b1", "a122. b1"),
    "an early game is missing": ("- b1", "a1. b1", "a1. b1"),
    "one game went two ways": ("a1222. b1", "a111. b1", "a1222. - a111. b1"),
    "the copy's latest is longer": ("a1. b1", "a122", "a122 b1"),
    "the copy is behind": ("a122. b1", "a1", "a122. b1"),
    "a backup from earlier in the latest game": ("a1. b1", "a1. b121221", "a1. b121221"),
    "a backup from two entries ago": ("b1", "b122", "b122"),
    "a backup from just after the deal": ("a1. b", "a1. b12", "a1. b12"),
    "a backup from before a correction and more play": ("b11", "b1222", "b1222"),
    "an undo": ("a1. b1", "a1. b12", "a1. b1"),
    "a correction": ("a1. b11", "a1. b12", "a1. b11"),
}


@pytest.mark.parametrize(("store", "copy", "merged"), CASES.values(), ids=CASES)
def test_history_and_the_box_keep_the_same_games(tmp_path, store, copy, merged):
    found = lay_out(tmp_path, store, copy)
    assert listed(tmp_path) == merged
    assert files_in(tmp_path) == found
    assert not boot(tmp_path, then_wins=2).was_damaged
    assert listed(tmp_path) == f"{merged}2"
    assert len(notes(tmp_path)) == (merged != store)
    if merged != store:
        assert set(found.values()) <= set(files_in(tmp_path).values())
    (tmp_path / FILE_NAME).unlink()
    assert listed(tmp_path) == f"{merged}2"


@pytest.mark.parametrize("backup", ["a1", "a12"])
def test_a_backup_does_not_open_a_game_that_was_closed_since(tmp_path, backup):
    lay_out(tmp_path, backup, "a12.")
    boot(tmp_path)
    assert listed(tmp_path) == "a12."
    assert len(notes(tmp_path)) == 1


HAT = Knock(True, (1, 2, 3), (0, 1, 2), (3,))
FALSE_1, FALSE_2, FALSE_3 = (Knock(False, (seat,), (0,), (seat,)) for seat in (1, 2, 3))


@pytest.mark.parametrize(
    ("copied", "related"),
    [
        ([FALSE_1, FALSE_2, FALSE_3], Relation.STORE_TOOK_BACK),
        ([FALSE_1, FALSE_2, Won(3)], Relation.STORE_TOOK_BACK),
        ([FALSE_1, Won(2), Won(3)], Relation.COPY_IS_AHEAD),
        ([HAT, FALSE_1, Won(3)], Relation.COPY_IS_AHEAD),
    ],
)
def test_one_save_can_make_a_hat_of_several_false_knocks(copied, related):
    def game(entries):
        return SavedGame(1, "a", Ledger(Setup((1, 2, 3), 1, 40), [Won(1), *entries]), False)

    assert relation(game([HAT]), game(copied), latest_of_both=True) is related


def test_a_copy_that_a_power_cut_left_one_save_behind_catches_up_at_the_next(tmp_path):
    lay_out(tmp_path, "a12", "a1")
    with closing(Store(tmp_path)) as store:
        store.load(Options())
        store.note(Amendment(2, (Won(1),)))
        store.flush()
    (tmp_path / FILE_NAME).unlink()
    assert listed(tmp_path) == "a121"


def test_new_numbers_are_above_the_traces_and_the_note_gives_them(tmp_path):
    (tmp_path / "traces").mkdir()
    (tmp_path / "traces/game-000004.csv").touch()
    lay_out(tmp_path, "x2", "a1. b1")
    assert boot(tmp_path).game_id == 6
    assert (
        "lacks some play that its second copy has; no game is lost; the second copy's game 1 "
        "is now game 5; the unfinished game 1 is now game 6; what was found is kept as"
    ) in notes(tmp_path)[0].read_text()


def test_the_first_releases_store_is_merged_with_a_later_copy(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-1/games.sqlite3", tmp_path)
    old = [game.ledger.entries for game in saved_games(tmp_path)]
    write(tmp_path / COPY_NAME, "a1. b2.")
    boot(tmp_path)
    merged = [game.ledger.entries for game in saved_games(tmp_path)]
    assert merged == [old[0], [Won(1)], [Won(2)], old[1]]


def change(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(statement)


def test_a_backups_game_does_not_take_the_place_of_its_fuller_self_in_a_damaged_copy(tmp_path):
    lay_out(tmp_path, "a1", "a1222. b12")
    change(tmp_path / COPY_NAME, "UPDATE entries SET checksum = 0 WHERE game = 2 AND position = 1")
    assert boot(tmp_path, then_wins=1).was_damaged
    assert listed(tmp_path) == "a1222. b1 a11"
    assert "game 2 is lost after its first 1 entries" in notes(tmp_path)[0].read_text()


def test_a_newer_releases_copy_is_left_until_it_can_be_read(tmp_path):
    write(tmp_path / COPY_NAME, "a1.")
    change(tmp_path / COPY_NAME, "PRAGMA user_version = 99")
    found = (tmp_path / COPY_NAME).read_bytes()
    boot(tmp_path)
    assert (tmp_path / COPY_NAME).read_bytes() == found


@pytest.mark.parametrize("damaged", [[FILE_NAME], [COPY_NAME], [FILE_NAME, COPY_NAME]])
def test_mending_leaves_the_bytes_that_it_found(tmp_path, damaged):
    lay_out(tmp_path, "a1. b1", "a1. b1")
    for name in damaged:
        (tmp_path / name).write_text(f"once {name}" * 100)
        (tmp_path / f"{name}-journal").write_text(f"once the journal of {name}" * 100)
    found = files_in(tmp_path)
    boot(tmp_path)
    assert set(found.values()) <= set(files_in(tmp_path).values())


@pytest.mark.parametrize("renames", range(8))
def test_a_power_cut_while_mending_drops_and_doubles_nothing(tmp_path, monkeypatch, renames):
    found, rename, left = lay_out(tmp_path, "x2", "a1. b1."), os.replace, iter(range(renames))

    def rename_until_the_cut(source, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return rename(source, target)

    with monkeypatch.context() as power, pytest.raises(KeyboardInterrupt):
        power.setattr(os, "replace", rename_until_the_cut)
        boot(tmp_path)
    assert listed(tmp_path) == "- b1. a1. x2"
    boot(tmp_path, then_wins=1)
    assert listed(tmp_path) == "- b1. a1. x21"
    assert set(found.values()) <= set(files_in(tmp_path).values())


def test_a_copy_that_a_full_disk_refused_is_made_once_there_is_room(tmp_path, monkeypatch):
    def full(*_, **__):
        raise StoreError("database or disk is full")

    write(tmp_path / FILE_NAME, "a12")
    monkeypatch.setattr("chapomagic_pi.storage.saver.RETRY_SECONDS", 0.01)
    with monkeypatch.context() as disk:
        looks = []
        disk.setattr(Database, "copy_to", full)
        disk.setattr(shutil, "disk_usage", lambda _: looks.append(1) or SimpleNamespace(free=0))
        saver = Saver(tmp_path)
        saver.start(Options(), lambda: None)
        eventually(lambda: len(looks) > 1)
        assert saver.store.failure is None
        assert not (tmp_path / COPY_NAME).exists()
    eventually(lambda: not saver.store.lacks_copy)
    saver.stop()
    (tmp_path / FILE_NAME).unlink()
    assert listed(tmp_path) == "a12"
