"""This scene draws a question from the host, with all its answers side by side."""

from ...host import questions
from ...host.view import Asking
from ...settings.setting import Setting
from ...words.captions import Caption
from ..art import host, palette
from ..art.pen import picture
from ..engine.box import Box
from ..parts.hints import tap_and_hold
from ..parts.pictures import picture_of
from ..parts.stage import Stage
from ..parts.sums import counted
from .lobby import face_players


def question(stage: Stage, scene: Asking) -> None:
    """Draw a question over the whole screen, with its answers and how to choose one.

    Some questions also show what they are about: the players, the help on offer, or a count.
    """
    face_players(stage)
    canvas = stage.canvas
    box = canvas.safe.facing(stage.floor.turn if stage.view.players else 0).fit(0.56, 1.7)
    canvas.plate(box.inset(-0.8 * canvas.unit), palette.DUSK, palette.FELT)
    box = box.inset(canvas.unit)
    line = (12 if scene.count or scene.helps else 16) * canvas.unit / box.height
    title = stage.say(scene.question)
    canvas.label(box.part(0.03, 0, 0.97, line), title, picture(host.peeking), colour=palette.GOLD)
    tap = Caption.NEXT if len(scene.items) > 1 else None
    tap_and_hold(stage, box.band(1 - line, 1), tap, Caption.CHOOSE, scene.held_since)
    body = box.band(line, 1 - line)
    if scene.question is questions.carry_on:
        _players(stage, body.band(0, 0.4))
        body = body.band(0.42, 1)
    elif scene.helps:
        _helps(stage, body.band(0.02, 0.4), scene.helps)
        body = body.band(0.42, 1)
    elif scene.count:
        split = 0.34 if scene.count.total is None else 0.5
        counted(stage, body.part(0.02, 0.02, 0.98, split).fit(2.4, 9), scene.count)
        body = body.band(split + 0.03, 1)
    _answers(stage, body, scene)


def _helps(stage: Stage, box: Box, helps: tuple[Setting[bool], ...]) -> None:
    """Draw the picture and name of each helping setting that the question offers to turn on.

    They have no plates behind them, so that nobody takes them for answers.
    """
    cells = box.fit(0.5, 2.2 * len(helps)).columns(len(helps))
    for cell, each in zip(cells, helps, strict=True):
        stage.canvas.show(cell.band(0, 0.66), picture_of(each, stage.view))
        stage.canvas.text(cell.part(0.03, 0.68, 0.97, 1), stage.say(each), largest=6.5)


def _players(stage: Stage, box: Box) -> None:
    """Draw a row of the game's players, each with any score and magic cards."""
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
    """Draw each answer as a button to touch, with the selected answer larger and edged in gold."""
    canvas, count = stage.canvas, len(scene.items)
    if box.height > box.width:
        cells = box.rows(count)
    else:
        cells = box.fit(0.62 * count, 1.5 * count).columns(count)
    for number, (cell, answer) in enumerate(zip(cells, scene.items, strict=True)):
        canvas.target(cell, answer)
        offered = number == scene.selected
        cell = cell.scaled(0.98 if offered else 0.86)
        canvas.plate(cell, *(palette.FELT_DARK, palette.GOLD) if offered else (palette.PANEL,))
        canvas.show(cell.part(0.1, 0.07, 0.9, 0.57), picture_of(answer, stage.view))
        colour = palette.CREAM if offered else palette.SOFT
        canvas.text(cell.part(0.05, 0.58, 0.95, 0.97), stage.say(answer), colour, 7)
