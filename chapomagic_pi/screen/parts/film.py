"""This module holds the moves from which the short teaching films are made."""

from collections.abc import Hashable

from ..art import icons, palette, props, teaching
from ..art.palette import Colour
from ..art.pen import Art, Painter
from ..engine.box import Box
from ..engine.canvas import ease
from .stage import Stage

LENGTH = 1.9  # A film's picture is this many times as long as it is broad.
FLIP = 0.4  # A card takes this many seconds to turn over.


class Film:
    """One frame of a short film, with methods that draw cards and gloves as they are at that time.

    The action runs from left to right, or downwards in a tall box. `time` and the methods' times
    are seconds into the film's current run. `since` is when the film began, in nanoseconds.
    """

    def __init__(self, stage: Stage, box: Box, time: float, since: int) -> None:
        self.stage, self.time, self.since = stage, time, since
        self.tall = box.height > box.width
        self.box = box.fit(1 / LENGTH if self.tall else LENGTH)

    def at(self, along: float, size: float, across: float = 0) -> Box:
        """Return a square box at a given place in the film's picture.

        `along` runs from 0 to 1 along the picture's length. `size` is the square's side, and
        `across` is its offset from the middle line. Both are fractions of the picture's breadth.
        """
        side = self.box.side
        reach = (LENGTH - size) / 2  # any further, and it would stick out at an end
        right, down = min(max((along - 0.5) * LENGTH, -reach), reach) * side, across * side
        place = self.box.moved(down, right) if self.tall else self.box.moved(right, down)
        return place.sized(size * side, size * side)

    def phase(self, start: float, length: float = 0.7) -> float:
        """Return the smoothed progress, from 0 to 1, of a move that begins `start` seconds in.

        The move lasts for `length` seconds.
        """
        return ease((self.time - start) / length)

    def art(self, box: Box, painter: Painter, *arguments: Hashable) -> None:
        """Draw in the box the picture that `painter` makes with these arguments."""
        self.stage.canvas.art(box, painter, *arguments)

    def card(
        self,
        box: Box,
        front: Art | None = None,
        shown: tuple[float, float] = (-1, 99),
        back: Colour = palette.FELT,
    ) -> None:
        """Draw a card that is face up between the two times in `shown`, and otherwise face down.

        The times are in seconds. A card with no `front` always shows its back. It turns over in
        only a few steps, because each step needs a sprite of its own.
        """
        turning = min(abs(self.time - moment) for moment in shown) / (FLIP / 2)
        width = min(int(turning * 2) + 1, 3) / 3
        up = shown[0] <= self.time < shown[1]
        self.art(box, teaching.card, front if up else None, width, back)

    def pile(self, box: Box, count: int = 3) -> None:
        """Draw a pile of `count` face-down cards, whose top card is in the box."""
        for depth in reversed(range(count)):
            self.card(in_pile(box, depth))

    def slam(self, box: Box, at: float) -> None:
        """Draw a glove that lands on a big button `at` seconds into the film."""
        depth = self.phase(at - 0.2, 0.2)
        self.art(box.part(0.1, 0.2, 0.9, 1), props.button, depth == 1)
        self.art(box.part(0.18, 0, 0.78, 0.6).moved(0, depth * box.side * 0.3), props.glove)
        if at <= self.time < at + 0.8:
            for side in (0.12, 0.88):
                self.art(box.part(side - 0.11, 0.5, side + 0.11, 0.72), icons.sparkle)

    def tap(self, tip: Box, at: float) -> bool:
        """Draw a finger that taps the middle of the box `tip`, `at` seconds into the film.

        Return whether the tap has happened yet.
        """
        depth = self.phase(at - 0.4, 0.4) - self.phase(at + 0.6, 0.4)
        self.art(tip.moved(0.1 * tip.side, (0.25 * depth - 0.67) * tip.side), teaching.finger)
        return self.time >= at


def in_pile(top: Box, depth: float) -> Box:
    """Return the box of the card that lies `depth` cards below the top card of a fanned pile."""
    return top.moved(depth * top.side * 0.1, depth * top.side * 0.1)
