"""Reads and writes one SQLite file of saved games and menu choices, checking rows as it reads."""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

from ...game.entries import SEATS, SHAPES
from ...game.ledger import Ledger
from ...game.records import CloseFinish, Record, Records, close_finish
from ...settings.choices import Choices, SavedChoice
from ..codec import Refused, read_entry, read_setup, write_entry, write_setup
from .errors import DamagedStore, NewerStore, StoreError, explained
from .files import journal_of, replacing
from .schema import CHECKS_OF_FORMAT, FORMAT, TABLES, checksum, format_of, make_tables
from .totals import ALL, Totals, add_up, fresh_starts, read_choice, totals_before
from .versions import SavedGame, older_identity, stamp_of_contents

PATIENCE_SECONDS = 6  # how long to wait for a lock that another program holds


def deadline() -> float:
    """Return the time at which to stop waiting for a lock, in seconds of `time.monotonic`.

    Several files can be opened with one deadline, so that their waits do not add up.
    """
    return monotonic() + PATIENCE_SECONDS


class DamagedGame(DamagedStore):
    """One saved game is missing, or cannot be read to its end."""

    beginning: SavedGame | None = None  # the game up to its first bad entry, if that can be read


def create(path: Path, games: Iterable[SavedGame] = (), choices: Choices | None = None) -> None:
    """Write a new file of saved games at `path`, holding these games and choices.

    If `choices` is None, the file has none. Raise StoreError if the file cannot be written.
    """
    with replacing(path) as sql:
        _fill(sql, games, choices or {})


