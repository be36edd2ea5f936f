"""The photo finish, which follows the verdict of a close race."""

from ...game.entries import Knock
from ...units import MS
from ...words.captions import Caption
from ..art import icons, palette, props
from ..art.animals import Mood
from ..art.pen import picture
from ..parts.stage import Stage

CLOSE = 50 * MS  # nobody at the table can see who was ahead by less


def is_close(knock: Knock) -> bool:
    everybody_knocked = set(knock.at_fault) <= set(knock.order)
    return knock.hat and everybody_knocked and knock.deciding_margin < CLOSE


def race(stage: Stage, knock: Knock) -> None:
    """A lane each, as they stood when the fastest reached the flag. A rocket is a head start."""
    stage.use(stage.whole)
    stage.address(*knock.at_fault)
    canvas, finish, box = stage.canvas, knock.finish, stage.floor.fit(0.7, 2)
    split = 1 - 15 * canvas.unit / box.height
    words, margin = box.band(split, 1).fit(1, 7).columns(2)
    canvas.text(words, stage.say(Caption.SO_CLOSE), palette.GOLD, 10)
    canvas.label(margin, stage.ms(knock.deciding_margin), picture(icons.stopwatch), largest=6)
    size = min(box.height * split / len(finish), box.width / 3.6)
    course = box.band(0, split).sized(box.width, size * len(finish))
    for square in course.span(1 - size / 3 / course.width, 1).rows(3 * len(finish)):
        canvas.art(square, props.chequer)
    lanes = course.span(0, 1 - size / 2.8 / course.width).rows(len(finish))
    credits = dict(zip(knock.order, knock.head_starts, strict=False))
    last = max(*finish.values(), 1)
    for lane, (seat, time) in zip(lanes, finish.items(), strict=True):
        pays = seat in knock.at_fault
        # The last is always visibly behind, unless it was a dead heat.
        place = 1 - time / last * (0.45 if pays else 0.3)
        track = lane.sized(lane.width - size, size / 3)
        trail = track.span(-size / 2 / track.width, place)
        canvas.plate(trail, palette.SEAT[seat])
        if credits.get(seat):
            start = lane.corner(-1, 1, size).scaled(0.7)
            canvas.art(start, icons.badge, picture(props.head_start))
        mood = Mood.SURPRISED if pays else Mood.ALERT
        canvas.show(track.span(place, place).sized(size, size), stage.face(seat, mood))
