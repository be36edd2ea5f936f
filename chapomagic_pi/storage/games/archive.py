"""All that the store and its second copy hold between them."""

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

WIDEST_GAP = 200  # of game numbers that are tried one by one, where a scan could not get through


class _Found(NamedTuple):
    game: SavedGame | None = None
    whole: bool = False


class Archive:
    """It changes nothing, and holds one game at a time.

    What it has to tell is complete once the games have been read.
    """

    def __init__(self, folder: Path, until: float | None = None) -> None:
        check_folder(folder)
        self.trouble: StoreError | None = None  # the first thing found wrong with the store
        self.copy_trouble: StoreError | None = None
        self.copy_overruled = False  # it has entries that the store took back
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
        return "; ".join([*(self.losses or ["no game is lost"]), *self._moves])

    def close(self) -> None:
        for file in self._files:
            file.close()

    def games(self) -> Iterator[SavedGame]:
        """Where two games have one number, the store's keeps it and the copy's gets a new one."""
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
        """The game to carry on with and a few before it, under the numbers that they have now."""
        ids = self._ids()
        in_hand = self._in_hand(ids)
        newest_first = sorted(ids, key=lambda id: (id == in_hand, id), reverse=True)
        games = (self._best(id)[0] for id in newest_first[:count])
        return [game for game in games if game]

    def choices(self) -> Choices:
        """The store's, where the two differ, but of two fresh starts the later."""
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
        """The numbers of all games, also of those that damage has left only a row of."""
        stored, copied = self._audit(self._store), self._audit(self._copy)
        if self._copy and stored and stored == copied:  # it has nothing to add
            self._copy.close()
            self._copy = None
        ids = self._ids_in(self._store, sound=bool(stored))
        copied_ids = self._ids_in(self._copy, sound=bool(copied))
        self._latest_stored, self._latest_copied = max(ids, default=0), max(copied_ids, default=0)
        return sorted(ids | copied_ids)

    def _ids_in(self, file: Database | None, *, sound: bool) -> set[int]:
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
        """The last game, unless the store went its own way and so was the last to be played on."""
        id = self._latest_stored
        related = self._relation(self._read(self._store, id), self._read(self._copy, id))
        return id if related is Relation.TWO_GAMES else max(ids, default=0)

    def _best(self, id: int) -> tuple[SavedGame | None, bool]:
        """The game of this number, and whether the copy has another under it."""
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
        try:
            return file.audit() if file else None
        except DamagedStore as error:
            self._blame(file, error)
            return None

    def _read(self, file: Database | None, id: int) -> _Found:
        try:
            game = file.find(id) if file else None
        except DamagedGame as error:
            self._blame(file, error)
            return _Found(error.beginning)
        return _Found(game, whole=game is not None)

    def _blame(self, file: Database | None, error: StoreError) -> None:
        if file is self._store:
            self.trouble = self.trouble or error
        else:
            self.copy_trouble = self.copy_trouble or error

    def _counted(self, id: int, found: _Found) -> SavedGame | None:
        if not found.whole:
            kept = f" after its first {found.game.length} entries" if found.game else ""
            self.losses.append(f"game {id} is lost{kept}")
        return found.game

    def _moved(self, game: SavedGame, id: int, which: str) -> SavedGame:
        self._moves.append(f"{which} game {game.id} is now game {id}")
        return game._replace(id=id)
