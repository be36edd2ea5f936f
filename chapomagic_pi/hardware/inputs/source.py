"""Anything that the table hears from: GPIO, USB, a touch screen, keys or a script."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from ...referee.equipment import Equipment
from ...referee.inputs import Input


@dataclass(frozen=True)
class Tap:
    """A finger or a click, in fractions of the picture's width and height."""

    at: int
    x: float
    y: float


class File(Protocol):
    def fileno(self) -> int: ...


class Source(ABC):
    """It never blocks. Its times are nanoseconds of the monotonic clock."""

    keys: tuple[str, ...] = ()  # what to print on each seat's panel
    finished = False  # the program is to end

    @abstractmethod
    def collect(self, now: int) -> Iterable[Input | Tap]:
        """Every input up to `now` that it has not given yet. It may give later ones too."""

    @property
    def equipment(self) -> Equipment:
        return Equipment()

    def files(self) -> Iterable[File]:
        """The loop wakes when one of these can be read."""
        return ()

    def wake_times(self) -> Iterable[int]:
        """And at the first of these."""
        return ()
