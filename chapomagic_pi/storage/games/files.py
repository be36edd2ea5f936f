"""Names the files of saved games, and puts one in another's place without losing either."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ... import files
from .errors import StoreError, explained

FILE_NAME, COPY_NAME = "games.sqlite3", "games.copy.sqlite3"


def check_folder(folder: Path) -> None:
    """Raise StoreError if `folder` is a file or cannot be entered. A missing folder is accepted."""
    with explained(folder), suppress(FileNotFoundError):
        if folder.is_file():
            raise StoreError(f"{folder}: is a file; --state wants the folder that has {FILE_NAME}")
        (folder / FILE_NAME).stat()


def journal_of(path: Path) -> Path:
    """Return the path of the rollback journal that SQLite keeps beside this database."""
    return path.with_name(f"{path.name}-journal")


def kept_as(path: Path, number: int) -> Path:
    """Return the path at which a file is kept once the mending of this number has replaced it."""
    return path.with_name(f"{path.name}.damaged-{number}")


def next_number(folder: Path) -> int:
    """Return the lowest number that no set-aside file or note of a mending has in this folder."""
    number = 1
    while any(folder.glob(f"*.damaged-{number}")) or any(folder.glob(f"*.damaged-{number}[.-]*")):
        number += 1
    return number


def set_aside(path: Path, number: int) -> None:
    """Rename a database and its journal to their ".damaged-N" names, where N is `number`."""
    kept = kept_as(path, number)
    for source, target in ((journal_of(path), journal_of(kept)), (path, kept)):
        with suppress(FileNotFoundError):
            files.rename(source, target)


def mended_in(folder: Path) -> Path | None:
    """Return the path of a mended store that has yet to take the store's place, or None.

    None means that no such store is waiting. The file's name ends with the number of the mending.
    """
    return next(folder.glob(f"{FILE_NAME}.mended-*[0-9]"), None)


@contextmanager
def replacing(path: Path, *, keep: bool = False) -> Iterator[sqlite3.Connection]:
    """Yield a connection to a new database, which takes the place of `path` once it is whole.

    With `keep`, the old file and its journal are set aside. Without it, any old file must have been
    opened for writing, so that a journal which is still beside it has nothing left to roll back.
    """
    with explained(path), files.replacing(path) as draft:
        with closing(sqlite3.connect(draft)) as sql:
            sql.execute("PRAGMA journal_mode = OFF")
            yield sql
            sql.commit()
        if keep or not path.exists():
            set_aside(path, next_number(path.parent))
        journal_of(path).unlink(missing_ok=True)  # or SQLite would apply it to the new file
