"""Menus, which fill the screen and face whoever opened them."""

from ..game.entries import SEATS
from ..table.menus import LESSONS
from ..table.view import Choosing, Pick, Tally
from ..units import MS
from . import art, icons, palette
from .box import Box
from .canvas import picture
from .lessons import lesson
from .panels import pips
from .pictures import picture_of
from .stage import Stage, shapes
from .words import LANGUAGE_NAMES, Say

STRAYS_OF_A_NOISY_WIRE = 10
BOUNCE_OF_A_WORN_SWITCH = 20 * MS
_QUESTIONS = {
    Pick.UNDO: Say.WHAT_HAPPENED,
    Pick.NEW_GAME: Say.ASK_NEW_GAME,
    Pick.POWER_OFF: Say.ASK_POWER_OFF,
    Pick.RECOUNT: Say.ASK_RECOUNT,
}


def menu(stage: Stage, scene: Choosing) -> None:
    canvas = stage.canvas
    box = canvas.whole.facing(scene.opener - 1 if stage.flat else 0)
    box = box.inset(2.5 * canvas.unit).fit(0.7, 1.7)
    refused = scene.topic is Pick.RECOUNT and scene.tally and scene.tally.deck < 0
    title = Say.TOO_MANY if refused else _QUESTIONS.get(scene.topic, scene.topic)
    colour = palette.RED if refused else palette.GOLD
    canvas.text(box.part(0.08, 0, 0.92, 0.125), stage.say(title), colour, 7)
    _hints(stage, box.band(0.895, 1), scene)
    if scene.topic is Pick.BUTTON_TEST:
        _button_test(stage, box.band(0.14, 0.87))
    elif scene.topic is Pick.COUNT and scene.tally:
        _count(stage, box.band(0.16, 0.85), scene.tally, scene.selected)
    else:
        pick = scene.items[scene.selected]
        _body(stage, box.band(0.14, 0.59), scene, pick)
        canvas.text(box.band(0.6, 0.73), stage.say(pick), largest=8.5)
        cells = box.band(0.74, 0.88).squares(len(scene.items))
        for number, (cell, item) in enumerate(zip(cells, scene.items, strict=True)):
            canvas.plate(cell.scaled(0.94), edge=palette.GOLD if number == scene.selected else None)
            canvas.show(cell.scaled(0.66), picture_of(item, stage.view.options))


def _hints(stage: Stage, box: Box, scene: Choosing) -> None:
    canvas, short = stage.canvas, stage.view.options.timing.short
    hints: list[Say | Pick] = [Say.NEXT, Say.CHOOSE]
    if scene.topic is Pick.COUNT:
        hints = [Say.ONE_MORE, Say.DONE]
    elif scene.topic in (Pick.HELP, Pick.RECORDS, Pick.BUTTON_TEST):
        hints[1] = Pick.BACK
    tap, hold = box.columns(2)
    if len(scene.items) > 1:
        canvas.label(tap, stage.say(hints[0]), picture(art.tap), colour=palette.SOFT, largest=6)
    else:
        hold = hold.towards(box, 1)
    ready = scene.held_since is not None and canvas.progress(scene.held_since, short, 1) == 1
    if ready:
        canvas.plate(hold, edge=palette.GOLD)
    icon = picture(icons.tick, palette.GOLD) if ready else picture(art.hold)
    words = hold.inset(canvas.unit / 2)
    canvas.label(words, stage.say(hints[1]), icon, colour=palette.SOFT, largest=6)


def _body(stage: Stage, box: Box, scene: Choosing, pick: Pick) -> None:
    canvas, options = stage.canvas, stage.view.options
    if pick in LESSONS:
        lesson(stage, box, pick, scene.since)
    elif pick is Pick.WINS:
        _scores(stage, box, dict(zip(SEATS, stage.status.records.wins, strict=True)))
    elif pick is Pick.CLOSEST:
        _closest(stage, box)
    elif scene.tally:
        scores = dict(zip(stage.view.players, scene.tally.scores, strict=True))
        _scores(stage, box.span(0, 0.72), scores)
        if scene.tally.deck < 0:
            canvas.art(box.span(0.75, 1), icons.warning)
        else:
            stage.deck(box.span(0.72, 1), scene.tally.deck)
    elif scene.topic in (Pick.NEW_GAME, Pick.POWER_OFF):
        left, right = box.squares(2)
        canvas.show(left.scaled(0.85), picture_of(scene.topic, options))
        canvas.show(right.scaled(0.7), picture_of(pick, options))
    elif (value := _value(stage, Pick.CARDS if scene.topic is Pick.CARDS else pick)) is None:
        canvas.show(box.scaled(0.92), picture_of(pick, options))
    else:
        left, right = box.squares(2)
        shown = Pick.CARDS if pick is Pick.BACK else pick
        canvas.show(left.scaled(0.85), picture_of(shown, options))
        plate = right.scaled(0.9).band(0.15, 0.85)
        canvas.plate(plate)
        if isinstance(value, bool):
            canvas.art(plate.scaled(0.7), icons.tick if value else icons.cross)
        else:
            canvas.text(plate.scaled(0.88), value, largest=18 if value.isdigit() else 8)


