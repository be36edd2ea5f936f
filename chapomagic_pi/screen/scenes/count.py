"""Counting the real cards. Each number is on its own player's panel."""

from ...table.labels import Item
from ...table.view import Count
from ...words.captions import Caption
from ..art import cards, host
from ..art.pen import picture
from ..parts.hints import tap_and_hold
from ..parts.stage import Stage


def count(stage: Stage, scene: Count) -> None:
    canvas = stage.canvas
    if not stage.view.deck:
        stage.way_to_menu(Caption.CARDS_LEFT, picture(cards.deck, 6))
    box = stage.picture
    fan, other = box.band(0, 0.72).squares(2)
    canvas.art(fan.scaled(0.9), cards.fan)
    if stage.view.equipment.touch_screen:
        stage.button(other.scaled(0.9), Item.DONE)
    else:
        canvas.art(other.scaled(0.9), host.peeking)
    tap_and_hold(stage, box.band(0.74, 1), Caption.CHANGE, Caption.RIGHT, None)
    stage.caption(Caption.COUNT)
