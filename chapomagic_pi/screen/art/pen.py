"""Every picture is drawn with a pen, in a square of 100 by 100 units.

The engine gives the pen oversized paper, and then scales the result down to smooth its edges.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

Ink = tuple[int, ...]
Point = tuple[float, float]
Area = tuple[int, int, int, int]
Painter = Callable[..., None]  # A painter takes a pen, and then any arguments of its own.
CLEAR = (0, 0, 0, 0)  # Drawing in this ink erases what is beneath.


class Art(NamedTuple):
    """A picture that has not been drawn yet: a painter function and the arguments to call it with.

    Equal pictures compare equal, so an `Art` can be the key of a cached sprite.
    """

    painter: Painter
    arguments: tuple[Hashable, ...]


def picture(painter: Painter, *arguments: Hashable) -> Art:
    """Bundle a painter function with its arguments, as a picture that can be drawn later."""
    return Art(painter, arguments)


class Paper(Protocol):
    """What a pen draws on. It takes filled shapes, with their places and sizes in pixels."""

    def ellipse(self, ink: Ink, area: Area) -> None: ...

    def rectangle(self, ink: Ink, area: Area, corner: int) -> None: ...

    def polygon(self, ink: Ink, points: Sequence[Point]) -> None: ...


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point that is `radius` away from `x`, `y`, at an angle clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


class Pen:
    """A tool that draws filled shapes in a square of 100 by 100 units, with 0, 0 at the top left.

    Shapes are placed by their centres. `unit` is the number of the paper's pixels in one unit, and
    `origin` is the pixel at the square's top left corner.
    """

    def __init__(self, paper: Paper, unit: float, origin: Point = (0, 0)) -> None:
        self._paper, self._unit, self._origin = paper, unit, origin

    def within(self, x: float, y: float, size: float) -> "Pen":
        """Return a pen whose whole square is the square of side `size` centred at `x`, `y`."""
        return Pen(self._paper, self._unit * size / 100, self._at(x - size / 2, y - size / 2))

    def _at(self, x: float, y: float) -> Point:
        """Convert a point from the pen's units to the paper's pixels."""
        return self._origin[0] + x * self._unit, self._origin[1] + y * self._unit

    def _rect(self, x: float, y: float, width: float, height: float) -> Area:
        """Convert a centre and a size in pen units to a left, top, width and height in pixels."""
        left, top = self._at(x - width / 2, y - height / 2)
        return round(left), round(top), round(width * self._unit), round(height * self._unit)

    def disc(self, ink: Ink, x: float, y: float, radius: float) -> None:
        """Draw a filled circle that is centred at `x`, `y`."""
        self.oval(ink, x, y, 2 * radius, 2 * radius)

    def oval(self, ink: Ink, x: float, y: float, width: float, height: float) -> None:
        """Draw a filled ellipse that is centred at `x`, `y`."""
        self._paper.ellipse(ink, self._rect(x, y, width, height))

    def slab(
        self, ink: Ink, x: float, y: float, width: float, height: float, corner: float
    ) -> None:
        """Draw a filled rectangle centred at `x`, `y`, with round corners of radius `corner`."""
        self._paper.rectangle(ink, self._rect(x, y, width, height), round(corner * self._unit))

    def shape(self, ink: Ink, points: Sequence[Point], rounded: float = 0) -> None:
        """Draw a filled polygon. `rounded` enlarges it by so many units and rounds its corners."""
        self._paper.polygon(ink, [self._at(*point) for point in points])
        if rounded:
            self.stroke(ink, 2 * rounded, *points, points[0])

    def stroke(self, ink: Ink, width: float, *points: Point) -> None:
        """Draw straight lines from each point to the next, with round ends and joints."""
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
        """Draw an arc of a circle from `start` to `end`, in degrees clockwise from the top."""
        angles = [start + (end - start) * step / 32 for step in range(33)]
        self.stroke(ink, width, *(polar(*centre, radius, angle) for angle in angles))

    def head(self, ink: Ink, x: float, y: float, size: float, degrees: float) -> None:
        """Draw an arrowhead centred at `x`, `y`, which points `degrees` clockwise from the top.

        `size` is the distance from its centre to its tip.
        """
        self.shape(ink, [polar(x, y, size, degrees + turn) for turn in (0, 120, 240)], size / 8)
