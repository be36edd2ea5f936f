"""Where things go on a screen of any shape, and the pieces that several scenes share."""

from math import ceil

from .. import words
from ..game.entries import SEATS, Seat
from ..table.labels import Label
from ..table.view import View
from ..units import MS
from . import art, icons, palette
from .box import Box
from .canvas import FINGER, Art, Canvas, ease, picture
from .pictures import picture_of
from .status import Status


class Stage:
    """Lying flat, the seats' panels line the four edges. Upright, they stand in a row."""

    def __init__(self, canvas: Canvas, view: View, status: Status) -> None:
        self.canvas, self.view, self.status = canvas, view, status
        self.flat = view.options.layout == "flat"
        unit, whole = canvas.unit, canvas.whole.inset(canvas.unit)
        seats = view.seats if view.in_game else SEATS
        self.panels: dict[Seat, Box] = {}
        if self.flat:
            depth = 15 * unit
            for seat in seats:
                side = whole.facing(seat - 1)
                length = min(side.width - 2 * depth - 2 * unit, 4.8 * depth)
                self.panels[seat] = side.moved(0, (side.height - depth) / 2).sized(length, depth)
            # The middle faces somebody who is playing, along the screen if possible.
            front = min(seats, key=lambda seat: (1 - seat % 2, seat))
            self.floor = whole.inset(depth + 1.5 * unit).facing(front - 1)
            badge, margin = 9 * unit, depth / 2
            signs = [(1, -1, 0.0), (1, 1, 0.0)]
        else:
            across = 2 if whole.height > 1.2 * whole.width else len(seats)
            rows = ceil(len(seats) / across)
            depth = 25 * unit * rows
            block = whole.band(1 - depth / whole.height, 1)
            block = block.sized(min(block.width, 55 * unit * across), depth)
            cells = [cell for row in block.rows(rows) for cell in row.columns(across)]
            for seat, cell in zip(seats, cells, strict=False):
                self.panels[seat] = cell.inset(unit / 2)
            self.floor = whole.band(7 * unit / whole.height, 1 - (depth + unit) / whole.height)
            badge, margin = 7 * unit, 3.5 * unit
            signs = [(1, -1, 0), (1, -1, 8 * unit)]
        self.signs = [
            whole.moved(
                x * (whole.width / 2 - margin) - shift, y * (whole.height / 2 - margin)
            ).sized(badge, badge)
            for x, y, shift in signs
        ]
        finger = FINGER * unit
        self.menu_corner = whole.moved(
            (finger - whole.width) / 2, (finger - whole.height) / 2
        ).sized(finger, finger)
        if view.touch_screen and not self.flat:  # leave room for it, beside or above
            across = self.floor.width > 1.5 * self.floor.height
            self.floor = (
                self.floor.sized(self.floor.width - 2 * finger, self.floor.height)
                if across
                else self.floor.band(7.5 * unit / self.floor.height, 1)
            )
        middle = self.floor.fit(0.52, 2.2)
        split = 1 - min(0.21, 0.25 * middle.width / middle.height)
        self.picture, self.caption_box = (
            middle.band(0, split - 0.01),
            middle.part(0.01, split, 0.99, 1),
        )
        self.tall = self.picture.height > 1.15 * self.picture.width

    def say(self, what: words.Phrase) -> str:
        return words.translate(what, self.view.options.language)

    def ms(self, time: int) -> str:
        return words.milliseconds(time, self.view.options.language)

    def caption(self, what: words.Phrase, *pictures: Art) -> None:
        self.canvas.label(self.caption_box, self.say(what), *pictures)

    def button(self, box: Box, label: Label) -> None:
        """A picture to touch."""
        self.canvas.plate(box.scaled(0.94), edge=palette.MUTED)
        self.canvas.show(box.scaled(0.66), picture_of(label, self.view.options))
        self.canvas.target(box, label)

    def deck(self, box: Box, count: int | None = None) -> None:
        """The game's own deck, unless a count is given. With no scores its size is unknown."""
        box = box.fit()
        if count is None and not self.view.scores:
            self.canvas.art(box, art.deck, 20)
            return
        count = self.view.deck if count is None else count
        self.canvas.art(box, art.deck, count)
        if count:
            top = art.deck_top(count) / 100
            self.canvas.text(box.part(0.26, top - 0.29, 0.74, top + 0.2), str(count))

    def fly(self, start: Box, end: Box, progress: float) -> None:
        """A card on its way. Drawn before the deck, it goes under it."""
        if 0 < progress < 1:
            size = 13 * self.canvas.unit
            place = start.towards(end, ease(progress)).sized(size, size)
            self.canvas.art(place, art.card, loose=True)

    def gesture(self, box: Box, since: int, *, hold: bool, times: int) -> None:
        """A glove on a button: a quick slam, or staying down while a ring fills."""
        canvas, box = self.canvas, box.fit()
        progress = canvas.loop(since, 2_000 * MS, times, 0.7 if hold else 0.25)
        lifts = 0.85 if hold else 0.3
        depth = ease((progress - 0.1) * 10) - ease((progress - lifts) * 10)
        if hold:
            filled = (progress - 0.2) / 0.6 if progress < lifts else 0
            canvas.ring(box, filled, palette.GOLD)
        elif depth == 1:
            for side in (0.14, 0.86):
                canvas.art(box.part(side - 0.1, 0.45, side + 0.1, 0.65), icons.sparkle)
        canvas.art(box.part(0.24, 0.28, 0.76, 0.8), art.button, depth == 1)
        canvas.art(box.part(0.26, 0.08, 0.7, 0.52).moved(0, depth * box.side * 0.15), art.glove)


def shapes(seats: tuple[Seat, ...]) -> list[Art]:
    return [picture(art.seat, seat) for seat in seats]
