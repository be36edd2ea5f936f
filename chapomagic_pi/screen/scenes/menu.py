"""This scene draws the menu's pages, which fill the screen and face whoever opened the menu."""

from math import ceil
from typing import Any

from ...host.labels import ForCharacter, HelpSlide, Item, Label, Topic
from ...host.view import DOORS, Choosing
from ...languages import LANGUAGES
from ...settings.options import CARDS, LANGUAGE
from ...settings.setting import Setting
from ...words.captions import Caption
from ..art import characters, icons, palette
from ..engine.box import Box
from ..engine.canvas import FINGER
from ..parts.hints import tap_and_hold
from ..parts.pictures import picture_of
from ..parts.scores import before_and_after
from ..parts.stage import Stage
from . import records
from .button_test import button_test, landing
from .checkup import checkup, release, turn_by_touch
from .help_slides import help_slide

LISTS = (
    Topic.MENU,
    Topic.GROWN_UPS,
    Topic.AFRESH,
    Topic.SETTINGS,
    Topic.PLAYERS,
)
ROOM_FOR_A_GRID = 400  # With fewer pixels on the shorter side, a grid's names would be too small.


def menu(stage: Stage, scene: Choosing) -> None:
    """Draw the open page of the menu over the whole screen.

    Most pages show the selected item large, above a strip of all the items. A list that was opened
    by touch is a grid instead, if the screen is large enough. The check-up and the button test have
    layouts of their own.
    """
    canvas, label = stage.canvas, scene.items[scene.selected]
    box = canvas.safe.facing(stage.turn_of(scene.opener) if scene.opener else 0).fit(0.56, 1.7)
    # The menu's border has the colour of the seat whose button works the menu.
    edge = palette.SEAT[scene.opener] if scene.opener else palette.FELT
    canvas.plate(box.inset(-0.8 * canvas.unit), palette.DUSK, edge)
    box = box.inset(canvas.unit)
    line = 11 * canvas.unit / box.height
    title = box.part(0.08, 0, 0.92, line)
    if scene.topic is Topic.CHECKUP:
        release(stage, title.span(0.54, 1))
        title = title.span(0, 0.5)
    canvas.text(title, stage.say(scene.topic), palette.GOLD, 7)
    if scene.opener is None and scene.topic in LISTS and canvas.whole.side >= ROOM_FOR_A_GRID:
        _grid(stage, box.band(line, 1), scene)
        return
    touch, count = stage.view.equipment.touch_screen, len(scene.items)
    # On these two pages, buttons to touch take up the bottom corners.
    cornered = touch and scene.topic in (Topic.BUTTON_TEST, Topic.CHECKUP)
    corner = FINGER * canvas.unit if cornered else 0
    foot = 1 - max(corner / box.height, line)
    if scene.opener:
        hints = box.band(foot, 1)
        _hints(stage, hints.sized(hints.width - 2 * corner, hints.height), scene)
    if scene.topic is Topic.CHECKUP:
        checkup(stage, box.band(line, foot), scene)
        if touch:
            turn_by_touch(stage, box, scene)
        return
    if scene.topic is Topic.BUTTON_TEST:
        button_test(stage, box.band(line, foot))
        if touch:
            stage.button(box.corner(-1, 1, corner), Item.BACK)
        landing(stage, scene.since)
        return
    rows = ceil(count / (box.width // ((FINGER if touch else 9.5) * canvas.unit)))
    across = ceil(count / rows)
    side = min(box.width / across, (FINGER if touch or rows == 1 else 10) * canvas.unit)
    foot = foot if scene.opener else 1
    strip = foot - rows * side / box.height
    body = box.band(line, strip - line)
    canvas.target(body, label)
    _body(stage, body.scaled(0.96), scene, label)
    write = canvas.name if isinstance(label, ForCharacter) else canvas.text
    write(box.band(strip - line, strip), stage.say(label), largest=8.5)
    grid = box.band(strip, foot).sized(across * side, rows * side)
    cells = [cell for row in grid.rows(rows) for cell in row.columns(across)]
    for cell, item in zip(cells, scene.items, strict=False):
        canvas.plate(cell.scaled(0.94), edge=palette.GOLD if item == label else None)
        canvas.show(cell.scaled(0.66), picture_of(item, stage.view))
        canvas.target(cell, item)


def _grid(stage: Stage, box: Box, scene: Choosing) -> None:
    """Draw all the page's items at once, as a grid of named buttons to touch."""
    canvas, count = stage.canvas, len(scene.items)
    across = max(
        range(1, count + 1), key=lambda n: min(box.width / n / 1.3, box.height / ceil(count / n))
    )
    rows = ceil(count / across)
    cells = [cell for row in box.rows(rows) for cell in row.columns(across)]
    for cell, item in zip(cells, scene.items, strict=False):
        canvas.target(cell, item)
        canvas.plate(cell := cell.inset(canvas.unit / 2), edge=palette.MUTED)
        above = cell.part(0.04, 0.06, 0.96, 0.56)
        if stage.view.scores and item is Item.TAKE_BACK and (after := scene.taken_back):
            canvas.show(cell.part(0.04, 0.04, 0.96, 0.36), picture_of(item, stage.view))
            canvas.text(cell.part(0.04, 0.37, 0.96, 0.54), stage.say(item), largest=5.5)
            before_and_after(stage, cell.part(0.03, 0.55, 0.97, 0.96), after)
            continue
        if isinstance(item, Setting):
            _setting(stage, above, item, item)
        else:
            canvas.show(above, picture_of(item, stage.view))
        write = canvas.name if isinstance(item, ForCharacter) else canvas.text
        write(cell.part(0.04, 0.57, 0.96, 0.98), stage.say(item), largest=5.5)


def _hints(stage: Stage, box: Box, scene: Choosing) -> None:
    """Draw the line that says what a tap and a hold of the button do on this page of the menu."""
    slides = scene.topic in (Topic.HELP, Topic.RECORDS, Topic.BUTTON_TEST, Topic.CHECKUP)
    slides &= scene.items[scene.selected] not in DOORS[1:]
    tap = Caption.NEXT if len(scene.items) > 1 else None
    tap_and_hold(stage, box, tap, Item.BACK if slides else Caption.CHOOSE, scene.held_since)


def _body(stage: Stage, box: Box, scene: Choosing, label: Label) -> None:
    """Draw the large picture, film or record that illustrates the selected menu item, `label`."""
    canvas = stage.canvas
    if isinstance(label, HelpSlide):
        help_slide(stage, box, label, scene.since)
    elif label is Item.WINS:
        records.wins(stage, box)
    elif label is Item.CLOSEST:
        records.closest(stage, box)
    elif isinstance(label, ForCharacter) and not label.afresh:
        records.page(stage, box, label.character)
    elif scene.about:
        left, right = box.squares(2)
        canvas.art(left.scaled(0.85), characters.character, scene.about)
        canvas.show(right.scaled(0.7), picture_of(label, stage.view))
    elif stage.view.scores and label is Item.TAKE_BACK and (after := scene.taken_back):
        wide = box.width > 1.5 * box.height
        what, who = (box.span(0, 0.3), box.span(0.32, 1)) if wide else box.rows(2)
        canvas.show(what.scaled(0.92), picture_of(label, stage.view))
        before_and_after(stage, who, after)
    elif scene.topic in (Topic.NEW_GAME, Topic.POWER_OFF):
        left, right = box.squares(2)
        canvas.show(left.scaled(0.85), picture_of(scene.topic, stage.view))
        canvas.show(right.scaled(0.7), picture_of(label, stage.view))
    elif scene.topic is Topic.CARDS:
        _setting(stage, box, CARDS, CARDS if label is Item.BACK else label)
    elif isinstance(label, Setting):
        _setting(stage, box, label, label)
    else:
        canvas.show(box.scaled(0.92), picture_of(label, stage.view))


def _setting(stage: Stage, box: Box, setting: Setting[Any], shown: Label) -> None:
    """Draw the picture of `shown`, and beside it a plate with the setting's current value."""
    canvas, value = stage.canvas, setting.of(stage.view.options)
    box = box.fit(2.4)
    canvas.show(box.span(0, 0.42).scaled(0.85), picture_of(shown, stage.view))
    plate = box.part(0.45, 0.15, 1, 0.85)
    canvas.plate(plate, palette.NIGHT, palette.MUTED)
    if isinstance(value, bool):
        canvas.art(plate.scaled(0.7), icons.tick if value else icons.cross)
    elif isinstance(value, int):
        canvas.text(plate.scaled(0.88), str(value), largest=18)
    elif slide := stage.view.slide_for(setting):
        canvas.text(plate.scaled(0.88), stage.say(slide), largest=8)
    else:
        name = LANGUAGES[value].name if setting is LANGUAGE else stage.say(setting.names[value])
        canvas.text(plate.scaled(0.88), name, largest=8)
