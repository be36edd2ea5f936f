"""The host asks for everything in one way: he asks, waits through a silence and asks again."""

from collections.abc import Callable


class Asker:
    """Keeps the times at which a spoken request is repeated, up to a limit."""

    def __init__(self, say: Callable[[], int], silence: int, times: int = 3) -> None:
        """Prepare a request that is made at most `times` times, with `silence` nanoseconds between.

        `say` makes the request, and returns the time at which the silence after it begins.
        """
        self._say, self._silence, self._times = say, silence, times
        self.start(0)

    def start(self, at: int) -> None:
        """Forget how often the request has been made, and have it fall due at this time."""
        self.times_asked = 0
        self.asked_at = self.said_at = self.silence_ends = at

    def ask(self, at: int) -> None:
        """Make the request at this time, and work out when the silence after it ends."""
        self.times_asked += 1
        self.asked_at, self.said_at = at, self._say()
        self.silence_ends = self.said_at + self._silence

    @property
    def due(self) -> int | None:
        """The time of the next request, or None once it has been made often enough."""
        return self.silence_ends if self.times_asked < self._times else None
