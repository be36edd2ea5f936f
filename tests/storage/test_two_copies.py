"""When a backup is put back, the store and its second copy differ, and neither loses any play.

Play is written as text. A letter begins a game, a digit is the seat that wins a card, `<` takes an
entry back, and a dot leaves the game. In a list of games, `-` is a number that no game has.
"""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from chapomagic_pi.game.entries import Setup, Won
from chapomagic_pi.host.cues import Afresh, GameClosed, GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.errors import StoreError
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.mending import notes
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.storage.saver import Saver
from tests.mock_pi import eventually
from tests.storage.shelves import files_in, put_back, saved_games, signs_of_damage
from tests.sweeps import amount


def play(folder, moves):
    """Switch the box on, and save each move. A game's letter is kept as the size of its pack."""
    with closing(Store(folder)) as store:
        _, game = store.load(Options())
        length = len(game.entries) if game else 0
        store.flush()
        for move in moves.replace(" ", ""):
            if move.isalpha():
                store.note(GameOpened(Setup((1, 2), 1, ord(move)), resumed=False))
                length = 0
            elif move == ".":
                store.note(GameClosed())
            elif move == "<":
                store.note(Amendment(length := length - 1, ()))
            else:
                store.note(Amendment(length, (Won(int(move)),)))
                length += 1
            store.flush()
    return files_in(folder)


def lay_out(folder, shared, store, copy):
    """Play on twice from one backup, and leave the store of one time with the copy of the other."""
    backup, found = play(folder, shared), {}
    for name, moves in ((FILE_NAME, store), (COPY_NAME, copy)):
        put_back(folder, backup)
        found[name] = play(folder, moves)[name]
    put_back(folder, found)
    return found


def listed(folder):
    games = {game.id: game for game in saved_games(folder)}
    return " ".join(as_text(games[id]) if id in games else "-" for id in range(1, max(games) + 1))


def as_text(game):
    text = chr(game.ledger.setup.cards) + "".join(str(entry.seat) for entry in game.ledger.entries)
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


