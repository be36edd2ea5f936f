"""The quiet scenes: the lobby, the deal, a turn, a count and the end."""

from ..game.entries import HAND
from ..table.labels import Item
from ..table.view import Count, Deal, Finish, Gathering, Just, News, Turn
from ..units import MS, SECOND
from ..words import Phrase, Say
from . import art, icons, palette
from .box import Box
from .canvas import Art, picture
from .pictures import SYMBOLS, picture_of
from .stage import Stage, shapes

LAST_CARDS = 3
FLIGHT = 700 * MS


def _caption(stage: Stage, what: Phrase, *pictures: Art) -> None:
    """A fault or a warning takes the place of the usual words."""
    faults = [seat for seat in stage.view.faults if seat in stage.panels]
    if faults:
        stage.caption(stage.view.faults[faults[0]], *shapes((faults[0],)))
    elif stage.status.alert:
        stage.caption(stage.status.alert, picture(icons.warning))
    else:
        stage.caption(what, *pictures)


def lobby(stage: Stage, scene: Gathering) -> None:
    canvas, box = stage.canvas, stage.picture
    wide = box.width > 1.9 * box.height
    if wide:
        tap, hat, hold = box.columns(3)
        canvas.art(hat.scaled(0.9), art.rabbit)
    elif box.height > 0.9 * box.width:
        canvas.art(box.band(0, 0.46), art.rabbit)
        tap, hold = box.band(0.48, 1).columns(2)
    else:
        tap, hold = box.columns(2)
    for tile, say in ((tap, Say.TAP_TO_JOIN), (hold, Say.HOLD_TO_START)):
        canvas.plate(tile.inset(canvas.unit / 2))
        if say is Say.HOLD_TO_START:
            canvas.target(tile, Item.START)
        tile = tile.inset(1.3 * canvas.unit)
        stage.gesture(tile.band(0.02, 0.7), scene.since, hold=say is Say.HOLD_TO_START, times=10)
        canvas.text(tile.band(0.7, 1), stage.say(say), largest=5.5)
    if scene.needs_another:
        _caption(stage, Say.NEEDS_TWO, picture(icons.plus, palette.GOLD))
    else:
        _caption(stage, Say.YOUNGEST, picture(art.wand))


def deal(stage: Stage, scene: Deal) -> None:
    canvas = stage.canvas
    left, right = stage.picture.rows(2) if stage.tall else stage.picture.squares(2)
    if scene.resumed:
        canvas.art(left.scaled(0.7), icons.play)
        _caption(stage, Say.CARRY_ON)
    else:
        canvas.art(left.scaled(0.85), art.fan)
        if stage.view.turn and canvas.progress(scene.since, 4 * SECOND, 1):
            _caption(stage, Say.STARTS, *shapes((stage.view.turn,)), picture(art.wand))
        else:
            _caption(stage, Say.DEAL)
        hands = list(stage.panels.values()) * 3
        dealt = canvas.progress(scene.since, len(hands) * 200 * MS) * (len(hands) + 1)
        for number, panel in enumerate(hands):
            stage.fly(right, panel, (dealt - number) / 2)
    stage.deck(right)


def turn(stage: Stage, scene: Turn | News) -> None:
    canvas, view, box = stage.canvas, stage.view, stage.picture
    deck = box.fit().scaled(0.96)
    if box.width > 1.6 * box.height:
        margin = (1 - box.height / box.width * 0.8) / 2
        _gestures(stage, box.span(0, margin).fit(1).rows(2))
        _symbols(stage, box.span(1 - margin, 1).rows(3))
    elif stage.tall:
        deck = box.band(0.37, 1).fit().scaled(0.96)
        _symbols(stage, box.band(0.02, 0.17).squares(3))
        _gestures(stage, box.band(0.19, 0.36).columns(2))
    if isinstance(scene, News) and scene.just is Just.WON and scene.seat:
        stage.fly(deck, stage.panels[scene.seat], canvas.progress(scene.since, FLIGHT))
    elif isinstance(scene, News) and scene.just in (Just.SAT_OUT, Just.JOINED) and scene.seat:
        ends = (deck, stage.panels.get(scene.seat, stage.caption_box))[
            :: 1 if scene.just is Just.JOINED else -1
        ]
        dealt = canvas.loop(scene.since, 2 * SECOND, 2, 1) * (HAND + 1)
        for number in range(HAND):
            stage.fly(ends[0], ends[1], (dealt - number) / 2)
    stage.deck(deck)
    last_cards = bool(view.scores) and view.deck <= LAST_CARDS
    if last_cards:
        for x, y, size in (
            (0.1, 0.2, 0.09),
            (0.9, 0.3, 0.08),
            (0.11, 0.7, 0.06),
            (0.89, 0.8, 0.07),
        ):
            canvas.art(deck.part(x - size, y - size, x + size, y + size), icons.sparkle)
    if isinstance(scene, News):
        whose = shapes((scene.seat,) if scene.seat else ())
        _caption(stage, scene.just, *whose, picture_of(scene.just, view.options))
    elif last_cards:
        _caption(stage, Say.LAST_CARDS, picture(icons.sparkle))
    elif view.turn:
        _caption(stage, Say.YOUR_TURN, *shapes((view.turn,)))
    else:
        _caption(stage, Say.PLAY_ON if view.scores else Say.NO_SCORES)


