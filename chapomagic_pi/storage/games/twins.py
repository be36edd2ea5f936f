"""Keeps the store and its second copy in step. Trouble with the copy never stops the saving.

The copy is never written over until the store is known to have the copy's games.
"""

import logging
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ...settings.choices import SavedChoice
from .archive import Archive
from .database import Database, create, deadline, replaceable
from .errors import DamagedStore, Diverged, StoreError, explained
from .files import COPY_NAME, FILE_NAME, check_folder, journal_of
from .mending import finish_mending
from .schema import FORMAT
from .versions import Relation, SavedGame, began_alike, relation

log = logging.getLogger(__name__)


class Twins:
    """The store and its second copy in `folder`, open for writing, with each change sent to both.

    Opening creates the store if neither file exists, and raises DamagedStore if it needs mending.
    It waits for another program's lock until the deadline `until`, in seconds of `time.monotonic`.
    """

    def __init__(self, folder: Path, until: float) -> None:
        path, self._copy_path = folder / FILE_NAME, folder / COPY_NAME
        check_folder(folder)
        finish_mending(folder)
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                if self._copy_path.exists():
                    raise DamagedStore(f"{path}: is missing")
                create(path)
        self.store = _open(path, until)
        self._copy: Database | None = None
        self._in_step: int | None = None  # the number of a game known to be the same in both files
        self.copy_failed = False  # the copy could not be made, and the next audit tries again
        try:
            self._compare(until)
        except StoreError:
            self.close()
            raise

    def _compare(self, until: float) -> None:
        """Open the copy, and raise Diverged if its latest game has play that the store lacks.

        No save touches an earlier game, so those are left to the audits. A copy that is unusable or
        out of date is closed, to be made again later.
        """
        if self.store.odd_header:
            raise DamagedStore(f"{self.store.path}: is damaged: its header is wrong")
        try:
            self._copy = _open(self._copy_path, until)
            latest = [self._copy.game(id) for id in self._copy.latest(1)]
        except StoreError:
            self._drop_copy()
            return
        for copied in latest:
            stored, both = self.store.find(copied.id), self.store.latest(1) == [copied.id]
            related = stored and relation(stored, copied, latest_of_both=both)
            if related is Relation.STORE_TOOK_BACK:
                self._drop_copy()
            elif related is not Relation.STORE_HAS_ALL:
                raise Diverged(self.store.path)
        if self._copy and (self._copy.format < FORMAT or self._copy.odd_header):
            self._drop_copy()

    def number_for(self, game: SavedGame, *, new: bool) -> int:
        """Return a number under which this game can be saved without replacing another game.

        A `new` game is in no file yet. Any other keeps its number if it can, but the store may have
        been mended or replaced since the game was last saved.
        """
        latest = max(self.store.latest(1), default=0)
        if not new:
            there = self.store.find(game.id)
            if there is None:
                moved = latest > game.id and began_alike(self.store.game(latest), game)
                return latest if moved else game.id
            if began_alike(there, game) and (game.id == latest or there.length <= game.length):
                return game.id
        return max(game.id, latest + 1)

    def save(self, game: SavedGame, kept: int) -> None:
        """Save a game to the store and then to the copy.

        The store already has the game's first `kept` entries. A power cut may have left the copy a
        step behind, so the first save of a game writes all of it to the copy.
        """
        copied = kept if self._in_step == game.id else 0
        self.store.save(game, kept)
        self._write_copy(lambda copy: copy.save(game, copied))
        self._in_step = game.id if self._copy else None

    def choose(self, name: str, choice: SavedChoice | None) -> None:
        """Save a menu choice in the store and its copy, or delete it if `choice` is None."""
        self.store.choose(name, choice)
        self._write_copy(lambda copy: copy.choose(name, choice))

    def _write_copy(self, write: Callable[[Database], None]) -> None:
        """Apply a change to the copy if it is open, and stop using the copy if that fails."""
        try:
            if self._copy:
                write(self._copy)
        except StoreError:
            self._drop_copy()

    def prepare(self) -> None:
        """Get ready to write, by migrating an older store and making the copy if that is needed.

        A migration would put valid checksums on damaged rows, so damage is looked for first.
        """
        if self.store.format < FORMAT:
            self._survey()
            self.store.upgrade()
        if not self._copy and not self.copy_failed:
            self.audit()

    def audit(self) -> None:
        """Check the whole store, and make the copy again unless it holds the same as the store.

        Raise DamagedStore if the store needs mending. A failure to make the copy only sets
        `copy_failed`. After such a failure, nothing is checked until a new copy looks possible.
        """
        if self.copy_failed and not self._could_copy():
            return
        contents = self.store.audit()
        with suppress(StoreError):
            if self._copy and self._copy.audit() == contents:
                return
        self._drop_copy()
        archive = self._survey() if self._copy_path.exists() else None
        try:
            if archive and not isinstance(archive.copy_trouble, DamagedStore | None):
                raise archive.copy_trouble
            keep = bool(archive and (archive.copy_trouble or archive.copy_overruled))
            self.store.copy_to(self._copy_path, keep=keep)
            self._copy, self.copy_failed = _open(self._copy_path, deadline()), False
        except StoreError as error:
            if not self.copy_failed:
                log.warning("the saved games have no second copy: %s", error)
            self.copy_failed = True

    def _survey(self) -> Archive:
        """Read every game of the store and its copy, and return the `Archive` that read them.

        If the store needs mending or cannot be read, raise its error instead.
        """
        with closing(Archive(self.store.path.parent)) as archive:
            for _ in archive.games():
                pass
        if archive.trouble:
            raise archive.trouble
        return archive

    def _could_copy(self) -> bool:
        """Tell whether the disk has room for a new copy, and any old copy may be replaced.

        The result is False if the disk cannot be asked. Asking this first spares an audit that
        would fail as the last one did.
        """
        path, copy = self.store.path, self._copy_path
        try:
            has_room = shutil.disk_usage(path.parent).free >= path.stat().st_size
            return has_room and (not copy.exists() or replaceable(copy))
        except OSError:
            return False

    def close(self) -> None:
        self._drop_copy()
        self.store.close()

    def _drop_copy(self) -> None:
        """Close the copy and stop writing to it. Its file is left as it is."""
        if self._copy:
            self._copy.close()
        self._copy = self._in_step = None


def _open(path: Path, until: float) -> Database:
    """Open a file of saved games for writing, and raise DamagedStore if it cannot be read.

    A file that is locked, out of reach or from a newer release raises another StoreError. SQLite
    uses up a leftover journal even when the file is past saving. So a file that has a journal is
    first opened read-only, which leaves both as they were found.
    """
    if journal_of(path).exists():
        try:
            Database(path, until=until).close()
        except DamagedStore:
            raise
        except StoreError as error:
            log.info("%s", error)  # the real opening may yet work
    return Database(path, writable=True, until=until)
