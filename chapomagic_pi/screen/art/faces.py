"""This module draws the eyes, cheeks and mouths that the animals and the rabbit share."""

from enum import Enum, auto

from .outlines import Oval, curve, fill, inked, line, mirrored, whole
from .palette import NIGHT, Colour
from .pen import Pen, polar

WHITE = (255, 255, 255)
BLUSH = (255, 150, 160)
TONGUE = (255, 112, 132)
THROAT = (110, 28, 62)
BEAK = (255, 176, 48)


class Mood(Enum):
    """The expression on the face of an animal or of the rabbit."""

    CALM = auto()
    HAPPY = auto()
    SURPRISED = auto()  # This is a funny "oops", and never sad.
    ALERT = auto()  # This is the keen look of a player who has just knocked.


def eyes(pen: Pen, mood: Mood, x: float, y: float, size: float, brows: bool = True) -> None:
    """Draw a pair of eyes in this mood.

    The left eye is centred at `x`, `y` and is about `size` pen units wide at most. The right eye is
    placed opposite. Only surprised eyes have `brows`.
    """
    left, right = pen.within(x, y, size), pen.within(100 - x, y, size)
    if mood is Mood.CALM:
        for eye in (left, right):
            eye.oval(NIGHT, 50, 52, 56, 68)
            eye.disc(WHITE, 58, 38, 11)
            eye.disc(WHITE, 41, 66, 5)
    elif mood is Mood.HAPPY:
        for eye in (left, right):
            line(eye, 17, curve("19,62 26,32 50,32 74,32 81,62"))
    elif mood is Mood.ALERT:
        for eye in (left, right):
            _keen_eye(eye)
    else:
        # Unequal eyes and a slight squint make the surprise comic.
        _staring_eye(left.within(50, 54, 88), 58)
        _staring_eye(right.within(50, 46, 106), 42)
        if brows:
            line(left, 11, curve("16,-2 34,-20 62,-14"))
            line(right, 11, curve("30,-26 58,-38 82,-18"))


def _keen_eye(pen: Pen) -> None:
    """Draw one large, shining eye with a star in it, for an alert face."""
    pen.oval(NIGHT, 50, 48, 90, 104)
    pen.oval((112, 104, 214), 50, 76, 54, 32)
    pen.oval(NIGHT, 50, 58, 62, 44)
    pen.shape(WHITE, [polar(54, 42, 10 if n % 2 else 33, n * 45) for n in range(8)])
    pen.disc(WHITE, 28, 66, 7)


def _staring_eye(pen: Pen, pupil: float) -> None:
    """Draw one wide-open eye, whose pupil is `pupil` units out of 100 from the left."""
    pen.oval(NIGHT, 50, 50, 98, 106)
    pen.oval(WHITE, 50, 50, 83, 91)
    pen.disc(NIGHT, pupil, 50, 19)
    pen.disc(WHITE, pupil + 6, 43, 6)


def shut_eyes(pen: Pen, x: float, y: float, size: float) -> None:
    """Draw a pair of closed eyes. The left eye is a curve in a square of `size` at `x`, `y`."""
    for middle in (x, 100 - x):
        line(pen.within(middle, y, size), 14, curve("19,54 50,92 81,54"))


def cheeks(pen: Pen, mood: Mood, x: float, y: float, colour: Colour = BLUSH) -> None:
    """Draw a pair of blushing cheeks, with the left cheek at `x`, `y`. Happy cheeks are larger."""
    width = 13 if mood is Mood.HAPPY else 10
    for middle in (x, 100 - x):
        pen.oval(colour, middle, y, width, width * 0.68)


def nose(pen: Pen, colour: Colour = NIGHT) -> None:
    """Draw a shiny, rounded nose that fills the pen's square."""
    pen.shape(colour, whole("50,16 0,16 2,42 6,62 34,80 42,85 50,85"))
    pen.oval(WHITE, 60, 33, 30, 13)


def mouth(pen: Pen, mood: Mood, lip: bool = True) -> None:
    """Draw a mouth in this mood, in the lower half of the pen's square.

    With `lip`, a line joins the mouth to the nose above unless the mood is surprised, and a calm
    mouth has its upper lip split like a cat's.
    """
    if lip and mood is not Mood.SURPRISED:
        pen.stroke(NIGHT, 7, (50, 36), (50, 54))
    if mood is Mood.CALM and lip:
        half = curve("18,57 35,79 50,55")
        line(pen, 8, half)
        line(pen, 8, mirrored(half))
    elif mood is Mood.CALM:
        line(pen, 8, curve("14,56 50,88 86,56"))
    elif mood is Mood.HAPPY:
        inked(pen, (THROAT, whole("50,56 32,56 16,51 20,95 50,95")), width=6)
        pen.shape(TONGUE, whole("50,73 34,73 28,85 37,95 50,95"))
    elif mood is Mood.ALERT:
        inked(pen, (WHITE, whole("50,58 30,58 14,52 22,78 50,78")), width=6.5)
    else:
        pen.oval(NIGHT, 50, 75, 38, 46)
        pen.oval(THROAT, 50, 75, 27, 35)
        pen.oval(TONGUE, 50, 85, 20, 14)


def beak(pen: Pen, mood: Mood) -> None:
    """Draw a bird's beak, which is open when the mood is happy or surprised."""
    jaw = (240, 132, 36)
    if mood is Mood.HAPPY:
        inked(pen, (jaw, whole("50,36 30,36 12,36 18,98 50,98")), width=6)
        fill(pen, (THROAT, whole("50,40 30,40 21,40 27,88 50,88")), (TONGUE, Oval(50, 78, 30, 20)))
    elif mood is Mood.SURPRISED:
        inked(pen, (jaw, Oval(50, 70, 50, 74)), width=6)
        fill(pen, (THROAT, Oval(50, 73, 32, 48)), (TONGUE, Oval(50, 89, 20, 15)))
    else:
        inked(pen, (jaw, whole("50,40 36,40 22,40 32,72 50,74")), width=6)
    inked(pen, (BEAK, whole("50,12 24,12 12,34 32,42 50,58")), width=6)
    pen.oval((255, 226, 150), 58, 25, 22, 9)
