"""Defines the tables of the saved games, as the steps that lead from each format to the next.

A new file takes every step. The steps share one transaction, so a power cut leaves the file in one
whole format. Each step must change some column, because that is how a file of a newer format is
told from a file whose format number is damaged.
"""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from ..codec import UNCHECKED, Refused

MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,  -- by the wall clock, so only ever shown, never sorted by
        setup TEXT NOT NULL,
        closed INTEGER NOT NULL DEFAULT 0,  -- the players left it for the lobby
        winners INTEGER NOT NULL DEFAULT 0,  -- this and the next two follow from the entries
        margin INTEGER,
        closest TEXT
    );
    CREATE INDEX games_by_margin ON games (margin) WHERE margin IS NOT NULL;
    CREATE INDEX games_by_winners ON games (winners);
    CREATE TABLE entries (
        game INTEGER NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (game, position)
    ) WITHOUT ROWID;
    CREATE TABLE choices (name TEXT PRIMARY KEY, value TEXT NOT NULL, instead_of TEXT NOT NULL);
    """,
    # Format 2 has more kinds of entry and of choice, and every row can be checked.
    """
    ALTER TABLE games ADD COLUMN length INTEGER;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    ALTER TABLE entries ADD COLUMN checksum INTEGER;
    ALTER TABLE choices ADD COLUMN checksum INTEGER;
    UPDATE games SET length = (SELECT count(*) FROM entries WHERE game = id);
    UPDATE games SET checksum =
        checksum(id, started, setup, closed, winners, margin, closest, length);
    UPDATE entries SET checksum = checksum(game, position, entry);
    UPDATE choices SET checksum = checksum(name, value, instead_of);
    """,
    # Format 3 has characters, and totals. The table is made again to keep the checksum last.
    """
    ALTER TABLE games RENAME TO older_games;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        setup TEXT NOT NULL,
        closed INTEGER NOT NULL DEFAULT 0,
        winners INTEGER NOT NULL DEFAULT 0,
        margin INTEGER,
        closest TEXT,
        length INTEGER,
        totals TEXT,
        checksum INTEGER
    );
    INSERT INTO games SELECT id, started, setup, closed, winners, margin, closest, length, '',
        checksum(id, started, setup, closed, winners, margin, closest, length, '')
        FROM older_games;
    DROP TABLE older_games;
    CREATE INDEX games_by_margin ON games (margin) WHERE margin IS NOT NULL;
    """,
    # In format 4 a close game waits for a count, so those that are over are marked as exempt.
    f"""
    UPDATE games SET setup = setup || '{UNCHECKED}', checksum = checksum(
        id, started, setup || '{UNCHECKED}', closed, winners, margin, closest, length, totals
    ) WHERE winners > 0 AND checksum = checksum(
        id, started, setup, closed, winners, margin, closest, length, totals
    );
    ALTER TABLE choices RENAME COLUMN instead_of TO file_said;
    """,
)
FORMAT = len(MIGRATIONS)
# Each table is listed with the columns of its key.
TABLES = {"games": ("id",), "entries": ("game", "position"), "choices": ("rowid",)}
_TYPES: dict[str, tuple[Any, ...]] = {
    "games": (int, str, str, int, int, int | None, str | None, int, str),
    "entries": (int, int, str),
    "choices": (str, str, str),
}


class Checks(NamedTuple):
    """The checks that reveal damage in a file of one format."""

    checksums: bool
    witnesses: slice  # the columns of a game's row that its entries must bear out
    rows_amiss: str  # a query that gives 0 if no row is missing

    def values(self, table: str, row: tuple[Any, ...]) -> tuple[Any, ...]:
        """Return a row's values without its checksum, or raise Refused if the row is damaged."""
        if self.checksums:
            row, claimed = row[:-1], row[-1]
            if checksum(*row) != claimed:
                raise Refused("a row fails its checksum")
        if not all(map(isinstance, row, _TYPES[table])):
            raise Refused("a row has a value of the wrong type")
        return row


CHECKS_OF_FORMAT = {
    1: Checks(
        checksums=False,
        witnesses=slice(4, 7),  # the winners and the closest finish
        rows_amiss="SELECT count(*) FROM entries WHERE game NOT IN (SELECT id FROM games)",
    ),
    2: Checks(
        checksums=True,
        witnesses=slice(7, 8),  # the length
        rows_amiss="SELECT (SELECT count(*) FROM entries) - total(length) FROM games",
    ),
}
# The later formats need no further check, since a row's checksum covers its totals too.
CHECKS_OF_FORMAT[4] = CHECKS_OF_FORMAT[3] = CHECKS_OF_FORMAT[2]


def checksum(*values: object) -> int:
    """Return the CRC-32 of a row's values."""
    return zlib.crc32("\x1f".join(map(str, values)).encode(errors="replace"))


def migrate(
    sql: sqlite3.Connection,
    version: int,
    target: int = FORMAT,
    finish: Callable[[], None] = lambda: None,
) -> None:
    """Bring a database from format `version` to format `target`, in one transaction.

    `finish` is called within that transaction, to fill in what SQL cannot work out.
    """
    sql.create_function("checksum", -1, checksum, deterministic=True)
    steps = "".join(MIGRATIONS[version:target])
    with sql:
        sql.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {target};")
        finish()


def format_of(sql: sqlite3.Connection) -> int:
    """Return a database's format as its tables show it, or 0 if they match no format that we know.

    The format number in the file's header is ignored.
    """
    columns = _columns(sql)
    return next((number for number in range(FORMAT, 0, -1) if columns == _made(number)), 0)


def _columns(sql: sqlite3.Connection) -> list[Any]:
    return [sql.execute(f"PRAGMA table_info({table})").fetchall() for table in TABLES]


@cache
def _made(number: int) -> list[Any]:
    """Return the columns that the tables of a new database have in the format of this number."""
    with closing(sqlite3.connect(":memory:")) as sql:
        migrate(sql, 0, number)
        return _columns(sql)
