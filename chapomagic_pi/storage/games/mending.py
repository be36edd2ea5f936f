"""Builds a new store from all that the store and its copy hold, and keeps the old files aside."""

import logging
from contextlib import closing
from pathlib import Path

from ...files import rename, replacing
from .archive import Archive
from .database import create, replaceable
from .errors import DamagedStore, Diverged, StoreError, explained
from .files import COPY_NAME, FILE_NAME, kept_as, mended_in, next_number, set_aside

log = logging.getLogger(__name__)


def mend(folder: Path, cause: StoreError) -> bool:
    """Rebuild the store in `folder` from what it and its copy hold, and note what was lost.

    Return False if the store was only behind its copy and nothing was lost, and True otherwise.
    Raise StoreError if the store is out of reach or from a newer release, or if the new one cannot
    be written. The old files are not touched until the new store is whole, and after that they are
    only renamed.
    """
    store, salvaged = folder / FILE_NAME, folder / "salvaged.sqlite3"
    finish_mending(folder)
    with closing(Archive(folder)) as archive:
        if not isinstance(archive.trouble, DamagedStore | None):
            raise archive.trouble
        create(salvaged, archive.games(), archive.choices())
    with explained(store):
        number = next_number(folder)
        note = f"{cause}; {archive.outcome}"
        if kept := [str(kept_as(path, number)) for path in _replaced(folder) if path.exists()]:
            note += f"; what was found is kept as {' and '.join(kept)}"
        with replacing(Path(f"{kept_as(store, number)}.txt")) as draft:
            draft.write_text(f"{note}\n", "utf-8", "backslashreplace")
        rename(salvaged, Path(f"{store}.mended-{number}"))
    finish_mending(folder)
    log.error("%s", note)
    return bool(archive.losses) or not isinstance(cause, Diverged)


def finish_mending(folder: Path) -> None:
    """Set the old files aside and put the mended store in their place, if one is waiting.

    This is also how a mending carries on after a power cut.
    """
    with explained(folder):
        if mended := mended_in(folder):
            for path in _replaced(folder):
                set_aside(path, int(mended.name.rpartition("-")[2]))
            rename(mended, folder / FILE_NAME)


def _replaced(folder: Path) -> list[Path]:
    """Return the files that a mending sets aside: the store, and the copy if it may be replaced."""
    store, copy = folder / FILE_NAME, folder / COPY_NAME
    return [store, copy] if replaceable(copy) else [store]


def notes(folder: Path) -> list[Path]:
    """Return the paths of the notes that earlier mendings left, oldest first."""
    found = folder.glob(f"{FILE_NAME}.damaged-*.txt")
    return sorted(found, key=lambda path: (len(path.name), path.name))