class Database:
    """One open file of saved games, which is either the store or its second copy.

    Opening waits for another program's lock until the deadline `until`, in seconds of
    `time.monotonic`, or for `PATIENCE_SECONDS` if that is None. It raises a StoreError if the file
    is out of reach, is damaged or has a newer format. Reading a damaged row raises DamagedStore,
    except in `sound_rows`.
    """

    def __init__(self, path: Path, *, writable: bool = False, until: float | None = None) -> None:
        self.path, self._until = path, deadline() if until is None else until
        self.odd_header = False  # a file with an odd header can be read, but must not be written
        # The three closest finishes are kept by game number, so that a save need not read them.
        self._closest: dict[int, CloseFinish | None] = {}
        with explained(path, tables_in_doubt=True), ExitStack() as self._held:
            try:
                self._connect(path, "rw" if writable else "ro")
            except sqlite3.OperationalError as error:
                if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_READONLY_ROLLBACK:
                    raise
                self._connect(self._scratch_copy(), "rw")
            self._held = self._held.pop_all()

    def _scratch_copy(self) -> Path:
        """Copy the file and its journal to a temporary folder, and return the copy's path.

        SQLite can roll back an interrupted save there, while the real file stays as it is.
        """
        folder = self._held.enter_context(TemporaryDirectory())
        for path in (journal_of(self.path), self.path):
            shutil.copyfile(path, Path(folder, path.name))
        return Path(folder, self.path.name)

    def _connect(self, path: Path, mode: str) -> None:
        """Open the file in SQLite's `mode`, and raise if its format is newer or unknown."""
        # Closing any handle on a file drops all of this process's POSIX locks on it, SQLite's too.
        # So no transaction on this file may be open here, or in `_scratch_copy`.
        with path.open("rb") as file:
            header = file.read(20)
        uri = f"{path.absolute().as_uri()}?mode={mode}"
        patience = max(self._until - monotonic(), 0)
        sql = sqlite3.connect(uri, timeout=patience, uri=True, check_same_thread=False)
        self._sql = self._held.enter_context(closing(sql))
        # EXTRA is FULL plus a sync of the folder, which is where a rollback journal commits.
        self._sql.execute("PRAGMA synchronous = EXTRA")
        self._sql.execute("PRAGMA cache_size = -256")
        self._sql.execute("PRAGMA cell_size_check = ON")
        (claimed,) = self._sql.execute("PRAGMA user_version").fetchone()
        self.format = format_of(self._sql)
        self._sql.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")
        one_bit_off = self.format and (claimed ^ self.format).bit_count() == 1
        if claimed > FORMAT and not one_bit_off:
            raise NewerStore(
                f"{self.path}: was saved by a newer release (format {claimed}) and is left "
                "untouched; upgrade chapomagic-pi"
            )
        if not self.format:
            raise Refused("its tables are missing, or not as they were made")
        self.odd_header = claimed != self.format or header[18:] not in (b"\1\1", b"\2\2")

    def upgrade(self) -> None:
        """Replace the file by one of the current format with the same contents, and close it.

        Only writing needs this, so an older file can still be read on a read-only disk.
        """
        with replacing(self.path) as sql:
            ids = sorted(row[0] for row in self._rows("games"))
            _fill(sql, map(self.game, ids), self.choices())
            self.close()  # Windows cannot replace a file that is open

    def close(self) -> None:
        self._held.close()

    # Reading

    def _checked(self, table: str, row: tuple[Any, ...]) -> tuple[Any, ...]:
        """Return a row's values without its checksum, or raise Refused if the row is damaged."""
        return CHECKS_OF_FORMAT[self.format].values(table, row)

    @contextmanager
    def _at_one_moment(self) -> Iterator[None]:
        """Make the reads in the block one transaction, so that they see no save half done.

        The service may be saving while a command reads.
        """
        with explained(self.path):
            self._sql.execute("BEGIN")
            try:
                yield
            finally:
                self._sql.rollback()

    def game(self, id: int) -> SavedGame:
        """Return the game with this number, or raise DamagedGame if it is missing or damaged."""
        saved = self.find(id)
        if saved is None:
            raise DamagedGame(f"{self.path}: is damaged: game {id} is missing")
        return saved

    def find(self, id: int) -> SavedGame | None:
        """Return the game with this number, or None if the file has no such game.

        Raise DamagedGame if the game is damaged.
        """
        saved = None
        try:
            with self._at_one_moment():
                row = self._sql.execute("SELECT * FROM games WHERE id = ?", [id]).fetchone()
                if row is None:
                    return None
                _, started, setup, closed, *_ = row = self._checked("games", row)
                if not (started.isascii() and started.isprintable()) or closed not in (0, 1):
                    raise Refused(f"game {id} has no date")
                version = row[8:12] if self.format >= 5 else (older_identity(id, started, setup),)
                saved = SavedGame(id, started, Ledger(read_setup(setup)), bool(closed), *version)
                query = "SELECT * FROM entries WHERE game = ? ORDER BY position"
                for number, entry in enumerate(self._sql.execute(query, [id])):
                    if self._checked("entries", entry)[:2] != (id, number):
                        raise Refused(f"game {id} lacks an entry")
                    saved.ledger.add(read_entry(entry[2]))
                if self.format < 4 and not saved.ledger.running:  # it needed no count then
                    exempt = replace(saved.ledger.setup, unchecked=True)
                    saved = saved._replace(ledger=Ledger(exempt, saved.ledger.entries))
                if self.format < 5:
                    saved = saved._replace(stamp=stamp_of_contents(saved))
                witnesses = CHECKS_OF_FORMAT[self.format].witnesses
                if row[0] != id or row[witnesses] != _game_row(saved)[witnesses]:
                    raise Refused(f"the entries of game {id} do not give its result")
        except DamagedStore as error:
            damage = DamagedGame(error)
            damage.beginning = saved
            raise damage from error
        return saved

    def version_of(self, game: SavedGame) -> SavedGame | None:
        """Return this file's version of that game, under any number, or None if it has none.

        A new game cannot be below its own number, so its first save reads no earlier game.
        """
        with explained(self.path):
            query = "SELECT id FROM games WHERE identity = ? AND id >= ? ORDER BY id DESC LIMIT 1"
            row = self._sql.execute(query, [game.identity, 0 if game.stamp else game.id]).fetchone()
        return self.game(row[0]) if row else None

    def latest(self, count: int) -> list[int]:
        """Return the numbers of up to `count` of the last games, newest first."""
        with self._at_one_moment():
            rows = self._sql.execute("SELECT * FROM games ORDER BY id DESC LIMIT ?", [count])
            ids = [self._checked("games", row)[0] for row in rows]
            (entered,) = self._sql.execute("SELECT max(game) FROM entries").fetchone()
            if entered is not None and (type(entered) is not int or entered > max(ids, default=0)):
                raise Refused(f"game {entered} is missing")
            return ids

    def sound_rows(self, table: str) -> Iterator[tuple[Any, ...]]:
        """Yield every undamaged row of a table that can be reached, without raising for damage.

        If damage stops the scan, the table is scanned from its other end, so a row may come twice.
        """
        for direction in ("ASC", "DESC"):
            order = ", ".join(f"{column} {direction}" for column in TABLES[table])
            with suppress(DamagedStore), explained(self.path):
                for row in self._sql.execute(f"SELECT * FROM {table} ORDER BY {order}"):
                    with suppress(Refused):
                        yield self._checked(table, row)
                return

    def totals(self, before: int = ALL) -> Totals:
        """Return the totals of the games numbered below `before`, which by default is all of them.

        Until it is migrated, a file of format 1 or 2 gives only the number of finished games and
        the wins of each seat's shape.
        """
        with self._at_one_moment():
            if self.format >= 3:
                return totals_before(self._sql, before)
            query = "SELECT winners FROM games WHERE winners > 0 AND id < ?"
            finishes = [winners for (winners,) in self._sql.execute(query, [before])]
            if any(type(winners) is not int for winners in finishes):
                raise Refused("its list of winners is garbled")
        wins = {SHAPES[seat]: sum(winners >> seat & 1 for winners in finishes) for seat in SEATS}
        return Totals(len(finishes), {who: Record(wins=n) for who, n in wins.items() if n}, {})

    def records(self) -> Records:
        """Return the number of finished games, each character's record and the closest finishes.

        At most three closest finishes are given.
        """
        games, characters, _ = self.totals()
        with explained(self.path):
            closest = self._sql.execute(
                "SELECT id FROM games WHERE margin IS NOT NULL ORDER BY margin LIMIT 3"
            ).fetchall()
            known = self._closest
            self._closest = {
                id: known[id] if id in known else close_finish(self.game(id).ledger)
                for (id,) in closest
            }
            return Records(games, characters, tuple(filter(None, self._closest.values())))

    def choices(self) -> Choices:
        """Return each saved choice by name, with what the settings file said when it was made."""
        with explained(self.path):
            return dict(map(read_choice, self._rows("choices")))

    def _rows(self, table: str) -> Iterator[tuple[Any, ...]]:
        return (self._checked(table, row) for row in self._sql.execute(f"SELECT * FROM {table}"))

    def audit(self) -> list[int]:
        """Check every page and row of the file, and return a fingerprint of its contents.

        Two files with the same fingerprint hold the same rows. Damage raises DamagedStore.
        """
        with self._at_one_moment():
            (verdict,) = self._sql.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or self.odd_header:
                raise Refused("its header is wrong" if self.odd_header else verdict)
            sums = [sum(map(hash, self._rows(table))) for table in TABLES]
            if self._sql.execute(CHECKS_OF_FORMAT[self.format].rows_amiss).fetchone()[0]:
                raise Refused("some rows are missing")
            return sums

    # Writing

    def save(self, game: SavedGame, kept: int) -> None:
        """Save a game in one transaction, given that its first `kept` entries are saved already."""
        with explained(self.path), self._sql as sql:
            _write_game(sql, game, kept)
        if game.id in self._closest:
            self._closest[game.id] = close_finish(game.ledger)

    def choose(self, name: str, choice: SavedChoice | None) -> None:
        """Save a choice from the menu under this name, or delete it if `choice` is None."""
        with explained(self.path), self._sql as sql:
            _write_choice(sql, name, choice)

    def copy_to(self, path: Path, *, keep: bool = False) -> None:
        """Copy the whole database to `path`. With `keep`, a file already there is set aside."""
        with replacing(path, keep=keep) as sql:
            self._sql.backup(sql)


