"""This module keeps the frame up to date with the view, and paints only what has changed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import pygame

from ..game.entries import Knock, Seat
from ..host.inputs import ItemTouch
from ..host.labels import Item, Label
from ..host.view import (
    Asking,
    AskingForButton,
    Choosing,
    Count,
    Finish,
    Gathering,
    Goodbye,
    RabbitsCards,
    Sleepy,
    View,
    Waiting,
)
from ..referee.inputs import CardPress
from ..referee.scenes import Countdown, Deal, News, Refund, Turn, Verdict, Void
from ..units import MS
from .art import icons
from .art.palette import Colour
from .art.pen import Area
from .engine.backdrop import backdrop
from .engine.canvas import Canvas, Mark
from .engine.sprites import Sprites
from .parts.gauges import gauge
from .parts.panels import draw_panels
from .parts.stage import Stage
from .scenes.bedtime import goodbye, sleepy
from .scenes.count import count
from .scenes.countdown import countdown, void
from .scenes.deal import deal
from .scenes.finish import celebration, finish
from .scenes.lobby import lobby
from .scenes.menu import menu
from .scenes.question import question
from .scenes.rabbit import rabbits_cards
from .scenes.refund import refund
from .scenes.turn import news, turn
from .scenes.usb_button import usb_button
from .scenes.verdict import verdict
from .scenes.waiting import waiting
from .status import Status

DIMMED = (90, 90, 90)  # A dimmed screen has its colours multiplied by this grey.
STEADY = 350 * MS  # The whole screen keeps a colour this long, so that it cannot flash.
SHARE = 120_000  # One step paints about this many pixels, unless the frame is a verdict.


def compose(size: tuple[int, int], view: View, status: Status, now: int) -> Canvas:
    """Lay out the view as it looks at the time `now`, on a new canvas of `size` pixels.

    No pixels are painted yet. The canvas only lists what to paint and what can be touched.
    """
    canvas = Canvas(size, now)
    stage, scene = Stage(canvas, view, status), view.scene
    if isinstance(scene, Choosing):
        menu(stage, scene)
        return canvas
    if isinstance(scene, Asking):
        question(stage, scene)
        return canvas
    if isinstance(scene, Sleepy):
        sleepy(stage, scene)
        return canvas
    if isinstance(scene, Goodbye):
        goodbye(stage)
        return canvas
    cheering = isinstance(scene, Finish) and not scene.again
    whole_screen = (cheering or isinstance(scene, Verdict)) and not view.gauge
    if whole_screen:
        # The hidden panels can still be touched, so that play never has to wait.
        for seat, panel in stage.panels.items():
            canvas.target(panel, seat)
    else:
        draw_panels(stage)
        _signs(stage)
    if view.equipment.touch_screen:
        inside = isinstance(scene, AskingForButton)
        stage.button(stage.menu_corner, Item.BACK if inside else Item.MENU)
    match scene:
        case _ if view.gauge:
            gauge(stage, view.gauge)
        case Count():
            count(stage, scene)
        case AskingForButton():
            usb_button(stage, scene)
        case Gathering():
            lobby(stage, scene)
        case Waiting():
            waiting(stage, scene)
        case Deal():
            deal(stage, scene)
        case Turn():
            turn(stage, scene)
        case News():
            news(stage, scene)
        case RabbitsCards():
            rabbits_cards(stage, scene)
        case Finish() if whole_screen:
            celebration(stage, scene)
        case Finish():
            finish(stage, scene)
        case Countdown():
            countdown(stage, scene)
        case Verdict():
            verdict(stage, scene)
        case Refund():
            refund(stage, scene)
        case Void():
            void(stage, scene)
    return canvas


def _signs(stage: Stage) -> None:
    """Draw the small corner signs that say that there is a warning, or that there is no sound."""
    if stage.status.alert:
        stage.canvas.art(stage.signs[1], icons.warning)
    if stage.status.silent or not stage.view.options.volume:
        stage.canvas.art(stage.signs[0], icons.speaker, 0)


class Screen:
    """The screen's pixels, with what is needed to repaint them cheaply and to locate a touch.

    `frame` holds the pixels. The daemon calls `step` again and again to bring the frame up to date,
    and `draw` does the same work in one call. Times are in nanoseconds.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self._backdrop = backdrop(size)
        self.frame = self._backdrop.copy()
        self.marks: list[Mark] = []
        self.wake_at: int | None = None  # This is when `step` next has something to do.
        self._targets: list[tuple[Area, Label | Seat]] = []
        self._sprites = Sprites(size)
        self._composed: tuple[View, Status] | None = None
        self._next: Canvas | None = None  # This frame is laid out, and waits for its sprites.
        self._stale: list[pygame.Rect] = []  # These areas have still to be painted.
        self._changed: list[pygame.Rect] = []  # These differ from the last finished frame.
        self._frame_at: int | None = None
        self._dimmed: bool | None = None
        self._washes: list[tuple[Area, Colour]] = []
        self._steady = range(0)  # During these times, the background keeps its colours.
        self._rehearsed: object = None
        self._rehearsal: Iterator[None] | None = None

    @property
    def behind(self) -> bool:
        """Tell whether a new frame has been laid out but has not been fully painted yet."""
        return self._next is not None

    def draw(self, view: View, status: Status, now: int) -> list[pygame.Rect]:
        """Bring the frame fully up to date with the view, and return the areas that changed."""
        self._compose(view, status, now)
        self.wake_at = self._frame_at
        return self._paint(self._next, view.dimmed, now, at_once=True) if self._next else []

    def step(self, view: View, status: Status, now: int) -> list[pygame.Rect]:
        """Do a short share of the drawing, and return the areas of the frame that changed.

        Each share is short so that a press never waits long behind it. A frame is painted only once
        all its sprites are made, and its areas are returned only once they are all painted. A new
        background colour may wait so that the screen cannot flash. When there is nothing to paint
        and no button is down, the step may make sprites for the next verdict instead. `wake_at`
        then says when to call again, or is None if nothing is due until the view or the status
        changes.
        """
        self._compose(view, status, now)
        if self._next and self._must_wait(self._next, view, now):
            self._next, self._frame_at = None, self._steady.stop
        areas = []
        if self._next is None:
            busy = not view.down and self._rehearse(view)
        elif not (busy := self._sprites.prepare(self._next.marks)):
            at_once = isinstance(view.scene, Verdict)
            areas, busy = self._paint(self._next, view.dimmed, now, at_once=at_once), True
        self.wake_at = now if busy else self._frame_at
        return areas

    def _must_wait(self, canvas: Canvas, view: View, now: int) -> bool:
        """Tell whether this canvas would change the background too soon after its last change.

        A verdict that covers the plain backdrop never waits, because the players are waiting for
        it. It stays for longer instead, so changes still come `STEADY` apart on average.
        """
        urgent = isinstance(view.scene, Verdict) and not self._washes
        return now in self._steady and canvas.washes != self._washes and not urgent

    def _compose(self, view: View, status: Status, now: int) -> None:
        """Lay out a new frame if the view or the status has changed, or an animation is due."""
        due = self._next is None and self._frame_at is not None and now >= self._frame_at
        if due or self._composed != (view, status):
            self._next = compose(self.frame.get_size(), view, status, now)
            self._composed, self._frame_at = (view, status), self._next.wake_at

    def _paint(self, canvas: Canvas, dimmed: bool, now: int, *, at_once: bool) -> list[pygame.Rect]:
        """Paint what differs between the canvas and the frame, either at once or only one share.

        Return the areas that have changed if the frame is now finished, and otherwise none.
        """
        self._compare(canvas, dimmed, now)
        areas, self._stale = (self._stale, []) if at_once else _split(self._stale, SHARE)
        places = [pygame.Rect(mark.area) for mark in self.marks]
        for area in areas:
            self.frame.set_clip(area)
            if not canvas.washes:
                self.frame.blit(self._backdrop, area, area)
            for place, colour in canvas.washes:
                self.frame.fill(colour, area.clip(place))
            for index in area.collidelistall(places):
                self._sprites.paint(self.frame, self.marks[index])
            if dimmed:
                self.frame.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        self.frame.set_clip(None)
        if self._stale:
            return []
        self._targets = [] if dimmed else canvas.targets  # A touch only wakes a dimmed screen.
        changed, self._changed, self._next = self._changed, [], None
        return changed

    def _compare(self, canvas: Canvas, dimmed: bool, now: int) -> None:
        """Make this canvas the one that the frame is to show, and note the areas that differ.

        The whole frame differs if the background colours or the dimming have changed.
        """
        whole = self.frame.get_rect()
        changed = set(self.marks) ^ set(canvas.marks)
        areas = [whole.clip(mark.area) for mark in changed]
        if canvas.washes != self._washes:
            owed = min(self._steady.stop - now, STEADY) if now in self._steady else 0
            areas, self._washes = [whole], canvas.washes
            self._steady = range(now, now + owed + STEADY)
        if dimmed != self._dimmed:
            areas = [whole]
        self.marks, self._dimmed = canvas.marks, dimmed
        self._stale, self._changed = _merged(self._stale + areas), _merged(self._changed + areas)

    def touched(self, at: int, x: float, y: float) -> CardPress | ItemTouch:
        """Return the input that a touch makes, going by the frame that was last painted.

        `x` and `y` are fractions of the frame's width and height, and `at` is the touch's time. A
        seat's panel gives a `CardPress`, except when it shows a count's buttons or the menu has
        just closed. Any other touch gives an `ItemTouch`, whose label is None if there was nothing
        to touch or the screen is dimmed.
        """
        point = (x * self.frame.get_width(), y * self.frame.get_height())
        for area, what in reversed(self._targets):
            if pygame.Rect(area).collidepoint(point):
                return CardPress(at, what) if isinstance(what, int) else ItemTouch(at, what)
        return ItemTouch(at, None)

    def _rehearse(self, view: View) -> bool:
        """Do one step of making the next verdict's sprites in advance, so that it shows quickly.

        Return whether more steps remain. Outside play, during a countdown or a refund, and while a
        gauge is shown, nothing is made and the result is False.
        """
        scene = view.scene
        if not isinstance(scene, Deal | Turn | News | Verdict) or view.gauge:
            return False
        # Start again after each card, because its pictures push others out of the cache.
        key = (view.players, view.deck, view.options, isinstance(scene, News) and scene.since)
        if key != self._rehearsed:
            self._rehearsed, self._rehearsal = key, self._prepare_verdicts(view)
        if self._rehearsal and next(self._rehearsal, True):
            self._rehearsal = None
        return self._rehearsal is not None

    def _prepare_verdicts(self, view: View) -> Iterator[None]:
        """Make and cache the sprites of the likely verdicts, yielding after each short step."""
        players = view.players
        after = tuple(12 * MS * place for place in range(len(players)))
        # Try each player as the last to knock, and then as part of a dead heat.
        for hat_got, last in product((True, False), players):
            at_fault = (last,) if hat_got else ()
            forfeits = tuple(seat for seat in at_fault if view.scores.get(seat, 1))
            scores = {seat: score - (seat in forfeits) for seat, score in view.scores.items()}
            order = (*(seat for seat in players if seat != last), last)
            verdict = Verdict(0, Knock(True, order, after, at_fault), forfeits)
            then = replace(view, scene=verdict, scores=scores, deck=view.deck + len(forfeits))
            marks = compose(self.frame.get_size(), then, Status(), 0).marks
            yield
            while self._sprites.prepare(marks):
                yield


def _split(areas: list[pygame.Rect], pixels: int) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
    """Divide the areas into a first share of about this many pixels, and the rest."""
    for index, (left, top, width, height) in enumerate(areas):
        rows = max(pixels // width, 1)
        if rows < height:
            upper = pygame.Rect(left, top, width, rows)
            lower = pygame.Rect(left, top + rows, width, height - rows)
            return [*areas[:index], upper], [lower, *areas[index + 1 :]]
        pixels -= width * height
    return areas, []


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Return rectangles that cover the given areas, and perhaps more, without overlapping."""
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
