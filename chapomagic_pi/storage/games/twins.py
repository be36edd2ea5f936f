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
from .totals import starts_later
from .versions import SavedGame, Version, new_identity, store_has_all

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
        self.copy_failed = False  # the copy could not be made, and the next audit tries again
        try:
            self._compare(until)
        except StoreError:
            self.close()
            raise

    def _compare(self, until: float) -> None:
        """Open the copy, and raise Diverged if it has play or a fresh start that the store lacks.

        No save touches an earlier game than the latest, so those are left to the audits. A copy
        that is unusable or behind the store is closed, and `prepare` then makes it again before the
        next save.
        """
        if self.store.odd_header:
            raise DamagedStore(f"{self.store.path}: is damaged: its header is wrong")
        try:
            copy = self._copy = _open(self._copy_path, until)
            ids, choices = copy.latest(1), copy.choices()
            latest = [copy.game(id) for id in ids]
        except StoreError:
            self._drop_copy()
            return
        chosen = self.store.choices()
        if starts_later(choices, chosen):
            raise Diverged(self.store.path)
        in_step = (ids, choices) == (self.store.latest(1), chosen)
        for copied in latest:
            stored = self.store.find(copied.id)
            if not stored or not store_has_all(Version(stored, True), Version(copied, True)):
                raise Diverged(self.store.path)
            in_step &= stored.stamp == copied.stamp
        if not in_step or copy.format < FORMAT or copy.odd_header:
            self._drop_copy()

    def place_for(self, game: SavedGame) -> SavedGame:
        """Return the game with a number under which saving it loses nothing that the store holds.

        The store may have been mended, or out of reach, since this version was read or saved. If
        it turns out to hold a version from several saves later, the two become separate games.
        """
        there = self.store.version_of(game)
        if there and (there.revision < game.revision or game.stamp in (there.stamp, there.parent)):
            revision = max(there.revision, game.revision)
            return game._replace(id=there.id, revision=revision, stamp=there.stamp)
        free = max([game.id, *(id + 1 for id in self.store.latest(1))])
        return game._replace(id=free, identity=new_identity() if there else game.identity)

    def save(self, game: SavedGame, kept: int) -> None:
        """Save a game to the store and then to the copy. Both have its first `kept` entries."""
        self.store.save(game, kept)
        self._write_copy(lambda copy: copy.save(game, kept))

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
            self.store = _open(self.store.path, deadline())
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
            self.store.copy_to(self._copy_path, keep=bool(archive and archive.copy_trouble))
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
        self._copy = None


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
