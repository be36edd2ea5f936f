"""A question, with all its answers side by side."""

from ...table.labels import Topic
from ...table.view import Asking
from ...words.captions import Caption
from ..art import host, palette
from ..art.pen import picture
from ..engine.box import Box
from ..parts.hints import tap_and_hold
from ..parts.pictures import picture_of
from ..parts.stage import Stage
from .lobby import face_players


def question(stage: Stage, scene: Asking) -> None:
    face_players(stage)
    canvas = stage.canvas
    box = canvas.safe.facing(stage.floor.turn if stage.view.players else 0).fit(0.56, 1.7)
    canvas.plate(box.inset(-0.8 * canvas.unit), palette.DUSK, palette.FELT)
    box = box.inset(canvas.unit)
    line = 16 * canvas.unit / box.height
    title = stage.say(scene.topic)
    canvas.label(box.part(0.03, 0, 0.97, line), title, picture(host.peeking), colour=palette.GOLD)
    tap_and_hold(stage, box.band(1 - line, 1), Caption.NEXT, Caption.CHOOSE, scene.held_since)
    body = box.band(line, 1 - line)
    if scene.topic is Topic.CARRY_ON:
        _players(stage, body.band(0, 0.4))
        body = body.band(0.42, 1)
    elif scene.topic is Topic.HELP_THEM:
        canvas.show(body.band(0, 0.38), picture_of(scene.helps[0], stage.view))
        body = body.band(0.42, 1)
    _answers(stage, body, scene)


def _players(stage: Stage, box: Box) -> None:
    view = stage.view
    for cell, seat in zip(
        box.fit(1.7 * len(view.seats)).columns(len(view.seats)), view.seats, strict=True
    ):
        stage.canvas.plate(cell.scaled(0.95), palette.SEAT[seat])
        inside = cell.scaled(0.86)
        if view.magic and view.scores:
            inside, below = inside.band(0, 0.6), inside.band(0.62, 1)
            if seat in view.magic:
                stage.magic(below, seat)
        stage.canvas.show(inside.span(0, 0.55) if view.scores else inside, stage.face(seat))
        if view.scores:
            stage.canvas.text(inside.span(0.56, 1), str(view.scores[seat]), palette.NIGHT)


def _answers(stage: Stage, box: Box, scene: Asking) -> None:
    canvas, count = stage.canvas, len(scene.items)
    if box.height > box.width:
        cells = box.rows(count)
    else:
        cells = box.fit(0.62 * count, 1.5 * count).columns(count)
    for number, (cell, answer) in enumerate(zip(cells, scene.items, strict=True)):
        canvas.target(cell, answer)
        offered = number == scene.selected
        cell = cell.scaled(0.98 if offered else 0.8)
        canvas.plate(cell, *(palette.FELT_DARK, palette.GOLD) if offered else (palette.PANEL,))
        canvas.show(cell.part(0.1, 0.08, 0.9, 0.66), picture_of(answer, stage.view))
        colour = palette.CREAM if offered else palette.SOFT
        canvas.text(cell.part(0.06, 0.67, 0.94, 0.95), stage.say(answer), colour, 7)
