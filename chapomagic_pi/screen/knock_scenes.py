"""The scenes of a knock: the countdown, the photo finish and a void round."""

from ..game.entries import Knock
from ..table.labels import Lesson
from ..table.view import Countdown, Verdict, Void
from ..units import MS
from ..words import Say
from . import art, icons, palette
from .box import Box
from .canvas import BEADS, picture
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
        emblem, say, seats = picture(art.dead_heat), Say.DEAD_HEAT, knock.order[-2:]
    elif not scene.payers:
        emblem, say, seats = picture(art.no_card), Say.NO_CARD, knock.at_fault
    else:
        emblem, seats = picture(art.rabbit), scene.payers
        say = Say.LAST if knock.hat else Say.FALSE_KNOCK
    if not knock.hat:
        emblem = picture(art.no_hat)
    if box.width > 1.7 * box.height:
        sign, race, deck = box.span(0, 0.25), box.span(0.27, 0.76), box.span(0.76, 1)
    elif stage.tall:
        sign, deck = box.band(0, 0.38).columns(2)
        race = box.band(0.4, 1)
    else:
        sign, deck = box.span(0, 0.35).rows(2)
        race = box.span(0.37, 1)
    canvas.show(sign.scaled(0.96), emblem)
    _time_line(stage, race, knock)
    # Three shapes or more would crowd the words.
    stage.caption(say, *shapes(seats if len(seats) < 3 else ()))
    if scene.payers:
        progress = canvas.loop(scene.since + 300 * MS, 1_500 * MS, 3, 1)
        for seat in scene.payers:
            stage.fly(stage.panels[seat], deck, progress * 1.25)
    stage.deck(deck)


def _time_line(stage: Stage, box: Box, knock: Knock) -> None:
    """A lane each, first knocker on top; the later the knock, the further along."""
    canvas = stage.canvas
    canvas.plate(box)
    box = box.inset(1.5 * canvas.unit)
    silent = [seat for seat in knock.at_fault if seat not in knock.order]
    if knock.hat and not silent:
        margin, box = box.band(0.74, 1), box.band(0, 0.74)
        canvas.label(margin, stage.ms(knock.margin), picture(icons.stopwatch), colour=palette.GOLD)
    count = len(knock.order) + len(silent)
    size = min(box.height / count, box.width / 4.5)
    lanes = box.sized(box.width, size * count).rows(count)
    places = [after / max(knock.after[-1], 1) for after in knock.after] + [1.0] * len(silent)
    for lane, seat, place in zip(lanes, [*knock.order, *silent], places, strict=True):
        track = lane.sized(lane.width - size, max(size / 7, 2))
        canvas.plate(track, palette.NIGHT)
        if seat in silent:
            canvas.art(track.span(0.5, 0.5).sized(size, size).scaled(0.7), icons.cross)
        elif place * track.width > 2:
            canvas.plate(track.span(0, place), palette.SEAT[seat])
        canvas.art(track.span(place, place).sized(size, size), art.seat, seat)


def void(stage: Stage, scene: Void) -> None:
    canvas = stage.canvas
    above = stage.picture.band(0, 0.72)
    cells = above.rows(2) if stage.tall else above.squares(2)
    canvas.art(cells[0].scaled(0.85), icons.warning)
    canvas.art(cells[1].scaled(0.85), art.tested_button)
    canvas.label(stage.picture.band(0.73, 1), stage.say(Say.VOID), colour=palette.GOLD)
    stage.caption(scene.fault, *shapes((scene.seat,)))
