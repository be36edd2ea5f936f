"""A gauge shows what a player will earn by keeping the button down.

It is drawn beside that player's face, and turned towards that player.
"""

from ...game.entries import Seat
from ...host.labels import HelpSlide, Item
from ...referee.equipment import CardInput
from ...referee.scenes import Gauge, Goal, NoCard, Ring
from ...words.captions import FOR_A_CARD, Caption
from ..art import icons, palette
from ..art.faces import Mood
from ..engine.box import Box
from ..engine.canvas import Canvas
from .pictures import picture_of
from .stage import Stage

STEPS = 6


def gauge(stage: Stage, held: Gauge) -> None:
    """Draw how far a player's hold of the button has got, or why the hold won no card."""
    stage.address(held.seat)
    if isinstance(held, NoCard):
        _no_card(stage, held)
    else:
        _ring(stage, held)


def _beside_the_holder(stage: Stage, seat: Seat, mood: Mood) -> Box:
    """Draw this seat's face in one half of the picture, and return the other half for the gauge."""
    who, what = stage.halves()
    stage.canvas.show(who.scaled(0.92), stage.face(seat, mood))
    return what


def _ring(stage: Stage, held: Ring) -> None:
    """Draw a gauge that fills while a player holds the button, with what the hold will earn.

    Once the gauge is full, the caption tells the player to let go.
    """
    plays = held.goal in (Item.START, Item.AGAIN)
    if plays:
        stage.way_to_menu(Caption.MENU_INSTEAD)
    canvas, box = stage.canvas, _beside_the_holder(stage, held.seat, Mood.ALERT)
    filled = canvas.progress(held.since, held.full - held.since, STEPS)
    waiting: Item | Caption = Caption.KEEP_HOLDING
    full = Caption.LET_GO_TO_PLAY if plays else Caption.LET_GO
    if held.goal is Goal.MENU:
        _menu_coming(canvas, box, filled)
        waiting, full = Item.MENU, Caption.LET_GO_FOR_MENU
    else:
        canvas.ring(box, filled, palette.SEAT[held.seat])
        canvas.show(box.scaled(0.56), picture_of(held.goal, stage.view))
    stage.caption(full if filled == 1 else waiting)


def _menu_coming(canvas: Canvas, box: Box, filled: float) -> None:
    """Draw the menu's icon above a row of steps, which are lit as far as the fraction `filled`.

    The steps are in a row so that nobody takes them for the ring that wins a card.
    """
    sign = box.band(0.04, 0.74).fit()
    canvas.plate(sign, edge=palette.GOLD if filled == 1 else palette.MUTED)
    canvas.art(sign.scaled(0.7), icons.menu)
    for number, step in enumerate(box.band(0.81, 0.96).columns(STEPS)):
        lit = number < round(filled * STEPS)
        canvas.plate(step.scaled(0.85), palette.GOLD if lit else palette.MUTED)


def _no_card(stage: Stage, held: NoCard) -> None:
    """Draw why a player's hold won no card, and show a new hold if trying again would win one."""
    shown = HelpSlide.teaching(held.why) if isinstance(held.why, CardInput) else held.why
    canvas, why = stage.canvas, picture_of(shown, stage.view)
    words = FOR_A_CARD[held.why] if isinstance(held.why, CardInput) else held.why
    if held.again:
        split = min(9 * canvas.unit / stage.floor.height, 0.2)
        reason = stage.floor.band(0, split)
        canvas.label(reason, stage.say(words), why, colour=palette.SOFT, largest=5)
        stage.use(stage.floor.band(split, 1))
    box = _beside_the_holder(stage, held.seat, Mood.CALM)
    if held.again:
        stage.gesture(box, held.since, hold=True, times=2)
    else:
        canvas.show(box.scaled(0.8), why)
    stage.caption(Caption.HOLD_AGAIN if held.again else words)
