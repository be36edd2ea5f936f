"""This module plays prepared button presses in real time, for the demo."""

from collections.abc import Sequence
from dataclasses import replace

from ...referee.inputs import Edge
from ...units import SECOND
from .source import Source

ENCORE = 12 * SECOND  # how long the program goes on after the last edge


class Script(Source):
    """Feeds prepared button edges to the main loop, and asks it to end a while after the last.

    Each edge's time is in nanoseconds from the first call of `collect`. There must be at least one
    edge.
    """

    def __init__(self, edges: Sequence[Edge]) -> None:
        self._edges = edges
        self._began: int | None = None

    def collect(self, now: int) -> list[Edge]:
        if self._began is None:
            self._began = now
            return [replace(edge, at=now + edge.at) for edge in self._edges]
        self.finished = now > self._began + self._edges[-1].at + ENCORE
        return []
