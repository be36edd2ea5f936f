"""This scene is shown while a USB encoder's buttons are being assigned to the seats."""

from ...host.view import AskingForButton
from ...words.captions import Caption
from ..art import cards, characters, palette, props
from ..engine.canvas import BEADS
from ..parts.stage import Stage


def usb_button(stage: Stage, scene: AskingForButton) -> None:
    """Draw the request to press one seat's big button or card button.

    A ring around the button shows how much time is left.
    """
    stage.address(scene.role.seat)
    canvas, above = stage.canvas, stage.picture.band(0, 0.8)
    who, what = above.fit(0.5).rows(2) if stage.tall else above.squares(2)
    canvas.art(who.scaled(0.8), characters.seat, scene.role.seat)
    left = 1 - canvas.progress(scene.since, scene.ends - scene.since, BEADS)
    canvas.ring(what, left, palette.GOLD)
    canvas.art(what.scaled(0.56), cards.card_button if scene.role.card else props.button)
    canvas.text(stage.picture.band(0.82, 1), stage.say(Caption.OR_WAIT), palette.SOFT, 5)
    stage.caption(Caption.PRESS_SMALL if scene.role.card else Caption.PRESS_BIG)
