"""This module defines a source of inputs, such as GPIO, USB, a touch screen, keys or a script."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from ...referee.equipment import Equipment
from ...referee.inputs import Input


@dataclass(frozen=True)
class Tap:
    """Records a finger's tap or a mouse click, in fractions of the picture's width and height."""

    at: int
    x: float
    y: float


class File(Protocol):
    """Anything that `select` can wait on follows this protocol."""

    def fileno(self) -> int: ...


class Source(ABC):
    """Every kind of input device that the main loop reads is a subclass of this class.

    No method may block. All times are nanoseconds of the monotonic clock.
    """

    keys: tuple[str, ...] = ()  # the labels of any keyboard keys, to print on the seats' panels
    finished = False  # a source sets this to ask for the program to end

    @abstractmethod
    def collect(self, now: int) -> Iterable[Input | Tap]:
        """Return every input up to `now` not yet returned. Later inputs may be included too."""

    @property
    def equipment(self) -> Equipment:
        """Return what this source adds to the box at present, such as card buttons or touch."""
        return Equipment()

    def files(self) -> Iterable[File]:
        """Return the files that should wake the main loop when they have something to read."""
        return ()

    def wake_times(self) -> Iterable[int]:
        """Return the times at which the main loop should wake to call `collect`, even if idle."""
        return ()
