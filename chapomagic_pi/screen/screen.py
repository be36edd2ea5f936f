"""Keeps a frame up to date with the view, drawing only what has changed."""

from dataclasses import replace

import pygame

from ..game.entries import Knock, Seat
from ..table.inputs import ItemTouch, PanelTouch
from ..table.labels import Item, Label
from ..table.view import (
    Choosing,
    Count,
    Countdown,
    Deal,
    Finish,
    Gathering,
    Goodbye,
    News,
    Practising,
    Turn,
    Verdict,
    View,
    Void,
)
from ..units import MS
from . import icons, knock_scenes, palette, table_scenes
from .canvas import Area, Canvas, Mark
from .gauges import gauge
from .lessons import practice
from .menu_scenes import menu
from .panels import draw_panels
from .sprites import Sprites
from .stage import Stage
from .status import Status

DIMMED = (90, 90, 90)


def compose(size: tuple[int, int], view: View, status: Status, now: int) -> Canvas:
    canvas = Canvas(size, now)
    stage, scene = Stage(canvas, view, status), view.scene
    if isinstance(scene, Choosing):
        menu(stage, scene)
        return canvas
    if isinstance(scene, Goodbye):
        table_scenes.goodbye(stage)
        return canvas
    draw_panels(stage)
    if status.alert:
        canvas.art(stage.signs[1], icons.warning)
    if status.silent or not view.options.volume:
        canvas.art(stage.signs[0], icons.speaker, 0)
    if view.touch_screen:
        inside = isinstance(scene, Count | Practising)
        stage.button(stage.menu_corner, Item.BACK if inside else Item.MENU)
    match scene:
        case _ if view.gauge:
            gauge(stage, view.gauge)
        case Count():
            table_scenes.count(stage, scene)
        case Gathering():
            table_scenes.lobby(stage, scene)
        case Deal():
            table_scenes.deal(stage, scene)
        case Turn():
            table_scenes.turn(stage)
        case News():
            table_scenes.news(stage, scene)
        case Practising():
            practice(stage, scene)
        case Finish():
            table_scenes.finish(stage, scene)
        case Countdown():
            knock_scenes.countdown(stage, scene)
        case Verdict():
            knock_scenes.verdict(stage, scene)
        case Void():
            knock_scenes.void(stage, scene)
    return canvas


class Screen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.frame = pygame.Surface(size, 0, 32)
        self.marks: list[Mark] = []
        self.wake_at: int | None = None  # when an animation next needs a frame
        self._targets: list[tuple[Area, Label | Seat]] = []
        self._sprites = Sprites(size)
        self._drawn: tuple[View, Status] | None = None
        self._rehearsed: object = None

    def draw(self, view: View, status: Status, now: int) -> list[pygame.Rect]:
        """Gives the areas that changed."""
        if self._drawn == (view, status) and (self.wake_at is None or now < self.wake_at):
            return []
        whole = self.frame.get_rect()
        canvas = compose(whole.size, view, status, now)
        if self._drawn is None or self._drawn[0].dimmed != view.dimmed:
            areas = [whole]
        else:
            changed = set(self.marks) ^ set(canvas.marks)
            areas = _merged([whole.clip(mark.area) for mark in changed])
        self.marks, self.wake_at, self._drawn = canvas.marks, canvas.wake_at, (view, status)
        self._targets = [] if view.dimmed else canvas.targets  # then a touch only wakes it
        places = [pygame.Rect(mark.area) for mark in self.marks]
        for area in areas:
            self.frame.set_clip(area)
            self.frame.fill(palette.NIGHT)
            for index in area.collidelistall(places):
                self._sprites.paint(self.frame, self.marks[index])
            if view.dimmed:
                self.frame.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        self.frame.set_clip(None)
        return areas

    def touched(self, at: int, x: float, y: float) -> PanelTouch | ItemTouch:
        """What a finger is on, given in fractions of the frame."""
        point = (x * self.frame.get_width(), y * self.frame.get_height())
        for area, what in reversed(self._targets):
            if pygame.Rect(area).collidepoint(point):
                return PanelTouch(at, what) if isinstance(what, int) else ItemTouch(at, what)
        return ItemTouch(at, None)

    def rehearse(self, view: View) -> None:
        """Between knocks, paint what the next verdict could need, so that it is ready at once."""
        scene = view.scene
        # Again after each hold, whose pictures push others out of the cache.
        key = (view.players, view.deck, view.options, isinstance(scene, News) and scene.since)
        if (
            not isinstance(scene, Deal | Turn | News | Verdict)
            or view.gauge
            or key == self._rehearsed
        ):
            return
        self._rehearsed = key
        after = tuple(12 * MS * place for place in range(len(view.players)))
        for at_fault in [(), *((seat,) for seat in view.players)]:
            forfeits = tuple(seat for seat in at_fault if view.scores.get(seat, 1))
            scores = {seat: score - (seat in forfeits) for seat, score in view.scores.items()}
            verdict = Verdict(0, Knock(True, view.players, after, at_fault), forfeits)
            then = replace(
                view, scene=verdict, scores=scores, offers=(), deck=view.deck + len(forfeits)
            )
            for mark in compose(self.frame.get_size(), then, Status(), 0).marks:
                self._sprites.prepare(mark)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """The same ground or a little more, with no overlaps."""
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
