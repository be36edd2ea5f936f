"""This module draws a flag for each language, for a child who cannot read the language's name."""

from .palette import Colour
from .pen import CLEAR, Pen

WIDTH, HEIGHT = 96, 66
BLUE, WHITE, RED, GOLD = (20, 60, 160), (255, 255, 255), (215, 30, 45), (255, 205, 0)


def _bands(pen: Pen, *colours: Colour, upright: bool = False) -> None:
    """Draw a flag of equal stripes in these colours, which are horizontal unless `upright`."""
    pen.slab(WHITE, 50, 50, WIDTH + 4, HEIGHT + 4, 2)
    size = (WIDTH if upright else HEIGHT) / len(colours)
    for number, colour in enumerate(colours):
        middle = 50 + (number - (len(colours) - 1) / 2) * size
        if upright:
            pen.slab(colour, middle, 50, size + 0.5, HEIGHT, 0)
        else:
            pen.slab(colour, 50, middle, WIDTH, size + 0.5, 0)


def britain(pen: Pen) -> None:
    _bands(pen, BLUE)
    for colour, slanting in ((WHITE, 12), (RED, 4)):
        pen.stroke(colour, slanting, (4, 18), (96, 82))
        pen.stroke(colour, slanting, (4, 82), (96, 18))
    for colour, straight in ((WHITE, 21), (RED, 12)):
        pen.slab(colour, 50, 50, WIDTH, straight, 0)
        pen.slab(colour, 50, 50, straight, HEIGHT, 0)
    for y in (7, 93):
        pen.slab(CLEAR, 50, y, 100, 16, 0)


def france(pen: Pen) -> None:
    _bands(pen, BLUE, WHITE, RED, upright=True)


def germany(pen: Pen) -> None:
    _bands(pen, (0, 0, 0), RED, GOLD)


def spain(pen: Pen) -> None:
    _bands(pen, RED, GOLD, GOLD, RED)
