"""The deal, and who starts."""

from ...game.entries import HAND
from ...table.labels import Lesson
from ...table.view import Deal
from ...units import MS, SECOND
from ...words.captions import Caption
from ..art import cards, host, icons, props
from ..art.animals import Mood
from ..art.pen import picture
from ..parts.stage import Stage

MAGIC = 4 * SECOND  # his hat is gone before any press can be a knock


def deal(stage: Stage, scene: Deal) -> None:
    canvas, first = stage.canvas, stage.view.turn
    began = scene.since + (MAGIC if stage.view.magic and not scene.resumed else 0)
    if not canvas.progress(scene.since, began - scene.since, 1):
        _magic_cards(stage, scene.since)
        return
    starting = (
        not scene.resumed and first and (scene.dealt or canvas.progress(began, 4 * SECOND, 1))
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
        dealt = canvas.progress(began, len(hands) * 200 * MS) * (len(hands) + 1)
        for number, panel in enumerate(hands):
            stage.fly(right, panel, (dealt - number) / 2)
    stage.deck(right)


def _magic_cards(stage: Stage, since: int) -> None:
    magic = stage.view.magic
    stage.address(*magic)
    rabbit, card = stage.halves()
    stage.canvas.art(rabbit, host.rabbit, host.Pose.CHEERING)
    stage.canvas.art(card.scaled(0.8), cards.magic)
    for seat, count in magic.items():
        flown = stage.canvas.progress(since, MAGIC - SECOND) * (count + 1)
        for number in range(count):
            stage.fly(rabbit, stage.panels[seat], (flown - number) / 2, cards.magic)
    stage.remark(Caption.MAGIC)
