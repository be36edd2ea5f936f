"""The SQLite file of saved games and menu choices."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import UserError
from ..game.entries import SEATS, Entry, Knock, Setup
from ..game.ledger import Ledger
from ..game.records import Records
from .codec import read_entry, read_setup, write_entry, write_setup
from .schema import FORMAT, checksum, migrate

FILE_NAME = "games.sqlite3"


class StoreError(UserError):
    """The file cannot be used for now, as when the disk is full or read-only."""


class DamagedStore(StoreError):
    pass


class NewerStore(StoreError):
    pass


class SavedGame(NamedTuple):
    id: int
    started: str
    ledger: Ledger
    closed: bool


class Database:
    def __init__(self, folder: Path, *, create: bool) -> None:
        self.path = folder / FILE_NAME
        with self._explained():
            uri = f"{self.path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
            self._sql = sqlite3.connect(uri, uri=True, timeout=2, check_same_thread=False)
        try:
            self._prepare(create)
        except StoreError:
            self.close()
            raise

    def _prepare(self, create: bool) -> None:
        with self._explained():
            (version,) = self._sql.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise NewerStore(
                    f"{self.path}: was saved by a newer release (format {version}) and is left "
                    "untouched; upgrade chapomagic-pi"
                )
            # EXTRA is FULL plus a sync of the folder, which is where a rollback journal commits.
            self._sql.execute("PRAGMA synchronous = EXTRA")
            self._sql.execute("PRAGMA cache_size = -256")
            self._version = version
            if version == 0:
                if not create:  # as good as empty
                    self._sql.close()
                    self._sql = sqlite3.connect(":memory:")
                self.upgrade()

    def upgrade(self) -> None:
        """Only writing needs it, so an older file can be read on a disk that cannot be written."""
        with self._explained():
            migrate(self._sql, self._version)
            self._version = FORMAT

    def close(self) -> None:
        self._sql.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            # A plain SQLITE_ERROR from these fixed statements means that a table is not as made.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
                raise StoreError(f"{self.path}: {error}") from error
            raise DamagedStore(f"{self.path}: is damaged: {error}") from error
        except (sqlite3.DatabaseError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise DamagedStore(f"{self.path}: is damaged: {error}") from error

    def games(self, *, latest: int = 0) -> list[SavedGame]:
        """All of them or, newest first, only the latest few."""
        order = f"id DESC LIMIT {latest}" if latest else "id"
        with self._explained():
            rows = self._sql.execute(
                f"SELECT id, started, setup, closed FROM games ORDER BY {order}"
            ).fetchall()
            return [
                SavedGame(id, started, self._ledger(id, read_setup(setup)), bool(closed))
                for id, started, setup, closed in rows
            ]

    def _ledger(self, id: int, setup: Setup) -> Ledger:
        rows = self._sql.execute("SELECT entry FROM entries WHERE game = ? ORDER BY position", [id])
        return Ledger(setup, [read_entry(text) for (text,) in rows])

    def save(self, id: int | None, started: str, game: Ledger, kept: int, closed: bool) -> int:
        """Store a game in one transaction, given that its first `kept` entries are there."""
        closest = game.standing.closest
        added: Sequence[Entry] = game.entries[kept:]
        with self._explained(), self._sql as sql:
            if id is None:
                (id,) = sql.execute("SELECT coalesce(max(id), 0) + 1 FROM games").fetchone()
                assert id is not None
            row = (
                *(id, started, write_setup(game.setup), int(closed)),
                sum(1 << seat for seat in game.winners),
                closest and closest.margin,
                closest and write_entry(closest),
                len(game.entries),
            )
            sql.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", _summed(row))
            sql.execute("DELETE FROM entries WHERE game = ? AND position >= ?", (id, kept))
            rows = (
                (id, position, write_entry(entry)) for position, entry in enumerate(added, kept)
            )
            sql.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", map(_summed, rows))
        return id

    def records(self) -> Records:
        with self._explained():
            finishes = self._sql.execute(
                "SELECT winners, count(*) FROM games WHERE winners > 0 GROUP BY winners"
            ).fetchall()
            rows = self._sql.execute(
                "SELECT closest FROM games WHERE margin IS NOT NULL ORDER BY margin LIMIT 3"
            ).fetchall()
            entries = [read_entry(text) for (text,) in rows]
            return Records(
                sum(count for _, count in finishes),
                tuple(sum(n for winners, n in finishes if winners >> seat & 1) for seat in SEATS),
                tuple(entry for entry in entries if isinstance(entry, Knock)),
            )

    def choices(self) -> dict[str, tuple[Any, Any]]:
        """Each menu choice, with the settings file's value at the time it was made."""
        with self._explained():
            rows = self._sql.execute("SELECT name, value, instead_of FROM choices").fetchall()
            return {name: (json.loads(value), json.loads(old)) for name, value, old in rows}

    def choose(self, name: str, choice: tuple[Any, Any] | None) -> None:
        with self._explained(), self._sql as sql:
            sql.execute("DELETE FROM choices WHERE name = ?", [name])
            if choice is not None:
                row = (name, *map(json.dumps, choice))
                sql.execute("INSERT INTO choices VALUES (?, ?, ?, ?)", _summed(row))


def _summed(row: tuple[object, ...]) -> tuple[object, ...]:
    return (*row, checksum(*row))


def saved_games(folder: Path) -> list[SavedGame]:
    """For commands that only look: nothing is created."""
    if not (folder / FILE_NAME).exists():
        return []
    with closing(Database(folder, create=False)) as database:
        return database.games()
