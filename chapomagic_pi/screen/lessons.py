"""How to play, as short animations: the two gestures and the three symbols."""

import math

from ..game.entries import SEATS
from ..table.labels import Lesson
from ..units import MS
from . import art, icons, palette
from .box import Box
from .canvas import Canvas, ease
from .pen import polar
from .pictures import SYMBOLS
from .stage import Stage

TIMES = 10


def lesson(stage: Stage, box: Box, which: Lesson, since: int) -> None:
    canvas = stage.canvas
    row = box.fit(1.9)
    cause, effect = row.span(0, 0.32), row.span(0.47, 1).fit()
    canvas.art(row.span(0.35, 0.45), icons.arrow, palette.SOFT)
    if which in SYMBOLS:
        canvas.art(cause, art.symbol, SYMBOLS[which])
        progress = ease(canvas.loop(since, 2_400 * MS, TIMES, 0.4) * 1.6 - 0.2)
        {Lesson.YELLOW: _pass_left, Lesson.GREEN: _shuffle, Lesson.BLUE: _slip_in}[which](
            canvas, effect, progress
        )
    else:
        canvas.art(cause, art.magic_hat if which is Lesson.SLAM else art.card)
        stage.gesture(effect, since, hold=which is Lesson.HOLD, times=TIMES)


def _pass_left(canvas: Canvas, box: Box, progress: float) -> None:
    canvas.art(box.scaled(0.3), icons.round_trip, palette.YELLOW)
    for seat in SEATS:
        place = box.moved(*polar(0, 0, box.side * 0.34, 90 * (seat + 1 + progress)))
        canvas.art(place.scaled(0.3), art.card, palette.SEAT[seat] if seat != 2 else palette.FELT)


_FACES = (palette.FELT, palette.SEAT[1], palette.SEAT[3])


def _shuffle(canvas: Canvas, box: Box, progress: float) -> None:
    for slot, (face, lift) in enumerate(zip(_FACES, (-0.25, 0.05, 0.25), strict=True)):
        across = (slot + ((slot + 1) % 3 - slot) * progress - 1) * 0.34
        place = box.moved(across * box.side, lift * box.side * math.sin(math.pi * progress))
        canvas.art(place.scaled(0.44), art.card, face)


def _slip_in(canvas: Canvas, box: Box, progress: float) -> None:
    """The pile seen from the side."""
    for down, face in ((-0.2, palette.FELT), (0.2, palette.FELT), (0, palette.BLUE)):
        across = 0.2 if down else 0.2 - 0.42 * (1 - progress)
        slab = box.moved(across * box.side, down * box.side).sized(box.side * 0.55, box.side * 0.14)
        canvas.plate(slab, face, palette.CREAM)
