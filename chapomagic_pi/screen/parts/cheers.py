"""This module draws celebrations.

Only small things move, so nothing flashes or is slow to paint.
"""

import math

from ...game.entries import Seat
from ...units import MS, SECOND
from ..art import icons, palette, props
from ..art.faces import Mood
from ..art.pen import polar
from ..engine.box import Box
from ..engine.canvas import Canvas, ease
from .stage import Stage

SPARKS, CONFETTI = 8, 36
_COLOURS = (*palette.SEAT.values(), palette.GOLD, palette.FELT)


def cheer(
    stage: Stage, box: Box, seats: tuple[Seat, ...], since: int, *, crowned: bool = False
) -> None:
    """Draw these seats' players beaming in a sunburst, to celebrate a win.

    Sparks fly out at the time `since`. If `crowned`, a crown drops on each player's head.
    """
    canvas, sun = stage.canvas, box.fit()
    canvas.art(sun, props.sunburst)
    row = box.fit(0.86 * len(seats)).scaled(0.84 if len(seats) == 1 else 0.96)
    for cell, seat in zip(row.columns(len(seats)), seats, strict=True):
        face = (cell.band(0.14, 1) if crowned else cell).fit()
        canvas.show(face, stage.face(seat, Mood.HAPPY))
        if crowned:
            drop = 1 - ease(canvas.progress(since, 600 * MS))
            crown = face.part(0.27, -0.2, 0.73, 0.26)
            canvas.art(crown.moved(0, -drop * 0.04 * sun.side), props.crown)
    flown = 1 - (1 - canvas.progress(since, 600 * MS)) ** 2
    for number in range(SPARKS):
        place = sun.moved(*polar(0, 0, sun.side * (0.25 + 0.21 * flown), 45 * number + 22))
        canvas.art(place.scaled(0.13), icons.sparkle, _COLOURS[number % 5], loose=True)


def confetti(canvas: Canvas, since: int) -> None:
    """Draw confetti that falls over the whole screen for five seconds from the time `since`."""
    progress, sky = canvas.progress(since, 5 * SECOND), canvas.whole.scaled(0.94)
    for number in range(CONFETTI):
        # The golden ratio scatters the pieces evenly, with no need for random numbers.
        across, fallen = number * 0.618 % 1, progress * 2.5 - number * 0.382 % 1.5
        if 0 < fallen < 1:
            across += 0.01 * math.sin(fallen * 12 + number)
            place = sky.part(across, fallen, across, fallen).sized(*[5 * canvas.unit] * 2)
            tilt = 45 * ((number + int(fallen * 10)) % 4)
            canvas.art(place, props.confetto, _COLOURS[number % len(_COLOURS)], tilt, loose=True)
