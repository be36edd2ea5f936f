"""The steps before a coached game, and the coach's lessons in it."""

from ...table.labels import Item, Lesson, Prompt
from ...table.view import Briefed, Tip
from ...units import SECOND
from ...words.captions import Caption
from ..art import cards, host, icons, palette, teaching
from ..art.animals import Mood
from ..engine.box import Box
from ..parts.stage import Stage
from .lessons import REELS, lesson
from .lobby import face_players

_LESSONS = {Prompt.DEAL: Lesson.DEAL, Prompt.MEMORISE: Lesson.MEMORISE}
ASKING, ROUNDS = 5 * SECOND, 4


def briefing(stage: Stage, scene: Briefed) -> None:
    face_players(stage)
    if scene.prompt is Prompt.OFFER:
        _offer(stage, scene.since)
    elif scene.prompt is Prompt.READY:
        stage.canvas.art(stage.picture, host.rabbit, host.Pose.CHEERING)
        stage.remark(scene.prompt)
    else:
        stage.canvas.target(stage.floor.scaled(0.9), Item.YES)
        if scene.prompt is Prompt.SLAM:
            lesson(stage, stage.picture, Lesson.SLAM, scene.since)
            stage.remark(scene.prompt, *(stage.face(seat, Mood.HAPPY) for seat in scene.ready))
        else:
            _step(stage, scene)


def _offer(stage: Stage, since: int) -> None:
    """Two answers, whose hands take turns."""
    canvas, floor = stage.canvas, stage.floor.fit(0.5, 2.4).scaled(0.96)
    yes, no = floor.rows(2) if floor.height > floor.width else floor.columns(2)
    for box, answer, words in ((yes, Item.YES, Prompt.OFFER), (no, Item.NO, Caption.WE_KNOW_IT)):
        canvas.target(box, answer)
        canvas.plate(box.inset(canvas.unit / 2), edge=palette.GOLD if box is yes else palette.MUTED)
        inside = box.inset(2 * canvas.unit)
        scene = inside.band(0, 0.72).fit(1.4)
        hand = scene.span(0.44, 1).fit()
        if box is yes:
            canvas.art(scene.part(0, 0, 0.6, 0.84), host.peeking)
            canvas.art(scene.part(0.08, 0.68, 0.52, 1), cards.fan)
            stage.gesture(hand, since, hold=False, times=2)
        else:
            canvas.art(scene.span(0.02, 0.4), icons.play)
            stage.gesture(hand, since + 4 * SECOND, hold=True, times=3)
        canvas.text(inside.band(0.73, 1), stage.say(words), largest=7)


def _step(stage: Stage, scene: Briefed) -> None:
    """What to do and how to say that it is done, by turns, until somebody is ready."""
    which = _LESSONS[scene.prompt]
    showing = int(REELS[which].seconds * SECOND)
    length = showing + ASKING
    into = round(stage.canvas.loop(scene.since, length, ROUNDS, 1) * length)
    began = scene.since + min((stage.canvas.now - scene.since) // length, ROUNDS - 1) * length
    if into < showing and not scene.ready:
        lesson(stage, stage.picture, which, began)
        stage.remark(scene.prompt)
        return
    who, how = stage.halves()
    _roll_call(stage, who, scene)
    stage.gesture(how, began if scene.ready else began + showing, hold=False, times=6)
    stage.remark(Caption.TAP_WHEN_READY)


def _roll_call(stage: Stage, box: Box, scene: Briefed) -> None:
    players = stage.view.players
    rows = box.rows(2) if len(players) > 2 else [box.fit(2)]
    cells = [cell for row in rows for cell in row.columns(2)]
    for cell, seat in zip(cells, players, strict=False):
        ready = seat in scene.ready
        stage.canvas.show(cell.scaled(0.94), stage.face(seat, Mood.HAPPY if ready else Mood.CALM))
        if ready:
            stage.canvas.art(cell.part(0.58, 0.58, 1, 1), teaching.judged, True)


def tip(stage: Stage, scene: Tip) -> None:
    lesson(stage, stage.picture, scene.lesson, scene.since, in_play=True)
    stage.remark(scene.lesson)