def _symbols(stage: Stage, boxes: list[Box]) -> None:
    for box, colour in zip(boxes, SYMBOLS.values(), strict=True):
        stage.canvas.art(box.scaled(0.82), art.symbol, colour)


def _gestures(stage: Stage, boxes: list[Box]) -> None:
    """The hat means slam; a card means hold."""
    pairs = [(art.hat, art.tap)]
    if stage.view.scoring != "off":
        pairs.append((art.card, art.finger_on_card if stage.view.scoring == "touch" else art.hold))
    for box, pair in zip(boxes, pairs, strict=False):
        plate = box.fit(2).scaled(0.92)
        stage.canvas.plate(plate)
        for cell, painter in zip(plate.columns(2), pair, strict=True):
            stage.canvas.art(cell.scaled(0.76), painter)


def count(stage: Stage, scene: Count) -> None:
    canvas, box = stage.canvas, stage.picture
    cards, tap = box.band(0, 0.72).squares(2)
    canvas.art(cards.scaled(0.85), art.fan)
    if stage.view.touch_screen:
        stage.button(tap.scaled(0.8), Item.DONE)
    else:
        canvas.art(tap.scaled(0.75), art.tap)
    pictures = (*shapes((scene.opener,) if scene.opener else ()), picture(art.hold))
    canvas.label(box.band(0.76, 1), stage.say(Item.DONE), *pictures, colour=palette.SOFT, largest=6)
    stage.caption(Say.COUNT)


def finish(stage: Stage, scene: Finish) -> None:
    canvas, box = stage.canvas, stage.picture
    _confetti(stage, scene.since)
    feats = []
    if scene.fastest:
        feats.append((Say.FASTEST, picture(icons.bolt), scene.fastest, ""))
    if scene.closest:
        feats.append((Say.CLOSEST, picture(icons.stopwatch), (), stage.ms(scene.closest.margin)))
    podium, tiles = box, []
    if feats and box.width > 1.7 * box.height:
        podium, side = box.span(0, 0.56), box.span(0.58, 0.98)
        tiles = side.sized(side.width, side.height * len(feats) / 2).rows(len(feats))
    elif feats:
        split = 0.67 if stage.tall else 0.54
        podium, below = box.band(0, split), box.band(split + 0.01, 1)
        tiles = below.sized(below.width * len(feats) / 2, below.height).columns(len(feats))
    cells = podium.fit(0.72 * len(scene.winners)).columns(len(scene.winners))
    for cell, seat in zip(cells, scene.winners, strict=True):
        canvas.art(cell.band(0, 0.4), art.crown)
        canvas.art(cell.band(0.36, 1), art.seat, seat)
    for tile, (say, icon, seats, figure) in zip(tiles, feats, strict=True):
        canvas.plate(tile.inset(canvas.unit / 3))
        tile = tile.inset(canvas.unit)
        canvas.text(tile.band(0, 0.58), stage.say(say), palette.SOFT, largest=5.5)
        if figure:
            canvas.label(tile.band(0.56, 1), figure, icon, colour=palette.GOLD, largest=6)
        else:
            row = [icon, *shapes(seats)]
            for cell, item in zip(tile.band(0.58, 0.98).squares(len(row)), row, strict=True):
                canvas.show(cell, item)
    if scene.again:
        canvas.target(stage.caption_box, Item.AGAIN)
        _caption(stage, Say.HOLD_TO_PLAY_AGAIN, picture(art.hold))
    else:
        _caption(stage, Say.WINNERS if len(scene.winners) > 1 else Say.WINNER, picture(art.trophy))


def _confetti(stage: Stage, since: int) -> None:
    canvas, colours = stage.canvas, [*palette.SEAT.values(), palette.GOLD]
    progress = canvas.progress(since, 5 * SECOND)
    for number in range(18):
        # The golden ratio scatters them evenly, with no need for chance.
        across, fallen = number * 0.618 % 1, progress * 2.5 - number * 0.382 % 1.5
        if 0 < fallen < 1:
            place = (
                stage.picture.band(0.04, 0.96).span(0.03, 0.97).part(across, fallen, across, fallen)
            )
            size = (3 + number % 3) * canvas.unit
            canvas.art(place.sized(size, size), icons.sparkle, colours[number % 5], loose=True)


def goodbye(stage: Stage) -> None:
    box = stage.canvas.whole.fit(0.9, 1.6).scaled(0.9)
    stage.canvas.art(box.band(0.05, 0.7), art.rabbit, True)
    stage.canvas.label(box.band(0.74, 1), stage.say(Say.GOODBYE))
