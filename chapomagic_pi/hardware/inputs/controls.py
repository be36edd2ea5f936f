"""This module joins all the sources of input, so that the main loop can treat them as one."""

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
    """Merges the inputs of several sources in order of time, and sleeps until any has news.

    All times are nanoseconds of the clock that `now` reads.
    """

    def __init__(self, *sources: Source) -> None:
        self._sources = sources
        self._inbox: list[Input | Tap] = []
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)

    @property
    def keys(self) -> tuple[str, ...]:
        """Return the labels of the keyboard keys that stand in for buttons, if there are any."""
        return tuple(key for source in self._sources for key in source.keys)

    @property
    def equipment(self) -> Equipment:
        """Return the buttons and touch screens that all the sources have between them."""
        return reduce(or_, (source.equipment for source in self._sources))

    @property
    def finished(self) -> bool:
        """Tell whether any source has asked for the program to end."""
        return any(source.finished for source in self._sources)

    def now(self) -> int:
        return time.monotonic_ns()

    def drain(self) -> tuple[int, list[Input | Tap]]:
        """Return the present time, and every new input up to that time, with the oldest first.

        The clock is read first, and later inputs are held back for the next call. Otherwise a stall
        between reading two buttons would let one seat's new edges overtake another seat's older
        edges.
        """
        now = self.now()
        self._collect(now)
        self._inbox.sort(key=lambda heard: heard.at)
        ready = [heard for heard in self._inbox if heard.at <= now]
        del self._inbox[: len(ready)]
        return now, ready

    def wait(self, until: int) -> None:
        """Sleep until the time `until`, or until a source needs attention or `wake` is called."""
        wanted = (time for source in self._sources for time in source.wake_times())
        until = min([until, *wanted, *(heard.at for heard in self._inbox)])
        self._sleep(max(until - self.now(), 0))

    def wake(self) -> None:
        """Make `wait` return early. Another thread or a signal handler may safely call this."""
        with suppress(OSError):
            self._ringer.send(b"!")

    def close(self) -> None:
        self._bell.close()
        self._ringer.close()

    def _collect(self, now: int) -> None:
        for source in self._sources:
            self._inbox += source.collect(now)

    def _sleep(self, length: int) -> None:
        """Sleep for at most `length` nanoseconds, until a source has news or `wake` is called."""
        files = [file for source in self._sources for file in source.files()]
        if self._bell in select.select([self._bell, *files], [], [], length / SECOND)[0]:
            self._bell.recv(4096)
