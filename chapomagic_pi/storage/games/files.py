"""The state folder's files, and putting one in another's place without losing either."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ... import files
from .errors import StoreError, explained

FILE_NAME, COPY_NAME = "games.sqlite3", "games.copy.sqlite3"


def check_folder(folder: Path) -> None:
    """That it is one and can be entered, if it is there at all."""
    with explained(folder), suppress(FileNotFoundError):
        if folder.is_file():
            raise StoreError(f"{folder}: is a file; --state wants the folder that has {FILE_NAME}")
        (folder / FILE_NAME).stat()


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def kept_as(path: Path, number: int) -> Path:
    return path.with_name(f"{path.name}.damaged-{number}")


def next_number(folder: Path) -> int:
    """For the files and the note of one mending."""
    number = 1
    while any(folder.glob(f"*.damaged-{number}")) or any(folder.glob(f"*.damaged-{number}[.-]*")):
        number += 1
    return number


def set_aside(path: Path, number: int) -> None:
    kept = kept_as(path, number)
    for source, target in ((journal_of(path), journal_of(kept)), (path, kept)):
        with suppress(FileNotFoundError):
            files.rename(source, target)


def mended_in(folder: Path) -> Path | None:
    """A mended store that has yet to take its place. Its name ends with the mending's number."""
    return next(folder.glob(f"{FILE_NAME}.mended-*[0-9]"), None)


@contextmanager
def replacing(path: Path, *, keep: bool = False) -> Iterator[sqlite3.Connection]:
    """A new file that takes this name only once it is whole. `keep` sets the old one aside."""
    with explained(path), files.replacing(path) as draft:
        with closing(sqlite3.connect(draft)) as sql:
            sql.execute("PRAGMA journal_mode = OFF")
            yield sql
            sql.commit()
        if keep or journal_of(path).exists():
            set_aside(path, next_number(path.parent))
