"""This module draws the hints on how to work a page: tap for the next item, and hold to choose."""

from ...words import Phrase
from ..art import palette, props
from ..art.pen import picture
from ..engine.box import Box
from .stage import Stage


def tap_and_hold(
    stage: Stage, box: Box, tap: Phrase | None, hold: Phrase, held_since: int | None
) -> None:
    """Draw two hints side by side, which say what a tap does and what a hold does.

    The first is left out if `tap` is None. While a button is down, `held_since` is when it was
    pressed, and the hold's clock face fills. It is None while no button is down.
    """
    canvas, (left, right) = stage.canvas, box.columns(2)
    if tap:
        canvas.label(left, stage.say(tap), picture(props.tap), colour=palette.SOFT, largest=6)
    else:
        right = right.towards(box, 1)
    eighths = 0
    if held_since is not None:
        eighths = round(8 * canvas.progress(held_since, stage.view.options.timing.short, 8))
    # A tap fills an eighth or two, which is not worth showing.
    ring = picture(props.hold, eighths) if eighths > 2 else picture(props.hold)
    colour = palette.GOLD if eighths > 2 else palette.SOFT
    canvas.label(right, stage.say(hold), ring, colour=colour, largest=6)
