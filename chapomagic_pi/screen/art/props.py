"""This module draws gloves, buttons, prizes and other objects."""

from . import characters, icons
from . import palette as ink
from .palette import Colour
from .pen import Pen, polar


def sunburst(pen: Pen) -> None:
    """Draw rays that spread from the centre, to go behind a winner."""
    for degrees in range(0, 360, 24):
        pen.shape(ink.FELT, [(50, 50), *(polar(50, 50, 49, degrees + d) for d in (-7, 7))])


def confetto(pen: Pen, colour: Colour, degrees: int) -> None:
    """Draw one piece of confetti, tilted by this many degrees."""
    pen.shape(colour, [polar(50, 50, 48, degrees + corner) for corner in (-28, 28, 152, 208)])


def dead_heat(pen: Pen) -> None:
    """Draw an equals sign on a gold disc, which stands for a tie."""
    pen.disc(ink.GOLD, 50, 50, 46)
    for y in (38, 62):
        pen.stroke(ink.NIGHT, 12, (30, y), (70, y))


def glove(pen: Pen) -> None:
    for x, top in ((35, 22), (48, 13), (61, 16), (73, 28)):
        pen.stroke(ink.SKIN, 11, (x, top), (x, 58))
    pen.slab(ink.SKIN, 54, 62, 49, 36, 14)
    pen.stroke(ink.SKIN, 12, (15, 50), (34, 68))
    pen.slab(ink.SOFT, 54, 86, 42, 13, 5)


def hands_still(pen: Pen) -> None:
    """Draw a glove behind a red bar, which means "do not knock"."""
    glove(pen.within(49, 50, 64))
    icons.barred(pen)


def button(pen: Pen, down: bool = False) -> None:
    """Draw a player's big button from the side, pressed in if `down`."""
    pen.slab(ink.RED, 50, 80 if down else 72, 62, 22 if down else 36, 14)
    pen.slab(ink.SOFT, 50, 88, 84, 17, 6)


def tested_button(pen: Pen) -> None:
    """Draw a big button under a question mark, which stands for a button that needs testing."""
    button(pen.within(50, 42, 104))
    icons.question(pen.within(50, 23, 42))


def tap(pen: Pen) -> None:
    """Draw one finger tapping a button, which stands for a short press."""
    button(pen.within(50, 62, 76))
    pen.stroke(ink.SKIN, 14, (46, 24), (46, 58))
    pen.slab(ink.SKIN, 58, 20, 40, 32, 13)
    for side in (-1, 1):
        pen.stroke(ink.GOLD, 6, (46 + 20 * side, 58), (46 + 34 * side, 48))


def slam(pen: Pen) -> None:
    """Draw an open glove with lines of impact, which stands for a knock."""
    glove(pen.within(47, 58, 80))
    for degrees in (-42, 0, 42):
        pen.stroke(ink.GOLD, 6, polar(50, 54, 41, degrees), polar(50, 54, 50, degrees))


def hold(pen: Pen, eighths: int = 6) -> None:
    """Draw a glove inside a clock face, which stands for holding the button down.

    `eighths` says how much of the clock face is filled, from 0 to 8.
    """
    pen.disc(ink.MUTED, 50, 50, 49)
    pen.shape(ink.GOLD, [(50, 50), *(polar(50, 50, 49, 5 * n) for n in range(9 * eighths + 1))])
    pen.disc(ink.FELT_DARK, 50, 50, 34)
    glove(pen.within(49, 49, 58))


def star(pen: Pen) -> None:
    """Draw a gold star with a dark outline, as is won in Quick hats."""
    characters.star(pen, ink.NIGHT)
    characters.star(pen.within(50, 51, 76), ink.GOLD)


def wand(pen: Pen) -> None:
    """Draw a magic wand, which marks the player whose turn it is."""
    pen.stroke(ink.CREAM, 12, (16, 86), (54, 46))
    characters.star(pen.within(65, 33, 66), ink.GOLD)


def crown(pen: Pen) -> None:
    outline = [(12, 34), (32, 54), (50, 24), (68, 54), (88, 34), (79, 82), (21, 82)]
    for colour, rim in ((ink.NIGHT, 4), (ink.GOLD, 0)):
        pen.shape(colour, outline, 3 + rim)
        for x, y in ((12, 30), (50, 19), (88, 30)):
            pen.disc(colour, x, y, 8 + rim)
    pen.disc(ink.RED, 50, 66, 7)


def trophy(pen: Pen) -> None:
    pen.arc(ink.GOLD, 7, (24, 31), 14, 150, 380)
    pen.arc(ink.GOLD, 7, (76, 31), 14, -20, 210)
    pen.slab(ink.GOLD, 50, 36, 52, 56, 25)
    pen.slab(ink.GOLD, 50, 20, 52, 24, 3)
    pen.slab(ink.GOLD, 50, 70, 12, 24, 0)
    pen.slab(ink.FELT, 50, 86, 50, 15, 4)
    icons.sparkle(pen.within(50, 34, 32), ink.CREAM)


def snail(pen: Pen) -> None:
    """Draw a snail, which stands for the slowest player."""
    pen.stroke(ink.CREAM, 15, (12, 80), (72, 80), (82, 56))
    for x in (76, 92):
        pen.stroke(ink.CREAM, 4, (83, 54), (x, 34))
        pen.disc(ink.CREAM, x, 33, 4.5)
    pen.disc(ink.GOLD, 40, 48, 30)
    pen.stroke(ink.FELT_DARK, 4.5, *(polar(40, 48, n * 0.42, n * 12) for n in range(52)))


def head_start(pen: Pen) -> None:
    """Draw a rocket, which stands for a head start."""
    pen.shape(ink.GOLD, [(4, 50), (30, 38), (30, 62)], 2)
    pen.shape(ink.RED, [(22, 22), (52, 38), (52, 62), (22, 78), (32, 50)], 2)
    pen.oval(ink.CREAM, 60, 50, 70, 36)
    pen.disc(ink.FELT_DARK, 68, 50, 9)


def chequer(pen: Pen) -> None:
    """Draw a tile of two dark and two pale squares, from which a finishing line or flag is made."""
    pen.slab(ink.NIGHT, 50, 50, 100, 100, 0)
    for x in (25, 75):
        pen.slab(ink.CREAM, x, x, 50, 50, 0)


def finishing_flag(pen: Pen) -> None:
    pen.slab(ink.CREAM, 56, 34, 68, 48, 2)
    for x in (35, 56, 77):
        for y in (23.5, 44.5):
            chequer(pen.within(x, y, 21))
    pen.stroke(ink.GOLD, 9, (18, 10), (18, 92))


def hourglass(pen: Pen) -> None:
    pen.shape(ink.SOFT, [(26, 14), (74, 14), (54, 50), (74, 86), (26, 86), (46, 50)], 3)
    pen.shape(ink.FELT_DARK, [(38, 28), (62, 28), (50, 48)])
    pen.shape(ink.FELT_DARK, [(32, 84), (68, 84), (50, 66)])
    for y in (10, 90):
        pen.stroke(ink.GOLD, 9, (22, y), (78, y))


def door(pen: Pen) -> None:
    pen.slab(ink.SOFT, 50, 50, 68, 94, 8)
    pen.slab(ink.FELT, 50, 53, 54, 88, 4)
    pen.slab(ink.FELT_DARK, 50, 31, 36, 28, 3)
    pen.disc(ink.GOLD, 66, 60, 6)
