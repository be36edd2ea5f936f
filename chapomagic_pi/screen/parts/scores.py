"""This module shows what a correction would do to everybody's score."""

from collections.abc import Mapping

from ...game.entries import Seat
from ..art import cards, icons, palette
from ..engine.box import Box
from .stage import Stage


def before_and_after(stage: Stage, box: Box, after: Mapping[Seat, int]) -> None:
    """Draw each player's current score, with an arrow to the score that `after` would give.

    The scores that would change are picked out in gold.
    """
    canvas, before = stage.canvas, stage.view.scores
    rows = 2 if len(before) > 2 and box.width < 4 * box.height else 1
    across = -(-len(before) // rows)
    box = box.fit(1.1 * across / rows, 2.6 * across / rows)
    cells = [cell for row in box.rows(rows) for cell in row.columns(across)]
    for cell, (seat, was) in zip(cells, before.items(), strict=False):
        now = after.get(seat, 0)
        canvas.plate(cell.scaled(0.95), edge=palette.GOLD if now != was else None)
        if cell.width > 2 * cell.height:
            who, sums = cell.part(0.05, 0.14, 0.3, 0.86), cell.part(0.31, 0.08, 0.96, 0.92)
        else:
            who, sums = cell.part(0.1, 0.08, 0.9, 0.48), cell.part(0.06, 0.48, 0.94, 0.94)
        canvas.show(who, stage.face(seat))
        if seat in stage.view.magic:  # No correction changes a player's magic cards.
            canvas.art(who.fit().corner(1, 1, 0.55 * who.side), cards.magic)
        canvas.text(sums.span(0, 0.39), str(was), palette.SOFT, 9)
        canvas.art(sums.span(0.4, 0.6), icons.onwards)
        canvas.text(sums.span(0.61, 1), str(now), palette.GOLD if now != was else palette.SOFT, 9)
