"""This module draws plain signs, such as ticks and arrows."""

from . import palette as ink
from .palette import Colour
from .pen import CLEAR, Art, Pen, polar


def dot(pen: Pen, colour: Colour) -> None:
    pen.disc(colour, 50, 50, 48)


def badge(pen: Pen, sign: Art) -> None:
    """Draw a sign on a dark disc, so that the sign shows against any colour."""
    pen.disc(ink.NIGHT, 50, 50, 50)
    sign.painter(pen.within(50, 49, 72), *sign.arguments)


def sparkle(pen: Pen, colour: Colour = ink.GOLD) -> None:
    """Draw a four-pointed star."""
    pen.shape(colour, [polar(50, 50, 14 if n % 2 else 48, n * 45) for n in range(8)])


def tick(pen: Pen, colour: Colour = ink.CREAM) -> None:
    pen.stroke(colour, 16, (18, 54), (40, 76), (82, 26))


def face(pen: Pen, happy: bool = True) -> None:
    """Draw two eyes and a mouth with no head.

    The mouth smiles if `happy`, or else is a round "oh".
    """
    for x in (31, 69):
        pen.disc(ink.NIGHT, x, 34, 9)
    if happy:
        pen.arc(ink.NIGHT, 9, (50, 48), 27, 115, 245)
    else:
        pen.oval(ink.NIGHT, 50, 69, 20, 26)


def smile(pen: Pen) -> None:
    """Draw a smiling face, which means "all is well". Unlike a tick, it reads from every side."""
    pen.disc(ink.GOLD, 50, 50, 46)
    face(pen.within(50, 50, 80))


def eye(pen: Pen) -> None:
    pen.oval(ink.CREAM, 50, 50, 94, 56)
    pen.disc(ink.FELT, 50, 50, 24)
    pen.disc(ink.NIGHT, 50, 50, 12)


def bookmark(pen: Pen) -> None:
    pen.shape(ink.GOLD, [(27, 10), (73, 10), (73, 90), (50, 68), (27, 90)], 4)


def cross(pen: Pen, colour: Colour = ink.RED) -> None:
    pen.stroke(colour, 16, (24, 24), (76, 76))
    pen.stroke(colour, 16, (76, 24), (24, 76))


def minus(pen: Pen, colour: Colour = ink.CREAM) -> None:
    pen.stroke(colour, 16, (20, 50), (80, 50))


def plus(pen: Pen, colour: Colour = ink.CREAM) -> None:
    minus(pen, colour)
    pen.stroke(colour, 16, (50, 20), (50, 80))


def equals(pen: Pen) -> None:
    for y in (34, 66):
        pen.stroke(ink.CREAM, 16, (20, y), (80, y))


def arrow(pen: Pen, colour: Colour = ink.CREAM, degrees: int = 90) -> None:
    """Draw an arrow that points `degrees` clockwise from straight up."""
    pen.stroke(colour, 16, polar(50, 50, -34, degrees), (50, 50))
    pen.head(colour, *polar(50, 50, 12, degrees), 29, degrees)


def back(pen: Pen) -> None:
    """Draw an arrow that points to the left."""
    arrow(pen, degrees=270)


def play(pen: Pen) -> None:
    pen.disc(ink.GOLD, 50, 50, 46)
    pen.head(ink.NIGHT, 50, 50, 24, 90)


def pause(pen: Pen) -> None:
    pen.disc(ink.GOLD, 50, 50, 46)
    for x in (38, 62):
        pen.stroke(ink.NIGHT, 13, (x, 33), (x, 67))


def undo(pen: Pen) -> None:
    pen.arc(ink.CREAM, 13, (56, 57), 26, 0, 180)
    pen.stroke(ink.CREAM, 13, (56, 83), (30, 83))
    pen.stroke(ink.CREAM, 13, (56, 31), (34, 31))
    pen.head(ink.CREAM, 30, 31, 20, 270)


def round_trip(pen: Pen, colour: Colour = ink.GOLD) -> None:
    """Draw an arrow that goes clockwise round a circle."""
    pen.arc(colour, 12, (50, 54), 32, 70, 350)
    pen.head(colour, 50, 22, 18, 90)


def menu(pen: Pen) -> None:
    """Draw the menu's icon, which is a list of three lines."""
    for y in (26, 50, 74):
        pen.disc(ink.GOLD, 17, y, 8)
        pen.stroke(ink.CREAM, 13, (38, y), (84, y))


def question(pen: Pen, colour: Colour = ink.GOLD) -> None:
    """Draw a question mark."""
    pen.arc(colour, 15, (50, 32), 21, -80, 150)
    pen.stroke(colour, 15, (60, 50), (50, 58), (50, 64))
    pen.disc(colour, 50, 87, 9.5)


def warning(pen: Pen) -> None:
    pen.shape(ink.RED, [(50, 14), (90, 84), (10, 84)], 8)
    pen.stroke(ink.NIGHT, 11, (50, 36), (50, 58))
    pen.disc(ink.NIGHT, 50, 76, 6.5)


