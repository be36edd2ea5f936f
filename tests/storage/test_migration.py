"""The stores of formats 1 to 4 are migrated whole, and their games keep one identity for ever."""

import os
import shutil
import signal
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games import schema
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.mending import notes
from chapomagic_pi.storage.games.store import Store
from tests.storage.shelves import between_writes, files_in, put_back, saved_games, signs_of_damage
from tests.storage.test_endings_of_1_3 import history
from tests.storage.test_formats import after_a_start, version
from tests.storage.test_two_copies import change
from tests.sweeps import cases

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLDER = sorted(
    path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("format-[1-4]/**/*.sqlite3")
)
FIRST, UNFINISHED = "format-1/games.sqlite3", "format-4/unfinished/games.sqlite3"
BOTH = (FILE_NAME, COPY_NAME)


def lay_out(folder, fixture):
    put_back(folder, dict.fromkeys(BOTH, data := (FIXTURES / fixture).read_bytes()))
    return data


def records_in(folder, *, only_wins):
    with closing(Database(folder / FILE_NAME)) as file:
        records = file.records()
    wins = {who: record.wins for who, record in records.characters.items() if record.wins}
    return (records.games, wins, records.closest) if only_wins else records


def amend(folder, *, taken_back=0, added=()):
    with closing(Store(folder)) as store:
        _, game = store.load(Options())
        store.note(Amendment(len(game.entries) - taken_back, added))
        store.flush()


@pytest.mark.parametrize("fixture", OLDER)
def test_the_history_and_the_records_are_the_same_afterwards(tmp_path, capsys, fixture):
    lay_out(tmp_path, fixture)
    only_wins = version(tmp_path) < 3  # the rest of a record is worked out by the migration
    before = history(tmp_path, capsys), records_in(tmp_path, only_wins=only_wins)
    after_a_start(tmp_path)
    assert before[0]
    assert (history(tmp_path, capsys), records_in(tmp_path, only_wins=only_wins)) == before
    assert set(files_in(tmp_path)) == set(BOTH)


@pytest.mark.parametrize(
    ("fixture", "identity", "stamp"),
    [
        ("format-1/games.sqlite3", "95d411d19a8f52b4a0f4d2ce8fabd895", 4230328197),
        ("format-2/games.sqlite3", "2e3c2a6ab3495b949c3ddf0456d17c61", 232420581),
        ("format-3/close-games.sqlite3", "1a63c5311a8b57a1a337f5f9af7a1c71", 1999285293),
        ("format-4/games.sqlite3", "afe573638f9b54dca84e9a5fd9929b97", 2356910771),
    ],
)
def test_an_older_games_identity_and_stamp_never_change(tmp_path, fixture, identity, stamp):
    """If they did, a backup from before the migration would no longer be known for what it is."""
    lay_out(tmp_path, fixture)
    before = saved_games(tmp_path)[0]
    after_a_start(tmp_path)
    for game in (before, saved_games(tmp_path)[0]):
        assert (game.identity, game.revision, game.stamp) == (identity, 0, stamp)


def test_a_game_has_one_identity_before_and_after_release_1_3_migrated_it(tmp_path):
    shutil.copy(FIXTURES / "format-3/close-games.sqlite3", tmp_path / COPY_NAME)
    shutil.copy(FIXTURES / "format-4/endings-1.3/games.sqlite3", tmp_path)
    after_a_start(tmp_path)
    assert [game.id for game in saved_games(tmp_path)] == [*range(1, 16)]
    assert signs_of_damage(tmp_path) == []


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize("fixture", cases(OLDER, quick=[FIRST, "format-3/close-games.sqlite3"]))
def test_an_old_backup_beside_a_migrated_file_gives_each_game_once(tmp_path, capsys, fixture, name):
    backup = lay_out(tmp_path, fixture)
    expected = history(tmp_path, capsys)
    after_a_start(tmp_path)
    (tmp_path / name).write_bytes(backup)
    assert history(tmp_path, capsys) == expected
    after_a_start(tmp_path)
    assert history(tmp_path, capsys) == expected
    assert signs_of_damage(tmp_path) == []


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize(
    "save", [{"added": (Won(1),)}, {"taken_back": 2}], ids=["a card", "two taken back"]
)
def test_an_old_backup_gives_way_to_play_since_the_migration(tmp_path, capsys, name, save):
    backup = lay_out(tmp_path, UNFINISHED)
    amend(tmp_path, **save)
    expected = history(tmp_path, capsys)
    (tmp_path / name).write_bytes(backup)
    assert history(tmp_path, capsys) == expected
    after_a_start(tmp_path)
    assert history(tmp_path, capsys) == expected
    assert len(notes(tmp_path)) == (name == FILE_NAME)


@pytest.mark.parametrize("shorter", BOTH)
@pytest.mark.parametrize("parted", [False, True])
def test_of_two_older_versions_the_longer_wins(tmp_path, capsys, shorter, parted):
    lay_out(tmp_path, FIRST)  # format 1 has no checksums, so its rows can be edited
    expected = history(tmp_path, capsys)
    change(tmp_path / shorter, "DELETE FROM entries WHERE game = 2 AND position = 6")
    if parted:
        where = "WHERE game = 2 AND position = 0"
        change(tmp_path / shorter, f"UPDATE entries SET entry = 'won seat=1' {where}")
    found = (tmp_path / shorter).read_bytes()
    after_a_start(tmp_path)
    assert history(tmp_path, capsys) == expected
    set_aside = parted or shorter == FILE_NAME
    assert (found in files_in(tmp_path).values()) == set_aside
    assert len(notes(tmp_path)) == set_aside


def killed_in_a_start(folder, writes):
    """Start the box, and kill it after so many writes. Tell whether it needed that many."""
    if not (child := os.fork()):
        try:
            done = count()
            with between_writes(lambda: next(done) == writes and signal.raise_signal(9)):
                Store(folder).flush()
            os._exit(0)
        finally:
            os._exit(1)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert ending in (0, -signal.SIGKILL)
    return ending != 0


@pytest.mark.parametrize(
    "fixture",
    cases(
        ["format-2/unfinished/games.sqlite3", FIRST, "format-3/games.sqlite3", UNFINISHED],
        quick=[UNFINISHED],
    ),
)
def test_kills_during_a_migration_lose_nothing(tmp_path, capsys, fixture):
    lay_out(tmp_path, fixture)
    older, listed, started = version(tmp_path), history(tmp_path, capsys), after_a_start(tmp_path)
    formats = set()
    for writes in count():
        lay_out(tmp_path, fixture)
        if not killed_in_a_start(tmp_path, writes):
            break
        formats.add(version(tmp_path))
        assert history(tmp_path, capsys) == listed
        assert after_a_start(tmp_path) == started
        assert set(files_in(tmp_path)) == set(BOTH)
    assert formats == {older, schema.FORMAT}
