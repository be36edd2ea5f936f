"""The scenes of a knock: the countdown, the photo finish and a void round."""

from ..game.entries import Knock
from ..table.labels import Lesson
from ..table.view import Countdown, Verdict, Void
from ..units import MS
from ..words import Say
from . import art, icons, palette
from .box import Box
from .canvas import BEADS, FINGER, picture
from .stage import Stage, shapes


def countdown(stage: Stage, scene: Countdown) -> None:
    canvas, ring = stage.canvas, stage.picture.fit().scaled(0.98)
    canvas.ring(
        ring, 1 - canvas.progress(scene.since, scene.ends - scene.since, BEADS), palette.GOLD
    )
    # Never the hat: that would invite the others to slam.
    if stage.view.scoring == "hold" and len(scene.knocked) == 1:
        canvas.art(ring.scaled(0.56), art.card_not_knock)
        stage.caption(Lesson.HOLD, *shapes(scene.knocked))
    else:
        canvas.art(ring.scaled(0.5), icons.question)
        stage.caption(Say.KNOCKED)


def verdict(stage: Stage, scene: Verdict) -> None:
    canvas, box, knock = stage.canvas, stage.picture, scene.knock
    if not knock.at_fault:
        emblem, say, seats = picture(art.dead_heat), Say.DEAD_HEAT, tuple(knock.finish)[-2:]
    elif not scene.payers:
        emblem, say, seats = picture(art.no_card), Say.NO_CARD, knock.at_fault
    else:
        emblem, seats = picture(art.rabbit), scene.payers
        say = Say.LAST if knock.hat else Say.FALSE_KNOCK
    if not knock.hat:
        emblem = picture(art.no_hat)
    if stage.view.touch_screen:  # their room is kept, so that nothing jumps when they come
        offers, finger = stage.view.offers, FINGER * canvas.unit / box.height
        box, row = box.band(0, 1 - finger), box.band(1 - finger, 1)
        for cell, reading in zip(
            row.sized(min(row.width, 1.6 * row.height * len(offers)), row.height).columns(
                len(offers)
            ),
            offers,
            strict=True,
        ):
            stage.button(cell, reading)
    if box.width > 1.7 * box.height:
        sign, race, deck = box.span(0, 0.25), box.span(0.27, 0.76), box.span(0.76, 1)
    elif stage.tall:
        sign, deck = box.band(0, 0.38).columns(2)
        race = box.band(0.4, 1)
    else:
        sign, deck = box.span(0, 0.35).rows(2)
        race = box.span(0.37, 1)
    canvas.show(sign.scaled(0.96), emblem)
    _race(stage, race, knock)
    # Three shapes or more would crowd the words.
    stage.caption(say, *shapes(seats if len(seats) < 3 else ()))
    if scene.payers:
        progress = canvas.loop(scene.since + 300 * MS, 1_500 * MS, 3, 1)
        for seat in scene.payers:
            stage.fly(stage.panels[seat], deck, progress * 1.25)
    stage.deck(deck)


def _race(stage: Stage, box: Box, knock: Knock) -> None:
    """A lane each, as they stood when the fastest reached the flag. A rocket is a head start."""
    canvas, finish = stage.canvas, knock.finish
    canvas.plate(box)
    box = box.inset(1.5 * canvas.unit)
    silent = [seat for seat in knock.at_fault if seat not in finish]
    if knock.hat and not silent:
        split = 1 - min(7.5 * canvas.unit / box.height, 0.25)
        margin, box = box.band(split, 1), box.band(0, split)
        words = stage.ms(knock.deciding_margin)
        canvas.label(margin, words, picture(icons.stopwatch), colour=palette.SOFT, largest=4.6)
    count = len(finish) + len(silent)
    size = min(box.height / count, box.width / 4.5)
    course = box.sized(box.width, size * count)
    flag = course.span(1 - size / 3 / course.width, 1)
    for square in flag.rows(3 * count):
        canvas.art(square, art.chequer)
    lanes = course.span(0, 1 - size / 2.5 / course.width).rows(count)
    credits = dict(zip(knock.order, knock.head_starts, strict=False))
    last = max(*finish.values(), 1)
    for lane, seat in zip(lanes, [*finish, *silent], strict=True):
        pays = seat in knock.at_fault
        # The last is always well behind, unless it was a dead heat, and the silent never set off.
        behind = finish[seat] / last * (0.62 if knock.at_fault else 0.3) if seat in finish else 1
        place = 1 - behind * (1 if pays or not knock.at_fault else 0.6)
        if pays:
            canvas.plate(lane, palette.NIGHT, palette.RED)
        track = lane.sized(lane.width - size, max(size / 7, 2))
        if place * track.width > 2:
            canvas.plate(track.span(0, place), palette.SEAT[seat])
        if credits.get(seat):
            canvas.art(track.span(0, 0).sized(size, size).scaled(0.8), art.head_start)
        canvas.art(track.span(place, place).sized(size, size).scaled(0.84), art.seat, seat)
        if pays and place < 0.5:
            canvas.art(track.span(1, 1).sized(size, size).scaled(0.8), art.card_with, -1)


def void(stage: Stage, scene: Void) -> None:
    canvas = stage.canvas
    above = stage.picture.band(0, 0.72)
    cells = above.rows(2) if stage.tall else above.squares(2)
    canvas.art(cells[0].scaled(0.85), icons.warning)
    canvas.art(cells[1].scaled(0.85), art.tested_button)
    canvas.label(stage.picture.band(0.73, 1), stage.say(Say.VOID), colour=palette.GOLD)
    stage.caption(scene.fault, *shapes((scene.seat,)))
