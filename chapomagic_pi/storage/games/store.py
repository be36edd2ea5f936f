"""Keeps the saved games up to date, whatever the disk does.

What cannot be written stays in memory and is tried again, and a damaged file is mended.
"""

import logging
from collections import deque
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from ...game.entries import Character
from ...game.ledger import Ledger
from ...game.past import Past
from ...game.records import Records
from ...host.cues import Afresh, Choice, GameClosed, GameOpened
from ...referee.cues import Amendment, Cue
from ...settings.choices import THE_DIAL, Choices, FileSays, SavedChoice
from ...settings.memory import Memory
from ...settings.options import SCORING, Options
from .archive import Archive
from .database import deadline
from .errors import DamagedStore, StoreError
from .mending import mend
from .totals import AFRESH, ALL, Totals, fresh_starts
from .twins import Twins
from .versions import SavedGame, new_identity

log = logging.getLogger(__name__)
UNSAVED_GAMES = 100  # how many games can wait in memory while the disk cannot be written
# Head starts and magic cards rest on this many games, as other players' games may come between.
GAMES_REMEMBERED = 16
WARNING_MARK = "damage-warning"  # the screen warns for as long as this file is there


@dataclass
class _Game:
    """A game that is being played or waits to be written, and how much of it is on the disk."""

    version: SavedGame  # it has the stamps of the latest save, but the entries as they are now
    kept: int = 0  # how many of its entries are on the disk as they stand
    saved: bool = False
    afresh: set[Character] = field(default_factory=set)  # characters whose records restart here


