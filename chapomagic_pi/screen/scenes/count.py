"""This scene asks the players to count their real cards. Each count is on its player's panel."""

from ...host.view import Count
from ...words.captions import Caption
from ..art import host, teaching
from ..parts.stage import Stage
from .help_slides import COUNTING, play


def count(stage: Stage, scene: Count) -> None:
    """Draw the request to count the won cards, and then a film of pressing once for each card.

    The film waits until presses are being counted, so that no child copies it too early.
    """
    if scene.begun:
        play(stage, stage.picture, COUNTING, scene.since)
    else:
        won, rabbit = stage.halves()
        stage.canvas.art(won.scaled(0.9), teaching.won_cards)
        stage.canvas.art(rabbit.scaled(0.8), host.peeking)
    stage.remark(Caption.PRESS_FOR_EACH if scene.begun else Caption.COUNT)
