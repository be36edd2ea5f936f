"""Counting the real cards."""

from ...table.labels import Item
from ...table.view import Count
from ...words.captions import Caption
from ..art import cards, palette, props
from ..art.pen import picture
from ..parts.stage import Stage


def count(stage: Stage, scene: Count) -> None:
    stage.address(scene.opener)
    canvas, box = stage.canvas, stage.picture
    fan, tap = box.band(0, 0.72).squares(2)
    canvas.art(fan.scaled(0.85), cards.fan)
    if stage.view.equipment.touch_screen:
        stage.button(tap.scaled(0.8), Item.DONE)
    else:
        canvas.art(tap.scaled(0.75), props.tap)
    pictures = (*stage.faces(scene.opener), picture(props.hold))
    canvas.label(box.band(0.76, 1), stage.say(Item.DONE), *pictures, colour=palette.SOFT, largest=6)
    stage.caption(Caption.COUNT)