def gear(pen: Pen) -> None:
    for degrees in range(0, 360, 45):
        pen.stroke(ink.SOFT, 18, (50, 50), polar(50, 50, 36, degrees))
    pen.disc(ink.SOFT, 50, 50, 33)
    pen.disc(CLEAR, 50, 50, 15)


def power(pen: Pen) -> None:
    pen.arc(ink.RED, 13, (50, 54), 33, 42, 318)
    pen.stroke(ink.RED, 13, (50, 13), (50, 50))


def speaker(pen: Pen, level: int = 2) -> None:
    """Draw a loudspeaker with `level` sound waves, or with a cross if `level` is 0."""
    pen.shape(ink.CREAM, [(8, 39), (22, 39), (42, 21), (42, 79), (22, 61), (8, 61)], 4)
    for wave in range(level):
        pen.arc(ink.GOLD, 7, (42, 50), 18 + 16 * wave, 52, 128)
    if not level:
        cross(pen.within(75, 50, 54))


def plug(pen: Pen) -> None:
    """Draw a plug on the end of a cable."""
    pen.stroke(ink.GOLD, 11, (50, 10), (50, 40))
    pen.slab(ink.CREAM, 50, 54, 30, 38, 6)
    pen.stroke(ink.SOFT, 8, (50, 72), (50, 84), (58, 92), (84, 92))


def bubble(pen: Pen, colour: Colour | None = None) -> None:
    """Draw a speech bubble with a spot of the named colour, or three dots if `colour` is None."""
    pen.slab(ink.CREAM, 50, 42, 88, 62, 22)
    pen.shape(ink.CREAM, [(28, 66), (52, 66), (24, 90)], 2)
    for x in (50,) if colour else (30, 50, 70):
        pen.disc(colour or ink.FELT_DARK, x, 42, 22 if colour else 7)


def naming(pen: Pen) -> None:
    """Draw a speech bubble with a red spot, which stands for naming a card's colour."""
    bubble(pen, ink.RED)


def wondering(pen: Pen) -> None:
    """Draw a speech bubble with a question mark."""
    bubble(pen, ink.CREAM)
    question(pen.within(50, 42, 52), ink.FELT_DARK)


def globe(pen: Pen) -> None:
    pen.disc(ink.CREAM, 50, 50, 46)
    for width, colour in ((78, ink.FELT_DARK), (48, ink.CREAM), (34, ink.FELT_DARK)):
        pen.oval(colour, 50, 50, width, 78)
    for y in (37, 63):
        pen.stroke(ink.CREAM, 7, (11, y), (89, y))


def stand(pen: Pen, upright: bool = False) -> None:
    """Draw a screen that lies flat on the table, or that is on a stand if `upright`."""
    pen.stroke(ink.SOFT, 7, (8, 86), (92, 86))
    outline = [(18, 22), (82, 22), (82, 66), (18, 66)]
    if upright:
        pen.stroke(ink.SOFT, 10, (50, 66), (50, 84))
    else:
        outline = [(28, 48), (72, 48), (88, 72), (12, 72)]
    pen.shape(ink.FELT, outline)
    pen.stroke(ink.CREAM, 7, *outline, outline[0])


def bolt(pen: Pen) -> None:
    """Draw a bolt of lightning, which stands for being the fastest."""
    pen.shape(ink.GOLD, [(62, 6), (22, 56), (46, 56), (38, 94), (78, 42), (54, 42)], 2)


def crosshair(pen: Pen) -> None:
    for colour, width in ((ink.NIGHT, 16), (ink.GOLD, 8)):
        pen.arc(colour, width, (50, 50), 28, 0, 360)
        pen.stroke(colour, width, (50, 9), (50, 91))
        pen.stroke(colour, width, (9, 50), (91, 50))


def magnifier(pen: Pen) -> None:
    pen.stroke(ink.GOLD, 15, (64, 64), (87, 87))
    pen.disc(ink.CREAM, 42, 42, 35)
    pen.disc(ink.NIGHT, 42, 42, 26)
    pen.arc(ink.SOFT, 5, (42, 42), 17, 280, 350)


def stopwatch(pen: Pen) -> None:
    pen.slab(ink.GOLD, 50, 11, 26, 12, 4)
    pen.disc(ink.GOLD, 50, 57, 39)
    pen.disc(ink.CREAM, 50, 57, 30)
    pen.stroke(ink.NIGHT, 8, (50, 57), (63, 39))


def signed(pen: Pen, sign: int) -> None:
    """Draw a disc at the bottom right: a gold plus if `sign` is positive, or else a red minus."""
    pen.disc(ink.GOLD if sign > 0 else ink.RED, 73, 73, 25)
    (plus if sign > 0 else minus)(pen.within(73, 73, 42), ink.NIGHT)


def barred(pen: Pen) -> None:
    """Draw a red ring with a slanting bar, which forbids whatever was drawn beneath it."""
    pen.arc(ink.RED, 8, (50, 50), 45, 0, 360)
    pen.stroke(ink.RED, 8, (19, 19), (81, 81))


def onwards(pen: Pen) -> None:
    """Draw a pale arrow to the right, which leads from an old value to a new value."""
    pen.stroke(ink.SOFT, 16, (12, 50), (56, 50))
    pen.head(ink.SOFT, 62, 50, 30, 90)
