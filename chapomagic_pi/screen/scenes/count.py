"""Counting the real cards. Each number is on its own player's panel."""

from ...table.view import Count
from ...words.captions import Caption
from ..art import cards, host
from ..parts.stage import Stage


def count(stage: Stage, scene: Count) -> None:
    fan, how = stage.halves()
    stage.canvas.art(fan.scaled(0.9), cards.fan)
    if scene.begun:
        stage.gesture(how, scene.since, hold=False, times=8)
    else:
        stage.canvas.art(how.scaled(0.9), host.peeking)
    stage.remark(Caption.PRESS_FOR_EACH if scene.begun else Caption.COUNT)
