"""This scene shows that a card which was paid as a forfeit is given back."""

from ...referee.scenes import Refund
from ...words.captions import Caption
from ..art import cards
from ..art.faces import Mood
from ..art.pen import picture
from ..parts.stage import Stage


def refund(stage: Stage, scene: Refund) -> None:
    """Draw a card flying from under the deck back to each player whose forfeit is returned."""
    seats = tuple(dict.fromkeys(scene.seats))
    stage.address(*seats)
    who, deck = stage.halves()
    flown = stage.canvas.loop(scene.since, (scene.then.since - scene.since) // 2, 2, 1)
    for cell, seat in zip(who.squares(len(seats)), seats, strict=True):
        stage.canvas.show(cell.scaled(0.9), stage.face(seat, Mood.HAPPY))
        stage.fly(deck, stage.panels.get(seat, cell), flown)
    stage.deck(deck)
    stage.caption(Caption.TAKE_BACK, picture(cards.card_with, 1))
