"""Reads all that the store and its second copy hold between them, even when they are damaged."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...settings.choices import Choices
from ..traces import TraceWriter
from .database import DamagedGame, Database, deadline
from .errors import DamagedStore, Diverged, NewerStore, StoreError, explained
from .files import COPY_NAME, FILE_NAME, check_folder, mended_in
from .totals import read_choice, starts_later
from .versions import SavedGame, Version, can_drop, copy_is_later, store_has_all

# Where damage stops a scan, up to this many game numbers after a known game are tried one by one.
WIDEST_GAP = 200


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
        self.losses: list[str] = []
        self._moves: list[str] = []
        self._folder, self._path = folder, folder / FILE_NAME
        self._store: Database | None = None
        self._copy: Database | None = None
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
        """A message that says which games are lost, renumbered or found in two versions."""
        return "; ".join([*(self.losses or ["no game is lost"]), *self._moves])

    def close(self) -> None:
        for file in self._files:
            file.close()

    def games(self) -> Iterator[SavedGame]:
        """Yield the later version of every game in either file, in order of number.

        A game keeps the number that it has in the store. One that only the copy has keeps its own,
        unless the store has given that to another game. It then comes last, under a new number.
        Only the last game is resumed, so an unfinished game that was played last is moved there.
        """
        twins, displaced, in_hand = self._match()
        put_off = None
        for id in sorted(twins):
            game = self._best(id, twins[id])
            if game and id == in_hand and not game.closed and (displaced or id < max(twins)):
                put_off = game
            elif game:
                yield game
        # A trace is named after its game, so no trace's number is given to another.
        numbers = count(max([*twins, TraceWriter(self._folder / "traces").last_id()]) + 1)
        for id in displaced:
            if game := self._counted(id, self._read(self._copy, id)):
                yield self._moved(game._replace(closed=True), next(numbers), "the second copy's")
        if put_off:
            yield self._moved(put_off, next(numbers), "the unfinished")

    def latest(self, count: int) -> list[SavedGame]:
        """Return up to `count` of the newest games, beginning with the game that was played last.

        Unlike `games`, this gives no game a new number.
        """
        twins, _, in_hand = self._match()
        newest_first = sorted(twins, key=lambda id: (id == in_hand, id), reverse=True)
        games = (self._best(id, twins[id]) for id in newest_first[:count])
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
                    if name not in choices or starts_later({name: choice}, choices):
                        choices[name] = choice
        return choices

    def _match(self) -> tuple[dict[int, int | None], list[int], int]:
        """Check both files, and match their games by identity. Return three things.

        The first maps each number to that game's number in the copy, or to None if the copy lacks
        the game. The second lists the copy's games whose numbers belong to other games in the
        store. The third is the number of the game that was played last.
        """
        stored, copied = self._audit(self._store), self._audit(self._copy)
        if self._copy and stored and stored == copied:  # the copy has nothing to add
            self._copy.close()
            self._copy = None
        twins: dict[int, int | None] = dict.fromkeys(self._ids_in(self._store, sound=bool(stored)))
        latest_stored, displaced = max(twins, default=0), []
        readable = (self._read(self._store, id).game for id in twins if self._copy)
        numbers = {game.identity: game.id for game in readable if game}
        taken = set(numbers.values())
        for id in sorted(self._ids_in(self._copy, sound=bool(copied))):
            game = self._read(self._copy, id).game
            if game and game.identity in numbers:
                twins[numbers[game.identity]] = id
            elif id not in taken:
                twins[id] = id
            elif game:
                displaced.append(id)
                self.trouble = self.trouble or Diverged(self._path)
        # The store is written first, so if the copy lacks its latest game, that one came last.
        only_stored = latest_stored in twins and twins[latest_stored] is None
        latest_copied = max(twins, key=lambda id: twins[id] or 0, default=0)
        return twins, displaced, latest_stored if only_stored else latest_copied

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

    def _best(self, id: int, id_in_copy: int | None) -> SavedGame | None:
        """Return the later version of game `id`, or None if neither can be read.

        If the store lacks anything that the copy has of the game, note that it needs mending.
        """
        copied = self._read(self._copy, id_in_copy) if id_in_copy else Version()
        stored = self._read(self._store, id)
        if not store_has_all(stored, copied):
            self.trouble = self.trouble or Diverged(self._path)
        winner, loser = (copied, stored) if copy_is_later(stored, copied) else (stored, copied)
        if winner.game and loser.game and not can_drop(loser.game, winner.game):
            self._moves.append(f"another version of game {id} is set aside")
        game = self._counted(id, winner)
        return game._replace(id=id) if game else None

    def _audit(self, file: Database | None) -> list[int] | None:
        """Return a file's fingerprint, or None if it is absent or damaged. Note any damage."""
        try:
            return file.audit() if file else None
        except DamagedStore as error:
            self._blame(file, error)
            return None

    def _read(self, file: Database | None, id: int) -> Version:
        """Return as much of game `id` as this file holds, and note any damage.

        A `file` of None stands for one that is not open, and holds nothing.
        """
        try:
            game = file.find(id) if file else None
        except DamagedGame as error:
            self._blame(file, error)
            return Version(error.beginning)
        return Version(game, whole=game is not None)

    def _blame(self, file: Database | None, error: StoreError) -> None:
        """Note an error against the store or the copy, unless that file has one already."""
        if file is self._store:
            self.trouble = self.trouble or error
        else:
            self.copy_trouble = self.copy_trouble or error

    def _counted(self, id: int, found: Version) -> SavedGame | None:
        """Return the game that was found or else None, and add to `losses` if it is not whole."""
        if found.whole:
            return found.game
        kept = f" after its first {found.game.length} entries" if found.game else ""
        self.losses.append(f"game {id} is lost{kept}")
        return found.game.salvaged() if found.game else None

    def _moved(self, game: SavedGame, id: int, which: str) -> SavedGame:
        """Return the game under the new number `id`, and note the move for `outcome`."""
        self._moves.append(f"{which} game {game.id} is now game {id}")
        return game._replace(id=id)
