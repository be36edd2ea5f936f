"""This scene is the calm beginning of play, which shows any magic cards and who starts."""

from ...referee.scenes import Deal
from ...units import SECOND
from ...words.captions import Caption
from ..art import cards, host, icons, props
from ..art.faces import Mood
from ..art.pen import picture
from ..parts.stage import Stage

MAGIC = 4 * SECOND  # The rabbit's hat leaves the screen before any press can be a knock.


def deal(stage: Stage, scene: Deal) -> None:
    """Draw the start of play: first any magic cards, and then the deck and the player who starts.

    A resumed game shows no magic cards. If the game is resumed or it is nobody's turn, a bookmark
    takes the place of the player.
    """
    canvas, first = stage.canvas, stage.view.turn
    began = scene.since + (MAGIC if stage.view.magic and not scene.resumed else 0)
    if not canvas.progress(scene.since, began - scene.since, 1):
        _magic_cards(stage, scene.since)
        return
    starts = None if scene.resumed else first
    stage.address(starts)
    left, right = stage.halves()
    if starts:
        canvas.show(left, stage.face(starts, Mood.HAPPY))
        stage.remark(Caption.STARTS, picture(props.wand))
    else:
        canvas.art(left, icons.bookmark)
        stage.remark(Caption.CARRY_ON)
    stage.deck(right)


def _magic_cards(stage: Stage, since: int) -> None:
    """Draw magic cards flying from the rabbit to their players, starting at the time `since`."""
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
