"""The deal, and who starts."""

from ...game.entries import HAND
from ...table.labels import Lesson
from ...table.view import Deal
from ...units import MS, SECOND
from ...words.captions import Caption
from ..art import cards, icons, props
from ..art.animals import Mood
from ..art.pen import picture
from ..parts.stage import Stage


def deal(stage: Stage, scene: Deal) -> None:
    canvas, first = stage.canvas, stage.view.turn
    starting = (
        not scene.resumed and first and (scene.dealt or canvas.progress(scene.since, 4 * SECOND, 1))
    )
    stage.address(first if starting else None)
    left, right = stage.halves()
    if scene.resumed:
        canvas.art(left, icons.bookmark)
        stage.remark(Caption.CARRY_ON)
    elif first and starting:
        canvas.show(left, stage.face(first, Mood.HAPPY))
        stage.remark(Caption.STARTS, picture(props.wand))
    else:
        canvas.art(left.scaled(0.85), cards.fan)
        stage.remark(Lesson.DEAL)
        hands = list(stage.panels.values()) * HAND
        dealt = canvas.progress(scene.since, len(hands) * 200 * MS) * (len(hands) + 1)
        for number, panel in enumerate(hands):
            stage.fly(right, panel, (dealt - number) / 2)
    stage.deck(right)
