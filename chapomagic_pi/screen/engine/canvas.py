"""A canvas describes a frame as a list of marks. Comparing two lists tells what to paint again."""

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

FRAME = 40 * MS  # A smooth animation moves this often.
BEADS = 20  # A ring has this many beads.
# The smallest thing to touch is this wide, in hundredths of the screen's shorter side. That makes
# 9 mm on a 5 inch screen.
FINGER = 14.7
CROPPED = 0.04  # Some televisions cut this fraction of the picture off each edge.
# A screen with this many pixels on its shorter side may be a television. A smaller screen is a
# panel, which has no pixels to spare for a margin.
TELEVISION = 400
# A name is cut short rather than made smaller than this, in hundredths of the shorter side.
READABLE = 3.4


class Plate(NamedTuple):
    """The look of a rounded rectangle. Its edge's thickness and its corner radius are in pixels."""

    fill: Colour
    edge: Colour
    thickness: int
    corner: int


class Text(NamedTuple):
    """The look of one line of text. `size` is the font's size in pixels."""

    text: str
    size: int
    colour: Colour


class Mark(NamedTuple):
    """One picture, plate or line of text, with its quarter turns and its area in screen pixels."""

    look: Art | Plate | Text
    turn: int
    area: Area
    loose: bool  # The mark moves about, so it may pass over other marks.


class Canvas:
    """A list of all that one frame shows, and of all that can be touched in it.

    Scenes add marks to the canvas, and later marks cover earlier ones. No pixels are painted here.
    `unit` is a hundredth of the screen's shorter side, in pixels. `now` is the time that the frame
    shows. `wake_at` is when an animation needs the next frame, or None if nothing moves. Times are
    in nanoseconds.
    """

    def __init__(self, size: tuple[int, int], now: int) -> None:
        self.whole = Box(size[0] / 2, size[1] / 2, *size)
        self.unit = min(size) / 100
        self.safe = self.whole.inset(self.unit)  # All that must be seen stays inside this box.
        if min(size) >= TELEVISION:
            self.safe = self.whole.scaled(1 - 2 * CROPPED).inset(1)
        self.now = now
        self.marks: list[Mark] = []
        self.washes: list[tuple[Area, Colour]] = []
        self.targets: list[tuple[Area, Label | Seat]] = []
        self.wake_at: int | None = None

    def progress(self, since: int, length: int, steps: int = 0) -> float:
        """Return how far an animation has run, from 0 to 1, and ask for a frame at its next step.

        The animation starts at `since` and lasts for `length`, both in nanoseconds. It moves in
        `steps` equal jumps, or once a frame if `steps` is 0. A finished animation asks for no
        frame.
        """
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
        """Return how far a repeating animation is through its current run, from 0 to 1.

        It starts at `since`, and runs `times` times for `length` nanoseconds each. After that the
        result stays at `rest`.
        """
        progress = self.progress(since, length * times)
        return rest if progress == 1 else progress * times % 1

    def target(self, box: Box, what: Label | Seat) -> None:
        """Make a touch in this box stand for the given label or seat.

        A small box is widened to the size of a finger. Where targets overlap, the later one wins.
        """
        least = FINGER * self.unit
        self.targets.append((_area(box.sized(max(box.width, least), max(box.height, least))), what))

    def wash(self, box: Box, colour: Colour) -> None:
        """Fill this box with a plain colour in place of the backdrop.

        A scene that has any washes must cover the whole screen with them.
        """
        self.washes.append((_area(box.inset(-1)), colour))  # The extra pixel hides rounding gaps.

    def art(self, box: Box, painter: Painter, *arguments: Hashable, loose: bool = False) -> None:
        """Add the picture that `painter` draws with these arguments, in the box's largest square.

        A `loose` picture moves about, and so it is allowed to overlap other marks.
        """
        self._add(Art(painter, arguments), box.fit(), loose)

    def show(self, box: Box, art: Art) -> None:
        """Add a picture in the largest square that fits in the box."""
        self._add(art, box.fit())

    def plate(self, box: Box, fill: Colour = palette.PANEL, edge: Colour | None = None) -> None:
        """Add a rounded rectangle that fills the box, with a border if `edge` gives a colour."""
        corner = int(min(box.side / 2, 5 * self.unit))
        self._add(Plate(fill, edge or fill, max(round(self.unit * 0.8), 2), corner), box)

    def text(
        self, box: Box, text: str, colour: Colour = palette.CREAM, largest: float = 99
    ) -> None:
        """Add text in the middle of the box, on one line or two, as large as will fit.

        `largest` limits the font's size, in hundredths of the screen's shorter side. Text that does
        not fit even at the smallest size spills out of the box.
        """
        self._lines(box, *self._fit(box, text, largest), colour)

    def paragraph(self, box: Box, text: str, colour: Colour, largest: float) -> None:
        """Add a longer text for a grown-up, wrapped on as many lines as it needs to fit the box.

        `largest` limits the font's size, in hundredths of the screen's shorter side. If the text is
        too long even at the smallest size, its end is cut off.
        """
        room = int(box.width), int(box.height), round(largest * self.unit)
        self._lines(box, *lettering.fit_paragraph(text, *room), colour)

    def name(
        self, box: Box, name: str, colour: Colour = palette.CREAM, largest: float = 99
    ) -> None:
        """Add a player's name on one line, shrinking it and then cutting it short to fit the box.

        A family can choose a name of any length. `largest` limits the font's size, in hundredths of
        the screen's shorter side.
        """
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
        """Add a row of small pictures followed by text, centred together in the box.

        `largest` limits the font's size, in hundredths of the screen's shorter side.
        """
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
        """Add a ring of beads that is lit clockwise, as far as the fraction `filled`.

        Beads are cheaper than an arc, because each step repaints only a few pixels from a cached
        picture.
        """
        bead = box.side * 0.1
        for number in range(BEADS):
            place = box.moved(*polar(0, 0, (box.side - bead) / 2, 360 * number / BEADS))
            lit = number < round(filled * BEADS)
            size = bead if lit else bead / 2
            self.art(place.sized(size, size), icons.dot, colour if lit else palette.MUTED)

    def _lines(self, box: Box, size: int, lines: tuple[str, ...], colour: Colour) -> None:
        """Add these lines of text one above another, centred in the box."""
        for number, line in enumerate(lines):
            width, height = lettering.measure(line, size)
            place = box.moved(0, (number - (len(lines) - 1) / 2) * height)
            self._add(Text(line, size, colour), place.sized(width, height))

    def _fit(self, box: Box, text: str, largest: float) -> tuple[int, tuple[str, ...]]:
        """Return the font size and the lines with which the text fits in the box.

        Text that cannot fit gets the smallest size.
        """
        return lettering.fit(text, int(box.width), int(box.height), round(largest * self.unit))

    def _add(self, look: Art | Plate | Text, box: Box, loose: bool = False) -> None:
        self.marks.append(Mark(look, box.turn, _area(box), loose))


def _area(box: Box) -> Area:
    """Return the box's left, top, width and height on the screen, in whole pixels."""
    x, y, across, down, turn = box
    width, height = max(round(across), 1), max(round(down), 1)
    if turn % 2:
        width, height = height, width
    # Every half pixel is rounded the same way, so that boxes that touch still touch.
    return int(x - width / 2 + 0.501), int(y - height / 2 + 0.501), width, height


def ease(progress: float) -> float:
    """Smooth a progress from 0 to 1, so that a movement starts and stops gently.

    A value outside that range is treated as 0 or 1.
    """
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
