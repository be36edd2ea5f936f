"""This module makes curved outlines, and draws figures from them that look like stickers.

All lengths are in pen units, of which a picture's square has 100 each way.
"""

import math
from itertools import pairwise
from typing import NamedTuple

from .palette import CREAM, NIGHT, Colour
from .pen import Pen, Point

# A dark line shows on a seat's colour, and the pale rim around it shows on the dark backdrop.
LINE, RIM = 2.5, 1.5
# A straight step may stray this many units from its curve. That is under half a pixel in a picture
# that is 420 pixels wide.
_ERROR = 0.1


class Oval(NamedTuple):
    """An ellipse, given by its centre and its size in pen units."""

    x: float
    y: float
    width: float
    height: float


Outline = list[Point]
Part = tuple[Colour, Outline | Oval]


def curve(path: str) -> Outline:
    """Return the points along a smooth curve that is written as "x,y x,y x,y ...".

    The curve passes through the first, third and fifth points, and so on. Each point between them
    is the control point of a quadratic Bézier curve.
    """
    given = [(float(x), float(y)) for x, y in (pair.split(",") for pair in path.split())]
    points = given[:1]
    for start in range(0, len(given) - 1, 2):
        (x0, y0), (x1, y1), (x2, y2) = given[start : start + 3]
        bend_x, bend_y = x0 - 2 * x1 + x2, y0 - 2 * y1 + y2
        steps = 1 + int(math.sqrt(math.hypot(bend_x, bend_y) / (4 * _ERROR)))
        for step in range(1, steps):
            t = step / steps
            points.append(
                (x0 + t * (2 * (x1 - x0) + t * bend_x), y0 + t * (2 * (y1 - y0) + t * bend_y))
            )
        points.append((x2, y2))
    return points


def mirrored(outline: Outline) -> Outline:
    """Return the outline reflected from left to right, about the middle of the pen's square."""
    return [(100 - x, y) for x, y in reversed(outline)]


def whole(left_half: str) -> Outline:
    """Return a symmetrical outline, given its left half as a path in the form that `curve` reads.

    The path must begin and end on the middle line, where x is 50.
    """
    half = curve(left_half)
    return half + mirrored(half)[1:-1]


def pair(colour: Colour, left: Outline | Oval) -> list[Part]:
    """Return the left-hand shape and its mirror image on the right, as two parts of this colour."""
    right = Oval(100 - left.x, *left[1:]) if isinstance(left, Oval) else mirrored(left)
    return [(colour, left), (colour, right)]


def turned(outline: Outline, pivot: Point, degrees: float) -> Outline:
    """Return the outline rotated clockwise about the pivot by this many degrees."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    offsets = [(x - pivot[0], y - pivot[1]) for x, y in outline]
    return [(pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos) for x, y in offsets]


def _spokes(outline: Outline) -> list[tuple[float, float, float, float]]:
    """Return each corner of an outline with its outward direction, as (x, y, dx, dy).

    Moving the corners that way enlarges the outline. A pointed corner gets a fan of directions,
    which rounds it. A sharp notch would tangle, so build such a notch from two parts.
    """
    edges = [edge for edge in pairwise(outline + outline[:1]) if edge[0] != edge[1]]
    side = math.copysign(1, sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges))
    ways = [math.atan2(side * (x0 - x1), side * (y1 - y0)) for (x0, y0), (x1, y1) in edges]
    spokes = []
    before = ways[-1]
    for ((x, y), _), after in zip(edges, ways, strict=True):
        turn = math.remainder(after - before, math.tau)
        count = 1 + int(2.5 * side * turn) if side * turn > 0 else 1
        for n in range(count):
            way = before + turn * (n + 0.5) / count
            spokes.append((x, y, math.cos(way), math.sin(way)))
        before = after
    return spokes


def _surround(pen: Pen, parts: tuple[Part, ...], *bands: tuple[Colour, float]) -> None:
    """Draw borders for the parts, by painting an enlarged copy of them for each band.

    A band is a colour and a margin in pen units. Give the widest band first.
    """
    ovals = [shape for _, shape in parts if isinstance(shape, Oval)]
    others = [_spokes(shape) for _, shape in parts if not isinstance(shape, Oval)]
    for colour, margin in bands:
        for x, y, width, height in ovals:
            pen.oval(colour, x, y, width + 2 * margin, height + 2 * margin)
        for spokes in others:
            pen.shape(colour, [(x + dx * margin, y + dy * margin) for x, y, dx, dy in spokes])


def fill(pen: Pen, *parts: Part) -> None:
    """Draw each part in its own colour, with no border."""
    for colour, shape in parts:
        if isinstance(shape, Oval):
            pen.oval(colour, *shape)
        else:
            pen.shape(colour, shape)


def inked(pen: Pen, *parts: Part, width: float = LINE) -> None:
    """Draw the parts in their colours, with one dark line around all of them together."""
    _surround(pen, parts, (NIGHT, width))
    fill(pen, *parts)


def rim(pen: Pen, *parts: Part) -> None:
    """Draw only the pale border of a figure, so that its parts can be drawn over it afterwards."""
    _surround(pen, parts, (CREAM, LINE + RIM))


def sticker(pen: Pen, *parts: Part) -> None:
    """Draw the parts like a sticker, with one dark line around them all and then a pale rim."""
    _surround(pen, parts, (CREAM, LINE + RIM), (NIGHT, LINE))
    fill(pen, *parts)


def line(pen: Pen, width: float, points: Outline, colour: Colour = NIGHT, taper: float = 0) -> None:
    """Draw a gently curved line with round ends, which is `taper` units narrower at its last point.

    The line is a single polygon, which is far cheaper than `Pen.stroke`.
    """
    left, right = [], []
    last = len(points) - 1
    for n, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[max(n - 1, 0)], points[min(n + 1, last)]
        scale = (width - taper * n / last) / 2 / math.hypot(x1 - x0, y1 - y0)
        dx, dy = (y1 - y0) * scale, (x0 - x1) * scale
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    pen.shape(colour, left + right[::-1])
    pen.disc(colour, *points[0], width / 2)
    pen.disc(colour, *points[-1], (width - taper) / 2)