class Store:
    """The saved games and choices, as the running box uses them.

    Call `load` once, `note` for each cue, and `flush` to write what was noted. Trouble with the
    disk is never raised: `failure` says why saving does not work, and `was_damaged` says that the
    screen should warn of a mending. New games are numbered above `last_id`, and above every saved
    game.
    """

    def __init__(self, folder: Path, last_id: int = 0) -> None:
        self._folder, self._last_id = folder, last_id
        self._twins: Twins | None = None
        self._games: deque[_Game] = deque(maxlen=UNSAVED_GAMES)
        self._choices: dict[str, SavedChoice | None] = {}
        self._afresh: set[Character] = set()  # characters started afresh while no game was open
        self._file_says = FileSays(Options())
        self._records_stale = True
        self._damage: DamagedStore | None = None  # damage that has been found, but not yet mended
        self.records, self.past, self.memory = Records(), Past(), Memory()
        self.decided: set[str] = set()  # the settings that the file or the menu had set, at loading
        self.failure: StoreError | None = None
        self.was_damaged = self.was_empty = False
        self.chose_the_dial = False  # in an earlier release, and no other scoring since

    @property
    def game_id(self) -> int:
        """The number of the game that was opened or resumed last.

        Reading this before any game has been opened or resumed raises IndexError.
        """
        return self._games[-1].version.id

    @property
    def games_begun(self) -> int:
        """The highest number given to a game so far, which is about how many have been begun."""
        return self._last_id

    @property
    def lacks_copy(self) -> bool:
        """Whether the last try to make the second copy failed. The next audit tries again."""
        return self._twins is not None and self._twins.copy_failed

    def load(self, options: Options, stated: Collection[str] = ()) -> tuple[Options, Ledger | None]:
        """Read what was saved, and return the options in force and any game to carry on with.

        The menu's saved choices are laid over `options`, which come from the settings file.
        `stated` are the keys that the file sets. This also fills in `past`, `memory` and `decided`.
        The game is None if no game is saved, or if the players have left the last one.
        """
        self._file_says = FileSays(options, stated)
        with suppress(OSError):
            self.was_damaged = (self._folder / WARNING_MARK).exists()
        choices, latest, totals = self._read()
        self.was_empty, starts = not latest, fresh_starts(choices)
        self._last_id = max([self._last_id, *starts.values(), *(game.id for game in latest)])
        choices = {name: each for name, each in choices.items() if not name.startswith(AFRESH)}
        options, self.memory, self._choices = self._file_says.with_choices(choices)
        kept = [(name, each[0]) for name, each in choices.items() if self._choices.get(name, True)]
        self.decided = {*stated, *(each[0] for each in kept if each != THE_DIAL)}
        self.chose_the_dial = THE_DIAL in kept
        running = bool(latest) and not latest[0].closed
        for saved in reversed(latest[1:] if running else latest):
            self.past = self.past.after(saved.ledger)
            for character, last in starts.items():
                if saved.id <= last:
                    self.past = self.past.afresh(character)
        if totals:
            self.past = replace(self.past, records=totals.records, seated=totals.seated)
        if not running:
            return options, None
        ledger = latest[0].ledger
        own = latest[0]._replace(ledger=Ledger(ledger.setup, ledger.entries))
        sound = not (self._damage or self.failure)
        self._games.append(_Game(own, kept=own.length if sound else 0, saved=sound))
        return options, ledger

    def _read(self) -> tuple[Choices, list[SavedGame], Totals | None]:
        """Return the saved choices, the latest few games with the newest first, and the totals.

        The totals leave out a game that is still open. If the store cannot be used, return what can
        be salvaged from both files, with None for the totals.
        """
        until = deadline()
        try:
            store = self._open(until).store
            choices = store.choices()
            games = [store.game(id) for id in store.latest(GAMES_REMEMBERED)]
            running = games and not games[0].closed
            return choices, games, store.totals(before=games[0].id if running else ALL)
        except StoreError as error:
            self._failed(error)
            try:
                with closing(Archive(self._folder, until)) as archive:
                    return archive.choices(), archive.latest(GAMES_REMEMBERED), None
            except StoreError:
                return {}, [], None

    def note(self, cue: Cue) -> None:
        """Apply a cue to the games and choices in memory. The next `flush` writes the change.

        At most `UNSAVED_GAMES` games wait in memory. Beyond that, the oldest is lost.
        """
        match cue:
            case GameOpened(setup, resumed=False):
                started = datetime.now().astimezone().isoformat(timespec="seconds")
                self._last_id += 1
                new = SavedGame(self._last_id, started, Ledger(setup), False, new_identity())
                self._games.append(_Game(new, afresh=self._afresh))
                self._afresh = set()
            case Amendment(kept, added):
                game = self._games[-1]
                ledger = game.version.ledger
                ledger.follow_todays_rules()
                ledger.keep(kept)
                for entry in added:
                    ledger.add(entry)
                game.kept, game.saved = min(game.kept, kept), False
                if self.was_damaged and not ledger.running:  # the warning has been seen by now
                    self._warn(False)
            case GameClosed():
                game = self._games[-1]
                game.version, game.saved = game.version._replace(closed=True), False
            case Choice(name, value):
                self._choices[name] = self._file_says.overruled(name, value)
                self.chose_the_dial &= name != SCORING.key
            case Afresh(character):
                running = self._games and not self._games[-1].version.closed
                (self._games[-1].afresh if running else self._afresh).add(character)

    def flush(self, *, audit: bool = False) -> None:
        """Write every unsaved change, mending the store if it is damaged, or else set `failure`.

        With `audit`, both files are checked in full. That is slow, so it is for a quiet moment.
        """
        for _ in range(2):  # if the first try finds damage, the second mends it
            try:
                if self._damage:
                    self._mend(self._damage)
                twins = self._open(deadline())
                twins.prepare()
                if audit:
                    twins.audit()
                self._write(twins)
            except StoreError as error:
                self._failed(error)
                if isinstance(error, DamagedStore):
                    continue
            else:
                if self.failure:
                    log.info("saving works again")
                self.failure = None
            return
        self.failure = self._damage

    def close(self) -> None:
        if self._twins:
            self._twins.close()
        self._twins = None

    def _open(self, until: float) -> Twins:
        self._twins = self._twins or Twins(self._folder, until)
        return self._twins

    def _write(self, twins: Twins) -> None:
        """Write the unsaved games, fresh starts and choices, and bring `records` up to date."""
        for game in self._games:
            if not game.saved:
                placed = game.version if game.kept else twins.place_for(game.version)
                twins.save(version := placed.next_version(), game.kept)
                game.version, game.kept, game.saved = version, version.length, True
                self._last_id = max(self._last_id, version.id)
                self._records_stale = True
            self._start_afresh(twins, game.afresh, game.version.id - 1)
        if self._afresh:
            self._start_afresh(twins, self._afresh, max(twins.store.latest(1), default=0))
        while len(self._games) > 1:
            self._games.popleft()
        for name in list(self._choices):
            twins.choose(name, self._choices[name])
            del self._choices[name]
        if self._records_stale:
            self.records, self._records_stale = twins.store.records(), False

    def _start_afresh(self, twins: Twins, characters: set[Character], last: int) -> None:
        """Save that no game up to number `last` counts for these characters, and empty the set.

        This waits until the games are written, because saving a game may change its number.
        """
        for character in sorted(characters):
            twins.choose(AFRESH + character, (last, None))
            self._records_stale = True
        characters.clear()

    def _failed(self, error: StoreError) -> None:
        """Close the files, and keep the error as damage to mend or as the reason for not saving."""
        self.close()
        if isinstance(error, DamagedStore):
            self._damage = error
            return
        if str(error) != str(self.failure):
            log.error("games are not being saved: %s", error)
        self.failure = error

    def _mend(self, damage: DamagedStore) -> None:
        """Rebuild the store, and mark the games in memory to be written again in full."""
        if mend(self._folder, damage):
            self._warn(True)
        self._damage, self._records_stale = None, True
        for game in self._games:
            game.kept, game.saved = 0, False

    def _warn(self, warning: bool) -> None:
        """Turn the screen's warning of damage on or off, in a way that lasts through a restart."""
        self.was_damaged, mark = warning, self._folder / WARNING_MARK
        with suppress(OSError):
            if warning:
                mark.touch()
            else:
                mark.unlink()