def _value(stage: Stage, pick: Pick) -> str | bool | None:
    options = stage.view.options
    values: dict[Pick, str | bool] = {
        Pick.CARDS: str(options.cards),
        Pick.FOLLOW_TURNS: options.follow_turns,
        Pick.GENTLE: options.gentle,
        Pick.VOLUME: str(options.volume),
        Pick.LAYOUT: stage.say(Say.FLAT if stage.flat else Say.UPRIGHT),
        Pick.LANGUAGE: LANGUAGE_NAMES[options.language],
    }
    return values.get(pick)


def _scores(stage: Stage, box: Box, scores: dict[int, int]) -> None:
    cells = box.fit(0.55 * len(scores)).columns(len(scores))
    for cell, (seat, score) in zip(cells, scores.items(), strict=True):
        stage.canvas.plate(cell.scaled(0.94))
        stage.canvas.art(cell.band(0.08, 0.5).scaled(0.9), art.seat, seat)
        stage.canvas.text(cell.part(0.1, 0.52, 0.9, 0.92), str(score))


def _closest(stage: Stage, box: Box) -> None:
    canvas, knocks = stage.canvas, stage.status.records.closest
    if not knocks:
        canvas.label(box, stage.say(Say.NONE_YET), picture(icons.stopwatch), colour=palette.SOFT)
    for row, knock in zip(box.fit(1, 1.8).rows(3), knocks, strict=False):
        canvas.plate(row.scaled(0.92))
        canvas.label(row.scaled(0.84), stage.ms(knock.margin), *shapes(knock.order[-2:]))


def _count(stage: Stage, box: Box, tally: Tally, count: int) -> None:
    canvas, players = stage.canvas, stage.view.players
    seat = players[len(tally.scores)]
    canvas.plate(box.band(0, 0.78), edge=palette.SEAT[seat])
    shape, digits = box.band(0.04, 0.48).squares(2)
    canvas.art(shape.scaled(0.9), art.seat, seat)
    canvas.text(digits, str(count))
    pips(canvas, box.part(0.06, 0.5, 0.94, 0.74), count)
    for cell, other in zip(box.band(0.83, 1).squares(len(players)), players, strict=True):
        canvas.art(cell.scaled(0.8), art.seat, other, None if other <= seat else palette.MUTED)


def _button_test(stage: Stage, box: Box) -> None:
    canvas, view = stage.canvas, stage.view
    heads = box.part(0.24, 0, 1, 0.16).columns(3)
    for cell, say in zip(heads, (Say.PRESSES, Say.BOUNCE, Say.STRAYS), strict=True):
        canvas.text(cell.scaled(0.96), stage.say(say), palette.SOFT, 4.6)
    for row, seat, health in zip(box.band(0.16, 1).rows(4), SEATS, view.health, strict=True):
        row = row.inset(canvas.unit / 2)
        canvas.plate(row, edge=palette.CREAM if seat in view.down else None)
        shape, state = row.span(0.01, 0.24).columns(2)
        canvas.art(shape.scaled(0.8), art.seat, seat)
        noisy = health.strays >= STRAYS_OF_A_NOISY_WIRE or health.bounce >= BOUNCE_OF_A_WORN_SWITCH
        if seat in view.faults or noisy:
            canvas.art(state.scaled(0.8), icons.warning)
        else:
            canvas.art(state.scaled(0.8), art.tap if seat in view.down else icons.tick)
        figures = (_capped(health.presses), stage.ms(health.bounce), _capped(health.strays))
        for cell, figure in zip(row.span(0.24, 1).columns(3), figures, strict=True):
            canvas.text(cell.scaled(0.92), figure, largest=6)


def _capped(count: int) -> str:
    return str(count) if count < 1_000 else "999+"
