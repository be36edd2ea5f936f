"""This module draws sums that a child can follow: a count of the cards, and added magic cards."""

from collections.abc import Mapping
from math import ceil

from ...game.entries import Seat
from ...host.declaring_questions import CountInDoubt
from ..art import cards, icons, palette, teaching
from ..art.pen import picture
from ..engine.box import Box
from .stage import Stage

MOST_CARDS_SHOWN = 120  # A toddler may count far too many, so no more cards than this are drawn.


def counted(stage: Stage, box: Box, count: CountInDoubt) -> None:
    """Draw the players' counts of their cards as an addition, with its sum.

    If the right total is known, the sum is marked as wrong. A row of little cards below then shows
    how many are missing or extra, beside the right total.
    """
    canvas, total = stage.canvas, sum(count.scores.values())
    numbers = box if count.total is None else box.band(0, 0.56)
    _addends(stage, numbers.span(0, 0.73), count.scores)
    canvas.art(numbers.span(0.74, 0.79), icons.equals)
    digits, sign = numbers.span(0.8, 0.92), numbers.span(0.93, 1)
    if count.total is None:
        canvas.text(numbers.span(0.8, 1), str(total), largest=14)
        return
    canvas.text(digits, str(total), palette.RED, 12)
    canvas.art(sign, teaching.judged, False)
    pack = box.band(0.6, 1)
    _tally(stage, pack.span(0, 0.78), total, count.total)
    canvas.text(pack.span(0.8, 0.92), str(count.total), palette.GOLD, 12)
    canvas.art(pack.span(0.93, 1), teaching.judged, True)


def _addends(stage: Stage, box: Box, scores: Mapping[Seat, int]) -> None:
    """Draw each player's face and score on a plate, with plus signs between the plates."""
    canvas, gap = stage.canvas, 0.2  # A plus sign is this fraction of a plate's width.
    box = box.fit(0.5, 2.2 * len(scores))
    width = 1 / (len(scores) * (1 + gap) - gap)
    for place, (seat, score) in enumerate(scores.items()):
        left = place * (1 + gap) * width
        if place:
            canvas.art(box.span(left - gap * width, left).scaled(0.9), icons.plus)
        plate = box.span(left, left + width)
        canvas.plate(plate, palette.SEAT[seat])
        inside = plate.scaled(0.9)
        face, digits = inside.columns(2) if plate.width > plate.height else inside.rows(2)
        canvas.show(face, stage.face(seat))
        canvas.text(digits, str(score), palette.NIGHT)


def _tally(stage: Stage, box: Box, found: int, wanted: int) -> None:
    """Draw rows of little cards that compare the number `found` with the number `wanted`.

    A missing card is an empty outline, and an extra card is crossed out. Extra cards are drawn only
    until there are `MOST_CARDS_SHOWN` cards in all.
    """
    looks = [picture(cards.pip)] * min(found, wanted)
    looks += [picture(cards.missing_pip)] * (wanted - found)
    looks += [picture(cards.extra_pip)] * (min(found, MOST_CARDS_SHOWN) - wanted)

    def side_in(rows: int) -> float:
        """Return how large each little card can be, in pixels, if they lie in this many rows."""
        return min(box.height / rows, box.width / (cards.PIP_WIDTH * ceil(len(looks) / rows) + 0.3))

    rows = max(range(1, 5), key=side_in)
    side, across = side_in(rows), ceil(len(looks) / rows)
    for number, look in enumerate(looks):
        row, column = divmod(number, across)
        right, down = cards.PIP_WIDTH * (column - (across - 1) / 2), row - (rows - 1) / 2
        stage.canvas.show(box.moved(right * side, down * side).sized(side, side), look)


def with_magic(stage: Stage, box: Box, added: Mapping[Seat, int]) -> None:
    """Draw a sum for each player: real cards plus the magic cards in `added`, and the total."""
    canvas, scores = stage.canvas, stage.view.scores
    box = box.fit(4.4 / len(scores), 6.5 / len(scores))
    for row, (seat, real) in zip(box.rows(len(scores)), scores.items(), strict=True):
        magic = added.get(seat, 0)
        canvas.plate(row.band(0.04, 0.96), palette.NIGHT, palette.SEAT[seat])
        row = row.part(0.03, 0.12, 0.97, 0.88)
        canvas.show(row.span(0, 0.16), stage.face(seat))
        canvas.art(row.span(0.17, 0.27), cards.pip)
        canvas.text(row.span(0.27, 0.41), str(real))
        canvas.art(row.span(0.42, 0.48), icons.plus)
        canvas.art(row.span(0.49, 0.59), cards.magic)
        canvas.text(row.span(0.59, 0.73), str(magic), palette.GOLD if magic else palette.SOFT)
        canvas.art(row.span(0.74, 0.8), icons.equals)
        canvas.text(row.span(0.81, 1), str(real + magic))
