"""In the lobby players join. The host asks for one thing at a time, and a glove shows how."""

import math

from ...host.labels import Item, Prompt
from ...host.view import Gathering
from ...units import MS, SECOND
from ..art import host, teaching
from ..art.faces import Mood
from ..engine.box import Box
from ..parts.stage import Stage

TIMES = 4


def lobby(stage: Stage, scene: Gathering) -> None:
    """Draw the lobby: either a greeting for the player who just joined, or the host's request.

    The greeting is drawn if `scene.newest` names a seat. Otherwise `scene.prompt` chooses the
    request: for a first press, for more players, or for the youngest to hold and start the game.
    """
    if len(stage.view.players) > 1:
        stage.canvas.target(stage.floor.scaled(0.9), Item.START)
    if scene.newest:
        stage.address(scene.newest)
        hop = math.sin(math.pi * stage.canvas.progress(scene.since, 400 * MS))
        face = stage.picture.band(0.05, 1).moved(0, -0.05 * hop * stage.picture.height)
        stage.canvas.show(face, stage.face(scene.newest, Mood.HAPPY))
        stage.canvas.name(stage.caption_box, stage.name(stage.view.cast[scene.newest]), largest=11)
        return
    face_players(stage)
    who, how = stage.halves()
    if scene.prompt is Prompt.START:
        youngest(stage, who)
        stage.gesture(how, scene.since, hold=True, times=TIMES)
    elif scene.prompt is Prompt.ANYBODY:
        stage.canvas.art(who, host.rabbit, host.Pose.POINTING)
        stage.canvas.art(how.scaled(0.75), teaching.newcomer)
        _point_at_empty_seats(stage, scene.since)
    else:
        stage.canvas.art(who, host.rabbit, host.Pose.WAVING)
        stage.gesture(how, scene.since, hold=False, times=TIMES)
    stage.remark(scene.prompt)


def face_players(stage: Stage) -> None:
    """Turn the middle of the screen to face a player who has joined.

    A player on the side that it already faces, or on the opposite side, is preferred, so that the
    layout keeps its shape. If nobody has joined, nothing changes.
    """
    players = stage.view.players
    stage.address(*(seat for seat in players if (seat - 1 - stage.floor.turn) % 2 == 0), *players)


def youngest(stage: Stage, box: Box) -> None:
    """Draw three children in order of height, with the smallest lit up to mean "the youngest".

    The smallest is on the right, next to where the scene draws the button.
    """
    for across, height in ((-0.3, 98), (-0.01, 78), (0.3, 54)):
        place = box.moved(across * box.side, 0).scaled(0.9)
        stage.canvas.art(place, teaching.child, height, across > 0, loose=True)


def _point_at_empty_seats(stage: Stage, since: int) -> None:
    """Draw a bobbing finger that points at each seat where nobody has joined."""
    canvas = stage.canvas
    nod = math.sin(math.pi * canvas.loop(since, SECOND, 2 * TIMES, 0.5))
    for seat, panel in stage.panels.items():
        if seat not in stage.view.players:
            # On a flat screen the finger points along the edge, where it covers nothing.
            way = panel.facing((panel.turn + 1) % 4) if stage.flat else panel
            size = (19 if stage.flat else 13) * canvas.unit
            back = (0.95 if stage.flat else 0.8) - 0.2 * nod
            place = way.moved(0.1 * size, -back * size).sized(size, size)
            canvas.art(place, teaching.finger, loose=True)
