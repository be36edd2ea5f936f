"""All of the daemon's writing, on a thread of its own so that the disk never delays a verdict."""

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
from ..referee.cues import Amendment, Cue, Heard, Snapshot
from ..settings.options import Options
from .games.store import Store
from .traces import TraceWriter

BOOT_MARK = "boot-id"
RETRY_SECONDS = 10
QUIET_SECONDS = 5  # the first such pause is used to check all that is saved
BACKLOG = 1_000  # batches; past this the disk has stalled, and the trace is given up


class Saver:
    def __init__(self, folder: Path, stated: Collection[str] = (), boot: bytes = b"") -> None:
        """`stated` are the keys that the settings file sets, and `boot` names this switching on."""
        self._stated, self._boot, self._boot_mark = stated, boot, folder / BOOT_MARK
        self.restarted = False  # a game has been at the table since this switching on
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
        """Load what was saved. `on_change` is called, from the thread, when the store has news."""
        loaded = self.store.load(options, self._stated)
        self._on_change = on_change
        self._thread.start()
        return loaded

    @property
    def alive(self) -> bool:
        return self._thread.is_alive()

    def write(self, cues: list[Cue]) -> None:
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
        """Finish writing."""
        if self.alive:
            self._queue.put(None)
            self._thread.join()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _run(self) -> None:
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
        for cue in cues:
            self.store.note(cue)
            if isinstance(cue, GameOpened):
                self._save()  # the trace is named after the saved game
                self._trace.open(self.store.game_id, resumed=cue.resumed)
            self._trace.take(cue)
            if isinstance(cue, Snapshot):
                self._mark_boot()
        if any(isinstance(cue, Amendment | GameClosed | Choice | Afresh) for cue in cues):
            self._save()
        self._trace.flush()

    def _mark_boot(self) -> None:
        boot, self._boot = self._boot, b""
        with suppress(OSError):  # then a restart asks, as a switching on does
            if boot and not self.restarted:
                self._boot_mark.write_bytes(boot)

    def _save(self, *, audit: bool = False) -> None:
        store = self.store
        before = (store.failure is None, store.was_damaged, store.records)
        store.flush(audit=audit)
        if before != (store.failure is None, store.was_damaged, store.records):
            self._on_change()


def _lock(folder: Path) -> int | None:
    """Lock the folder itself, which works on a read-only disk too."""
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
