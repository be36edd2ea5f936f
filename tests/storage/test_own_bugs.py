"""A bug of ours is a crash that changes no file. It is never taken for damage."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.commands.doctor import system
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import CHECKS
from chapomagic_pi.storage import codec
from chapomagic_pi.storage.games import database
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.storage.saver import Saver
from tests.mock_pi import eventually
from tests.storage.shelves import files_in, fill

BUGS = [TypeError, AttributeError, KeyError, IndexError, ValueError]


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("shelf"), 5)
    return folder


@pytest.fixture
def state(shelf, tmp_path):
    yield shutil.copytree(shelf, tmp_path / "state")
    assert files_in(tmp_path / "state") == files_in(shelf)


def raising(bug):
    def fail(*_):
        raise bug("ours")

    return fail


def start_up(state):
    with closing(Store(state)) as store:
        store.load(Options())
        store.flush(audit=True)


def history(state):
    main(["history", "--state", str(state)])


@pytest.mark.parametrize("command", [start_up, history, system.check_storage])
@pytest.mark.parametrize("bug", BUGS)
def test_while_a_game_is_read(state, monkeypatch, command, bug):
    monkeypatch.setenv("CHAPOMAGIC_DEBUG", "1")
    monkeypatch.setattr(system, "_on_overlay", lambda _: False)
    monkeypatch.setattr(system, "_writable", lambda _: True)
    monkeypatch.setattr(codec, "fields_of", raising(bug))
    with pytest.raises(bug, match="ours"):
        command(state)


@pytest.mark.parametrize("bug", [*BUGS, MemoryError])
def test_while_a_choice_is_read(state, monkeypatch, bug):
    monkeypatch.setattr(database, "read_choice", raising(bug))
    with pytest.raises(bug, match="ours"):
        start_up(state)


@pytest.mark.parametrize("bug", [TypeError, KeyError])
def test_while_a_choice_is_checked(state, monkeypatch, bug):
    monkeypatch.setitem(CHECKS, "language", raising(bug))
    with pytest.raises(bug, match="ours"):
        start_up(state)


def test_in_a_statement(state, monkeypatch):
    monkeypatch.setattr(database, "TABLES", ["gaems"])
    with pytest.raises(sqlite3.OperationalError, match="gaems"):
        start_up(state)


def test_in_the_savers_thread(state, monkeypatch):
    crashes = []
    monkeypatch.setattr(threading, "excepthook", lambda crash: crashes.append(crash.exc_type))
    monkeypatch.setattr(database, "Records", raising(TypeError))
    saver = Saver(state)
    saver.start(Options(), lambda: None)
    eventually(lambda: not saver.alive)
    saver.stop()
    assert crashes == [TypeError]


def test_while_real_damage_is_mended(tmp_path, monkeypatch):
    fill(tmp_path, 2)
    (tmp_path / FILE_NAME).write_bytes(b"")
    found = files_in(tmp_path)
    monkeypatch.setattr(database, "write_entry", raising(TypeError))
    with pytest.raises(TypeError, match="ours"):
        Store(tmp_path).flush()
    assert files_in(tmp_path) == found


@pytest.mark.parametrize(
    ("words", "cause"),
    [("won", "'seat' is missing"), ("won seat=x", "'x' is not a whole number"), ("wnn", "unknown")],
)
def test_bad_words_are_refused_in_so_many_words(words, cause):
    with pytest.raises(codec.Refused, match=cause):
        codec.read_entry(words)
