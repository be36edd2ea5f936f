"""These scenes show a round of knocks that is still open, and a round that a fault cancelled."""

from ...host.labels import HelpSlide
from ...referee.equipment import CardInput
from ...referee.scenes import Countdown, Void
from ...words.captions import FOR_A_CARD, Caption
from ..art import cards, icons, palette, props
from ..art.pen import picture
from ..engine.canvas import BEADS
from ..parts.pictures import picture_of
from ..parts.stage import Stage


def countdown(stage: Stage, scene: Countdown) -> None:
    """Draw a ring that empties while the other players still have time to knock.

    A question mark is inside the ring. If only one player has knocked and won cards are being
    entered, the ring shows how to enter a card instead, in case that was meant.
    """
    stage.address(*scene.knocked if len(scene.knocked) == 1 else ())
    canvas, ring = stage.canvas, stage.picture.fit().scaled(0.98)
    canvas.ring(
        ring, 1 - canvas.progress(scene.since, scene.ends - scene.since, BEADS), palette.GOLD
    )
    # The hat is never shown here, because it would invite the other players to slam.
    card_input = stage.view.card_input
    if card_input and len(scene.knocked) == 1:
        hold = picture(cards.card_not_knock)
        canvas.show(
            ring.scaled(0.56),
            hold
            if card_input is CardInput.HOLD
            else picture_of(HelpSlide.teaching(card_input), stage.view),
        )
        stage.caption(FOR_A_CARD[card_input], *stage.faces(*scene.knocked))
    else:
        canvas.art(ring.scaled(0.5), icons.question)
        stage.caption(Caption.KNOCKED)


def void(stage: Stage, scene: Void) -> None:
    """Draw the notice that a round does not count, with the player whose button is faulty."""
    stage.address(scene.seat)
    canvas = stage.canvas
    above = stage.picture.band(0, 0.72)
    cells = above.rows(2) if stage.tall else above.squares(2)
    canvas.art(cells[0].scaled(0.85), icons.warning)
    canvas.art(cells[1].scaled(0.85), props.tested_button)
    canvas.label(stage.picture.band(0.73, 1), stage.say(Caption.VOID), colour=palette.GOLD)
    stage.caption(scene.fault, stage.face(scene.seat))
