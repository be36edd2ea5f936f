"""A picture as a list of marks. Comparing two lists tells what needs drawing again."""

from collections.abc import Hashable
from typing import NamedTuple

from ...game.entries import Seat
from ...host.labels import Label
from ...units import MS
from ..art import icons, palette
from ..art.palette import Colour
from ..art.pen import Area, Art, Painter, polar
from . import lettering
from .box import Box

FRAME = 40 * MS
BEADS = 20
FINGER = 14.7  # hundredths of the shorter side, which makes 9 mm on a 5 inch screen
CROPPED = 0.04  # of the picture, at each edge, by some televisions
TELEVISION = 400  # pixels on the shorter side; a smaller screen is a panel, and has none to spare
READABLE = 3.4  # hundredths of the shorter side: a name is cut rather than made smaller


class Plate(NamedTuple):
    fill: Colour
    edge: Colour
    thickness: int
    corner: int


class Text(NamedTuple):
    text: str
    size: int
    colour: Colour


class Mark(NamedTuple):
    look: Art | Plate | Text
    turn: int
    area: Area
    loose: bool  # moves about, so it may pass over other things


class Canvas:
    def __init__(self, size: tuple[int, int], now: int) -> None:
        self.whole = Box(size[0] / 2, size[1] / 2, *size)
        self.unit = min(size) / 100
        self.safe = self.whole.inset(self.unit)  # for all that matters
        if min(size) >= TELEVISION:
            self.safe = self.whole.scaled(1 - 2 * CROPPED).inset(1)
        self.now = now
        self.marks: list[Mark] = []
        self.washes: list[tuple[Area, Colour]] = []
        self.targets: list[tuple[Area, Label | Seat]] = []
        self.wake_at: int | None = None

    def progress(self, since: int, length: int, steps: int = 0) -> float:
        """From 0 to 1 over that time. Asks for the next frame, or step, until it is done."""
        if not length:
            return 1.0
        step = max(length // steps, 1) if steps else FRAME
        done = max(self.now - since, 0) // step
        if done >= (steps or length / step):
            return 1.0
        due = since + (done + 1) * step
        self.wake_at = min(due, self.wake_at or due)
        return done * step / length

    def loop(self, since: int, length: int, times: int, rest: float) -> float:
        """From 0 to 1 so many times, then still at `rest`."""
        progress = self.progress(since, length * times)
        return rest if progress == 1 else progress * times % 1

    def target(self, box: Box, what: Label | Seat) -> None:
        """Something to touch. A later one lies over an earlier one."""
        least = FINGER * self.unit
        self.targets.append((_area(box.sized(max(box.width, least), max(box.height, least))), what))

    def wash(self, box: Box, colour: Colour) -> None:
        """A plain colour in place of the backdrop. A scene's washes cover the whole screen."""
        self.washes.append((_area(box.inset(-1)), colour))  # so that rounding leaves no gap

    def art(self, box: Box, painter: Painter, *arguments: Hashable, loose: bool = False) -> None:
        self._add(Art(painter, arguments), box.fit(), loose)

    def show(self, box: Box, art: Art) -> None:
        self._add(art, box.fit())

    def plate(self, box: Box, fill: Colour = palette.PANEL, edge: Colour | None = None) -> None:
        corner = int(min(box.side / 2, 5 * self.unit))
        self._add(Plate(fill, edge or fill, max(round(self.unit * 0.8), 2), corner), box)

    def text(
        self, box: Box, text: str, colour: Colour = palette.CREAM, largest: float = 99
    ) -> None:
        """`largest` is in hundredths of the screen's shorter side."""
        self._lines(box, *self._fit(box, text, largest), colour)

    def paragraph(self, box: Box, text: str, colour: Colour, largest: float) -> None:
        """For a grown-up, on as many lines as it takes."""
        room = int(box.width), int(box.height), round(largest * self.unit)
        self._lines(box, *lettering.fit_paragraph(text, *room), colour)

    def name(
        self, box: Box, name: str, colour: Colour = palette.CREAM, largest: float = 99
    ) -> None:
        """A family's own words, which can be of any length."""
        sizes = max(round(READABLE * self.unit), 10), round(largest * self.unit)
        size, line = lettering.fit_on_one_line(name, int(box.width), int(box.height), *sizes)
        self._add(Text(line, size, colour), box.sized(*lettering.measure(line, size)))

    def label(
        self,
        box: Box,
        text: str,
        *pictures: Art,
        colour: Colour = palette.CREAM,
        largest: float = 8,
    ) -> None:
        """Pictures and then words, centred together."""
        side = min(
            box.height * 0.85, largest * 1.3 * self.unit, box.width / 2 / max(len(pictures), 1)
        )
        lead = side * (len(pictures) + 0.25) if pictures else 0
        size, lines = self._fit(box.sized(box.width - lead, box.height), text, largest)
        width = max(lettering.measure(line, size)[0] for line in lines)
        left = -(lead + width) / 2
        for number, picture in enumerate(pictures):
            self._add(picture, box.moved(left + side * (number + 0.5), 0).sized(side, side))
        self.text(box.moved(lead / 2, 0).sized(box.width - lead, box.height), text, colour, largest)

    def ring(self, box: Box, filled: float, colour: Colour) -> None:
        """Beads, not an arc: each step then redraws a few pixels of a cached picture."""
        bead = box.side * 0.1
        for number in range(BEADS):
            place = box.moved(*polar(0, 0, (box.side - bead) / 2, 360 * number / BEADS))
            lit = number < round(filled * BEADS)
            size = bead if lit else bead / 2
            self.art(place.sized(size, size), icons.dot, colour if lit else palette.MUTED)

    def _lines(self, box: Box, size: int, lines: tuple[str, ...], colour: Colour) -> None:
        for number, line in enumerate(lines):
            width, height = lettering.measure(line, size)
            place = box.moved(0, (number - (len(lines) - 1) / 2) * height)
            self._add(Text(line, size, colour), place.sized(width, height))

    def _fit(self, box: Box, text: str, largest: float) -> tuple[int, tuple[str, ...]]:
        return lettering.fit(text, int(box.width), int(box.height), round(largest * self.unit))

    def _add(self, look: Art | Plate | Text, box: Box, loose: bool = False) -> None:
        self.marks.append(Mark(look, box.turn, _area(box), loose))


def _area(box: Box) -> Area:
    x, y, across, down, turn = box
    width, height = max(round(across), 1), max(round(down), 1)
    if turn % 2:
        width, height = height, width
    # Halves all round the same way, so that neighbours stay neighbours.
    return int(x - width / 2 + 0.501), int(y - height / 2 + 0.501), width, height


def ease(progress: float) -> float:
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
