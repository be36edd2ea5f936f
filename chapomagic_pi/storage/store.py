"""Keeps the saved games up to date, whatever the disk does.

What cannot be written stays in memory and is tried again; a damaged file is set aside, and the
game in hand goes into a new one.
"""

import logging
from collections import deque
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from ..game.head_starts import Past
from ..game.ledger import Ledger
from ..game.records import Records
from ..table.cues import Amendment, Choice, Closing, Cue, Opening
from ..table.options import Options
from .database import FILE_NAME, DamagedStore, Database, StoreError
from .settings import CHECKS, option_values

log = logging.getLogger(__name__)
UNSAVED_GAMES = 100
GAMES_REMEMBERED = 4  # enough to hold the hats that head starts rest on


@dataclass
class _Game:
    started: str
    ledger: Ledger
    id: int | None = None
    kept: int = 0  # how many of its entries are on the disk as they stand
    closed: bool = False
    saved: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._database: Database | None = None
        self._games: deque[_Game] = deque(maxlen=UNSAVED_GAMES)
        self._choices: dict[str, tuple[Any, Any] | None] = {}
        self._from_file: dict[str, Any] = {}
        self._records_stale = True
        self.records, self.past = Records(), Past()
        self.failure: StoreError | None = None
        self.was_damaged = False

    @property
    def game_id(self) -> int | None:
        return self._games[-1].id if self._games else None

    def load(self, options: Options) -> tuple[Options, Ledger | None]:
        """The options as the menu left them, and the game to carry on with."""
        self._from_file = option_values(options)
        try:
            database = self._open()
            choices, latest = database.choices(), database.games(latest=GAMES_REMEMBERED)
        except StoreError as error:
            self._failed(error)
            return options, None
        for name, (value, instead_of) in choices.items():
            # Whichever was changed last wins, the menu or the file.
            self._choices[name] = None
            if hasattr(options, name) and self._from_file.get(name) == instead_of:
                try:
                    options = replace(options, **{name: CHECKS[name](value)})
                    del self._choices[name]
                except (ValueError, KeyError):
                    log.warning("the saved choice of %r is not valid, and is dropped", name)
        running = bool(latest) and not latest[0].closed
        for saved in reversed(latest[running:]):
            self.past = self.past.after(saved.ledger)
        if not running:
            return options, None
        id, started, ledger, _ = latest[0]
        copy = Ledger(ledger.setup, ledger.entries)
        self._games.append(_Game(started, copy, id, len(copy.entries), saved=True))
        return options, ledger

    def note(self, cue: Cue) -> None:
        match cue:
            case Opening(setup, resumed=False):
                started = datetime.now().astimezone().isoformat(timespec="seconds")
                self._games.append(_Game(started, Ledger(setup)))
            case Amendment(kept, added):
                game = self._games[-1]
                game.ledger.keep(kept)
                for entry in added:
                    game.ledger.add(entry)
                game.kept, game.saved = min(game.kept, kept), False
            case Closing():
                self._games[-1].closed, self._games[-1].saved = True, False
            case Choice(name, value):
                self._choices[name] = (value, self._from_file[name])

    def flush(self) -> None:
        for _ in range(2):  # the second time into a new file
            try:
                self._write(self._open())
            except StoreError as error:
                if self._failed(error):
                    continue
            else:
                if self.failure:
                    log.info("saving works again")
                self.failure = None
            return

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _open(self) -> Database:
        if self._database is None:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise StoreError(f"{self._folder}: {error.strerror}") from error
            self._database = Database(self._folder, create=True)
        return self._database

    def _write(self, database: Database) -> None:
        database.upgrade()
        for game in self._games:
            if not game.saved:
                game.id = database.save(game.id, game.started, game.ledger, game.kept, game.closed)
                game.kept, game.saved = len(game.ledger.entries), True
                self._records_stale = True
        while len(self._games) > 1:
            self._games.popleft()
        for name in list(self._choices):
            database.choose(name, self._choices[name])
            del self._choices[name]
        if self._records_stale:
            self.records, self._records_stale = database.records(), False

    def _failed(self, error: StoreError) -> bool:
        """Note a failure. True if a new file can be started."""
        self.close()
        if isinstance(error, DamagedStore) and (kept_as := self._set_aside()):
            log.error("%s; it is kept as %s", error, kept_as)
            self.was_damaged = self._records_stale = True
            for game in self._games:
                game.id, game.kept, game.saved = None, 0, False
            return True
        if str(error) != str(self.failure):
            log.error("games are not being saved: %s", error)
        self.failure = error
        return False

    def _set_aside(self) -> Path | None:
        names = (self._folder / f"{FILE_NAME}.damaged-{number}" for number in count(1))
        target = next(path for path in names if not path.exists())
        try:
            for suffix in ("-journal", ""):
                if (source := self._folder / (FILE_NAME + suffix)).exists():
                    source.rename(f"{target}{suffix}")
        except OSError:
            return None
        return target
