"""Counting the real cards. Each number is on its own player's panel."""

from ...host.view import Count
from ...words.captions import Caption
from ..art import host, teaching
from ..parts.stage import Stage
from .help_slides import COUNTING, play


def count(stage: Stage, scene: Count) -> None:
    """No hand is shown until presses count."""
    if scene.begun:
        play(stage, stage.picture, COUNTING, scene.since)
    else:
        won, rabbit = stage.halves()
        stage.canvas.art(won.scaled(0.9), teaching.won_cards)
        stage.canvas.art(rabbit.scaled(0.8), host.peeking)
    stage.remark(Caption.PRESS_FOR_EACH if scene.begun else Caption.COUNT)
