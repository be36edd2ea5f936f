"""Names what can go wrong with a file of saved games.

Only a failed checksum, SQLite's own error or a decoder's refusal means damage. Any other exception
is a bug of ours, and is left to crash, because mending after it would cut healthy games short.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path

from ...errors import UserError
from ...game.ledger import IllegalEntry
from ..codec import Refused

# The sqlite3 module gives a UnicodeDecodeError where a message quotes a garbled table.
_REFUSALS = (Refused, IllegalEntry, JSONDecodeError, UnicodeDecodeError)


class StoreError(UserError):
    """A file of saved games cannot be used for now, as when the disk is full or read-only."""


class NewerStore(StoreError):
    """A file of saved games was written by a newer release, and must be left untouched."""


class DamagedStore(StoreError):
    """A file of saved games is damaged or missing, and needs mending."""


class Diverged(DamagedStore):
    """The store lacks play that its second copy has, as when an older backup was put back.

    The store's file may be sound, but it is mended all the same.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: lacks some play that its second copy has")


@contextmanager
def explained(path: Path, *, tables_in_doubt: bool = False) -> Iterator[None]:
    """Turn the errors from using the file at `path` into a StoreError or a DamagedStore.

    Errors that show a bug of ours pass through unchanged. A failed SQL statement counts as such a
    bug, unless `tables_in_doubt` says that the file's tables have not been checked yet.
    """
    try:
        yield
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, *_REFUSALS) as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_ERROR and not tables_in_doubt:
            raise  # the tables were found to be right, so the statement is wrong
        unreadable = code in (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_IOERR_READ)
        if isinstance(error, sqlite3.OperationalError) and not unreadable:
            raise StoreError(f"{path}: {error}") from error
        raise DamagedStore(f"{path}: is damaged: {str(error)[:100]}") from error