def replaceable(copy: Path) -> bool:
    """Tell whether the second copy may be replaced, which it may if it opens or is damaged.

    A copy that is out of reach, or that a newer release wrote, stays until its games can be read.
    """
    try:
        Database(copy).close()
    except StoreError as error:
        return isinstance(error, DamagedStore)
    return True


def _fill(sql: sqlite3.Connection, games: Iterable[SavedGame], choices: Choices) -> None:
    """Give an empty database its tables, and write these choices and games into it."""
    make_tables(sql)
    for name, choice in choices.items():
        _write_choice(sql, name, choice)
    for game in games:
        _write_game(sql, game, 0)


def _game_row(game: SavedGame) -> tuple[object, ...]:
    """Return a game's row for the table `games`, without the totals and the checksum."""
    ledger, closest = game.ledger, game.ledger.standing.closest
    return (
        *(game.id, game.started, write_setup(ledger.setup), int(game.closed)),
        sum(1 << seat for seat in ledger.winners),
        closest and closest.margin,
        closest and write_entry(closest),
        *(game.length, game.identity, game.revision, game.stamp, game.parent),
    )


def _write_game(sql: sqlite3.Connection, game: SavedGame, kept: int) -> None:
    """Write a game's row and all but its first `kept` entries, and update later games' totals."""
    row = (*_game_row(game), totals_before(sql, game.id).after(game.ledger).text())
    sql.execute(f"REPLACE INTO games VALUES ({'?, ' * len(row)}?)", _summed(row))
    sql.execute("DELETE FROM entries WHERE game = ? AND position >= ?", (game.id, kept))
    added = enumerate(game.ledger.entries[kept:], kept)
    rows = ((game.id, position, write_entry(entry)) for position, entry in added)
    sql.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", map(_summed, rows))
    add_up(sql, game.id)  # there is seldom a later game


def _write_choice(sql: sqlite3.Connection, name: str, choice: SavedChoice | None) -> None:
    """Write a choice, or delete it if it is None. A fresh start also updates the later totals."""
    sql.execute("DELETE FROM choices WHERE name = ?", [name])
    if choice is not None:
        row = (name, *map(json.dumps, choice))
        sql.execute("INSERT INTO choices VALUES (?, ?, ?, ?)", _summed(row))
        for last in fresh_starts({name: choice}).values():
            add_up(sql, last)


def _summed(row: tuple[object, ...]) -> tuple[object, ...]:
    """Return the row with its checksum added at the end."""
    return (*row, checksum(*row))
