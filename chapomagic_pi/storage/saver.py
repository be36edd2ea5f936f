"""Saves games and traces on a thread of its own, so that the disk never delays a verdict."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from ..errors import UserError
from ..game.ledger import Ledger
from ..host.cues import Afresh, Choice, GameClosed, GameOpened
from ..referee.cues import Amendment, Cue, GameAccepted, Heard
from ..settings.options import Options
from .games.store import Store
from .traces import TraceWriter

BOOT_MARK = "boot-id"
RETRY_SECONDS = 10
QUIET_SECONDS = 5  # the first pause of this length is used to check all that is saved
BACKLOG = 1_000  # with more batches of cues waiting, the disk has stalled and the trace is given up


class Saver:
    """Takes cues from the daemon, and writes them to the store and the trace on its own thread.

    It locks `folder`, so that only one daemon saves there, and raises UserError if another daemon
    has the lock. `stated` are the keys that the settings file sets. `boot` identifies this boot of
    the machine, so that a restart of the program can be told from the box being switched on.
    """

    def __init__(self, folder: Path, stated: Collection[str] = (), boot: bytes = b"") -> None:
        self._stated, self._boot, self._boot_mark = stated, boot, folder / BOOT_MARK
        self.restarted = False  # an earlier run has had a game accepted since the machine booted
        with suppress(OSError):
            self.restarted = bool(boot) and self._boot_mark.read_bytes() == boot
        self._lock = _lock(folder)
        self._trace = TraceWriter(folder / "traces")
        self.store = Store(folder, self._trace.last_id())
        self._queue: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="saver", daemon=True)
        self._tracing = True
        self._on_change: Callable[[], None] = lambda: None

    def start(
        self, options: Options, on_change: Callable[[], None]
    ) -> tuple[Options, Ledger | None]:
        """Start the thread, and return the options in force and any saved game to carry on with.

        The game is None if there is none to carry on with. The thread calls `on_change` when the
        records change, when saving fails or works again, and when the warning of damage comes or
        goes.
        """
        loaded = self.store.load(options, self._stated)
        self._on_change = on_change
        self._thread.start()
        return loaded

    @property
    def alive(self) -> bool:
        return self._thread.is_alive()

    def write(self, cues: list[Cue]) -> None:
        """Queue these cues to be saved, and return at once.

        If the disk has stalled, the rest of the game's trace is dropped, but its entries are kept.
        """
        if any(isinstance(cue, GameOpened) for cue in cues):
            self._tracing = True
        elif self._tracing and self._queue.qsize() > BACKLOG:
            self._tracing = False
            self._queue.put(partial(self._trace.cut_short, "the disk stalled"))
        if not self._tracing:
            cues = [cue for cue in cues if not isinstance(cue, Heard)]
        if cues:
            self._queue.put(partial(self._take, cues))

    def stop(self) -> None:
        """Wait for the thread to write what is queued, and then unlock the folder."""
        if self.alive:
            self._queue.put(None)
            self._thread.join()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _run(self) -> None:
        """Do the queued jobs until stopped, and use pauses to retry failed saves and to audit."""
        job: Callable[[], None] | None = self._save
        audited = False
        while job:
            job()
            failing = self.store.failure is not None
            wait: float | None = None
            if failing or self.store.lacks_copy:
                wait = RETRY_SECONDS
            elif not audited:
                wait = QUIET_SECONDS
            try:
                job = self._queue.get(timeout=wait)
            except Empty:
                job, audited = partial(self._save, audit=not failing), audited or not failing
        self._save()
        self.store.close()
        self._trace.close()

    def _take(self, cues: list[Cue]) -> None:
        """Pass a batch of cues to the store and the trace, and save if a game or choice changed."""
        for cue in cues:
            self.store.note(cue)
            if isinstance(cue, GameOpened):
                self._save()  # the trace is named after the saved game
                self._trace.open(self.store.game_id, resumed=cue.resumed)
            self._trace.take(cue)
            if isinstance(cue, GameAccepted):
                self._mark_boot()
        if any(isinstance(cue, Amendment | GameClosed | Choice | Afresh) for cue in cues):
            self._save()
        self._trace.flush()

    def _mark_boot(self) -> None:
        """Note on the disk, once, that a game has been accepted during this boot of the machine."""
        boot, self._boot = self._boot, b""
        with suppress(OSError):  # without the mark, a restart asks before it carries on
            if boot and not self.restarted:
                self._boot_mark.write_bytes(boot)

    def _save(self, *, audit: bool = False) -> None:
        """Write the store's unsaved changes, and tell the daemon if there is news to show."""
        store = self.store
        before = (store.failure is None, store.was_damaged, store.records)
        store.flush(audit=audit)
        if before != (store.failure is None, store.was_damaged, store.records):
            self._on_change()


def _lock(folder: Path) -> int | None:
    """Lock the folder against a second daemon, and return the handle that holds the lock.

    The folder itself is locked, which works on a read-only disk too. Return None if it cannot be
    opened or the system has no locks, and raise UserError if another daemon holds it.
    """
    try:
        import fcntl

        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
    except (ImportError, OSError):
        return None
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(handle)
        raise UserError(f"another copy is already running, and saving in {folder}") from None
    except OSError:
        pass  # this file system has no locks
    return handle
