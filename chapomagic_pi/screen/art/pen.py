"""Draws in a square of 100 units, oversized, so that scaling it down smooths the edges."""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

Ink = tuple[int, ...]
Point = tuple[float, float]
Area = tuple[int, int, int, int]
Painter = Callable[..., None]  # takes a pen, and then arguments of its own
CLEAR = (0, 0, 0, 0)


class Art(NamedTuple):
    painter: Painter
    arguments: tuple[Hashable, ...]


def picture(painter: Painter, *arguments: Hashable) -> Art:
    return Art(painter, arguments)


class Paper(Protocol):
    def ellipse(self, ink: Ink, area: Area) -> None: ...

    def rectangle(self, ink: Ink, area: Area, corner: int) -> None: ...

    def polygon(self, ink: Ink, points: Sequence[Point]) -> None: ...


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


class Pen:
    def __init__(self, paper: Paper, unit: float, origin: Point = (0, 0)) -> None:
        self._paper, self._unit, self._origin = paper, unit, origin

    def within(self, x: float, y: float, size: float) -> "Pen":
        """A pen for a smaller square, centred here."""
        return Pen(self._paper, self._unit * size / 100, self._at(x - size / 2, y - size / 2))

    def _at(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self._unit, self._origin[1] + y * self._unit

    def _rect(self, x: float, y: float, width: float, height: float) -> Area:
        left, top = self._at(x - width / 2, y - height / 2)
        return round(left), round(top), round(width * self._unit), round(height * self._unit)

    def disc(self, ink: Ink, x: float, y: float, radius: float) -> None:
        self.oval(ink, x, y, 2 * radius, 2 * radius)

    def oval(self, ink: Ink, x: float, y: float, width: float, height: float) -> None:
        self._paper.ellipse(ink, self._rect(x, y, width, height))

    def slab(
        self, ink: Ink, x: float, y: float, width: float, height: float, corner: float
    ) -> None:
        self._paper.rectangle(ink, self._rect(x, y, width, height), round(corner * self._unit))

    def shape(self, ink: Ink, points: Sequence[Point], rounded: float = 0) -> None:
        self._paper.polygon(ink, [self._at(*point) for point in points])
        if rounded:
            self.stroke(ink, 2 * rounded, *points, points[0])

    def stroke(self, ink: Ink, width: float, *points: Point) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            length = math.hypot(x1 - x0, y1 - y0) or 1
            dx, dy = (y1 - y0) / length * width / 2, (x0 - x1) / length * width / 2
            corners = [
                (x0 + dx, y0 + dy),
                (x1 + dx, y1 + dy),
                (x1 - dx, y1 - dy),
                (x0 - dx, y0 - dy),
            ]
            self.shape(ink, corners)
        for x, y in points:
            self.disc(ink, x, y, width / 2)

    def arc(
        self, ink: Ink, width: float, centre: Point, radius: float, start: int, end: int
    ) -> None:
        angles = [start + (end - start) * step / 32 for step in range(33)]
        self.stroke(ink, width, *(polar(*centre, radius, angle) for angle in angles))

    def head(self, ink: Ink, x: float, y: float, size: float, degrees: float) -> None:
        """An arrow head, pointing that way."""
        self.shape(ink, [polar(x, y, size, degrees + turn) for turn in (0, 120, 240)], size / 8)
