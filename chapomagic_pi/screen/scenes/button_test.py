"""The button test shows what each switch has been doing, and where a touch lands."""

from ...game.entries import SEATS
from ...words.captions import Caption
from ..art import characters, icons, palette, props
from ..engine.box import Box
from ..parts.stage import Stage

STRAYS_OF_A_NOISY_WIRE = 10
WORN_PRESSES_OF_A_BAD_SWITCH = 3


def button_test(stage: Stage, box: Box) -> None:
    """Draw the button test's table, with a row of figures for each seat's switch.

    A row shows presses, bounce, stray signals, worn presses and any card presses. A switch that is
    faulty or noisy gets a warning sign.
    """
    canvas, view = stage.canvas, stage.view
    heads = [Caption.PRESSES, Caption.BOUNCE, Caption.STRAYS, Caption.WORN]
    if view.equipment.card_buttons or view.equipment.card_keys:
        heads.append(Caption.CARDS)
    for cell, say in zip(box.part(0.2, 0, 1, 0.16).columns(len(heads)), heads, strict=True):
        canvas.text(cell.scaled(0.96), stage.say(say), palette.SOFT, 4.6)
    for row, seat, health in zip(box.band(0.16, 1).rows(4), SEATS, view.health, strict=True):
        row = row.inset(canvas.unit / 2)
        canvas.plate(row, edge=palette.CREAM if seat in view.down else None)
        shape, state = row.span(0.01, 0.2).columns(2)
        canvas.art(shape.scaled(0.8), characters.seat, seat)
        noisy = (
            health.strays >= STRAYS_OF_A_NOISY_WIRE or health.worn >= WORN_PRESSES_OF_A_BAD_SWITCH
        )
        if seat in view.faults or noisy:
            canvas.art(state.scaled(0.8), icons.warning)
        else:
            canvas.art(state.scaled(0.8), props.slam if seat in view.down else icons.smile)
        presses, strays, worn = map(_capped, (health.presses, health.strays, health.worn))
        figures = (
            presses,
            stage.ms(health.bounce),
            strays,
            worn,
            _capped(view.card_presses.get(seat, 0)),
        )
        for cell, figure in zip(row.span(0.2, 1).columns(len(heads)), figures, strict=False):
            canvas.text(cell.scaled(0.92), figure, largest=6)


def landing(stage: Stage, since: int) -> None:
    """Draw a crosshair where the screen was last touched, if that was after the time `since`.

    A parent can then check that the crosshair is under the finger.
    """
    if stage.status.touched and stage.status.touched[0] > since:
        canvas, (_, x, y) = stage.canvas, stage.status.touched
        side = 16 * canvas.unit
        mark = Box(x * canvas.whole.width, y * canvas.whole.height, side, side)
        canvas.art(mark, icons.crosshair, loose=True)


def _capped(count: int) -> str:
    """Return the count as text, or "999+" if it has more than three digits."""
    return str(count) if count < 1_000 else "999+"