def change(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(statement)


# Each case has the play that both files share, the store's own, the copy's own, and the result.
MERGED = {
    "a backup of the store": ("a1. b1", "", "22. c2", "a1. b122. c2"),
    "a backup from one entry ago": ("a1. b1", "", "2", "a1. b12"),
    "a backup from just after the deal": ("a1. b", "", "12", "a1. b12"),
    "a backup from before an undo": ("b12", "", "<", "b1"),
    "a backup from before a correction and more play": ("b11", "", "<222", "b1222"),
    "a backup played on": ("a1. b12.", "x2", "c1. d1", "a1. b12. - d1 c1. x2"),
    "a downgrade began anew": ("", "x2", "a1. b12. c1", "- b12. c1 a1. x2"),
    "two games that look alike": ("", "a1", "a1", "- a1. a1"),
    "an early game is shorter": ("a1", ". b1", "22.", "a122. b1"),
    "a backup of the copy has entries that were taken back": ("a122", "<<", "", "a1"),
    "one game went two ways, and the store's further": ("a1", "222", "11", "a1222"),
    "one game went two ways, and the copy's further": ("a1", "222", "11<1", "a111"),
    "a tie goes to the store": ("a1", "22", "11", "a122"),
    "a tie goes to the store, though it is shorter": ("a1", "2<", "11", "a1"),
    "an early game went two ways": ("a1", "222. b1", "11.", "a1222. b1"),
}
DROPPED = {
    "a backup of the copy": ("a1", "22. b1", "", "a122. b1"),
    "a backup of the copy with no game": ("", "a1. b1", "", "a1. b1"),
    "the copy has the parent of an undo": ("a1. b12", "<", "", "a1. b1"),
    "the same cards were won both times": ("a1", "22", "22", "a122"),
}
CASES = MERGED | DROPPED


@pytest.mark.parametrize("case", CASES)
def test_history_and_the_box_keep_the_same_games(tmp_path, case):
    *moves, merged = CASES[case]
    found = lay_out(tmp_path, *moves)
    assert listed(tmp_path) == merged
    assert files_in(tmp_path) == found
    assert not boot(tmp_path, then_wins=2).was_damaged
    assert listed(tmp_path) == f"{merged}2"
    if case in MERGED:
        assert len(notes(tmp_path)) == 1
        assert set(found.values()) <= set(files_in(tmp_path).values())
    else:
        assert signs_of_damage(tmp_path) == []
    (tmp_path / FILE_NAME).unlink()
    assert listed(tmp_path) == f"{merged}2"


def test_the_note_names_a_game_of_which_another_version_is_set_aside(tmp_path):
    lay_out(tmp_path, "a1. b1", "22", "11")
    boot(tmp_path)
    assert "another version of game 2 is set aside" in notes(tmp_path)[0].read_text()


def versions_in(path):
    with closing(Database(path)) as file:
        return [file.game(id) for id in file.latest(1_000)]


def some_moves(random, folder):
    games, moves = saved_games(folder), ""
    length = games[-1].length if games and not games[-1].closed else None
    for _ in range(random.randrange(5)):
        moves += (move := "a" if length is None else random.choice("12." + "<<" * bool(length)))
        length = {"a": 0, ".": None}.get(move, (length or 0) + (-1 if move == "<" else 1))
    return moves


@amount("rounds", quick=8, sweep=60)
def test_a_backup_of_either_file_loses_nothing_that_either_holds(tmp_path, rounds):
    """Sometimes both files are put back and played on, so that the backups part ways."""
    random, backups = Random(0), [play(tmp_path, "a1")]
    for _ in range(rounds):
        if random.random() < 0.3:
            put_back(tmp_path, random.choice(backups))
        files = play(tmp_path, some_moves(random, tmp_path))
        backups.append(found := {name: files[name] for name in (FILE_NAME, COPY_NAME)})
        name = random.choice(list(found))
        put_back(tmp_path, found := found | {name: random.choice(backups)[name]})
        held = {name: versions_in(tmp_path / name) for name in found}
        foretold = listed(tmp_path)
        assert not boot(tmp_path).was_damaged
        assert listed(tmp_path) == foretold

        games = saved_games(tmp_path)
        kept = {game.identity: game for game in games}
        assert len(kept) == len(games)
        assert set(kept) == {game.identity for versions in held.values() for game in versions}
        for name, versions in held.items():
            for game in versions:
                winner = kept[game.identity]
                assert winner.revision >= game.revision
                begins_it = winner.ledger.entries[: game.length] == game.ledger.entries
                if not begins_it and winner.parent != game.stamp:
                    assert (tmp_path / f"{name}.damaged-1").read_bytes() == found[name]
                    assert notes(tmp_path)


@pytest.mark.parametrize(("shared", "since"), [("a1", "2."), ("a12", ".")])
def test_a_backup_does_not_open_a_game_that_was_closed_since(tmp_path, shared, since):
    lay_out(tmp_path, shared, "", since)
    boot(tmp_path)
    assert listed(tmp_path) == "a12."
    assert len(notes(tmp_path)) == 1


@pytest.mark.parametrize("name", [FILE_NAME, COPY_NAME])
def test_a_backup_from_before_a_game_was_renumbered_gives_it_once_and_in_hand(tmp_path, name):
    backup = lay_out(tmp_path, "", "x2", "a1. b1.")[FILE_NAME]
    boot(tmp_path, then_wins=1)
    (tmp_path / name).write_bytes(backup)
    boot(tmp_path, then_wins=1)
    assert listed(tmp_path) == "- b1. a1. x211"


def test_a_backup_of_the_store_does_not_undo_a_fresh_start(tmp_path):
    backup = play(tmp_path, "a1.")[FILE_NAME]
    with closing(Store(tmp_path)) as store:
        store.load(Options())
        store.note(Afresh("star"))
        store.flush()
    (tmp_path / FILE_NAME).write_bytes(backup)
    assert not boot(tmp_path).was_damaged
    with closing(Database(tmp_path / FILE_NAME)) as file:
        assert file.choices() == {"afresh.star": (1, None)}


def spoil(path, game, position):
    change(path, f"UPDATE entries SET checksum = 0 WHERE game = {game} AND position = {position}")


def test_a_damaged_copy_does_not_bring_back_what_a_sound_store_took_back(tmp_path):
    lay_out(tmp_path, "a1222", "<<<", "")
    spoil(tmp_path / COPY_NAME, 1, 3)
    assert not boot(tmp_path).was_damaged
    assert listed(tmp_path) == "a1"


@pytest.mark.parametrize("name", [FILE_NAME, COPY_NAME])
def test_a_backup_brings_back_a_game_that_damage_cut_short(tmp_path, name):
    backup = play(tmp_path, "a1222")[name]
    play(tmp_path, "1. b1")
    for each in (FILE_NAME, COPY_NAME):
        spoil(tmp_path / each, 1, 1)
    assert boot(tmp_path).was_damaged
    assert listed(tmp_path) == "a1. b1"
    (tmp_path / name).write_bytes(backup)
    boot(tmp_path)
    assert listed(tmp_path) == "a1222 b1"


def test_new_numbers_are_above_the_traces_and_the_note_gives_them(tmp_path):
    lay_out(tmp_path, "", "x2", "a1. b1")
    (tmp_path / "traces").mkdir()
    (tmp_path / "traces/game-000004.csv").touch()
    assert boot(tmp_path).game_id == 6
    assert (
        "lacks some play that its second copy has; no game is lost; the second copy's game 1 "
        "is now game 5; the unfinished game 1 is now game 6; what was found is kept as"
    ) in notes(tmp_path)[0].read_text()


def test_the_first_releases_store_is_merged_with_a_later_copy(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-1/games.sqlite3", tmp_path)
    old = [game.ledger.entries for game in saved_games(tmp_path)]
    (tmp_path / COPY_NAME).write_bytes(play(tmp_path / "later", "a1. b2.")[COPY_NAME])
    boot(tmp_path)
    merged = [game.ledger.entries for game in saved_games(tmp_path)]
    assert merged == [old[0], [Won(1)], [Won(2)], old[1]]


def test_a_backups_game_does_not_take_the_place_of_its_fuller_self_in_a_damaged_copy(tmp_path):
    lay_out(tmp_path, "a1", "", "222. b12")
    spoil(tmp_path / COPY_NAME, 2, 1)
    assert boot(tmp_path, then_wins=1).was_damaged
    assert listed(tmp_path) == "a1222. b1 a11"
    assert "game 2 is lost after its first 1 entries" in notes(tmp_path)[0].read_text()


def test_a_newer_releases_copy_is_left_until_it_can_be_read(tmp_path):
    play(tmp_path, "a1.")
    (tmp_path / FILE_NAME).unlink()
    change(tmp_path / COPY_NAME, "PRAGMA user_version = 99")
    found = (tmp_path / COPY_NAME).read_bytes()
    boot(tmp_path)
    assert (tmp_path / COPY_NAME).read_bytes() == found


@pytest.mark.parametrize("damaged", [[FILE_NAME], [COPY_NAME], [FILE_NAME, COPY_NAME]])
def test_mending_leaves_the_bytes_that_it_found(tmp_path, damaged):
    play(tmp_path, "a1. b1")
    for name in damaged:
        (tmp_path / name).write_text(f"once {name}" * 100)
        (tmp_path / f"{name}-journal").write_text(f"once the journal of {name}" * 100)
    found = files_in(tmp_path)
    boot(tmp_path)
    assert set(found.values()) <= set(files_in(tmp_path).values())


@pytest.mark.parametrize("renames", range(8))
def test_a_power_cut_while_mending_drops_and_doubles_nothing(tmp_path, monkeypatch, renames):
    found, rename, left = lay_out(tmp_path, "", "x2", "a1. b1."), os.replace, iter(range(renames))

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

    play(tmp_path, "a12")
    (tmp_path / COPY_NAME).unlink()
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
