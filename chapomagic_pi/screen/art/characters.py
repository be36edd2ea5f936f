"""This module draws the seats' shapes, the players and the hat."""

import math

from ...game.entries import ANIMALS, SEATS, SHAPES, Character, Seat
from . import icons
from . import palette as ink
from .animals import animal
from .faces import Mood
from .palette import Colour
from .pen import Pen, polar


def star(pen: Pen, colour: Colour) -> None:
    """Draw a five-pointed star in this colour."""
    pen.shape(colour, [polar(50, 54, 21 if n % 2 else 43, n * 36) for n in range(10)], 5)


def seat(pen: Pen, number: Seat, colour: Colour | None = None) -> None:
    """Draw the shape of seat 1, 2, 3 or 4, which is a star, a moon, a heart or a diamond.

    The shape has the seat's own colour unless another is given.
    """
    colour = colour or ink.SEAT[number]
    if number == 1:
        star(pen, colour)
    elif number == 2:
        outer = [polar(52, 50, 43, degrees) for degrees in range(110, 361, 5)]
        inner = [polar(68, 39, 35.5, degrees) for degrees in range(333, 136, -4)]
        pen.shape(colour, outer + inner, 2)
    elif number == 3:
        turns = [math.tau * n / 72 for n in range(72)]
        dips = [
            13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
            for t in turns
        ]
        outline = [
            (50 + 42 * math.sin(t) ** 3, 45 - 2.6 * y) for t, y in zip(turns, dips, strict=True)
        ]
        pen.shape(colour, outline, 3)
    else:
        pen.shape(colour, [(50, 9), (82, 50), (50, 91), (18, 50)], 5)


def free_seat(pen: Pen, number: Seat) -> None:
    """Draw a disc in the seat's colour with a plus sign, which invites somebody to join there."""
    pen.disc(ink.SEAT[number], 50, 50, 48)
    icons.plus(pen.within(50, 50, 68), ink.NIGHT)


# Each seat's shape has its face at this x and y, and of this size, in pen units.
_FACES = {1: (50, 55, 40), 2: (28, 60, 34), 3: (50, 47, 50), 4: (50, 50, 44)}


def character(pen: Pen, who: Character, mood: Mood = Mood.CALM) -> None:
    """Draw a player's character in this mood: an animal, or a seat's shape with a face."""
    if who in ANIMALS:
        animal(pen, who, mood)
    else:
        number = next(number for number in SEATS if SHAPES[number] == who)
        seat(pen, number, ink.NIGHT)  # This dark outline shows the shape against its own colour.
        pen = pen.within(50, 50, 88)
        seat(pen, number)
        icons.face(pen.within(*_FACES[number]), mood is not Mood.SURPRISED)


def hat(pen: Pen) -> None:
    """Draw the magician's top hat."""
    pen.oval(ink.FELT_DARK, 50, 78, 94, 26)
    pen.oval(ink.FELT, 50, 75, 94, 24)
    pen.shape(ink.FELT, [(21, 20), (79, 20), (74, 72), (26, 72)])
    pen.oval(ink.RED, 50, 71, 48, 14)
    pen.shape(ink.RED, [(25, 58), (75, 58), (74, 71), (26, 71)])
    pen.oval(ink.FELT, 50, 57, 50, 12)
    pen.oval((166, 138, 240), 50, 20, 58, 16)
    star(pen.within(50, 43, 26), ink.GOLD)


def magic_hat(pen: Pen) -> None:
    """Draw the magician's top hat with sparkles around it."""
    hat(pen.within(50, 54, 88))
    for x, y, size in ((11, 30, 20), (89, 18, 20), (90, 48, 13)):
        icons.sparkle(pen.within(x, y, size))


def players(pen: Pen) -> None:
    """Draw the four seats' shapes, placed as they are around the table."""
    for number, (x, y) in zip(SEATS, ((50, 76), (23, 50), (50, 24), (77, 50)), strict=True):
        seat(pen.within(x, y, 42), number)


def character_with(pen: Pen, who: Character, sign: int) -> None:
    """Draw a character with a plus if `sign` is positive, as for joining, or else with a minus."""
    character(pen.within(42, 42, 82), who)
    icons.signed(pen, sign)
