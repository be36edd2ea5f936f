"""Stores to test with, and a way to read them back."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from random import Random
from unittest.mock import patch

from chapomagic_pi.game.entries import SEATS, Recount, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.storage.games.archive import Archive
from chapomagic_pi.storage.games.database import Database, create
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.versions import SavedGame
from chapomagic_pi.units import MS


def saved_games(folder):
    with closing(Archive(folder)) as archive:
        return list(archive.games())


def a_game(random):
    game = Ledger(Setup(SEATS, 1, 40))
    while game.deck:
        knocks = {seat: random.randrange(500 * MS) for seat in SEATS}
        hat = random.random() < 0.2
        game.add(judge(knocks, SEATS, hat=True, tie=MS) if hat else Won(random.choice(SEATS)))
    if not game.winners:
        game.add(Recount(tuple(game.standing.scores.values()), 40))
    return game


def fill(folder, count):
    """So many games, of which the last is still being played, and German chosen in the menu."""

    def games(random):
        for id in range(1, count + 1):
            game = a_game(random)
            if id == count:
                game.keep(len(game.entries) - 1 - game.counted)
            # Nothing is left to chance, so that a flipped bit hits the same place in every run.
            identity, revision = f"{id:032x}", len(game.entries) + 2
            version = (identity, revision, 2**62 + id, 2**61 + id)
            yield SavedGame(id, "2025-01-01T12:00:00+00:00", game, id < count, *version)

    folder.mkdir(parents=True, exist_ok=True)
    create(folder / FILE_NAME, games(Random(0)), {"language": ("de", None)})
    with closing(Database(folder / FILE_NAME)) as database:
        database.copy_to(folder / COPY_NAME)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def put_back(folder, files):
    """Leave the folder with just these files, as `files_in` gave them."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)


def signs_of_damage(folder):
    """The names of the files that were set aside, the notes and the mark of the warning."""
    return sorted(path.name for path in folder.glob("*damage*"))


@contextmanager
def between_writes(call):
    """Call this before each statement that writes to any database, and around each rename."""
    connect, replace = sqlite3.connect, os.replace

    def before(statement):
        if not statement.lstrip().startswith(("SELECT", "PRAGMA", "BEGIN", "ROLLBACK", "--")):
            call()

    def connect_and_watch(path, **how):
        sql = connect(path, **how)
        if path != ":memory:":
            sql.set_trace_callback(before)
        return sql

    def replace_and_watch(source, target):
        call()
        replace(source, target)
        call()

    with (
        patch.object(sqlite3, "connect", connect_and_watch),
        patch.object(os, "replace", replace_and_watch),
    ):
        yield
