"""This module draws the family's records, which are pages of the menu."""

from math import ceil

from ...game.entries import Character
from ...game.records import Record
from ...host.labels import Item
from ...host.speech.feats import Feat
from ...words import Phrase
from ...words.captions import Caption
from ..art import cards, characters, icons, palette, props
from ..art.faces import Mood
from ..art.pen import Art, picture
from ..engine.box import Box
from ..parts.stage import Stage


def wins(stage: Stage, box: Box) -> None:
    """Draw every character who has won a game, with the number of wins, and the most wins first.

    Games that were saved before players had animals count for the seats' shapes. If nobody has won
    yet, a caption says so.
    """
    canvas, records = stage.canvas, stage.status.records.characters
    winners = sorted((who for who in records if records[who].wins), key=lambda w: -records[w].wins)
    if not winners:
        canvas.label(box, stage.say(Caption.NONE_YET), picture(props.crown), colour=palette.SOFT)
        return
    count = len(winners)
    rows = max(range(1, 7), key=lambda n: min(box.height / n, box.width / ceil(count / n) / 2))
    across = ceil(count / rows)
    cells = [cell for row in box.fit(2 * across / rows).rows(rows) for cell in row.columns(across)]
    for cell, who in zip(cells, winners, strict=False):
        canvas.plate(cell.scaled(0.95))
        face, digits = cell.scaled(0.86).columns(2)
        canvas.art(face, characters.character, who)
        canvas.text(digits, str(records[who].wins), largest=16)


def page(stage: Stage, box: Box, who: Character) -> None:
    """Draw one character's page of the family's records.

    It shows wins, games with the fastest hand, the best score, and the most cards won in a row.
    """
    canvas, record = stage.canvas, stage.status.records.characters.get(who, Record())
    wide = box.width > 1.5 * box.height
    face, table = (
        (box.span(0, 0.34), box.span(0.36, 1)) if wide else (box.band(0, 0.3), box.band(0.32, 1))
    )
    canvas.art(face, characters.character, who, Mood.HAPPY if record.games else Mood.CALM)
    lines: list[tuple[Art, int, Phrase]] = [
        (picture(props.crown), record.wins, Item.WINS),
        (picture(icons.bolt), record.fastest, Feat.FASTEST),
        (picture(props.trophy), record.best, Caption.BEST),
        (picture(cards.fan), record.in_a_row, Feat.IN_A_ROW),
    ]
    for row, (icon, figure, words) in zip(table.rows(len(lines)), lines, strict=True):
        canvas.show(row.span(0, 0.14).scaled(0.9), icon)
        canvas.text(row.span(0.15, 0.33), str(figure), palette.GOLD, 9)
        canvas.text(row.span(0.35, 1), stage.say(words), palette.SOFT, 5.5)


def closest(stage: Stage, box: Box) -> None:
    """Draw up to three of the closest races, each with its last two players and the gap in ms.

    If no race has been recorded, a caption says so.
    """
    canvas, finishes = stage.canvas, stage.status.records.closest
    if not finishes:
        canvas.label(
            box, stage.say(Caption.NONE_YET), picture(icons.stopwatch), colour=palette.SOFT
        )
    for row, finish in zip(box.fit(1, 1.8).rows(3), finishes, strict=False):
        canvas.plate(row.scaled(0.92))
        canvas.label(
            row.scaled(0.84),
            stage.ms(finish.margin),
            *(picture(characters.character, who) for who in finish.last_two),
        )
