"""The check-up shows a parent who cannot log in what is wrong with the box, and how to fix it."""

from ... import __version__
from ...host.labels import Item
from ...host.view import Choosing
from ...troubles import Found
from ...words.captions import Caption
from ..art import icons, palette
from ..engine.box import Box
from ..engine.canvas import FINGER
from ..parts.pictures import picture_of
from ..parts.stage import Stage


def checkup(stage: Stage, box: Box, scene: Choosing) -> None:
    """Draw the check-up's selected finding, with any detail and the advice on how to fix it.

    An item that is not a finding, such as Back, is drawn as a picture and its title.
    """
    canvas, label = stage.canvas, scene.items[scene.selected]
    if not isinstance(label, Found):
        canvas.show(box.band(0.05, 0.7), picture_of(label, stage.view))
        canvas.text(box.band(0.72, 0.98), stage.say(label), largest=8.5)
        return
    head, rest = box.band(0, 0.26), box.part(0.02, 0.27, 0.98, 0.99)
    canvas.art(head.span(0.01, 0.12), icons.warning)
    canvas.paragraph(head.span(0.13, 0.87), stage.say(label), palette.CREAM, 6.5)
    place = f"{scene.selected + 1}/{len(scene.items) - 1}"
    canvas.text(head.span(0.88, 0.99), place, palette.SOFT, 5)
    if label.detail:
        share = min(0.25 + len(label.detail) / 300, 0.65)
        canvas.plate(detail := rest.band(0, share), palette.NIGHT)
        canvas.paragraph(detail.scaled(0.94), label.detail, palette.GOLD, 5.5)
        rest = rest.band(share, 1)
    canvas.paragraph(rest, stage.say(label.trouble.fix), palette.CREAM, 5.5)


def release(stage: Stage, box: Box) -> None:
    """Write the release number, by which a parent can tell whether an upgrade has happened."""
    stage.canvas.text(box, f"{stage.say(Caption.RELEASE)} {__version__}", palette.SOFT, 5.5)


def turn_by_touch(stage: Stage, box: Box, scene: Choosing) -> None:
    """Draw the check-up's touch buttons: Back, and an arrow that turns to the next finding.

    There can be too many findings to give each a button of its own. The arrow is left out unless
    there are at least two findings.
    """
    canvas = stage.canvas
    side = FINGER * canvas.unit
    stage.button(box.corner(-1, 1, side), Item.BACK)
    found = [label for label in scene.items if isinstance(label, Found)]
    if len(found) > 1:
        canvas.plate((corner := box.corner(1, 1, side)).scaled(0.94))
        canvas.art(corner.scaled(0.6), icons.arrow)
        canvas.target(corner, found[(scene.selected + 1) % len(found)])
