"""This module draws the players' animals.

Each animal has an outline of its own, so that colour is never the only cue.
"""

from . import faces
from .faces import BLUSH, WHITE, Mood
from .outlines import (
    Oval,
    curve,
    fill,
    inked,
    line,
    mirrored,
    pair,
    rim,
    sticker,
    whole,
)
from .palette import CREAM, NIGHT
from .pen import Pen, polar

__all__ = ["NAMES", "Mood", "animal"]


def _fox(pen: Pen, mood: Mood) -> None:
    fur, dark = (250, 122, 44), (112, 50, 44)
    jaw = "6,63 13,79 32,88 44,94 50,94"
    sticker(
        pen,
        *pair(fur, curve("21,52 13,27 21,4 38,12 45,35")),
        (fur, whole(f"50,29 25,29 19,50 16,59 {jaw}")),
    )
    fill(
        pen,
        *pair(dark, curve("17.6,18 18.4,11 20.8,3.8 27.5,7 32.6,12.6 24,12 17.6,18")),
        *pair(CREAM, curve("24,40 21,29 24,19 32,23 36,32 28,34 24,40")),
        (CREAM, whole(f"50,72 44,72 40,67 28,57 {jaw}")),
    )
    faces.cheeks(pen, mood, 26, 70)
    faces.eyes(pen, mood, 34.5, 53, 20)
    faces.mouth(pen.within(50, 75.5, 30), mood)
    faces.nose(pen.within(50, 69, 13))


def _owl(pen: Pen, mood: Mood) -> None:
    feathers, dark, pale = (56, 186, 192), (28, 132, 156), (176, 236, 226)
    sticker(
        pen,
        *pair(dark, curve("18,34 5,24 5,8 18,16 38,15")),
        *pair(faces.BEAK, Oval(38, 92, 14, 8)),
        (feathers, whole("50,13 11,13 11,48 11,91 50,91")),
    )
    fill(
        pen,
        (pale, whole("50,60 27,60 27,85 37,91 50,91")),
        *pair(dark, curve("11.6,58 30,66 27,85 14,76 11.6,58")),
        (dark, whole("50,13 43,13 37,14 46,20 50,29")),
    )
    for x in (32, 68):
        pen.disc(CREAM, x, 45, 19)
    for x, y in ((38, 78), (62, 78), (50, 84)):
        line(pen.within(x, y, 8), 24, curve("6,36 50,96 94,36"), feathers)
    faces.cheeks(pen, mood, 24, 58)
    faces.eyes(pen, mood, 32, 44, 27, brows=False)
    faces.beak(pen.within(50, 62, 22), mood)


def _bear(pen: Pen, mood: Mood) -> None:
    fur, pale = (208, 146, 92), (255, 228, 186)
    sticker(
        pen,
        *pair(fur, Oval(21, 26, 28, 28)),
        (fur, whole("50,23 18,23 10,54 0,95 50,95")),
    )
    fill(pen, *pair(pale, curve("17,33 10,26 16,20 23,15 29,23 21,26 17,33")))
    pen.shape(pale, whole("50,57 32,57 29,74 28,91 50,91"))
    faces.cheeks(pen, mood, 20, 68, (250, 124, 124))
    faces.eyes(pen, mood, 31, 52, 22)
    faces.mouth(pen.within(50, 72.5, 33), mood)
    faces.nose(pen.within(50, 65.5, 16))


def _frog(pen: Pen, mood: Mood) -> None:
    skin, dark, pale = (118, 204, 76), (66, 152, 62), (214, 242, 150)
    sticker(
        pen,
        *pair(skin, Oval(29, 30, 33, 35)),
        (skin, whole("50,31 8,31 4,61 3,88 50,88")),
    )
    pen.shape(pale, whole("50,70 24,70 4.3,66 7.5,88.3 50,88.2"))
    for x, y, radius in ((50, 37, 2.2), (45.5, 42, 1.5), (54.5, 42.5, 1.8)):
        pen.disc(dark, x, y, radius)
    faces.cheeks(pen, mood, 15, 57)
    if mood is Mood.CALM:
        fill(pen, *pair(WHITE, Oval(29, 30, 24, 26)))
    faces.eyes(pen, mood, 29, 30, 26, brows=False)
    fill(pen, *pair(NIGHT, Oval(45.5, 51, 2.6, 3.2)))
    if mood is Mood.CALM:
        line(pen, 3, curve("24,63 50,79 76,63"))
    elif mood is Mood.HAPPY:
        inked(pen, (faces.THROAT, whole("50,62 36,62 25,58 29,82 50,82")), width=2.4)
        pen.shape(faces.TONGUE, whole("50,71 39,71 35,77.5 41,82 50,82"))
    elif mood is Mood.ALERT:
        inked(pen, (WHITE, whole("50,65 36,65 26,61 32,75 50,75")), width=2.4)
    else:
        faces.mouth(pen.within(50, 58, 48), mood, lip=False)


def _lion(pen: Pen, mood: Mood) -> None:
    fur, mane, dark = (255, 206, 92), (222, 96, 44), (190, 72, 42)
    locks = [(mane, Oval(*polar(50, 50, 35.5, n * 40), 22, 22)) for n in range(9)]
    sticker(pen, *locks)
    pen.disc(dark, 50, 51, 37)
    pen = pen.within(50, 49, 108)
    inked(
        pen,
        *pair(fur, Oval(28.5, 30, 15, 15)),
        (fur, whole("50,24 23,24 21,52 19,82 50,82")),
        width=1.5,
    )
    fill(
        pen,
        *pair(mane, Oval(28, 29.5, 7.5, 7.5)),
        (dark, whole("50,21 44,21 39,22 43,30 50,34")),
        (CREAM, whole("50,56 34,56 33,68 33,80 50,80")),
    )
    faces.cheeks(pen, mood, 28, 60)
    faces.eyes(pen, mood, 36.5, 47, 18)
    faces.mouth(pen.within(50, 64, 29), mood)
    faces.nose(pen.within(50, 58, 12), (112, 50, 44))


