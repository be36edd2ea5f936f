"""Layouts are made of boxes, which are rectangles that face one side of the table."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle on the screen that is turned to face one side of the table.

    `x` and `y` are its centre, in the screen's own pixels. Its width, its height and all directions
    are as seen by the player whom it faces, so one layout serves every seat. Its methods return new
    boxes.
    """

    x: float
    y: float
    width: float
    height: float
    turn: int = 0  # In quarter turns clockwise, 0 faces the bottom edge, 1 the left, and so on.

    @property
    def side(self) -> float:
        """Return the length of the box's shorter side, in pixels."""
        return min(self.width, self.height)

    def moved(self, right: float, down: float) -> "Box":
        """Return this box moved by so many pixels, as seen by the player whom it faces."""
        for _ in range(self.turn):
            right, down = -down, right
        return Box(self.x + right, self.y + down, self.width, self.height, self.turn)

    def sized(self, width: float, height: float) -> "Box":
        """Return a box with the same centre and direction, and with this size in pixels."""
        return Box(self.x, self.y, width, height, self.turn)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """Return the part of this box with edges at these fractions of its width and height."""
        x, y, width, height, turn = self
        across, down = (left + right - 1) / 2 * width, (top + bottom - 1) / 2 * height
        for _ in range(turn):  # This repeats moved(), because calling it would make a second box.
            across, down = -down, across
        return Box(x + across, y + down, (right - left) * width, (bottom - top) * height, turn)

    def band(self, top: float, bottom: float) -> "Box":
        """Return the full-width strip of this box between these two fractions of its height."""
        return self.part(0, top, 1, bottom)

    def span(self, left: float, right: float) -> "Box":
        """Return the full-height strip of this box between these two fractions of its width."""
        return self.part(left, 0, right, 1)

    def columns(self, count: int) -> list["Box"]:
        """Split this box into `count` equal columns, from left to right."""
        return [self.span(n / count, (n + 1) / count) for n in range(count)]

    def rows(self, count: int) -> list["Box"]:
        """Split this box into `count` equal rows, from top to bottom."""
        return [self.band(n / count, (n + 1) / count) for n in range(count)]

    def squares(self, count: int) -> list["Box"]:
        """Return a centred row of `count` squares, as large as will fit in this box."""
        return self.fit(count).columns(count)

    def corner(self, right: int, down: int, side: float) -> "Box":
        """Return a square of `side` pixels that sits inside one corner of this box.

        `right` is 1 for the right or -1 for the left. `down` is 1 for the bottom or -1 for the top.
        """
        centre = self.moved(right * (self.width - side) / 2, down * (self.height - side) / 2)
        return centre.sized(side, side)

    def inset(self, pixels: float) -> "Box":
        """Return this box with each edge moved inwards, or outwards if `pixels` is negative."""
        return self.sized(self.width - 2 * pixels, self.height - 2 * pixels)

    def scaled(self, factor: float) -> "Box":
        """Return this box with its width and height multiplied by `factor`, about its centre."""
        return self.sized(self.width * factor, self.height * factor)

    def fit(self, narrowest: float = 1, widest: float | None = None) -> "Box":
        """Return the largest box, centred in this one, whose shape is within the given range.

        The range is of width divided by height. Without `widest` the ratio is exactly `narrowest`,
        so `fit()` returns a square.
        """
        width = min(self.width, self.height * (widest or narrowest))
        return self.sized(width, min(self.height, width / narrowest))

    def within(self, other: "Box") -> "Box":
        """Return the overlap of this box and the other, as a box that faces the bottom edge.

        If the boxes do not overlap, its width or height is zero or negative.
        """
        both = self.facing(0), other.facing(0)
        left, right = max(b.x - b.width / 2 for b in both), min(b.x + b.width / 2 for b in both)
        top, bottom = max(b.y - b.height / 2 for b in both), min(b.y + b.height / 2 for b in both)
        return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    def facing(self, turn: int) -> "Box":
        """Return a box that covers the same pixels but faces another side of the table.

        `turn` counts quarter turns clockwise, and 0 faces the screen's bottom edge.
        """
        if (turn - self.turn) % 2:
            return Box(self.x, self.y, self.height, self.width, turn)
        return Box(self.x, self.y, self.width, self.height, turn)

    def towards(self, other: "Box", progress: float) -> "Box":
        """Return this box moved towards the other's centre, by `progress` from 0 to 1."""
        x, y = self.x + (other.x - self.x) * progress, self.y + (other.y - self.y) * progress
        return self._replace(x=x, y=y)
