"""Defines the tables of the saved games in each format, and how damage to a row shows.

Each format must change some column, because that is how a file of a newer format is told from a
file whose format number is damaged.
"""

import sqlite3
import zlib
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple

from ..codec import Refused

_FORMAT_1 = """
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL,  -- by the wall clock, so only ever shown, never sorted by
    setup TEXT NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,  -- the players left it for the lobby
    winners INTEGER NOT NULL DEFAULT 0,  -- this and the next two follow from the entries
    margin INTEGER,
    closest TEXT
"""
_VERSION = "identity TEXT, revision INTEGER, stamp INTEGER, parent INTEGER"
# The columns of the table `games` in each format, but for the checksum, which is always last.
_GAMES = {
    1: _FORMAT_1,
    2: f"{_FORMAT_1}, length INTEGER",
    3: f"{_FORMAT_1}, length INTEGER, totals TEXT",
    4: f"{_FORMAT_1}, length INTEGER, totals TEXT",
    5: f"{_FORMAT_1}, length INTEGER, {_VERSION}, totals TEXT",
}
FORMAT = max(_GAMES)
# Each table is listed with the columns of its key.
TABLES = {"games": ("id",), "entries": ("game", "position"), "choices": ("rowid",)}
_TYPES: dict[str, tuple[Any, ...]] = {
    "games": (int, str, str, int, int, int | None, str | None, int, str, int, int, int, str),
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
CHECKS_OF_FORMAT |= dict.fromkeys((3, 4, 5), CHECKS_OF_FORMAT[2])


def checksum(*values: object) -> int:
    """Return the CRC-32 of a row's values."""
    return zlib.crc32("\x1f".join(map(str, values)).encode(errors="replace"))


def make_tables(sql: sqlite3.Connection, number: int = FORMAT) -> None:
    """Give an empty database the tables of the format with this number."""
    checked = ", checksum INTEGER" if number > 1 else ""
    file_said = "file_said" if number > 3 else "instead_of"
    sql.executescript(f"""
        CREATE TABLE games ({_GAMES[number]}{checked});
        CREATE INDEX games_by_margin ON games (margin) WHERE margin IS NOT NULL;
        CREATE TABLE entries (
            game INTEGER NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL{checked},
            PRIMARY KEY (game, position)
        ) WITHOUT ROWID;
        CREATE TABLE choices (
            name TEXT PRIMARY KEY, value TEXT NOT NULL, {file_said} TEXT NOT NULL{checked}
        );
        PRAGMA user_version = {number};
    """)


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
        make_tables(sql, number)
        return _columns(sql)
