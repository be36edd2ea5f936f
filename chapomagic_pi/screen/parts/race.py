"""The race shows the order of the knocks at the latest hat. It stays as proof of who was last."""

from math import log1p

from ...game.entries import Knock, Seat
from ...units import MS, SECOND
from ..art import icons, palette, props
from ..art.faces import Mood
from ..art.pen import picture
from ..engine.box import Box
from .stage import Stage

# The course is stretched near the flag, so that both tiny gaps and long delays can be seen on it.
WHISKER, FAR_BEHIND = 60 * MS, 2 * SECOND
LEAST_GAP = 0.07  # Players are at least this fraction of the course apart, unless they tied.


def places(knock: Knock) -> dict[Seat, float]:
    """Return how far along the race course to draw each seat that knocked.

    The fastest seat is at 1, which is the flag, and slower seats are nearer to 0. If nobody is at
    fault, the last two seats are drawn level.
    """
    behind: list[float] = []
    times = list(knock.finish.values())
    for time in times:
        share = min(log1p(time / WHISKER) / log1p(FAR_BEHIND / WHISKER), 1)
        behind.append(share * (1 - 3 * LEAST_GAP) + times.index(time) * LEAST_GAP)
    if not knock.at_fault and len(behind) > 1:
        behind[-1] = behind[-2]
    return {seat: 1 - share for seat, share in zip(knock.finish, behind, strict=True)}


def race(stage: Stage, box: Box, knock: Knock) -> None:
    """Draw a round of knocks as a race, with a lane for each player.

    The picture shows the moment when the fastest player reaches the flag. A rocket marks a player
    who had a head start.
    """
    canvas, along = stage.canvas, places(knock)
    seats = [*knock.finish, *(seat for seat in knock.at_fault if seat not in knock.order)]
    size = min(box.height / len(seats), box.width / 3.6, 17 * canvas.unit)
    course = box.sized(box.width, size * len(seats))
    for square in course.span(1 - size / 3 / course.width, 1).rows(3 * len(seats)):
        canvas.art(square, props.chequer)
    lanes = course.span(0, 1 - size / 2.8 / course.width).rows(len(seats))
    credits = dict(zip(knock.order, knock.head_starts, strict=False))
    for lane, seat in zip(lanes, seats, strict=True):
        track, place = lane.sized(lane.width - size, size / 3), along.get(seat, 0)
        if seat in along:  # A player who never knocked stays at the start, with no trail.
            canvas.plate(track.span(-size / 2 / track.width, place), palette.SEAT[seat])
        if credits.get(seat):
            start = lane.corner(-1, 1, size).scaled(0.7)
            canvas.art(start, icons.badge, picture(props.head_start))
        mood = Mood.SURPRISED if seat in knock.at_fault else Mood.CALM
        canvas.show(track.span(place, place).sized(size, size), stage.face(seat, mood))
