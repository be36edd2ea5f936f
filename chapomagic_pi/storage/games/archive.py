"""Reads all that the store and its second copy hold between them, even when they are damaged."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...settings.choices import Choices
from ..traces import TraceWriter
from .database import DamagedGame, Database, deadline
from .errors import DamagedStore, Diverged, NewerStore, StoreError, explained
from .files import COPY_NAME, FILE_NAME, check_folder, mended_in
from .totals import fresh_starts, read_choice
from .versions import Relation, SavedGame, relation

# Where damage stops a scan, up to this many game numbers after a known game are tried one by one.
WIDEST_GAP = 200


class _Found(NamedTuple):
    """What one file holds of a game. The game is not `whole` if it is missing or cut short."""

    game: SavedGame | None = None
    whole: bool = False


class Archive:
    """A reader of the store and its copy together, which gives the best version of each game.

    It changes no file, and holds only one game at a time. `trouble`, `losses` and `outcome` are
    complete only once `games` has been read to its end.

    Opening raises NewerStore if a newer release saved the store, and StoreError if `folder` is a
    file or cannot be entered. It waits for a lock until `until`, in seconds of `time.monotonic`, or
    for `PATIENCE_SECONDS` if that is None.
    """

    def __init__(self, folder: Path, until: float | None = None) -> None:
        check_folder(folder)
        self.trouble: StoreError | None = None  # the first thing found wrong with the store
        self.copy_trouble: StoreError | None = None
        self.copy_overruled = False  # the copy has entries that the store took back
        self.losses: list[str] = []
        self._moves: list[str] = []
        self._folder, self._path = folder, folder / FILE_NAME
        self._store: Database | None = None
        self._copy: Database | None = None
        self._latest_stored = self._latest_copied = 0
        self._open(deadline() if until is None else until)
        if self.trouble and not self._files:
            self.losses.append("no game can be read")

    def _open(self, until: float) -> None:
        mended, copy = mended_in(self._folder), self._folder / COPY_NAME
        try:
            if mended or self._path.exists():
                self._store = Database(mended or self._path, until=until)
            elif copy.exists():
                raise DamagedStore(f"{self._path}: is missing")
        except NewerStore:
            raise
        except StoreError as error:
            self.trouble = error
        try:
            if copy.exists() and not mended:
                self._copy = Database(copy, until=until)
        except StoreError as error:
            self.copy_trouble = error

    @property
    def _files(self) -> list[Database]:
        return [file for file in (self._store, self._copy) if file]

    @property
    def outcome(self) -> str:
        """A message that says which games are lost, and which have been given new numbers."""
        return "; ".join([*(self.losses or ["no game is lost"]), *self._moves])

    def close(self) -> None:
        for file in self._files:
            file.close()

    def games(self) -> Iterator[SavedGame]:
        """Yield the best version of every game in either file, in order of number.

        Where the files have different games under one number, the store's game keeps the number,
        and the copy's game comes later under a new one. An unfinished game is then moved to the
        end. A damaged game is cut short, or left out if none of it can be read.
        """
        ids, displaced = self._ids(), []
        in_hand, put_off = self._in_hand(ids), None
        for id in ids:
            game, clash = self._best(id)
            if clash:
                displaced.append(id)
            if game and id == in_hand and displaced and not game.closed:
                put_off = game  # only the last game is resumed
            elif game:
                yield game
        # A trace is named after its game, so no trace's number is given to another.
        numbers = count(max([*ids[-1:], TraceWriter(self._folder / "traces").last_id()]) + 1)
        for id in displaced:
            if game := self._counted(id, self._read(self._copy, id)):
                yield self._moved(game._replace(closed=True), next(numbers), "the second copy's")
        if put_off:
            yield self._moved(put_off, next(numbers), "the unfinished")

    def latest(self, count: int) -> list[SavedGame]:
        """Return up to `count` of the newest games, beginning with the game that was played last.

        Unlike `games`, this gives no game a new number.
        """
        ids = self._ids()
        in_hand = self._in_hand(ids)
        newest_first = sorted(ids, key=lambda id: (id == in_hand, id), reverse=True)
        games = (self._best(id)[0] for id in newest_first[:count])
        return [game for game in games if game]

    def choices(self) -> Choices:
        """Return the menu's choices from the store and its copy. Where they differ, the store wins.

        The exception is a choice to start a character's records afresh, of which the later wins.
        """
        choices: Choices = {}
        for file in self._files:
            for row in file.sound_rows("choices"):
                with suppress(DamagedStore), explained(file.path):
                    name, choice = read_choice(row)
                    known = fresh_starts(choices)
                    starts = fresh_starts({name: choice}).items()
                    if name not in choices or any(n > known.get(who, 0) for who, n in starts):
                        choices[name] = choice
        return choices

    def _ids(self) -> list[int]:
        """Check both files, and return the numbers of all their games in rising order.

        A game of which damage has left only a single row is included.
        """
        stored, copied = self._audit(self._store), self._audit(self._copy)
        if self._copy and stored and stored == copied:  # the copy has nothing to add
            self._copy.close()
            self._copy = None
        ids = self._ids_in(self._store, sound=bool(stored))
        copied_ids = self._ids_in(self._copy, sound=bool(copied))
        self._latest_stored, self._latest_copied = max(ids, default=0), max(copied_ids, default=0)
        return sorted(ids | copied_ids)

    def _ids_in(self, file: Database | None, *, sound: bool) -> set[int]:
        """Return the numbers of one file's games, searching harder if the file is not `sound`.

        A `file` of None stands for one that is not open, and has no games.
        """
        if file is None:
            return set()
        ids = {row[0] for row in file.sound_rows("games")}
        if not sound:
            ids |= {row[0] for row in file.sound_rows("entries")}
            for id in sorted(ids):
                for guess in range(id + 1, id + WIDEST_GAP):
                    if guess in ids:
                        break
                    if self._read(file, guess).game:
                        ids.add(guess)
        return ids

    def _in_hand(self, ids: list[int]) -> int:
        """Return the number of the game that was played last.

        That is the highest of `ids`, unless the store's latest game differs from the copy's game of
        that number. Then the store went its own way, and its latest game was played last. If there
        are no games, the result is 0.
        """
        id = self._latest_stored
        related = self._relation(self._read(self._store, id), self._read(self._copy, id))
        return id if related is Relation.TWO_GAMES else max(ids, default=0)

    def _best(self, id: int) -> tuple[SavedGame | None, bool]:
        """Return the best version of game `id`, and whether the copy's is a different game.

        The version is None if neither file has anything of the game that can be read.
        """
        stored, copied = self._read(self._store, id), self._read(self._copy, id)
        related = self._relation(stored, copied)
        if not stored.game or related in (Relation.COPY_IS_AHEAD, Relation.TWO_GAMES):
            self.trouble = self.trouble or Diverged(self._path)
        self.copy_overruled |= related is Relation.STORE_TOOK_BACK
        best = copied if related is Relation.COPY_IS_AHEAD else stored
        return self._counted(id, best), related is Relation.TWO_GAMES

    def _relation(self, stored: _Found, copied: _Found) -> Relation:
        if not stored.game or not copied.game:
            return Relation.COPY_IS_AHEAD if copied.game else Relation.STORE_HAS_ALL
        latest = stored.game.id == self._latest_stored == self._latest_copied
        return relation(
            stored.game, copied.game, latest_of_both=latest, stored_is_whole=stored.whole
        )

    def _audit(self, file: Database | None) -> list[int] | None:
        """Return a file's fingerprint, or None if it is absent or damaged. Note any damage."""
        try:
            return file.audit() if file else None
        except DamagedStore as error:
            self._blame(file, error)
            return None

    def _read(self, file: Database | None, id: int) -> _Found:
        """Return as much of game `id` as this file holds, and note any damage.

        A `file` of None stands for one that is not open, and holds nothing.
        """
        try:
            game = file.find(id) if file else None
        except DamagedGame as error:
            self._blame(file, error)
            return _Found(error.beginning)
        return _Found(game, whole=game is not None)

    def _blame(self, file: Database | None, error: StoreError) -> None:
        """Note an error against the store or the copy, unless that file has one already."""
        if file is self._store:
            self.trouble = self.trouble or error
        else:
            self.copy_trouble = self.copy_trouble or error

    def _counted(self, id: int, found: _Found) -> SavedGame | None:
        """Return the game that was found or else None, and add to `losses` if it is not whole."""
        if not found.whole:
            kept = f" after its first {found.game.length} entries" if found.game else ""
            self.losses.append(f"game {id} is lost{kept}")
        return found.game

    def _moved(self, game: SavedGame, id: int, which: str) -> SavedGame:
        """Return the game under the new number `id`, and note the move for `outcome`."""
        self._moves.append(f"{which} game {game.id} is now game {id}")
        return game._replace(id=id)