_TRUNKS = {
    Mood.CALM: "50,56 48,91 62,91 70,91 72,84",
    Mood.HAPPY: "50,56 52,73 68,75 86,77 88,61",
    Mood.SURPRISED: "50,56 52,71 64,75 76,79 76,91",
    Mood.ALERT: "50,56 50,85 67,86 80,86 83,78",
}


def _elephant(pen: Pen, mood: Mood) -> None:
    skin, dark = (166, 190, 226), (128, 154, 204)
    ears = pair(dark, curve("38,20 26,3 12,11 2,18 4.5,39 7,69 21,66 30,63 36,54"))
    head = (skin, whole("50,14 22,14 22,46 21,81 50,81"))
    trunk = curve(_TRUNKS[mood])
    line(pen, 23, trunk, CREAM, taper=7)
    rim(pen, head)
    sticker(pen, *ears)
    fill(pen, *pair((255, 184, 200), curve("30,24 22,12 14,18 8,24 10,40 12,61 24,58")))
    inked(pen, head, width=2)
    if mood is Mood.CALM:
        line(pen, 2.4, curve("32,64 35,70 42,70"))
    else:
        faces.mouth(pen.within(39, 62, 27), mood, lip=False)
    faces.cheeks(pen, mood, 30, 55)
    line(pen, 19.5, trunk, taper=7)
    line(pen, 15, trunk, skin, taper=7)
    pen.oval(skin, 50, 52, 24, 16)
    for y in (54, 59):
        line(pen.within(50, y, 7), 20, curve("0,60 50,30 100,60"), dark)
    faces.eyes(pen, mood, 36.5, 40, 20)


def _penguin(pen: Pen, mood: Mood) -> None:
    coat = (62, 76, 128)
    flipper = curve("24,52 8,62 5,82 18,81 26,72")
    if mood is Mood.HAPPY:
        flipper = curve("24,56 14,52 4,50 4,70 24,76")
    sticker(
        pen,
        *pair(coat, flipper),
        (coat, curve("46,16 44,8 49,4 50,9 55,14")),
        (coat, curve("49,14 53,6 61,7 57,10 57,16")),
        (coat, whole("50,12 20,12 18,48 10,93 50,93")),
    )
    pen.shape(WHITE, whole("50,35 45,24 36,25 22,28 23,52 24,58 24,66 21,91 50,91"))
    inked(pen, *pair(faces.BEAK, Oval(37, 92.5, 17, 7)), width=1.6)
    inked(pen, *pair((244, 72, 92), curve("50,79 44,74 39,74 37,79 39,84 44,84 50,79")), width=1.2)
    pen.disc(NIGHT, 50, 79, 3.4)
    pen.disc((244, 72, 92), 50, 79, 2.3)
    faces.cheeks(pen, mood, 30, 59)
    faces.eyes(pen, mood, 36.5, 45, 19, brows=False)
    faces.beak(pen.within(50, 59, 24), mood)


def _giraffe(pen: Pen, mood: Mood) -> None:
    fur, spot, muzzle = (255, 216, 84), (196, 112, 52), (255, 232, 196)
    sticker(
        pen,
        *pair(fur, curve("30,42 10,46 4,27 22,21 33,33")),
        *pair(fur, curve("37,28 37,18 35,10 38,9 41,9 43,18 45,26")),
        *pair(spot, Oval(37.5, 9.5, 12, 11)),
        (fur, whole("50,21 25,21 24,46 24,58 29,72 40,80 50,80")),
        (muzzle, Oval(50, 78, 52, 36)),
    )
    fill(
        pen,
        *pair(BLUSH, curve("24,37 14,38 11,30 20,28 24,37")),
        (spot, curve("44,25 50,22 56,25 58,32 51,34 43,33 44,25")),
        (spot, curve("24.7,53 31,53 32,58 31,63 27.2,65 25.4,59 24.7,53")),
        (spot, curve("75.3,53 69,54 68,58 69,62 73,64 74.6,59 75.3,53")),
        (spot, Oval(50, 55, 6, 5)),
        *pair(spot, Oval(43, 68, 4, 5)),
    )
    faces.cheeks(pen, mood, 32, 71.5)
    faces.eyes(pen, mood, 37, 45, 19)
    if mood is Mood.CALM:
        lash = curve("33,42 30.5,42 29,40")
        line(pen, 1.6, lash)
        line(pen, 1.6, mirrored(lash))
    faces.mouth(pen.within(50, 75, 35), mood, lip=False)


_PAINTERS = {
    "fox": _fox,
    "owl": _owl,
    "bear": _bear,
    "frog": _frog,
    "lion": _lion,
    "elephant": _elephant,
    "penguin": _penguin,
    "giraffe": _giraffe,
}
NAMES = tuple(_PAINTERS)


def animal(pen: Pen, name: str, mood: Mood = Mood.CALM) -> None:
    """Draw the face of the animal with this name, such as "fox", in the given mood."""
    _PAINTERS[name](pen.within(50, 50, 98), mood)
