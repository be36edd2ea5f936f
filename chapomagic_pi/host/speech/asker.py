"""The one way to ask for something: ask, wait through a silence, and ask again."""

from collections.abc import Callable


class Asker:
    """Keeps the times of a request that is made a few times at most, until somebody answers."""

    def __init__(self, say: Callable[[], int], silence: int, times: int = 3) -> None:
        """`say` makes the request, and returns the time at which the silence after it begins."""
        self._say, self._silence, self._times = say, silence, times
        self.start(0)

    def start(self, at: int) -> None:
        """Forget the earlier askings, and have the first one fall due at this time."""
        self.times_asked = 0
        self.asked_at = self.said_at = self.silence_ends = at

    def ask(self, at: int) -> None:
        self.times_asked += 1
        self.asked_at, self.said_at = at, self._say()
        self.silence_ends = self.said_at + self._silence

    @property
    def due(self) -> int | None:
        """When to ask next, or None once it has been asked often enough."""
        return self.silence_ends if self.times_asked < self._times else None
