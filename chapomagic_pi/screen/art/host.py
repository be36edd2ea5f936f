"""This module draws the rabbit, who is the host."""

from enum import Enum, auto

from . import faces
from .faces import WHITE, Mood
from .outlines import (
    Outline,
    Oval,
    Part,
    curve,
    fill,
    inked,
    line,
    mirrored,
    pair,
    rim,
    sticker,
    turned,
    whole,
)
from .palette import FELT, FELT_DARK, GOLD, NIGHT, RED
from .pen import Pen, polar

PINK = (255, 176, 196)


class Pose(Enum):
    """What the rabbit is doing in a picture."""

    CALM = auto()
    WAVING = auto()
    POINTING = auto()  # The rabbit points to the right with his wand.
    CHEERING = auto()
    ASLEEP = auto()


# The left and the right ear lean outwards by this many degrees.
_EARS = {
    Pose.CALM: (6, 16),
    Pose.WAVING: (20, 6),
    Pose.POINTING: (-2, 24),
    Pose.CHEERING: (20, 20),
    Pose.ASLEEP: (58, 72),
}
_MOODS = {Pose.WAVING: Mood.HAPPY, Pose.CHEERING: Mood.HAPPY}


def _ears(pose: Pose, upright: Outline) -> list[Outline]:
    """Return the outlines of both ears, made by leaning the `upright` left ear to suit the pose."""
    left, right = (turned(upright, (39, 50), -lean) for lean in _EARS[pose])
    return [left, mirrored(right)]


def _fur(pose: Pose) -> list[Part]:
    """Return the white shapes of the rabbit's ears and head in this pose."""
    ears = _ears(pose, curve("35,52 26,30 30,14 33,4 39,4 45,4 47,15 49,30 44,52"))
    head = whole("50,41 25,41 21,66 13,95 50,95")
    return [(WHITE, outline) for outline in (*ears, head)]


def _head(pen: Pen, pose: Pose) -> None:
    """Draw the rabbit's head, with the ears and the expression of this pose."""
    inked(pen, *_fur(pose), width=2.4)
    for lining in _ears(pose, curve("38,42 32,28 35,16 39,6 42,16 44,28 40.5,42")):
        pen.shape(PINK, lining)
    mood = _MOODS.get(pose, Mood.CALM)
    faces.cheeks(pen, mood, 29, 77, PINK)
    if pose is Pose.ASLEEP:
        faces.shut_eyes(pen, 36.5, 64, 18)
        pen.oval(faces.THROAT, 50, 83, 6, 7)
    else:
        faces.eyes(pen, Mood.CALM if pose is Pose.WAVING else mood, 36.5, 65, 18)
        if mood is Mood.CALM:
            inked(pen, (WHITE, whole("50,81 48,81 47,82 46,87 50,87")), width=1.3)
        faces.mouth(pen.within(50, 78, 27), mood)
    faces.nose(pen.within(50, 73.5, 9), faces.TONGUE)


def _paws(pose: Pose) -> list[Part]:
    """Return the white shapes of the rabbit's left and right paws in this pose."""
    resting = curve("24,60 24,55 30,55 36,55 36,60 36,64 30,64 24,64 24,60")
    raised = curve("31,60 19,56 14,44 12,36 18,35 23,35 25,42 28,50 35,54 35,59 31,60")
    holding = curve("32,60 24,60 20,56 17,52 21,49 25,47 28,51 31,53 34,54 36,58 32,60")
    left = raised if pose is Pose.CHEERING else resting
    right = {Pose.WAVING: raised, Pose.CHEERING: raised, Pose.POINTING: holding}.get(pose, resting)
    return [(WHITE, left), (WHITE, mirrored(right))]


def _star(pen: Pen) -> None:
    """Draw a gold star with a dark outline."""
    for colour, dip, tip in ((NIGHT, 29, 56), (GOLD, 21, 41)):
        pen.shape(colour, [polar(50, 52, dip if n % 2 else tip, n * 36) for n in range(10)])


def _extras(pen: Pen, pose: Pose) -> None:
    """Draw the details that go with the rabbit's pose, such as his wand, stars or sleepy Zs."""
    if pose is Pose.WAVING:
        pen.oval(PINK, 81, 41, 4.5, 5.5)
        line(pen, 1.8, curve("86,29 92,32 93,38"), GOLD)
        line(pen, 1.8, curve("89,24 96,28 97,35"), GOLD)
    elif pose is Pose.CHEERING:
        for x, y, size in ((9, 23, 14), (91, 23, 14), (18, 8, 9), (82, 8, 9)):
            _star(pen.within(x, y, size))
        fill(pen, *pair(PINK, Oval(19, 41, 4.5, 5.5)))
    elif pose is Pose.POINTING:
        pen.stroke(NIGHT, 5, (79, 51), (91, 43))
        pen.stroke(RED, 2.6, (79, 51), (91, 43))
        inked(pen, (WHITE, Oval(77.5, 53, 9, 9)), width=1.6)
        _star(pen.within(90, 42, 18))
    elif pose is Pose.ASLEEP:
        for x, y, size in ((56, 18, 8), (70, 10, 12)):
            pen.within(x, y, size).stroke(GOLD, 22, (10, 10), (90, 10), (10, 90), (90, 90))


def rabbit(pen: Pen, pose: Pose = Pose.CALM) -> None:
    """Draw the rabbit in this pose, coming out of his upturned hat."""
    crown = (FELT, whole("50,64 38,64 29,64 29,80 26,92 34,96 50,96"))
    brim = (FELT_DARK, Oval(50, 61, 72, 15))
    head, paws = pen.within(50, 33.7, 65), _paws(pose)
    rim(pen, brim, *paws)
    sticker(pen, crown)
    rim(head, *_fur(pose))
    pen.shape(RED, whole("50,66 38,66 29,66 29,71 28.6,75 36,79 50,79"))
    _star(pen.within(50, 87, 14))
    inked(pen, brim)
    pen.oval((166, 138, 240), 50, 60, 70, 12.5)
    pen.oval(NIGHT, 50, 60, 46, 9)
    _head(head, pose)
    inked(pen, *paws, width=1.6)
    _extras(pen, pose)


def peeking(pen: Pen) -> None:
    """Draw the rabbit's head alone, without his hat.

    During a game, a hat on the screen must only ever mean that the hat card was turned up.
    """
    inside = pen.within(50, 50, 97)
    rim(inside, *_fur(Pose.CALM))
    _head(inside, Pose.CALM)
