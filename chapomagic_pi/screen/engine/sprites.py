"""This module turns marks into pixels. A sprite is the finished image of one picture or text."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial

import pygame

from ..art.pen import Area, Art, Ink, Pen, Point
from . import lettering
from .canvas import Mark, Plate, Text

# Effort is counted in pixels handled. These are the overhead of one stroke, the overhead of any
# sprite, and the effort after which a step ends.
EFFORT_OF_A_STROKE, EFFORT_OF_ANY, EFFORT_OF_A_STEP = 2_000, 25_000, 200_000
STRIP = 64  # A sprite is scaled down this many rows at a time.
Key = tuple[Art | Text, int, int]  # A sprite is known by its look, quarter turns and width.


class Sprites:
    """A painter of marks, which keeps the most recently used sprites in a cache.

    The cache holds six screens' worth of pixels. Making a sprite is slow, so `prepare` can spread
    that work over several short steps.
    """

    def __init__(self, screen: tuple[int, int]) -> None:
        self._cache: OrderedDict[Key, pygame.Surface] = OrderedDict()
        self._begun: tuple[Key, Iterator[int]] | None = None
        self._room = 6 * screen[0] * screen[1]  # The cache has room for this many more pixels.

    def paint(self, frame: pygame.Surface, mark: Mark) -> None:
        """Paint the mark on the frame, first making its sprite if that is not in the cache."""
        if isinstance(mark.look, Plate):
            self._plate(frame, mark.look, pygame.Rect(mark.area))
        else:
            # Art is scaled down against transparent black, which premultiplies its alpha.
            flags = pygame.BLEND_PREMULTIPLIED if isinstance(mark.look, Art) else 0
            frame.blit(self._sprite(mark.look, mark.turn, mark.area[2]), mark.area, None, flags)

    def prepare(self, marks: list[Mark]) -> bool:
        """Do one short step of making the sprites that these marks need and the cache lacks.

        Return True if the step's effort ran out, so that another call is needed, and False once all
        the sprites are ready.
        """
        effort = 0
        for look, turn, area, _ in marks:
            key = _corners(look, area) if isinstance(look, Plate) else (look, turn, area[2])
            if key in self._cache:
                self._cache.move_to_end(key)
                continue
            if self._begun is None or self._begun[0] != key:
                self._begun = key, self._make(key)
            for stage in self._begun[1]:
                effort += stage
                if effort > EFFORT_OF_A_STEP:
                    return True
        return False

    def _plate(self, frame: pygame.Surface, plate: Plate, area: pygame.Rect) -> None:
        """Paint a rounded rectangle as plain fills, with a quarter of a disc at each corner.

        Only the small disc is a sprite, so a large plate needs no more of the cache than a small
        plate.
        """
        fill, edge, thickness, _ = plate
        disc = self._sprite(*_corners(plate, (*area.topleft, *area.size)))
        corner = disc.get_width() // 2
        inset = thickness if edge != fill else 0
        across, down = area.inflate(0, -2 * corner), area.inflate(-2 * corner, 0)
        frame.fill(fill, across)
        for colour, depth in ((fill, corner), (edge, inset)):
            frame.fill(colour, (down.left, down.top, down.width, depth))
            frame.fill(colour, (down.left, down.bottom - depth, down.width, depth))
        for left in (across.left, across.right - inset):
            frame.fill(edge, (left, across.top, inset, across.height))
        for right, x in enumerate((area.left, area.right - corner)):
            for low, y in enumerate((area.top, area.bottom - corner)):
                quarter = (right * corner, low * corner, corner, corner)
                frame.blit(disc, (x, y), quarter, pygame.BLEND_PREMULTIPLIED)

    def _sprite(self, look: Art | Text, turn: int, width: int) -> pygame.Surface:
        """Return the sprite of this picture or text, making it at once if it is not cached."""
        key = (look, turn, width)
        if key not in self._cache:
            for _ in self._make(key):
                pass
        self._cache.move_to_end(key)
        return self._cache[key]

    def _make(self, key: Key) -> Iterator[int]:
        """Make a sprite in stages and cache it, yielding each stage's effort in pixels.

        The sprites that were used longest ago are dropped to make room.
        """
        look, turn, width = key
        if isinstance(look, Text):
            sprite = lettering.render(*look)
        else:
            sprite = yield from _draw(look, width)
        sprite = self._cache[key] = pygame.transform.rotate(sprite, -90 * turn)
        self._begun = None
        self._room -= _cost(sprite)
        while self._room < 0 and len(self._cache) > 1:
            self._room += _cost(self._cache.popitem(last=False)[1])
        yield EFFORT_OF_ANY + _cost(sprite)


def _corners(plate: Plate, area: Area) -> tuple[Art, int, int]:
    """Return the cache key of the disc whose four quarters make this plate's rounded corners."""
    fill, edge, thickness, corner = plate
    corner = min(corner, area[2] // 2, area[3] // 2)
    rim = thickness / corner if corner and edge != fill else 0
    return Art(_rim, (fill, edge, rim)), 0, 2 * corner or 1


def _cost(sprite: pygame.Surface) -> int:
    """Return how much of the cache the sprite takes, in pixels, with a little for overhead."""
    return sprite.get_width() * sprite.get_height() + 100


class _Paper:
    """Paper that records a pen's strokes as calls, so that they can be painted one at a time."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self.strokes: list[Callable[[], pygame.Rect]] = []

    def ellipse(self, ink: Ink, area: Area) -> None:
        self.strokes.append(partial(pygame.draw.ellipse, self._surface, ink, area))

    def rectangle(self, ink: Ink, area: Area, corner: int) -> None:
        self.strokes.append(partial(pygame.draw.rect, self._surface, ink, area, 0, corner))

    def polygon(self, ink: Ink, points: Sequence[Point]) -> None:
        self.strokes.append(partial(pygame.draw.polygon, self._surface, ink, points))


def _draw(art: Art, side: int) -> Generator[int, None, pygame.Surface]:
    """Paint a picture in short stages, and return it as a square surface of `side` pixels.

    Each stage yields its effort in pixels. The picture is painted oversized, a stroke at a time,
    and then scaled down a strip at a time, so that even a large picture holds nothing up.
    """
    zoom = 4 if side < 100 else 3 if side < 200 else 2
    large = side * zoom
    yield large * large  # Yield first too, so that clearing a large surface has a step to itself.
    surface = pygame.Surface((large, large), pygame.SRCALPHA, 32)
    yield large * large
    paper = _Paper(surface)
    art.painter(Pen(paper, large / 100), *art.arguments)
    yield EFFORT_OF_A_STROKE * len(paper.strokes)
    for stroke in paper.strokes:
        covered = stroke()
        yield covered.width * covered.height
    small = pygame.Surface((side, side), pygame.SRCALPHA, 32)
    for top in range(0, side, STRIP):
        rows = min(STRIP, side - top)
        strip = surface.subsurface(0, top * zoom, large, rows * zoom)
        pygame.transform.smoothscale(strip, (side, rows), small.subsurface(0, top, side, rows))
        yield large * rows * zoom
    return small


def _rim(pen: Pen, fill: tuple[int, ...], edge: tuple[int, ...], thickness: float) -> None:
    """Draw a disc with a border, whose `thickness` is a fraction of the radius."""
    pen.disc(edge, 50, 50, 50)
    pen.disc(fill, 50, 50, max(50 * (1 - thickness), 0))
