"""All the sources together: one order of inputs, and one sleep."""

import select
import socket
import time
from contextlib import suppress
from functools import reduce
from operator import or_

from ...referee.equipment import Equipment
from ...referee.inputs import Input
from ...units import SECOND
from .source import Source, Tap


class Controls:
    def __init__(self, *sources: Source) -> None:
        self._sources = sources
        self._inbox: list[Input | Tap] = []
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(key for source in self._sources for key in source.keys)

    @property
    def equipment(self) -> Equipment:
        return reduce(or_, (source.equipment for source in self._sources))

    @property
    def finished(self) -> bool:
        return any(source.finished for source in self._sources)

    def now(self) -> int:
        return time.monotonic_ns()

    def drain(self) -> tuple[int, list[Input | Tap]]:
        """A time, and every input up to it in order.

        The clock is read first and later inputs are held back. Otherwise a stall between two
        buttons would let one seat's new edges overtake another's older ones.
        """
        now = self.now()
        self._collect(now)
        self._inbox.sort(key=lambda heard: heard.at)
        ready = [heard for heard in self._inbox if heard.at <= now]
        del self._inbox[: len(ready)]
        return now, ready

    def wait(self, until: int) -> None:
        """Sleep until an input, a call of `wake` or that time."""
        wanted = (time for source in self._sources for time in source.wake_times())
        until = min([until, *wanted, *(heard.at for heard in self._inbox)])
        self._sleep(max(until - self.now(), 0))

    def wake(self) -> None:
        """End a wait. Safe from another thread or a signal handler."""
        with suppress(OSError):
            self._ringer.send(b"!")

    def close(self) -> None:
        self._bell.close()
        self._ringer.close()

    def _collect(self, now: int) -> None:
        for source in self._sources:
            self._inbox += source.collect(now)

    def _sleep(self, length: int) -> None:
        files = [file for source in self._sources for file in source.files()]
        if self._bell in select.select([self._bell, *files], [], [], length / SECOND)[0]:
            self._bell.recv(4096)
