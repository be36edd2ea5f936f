"""Prepared edges, played in real time."""

from collections.abc import Sequence
from dataclasses import replace

from ...referee.inputs import Edge
from ...units import SECOND
from .source import Source

ENCORE = 12 * SECOND


class Script(Source):
    """Its time begins when it is first asked."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self._edges = edges
        self._began: int | None = None

    def collect(self, now: int) -> list[Edge]:
        if self._began is None:
            self._began = now
            return [replace(edge, at=now + edge.at) for edge in self._edges]
        self.finished = now > self._began + self._edges[-1].at + ENCORE
        return []
