"""Turns marks into pixels, and keeps the recent ones."""

from collections import OrderedDict

import pygame

from . import lettering
from .canvas import Area, Art, Mark, Plate, Text
from .pen import Pen

# In pixels of finished sprite.
EFFORT_OF_ANY, EFFORT_OF_A_STEP = 2_000, 16_000


class Sprites:
    def __init__(self, screen: tuple[int, int]) -> None:
        self._cache: OrderedDict[object, pygame.Surface] = OrderedDict()
        self._room = 4 * screen[0] * screen[1]  # in pixels

    def paint(self, frame: pygame.Surface, mark: Mark) -> None:
        if isinstance(mark.look, Plate):
            self._plate(frame, mark.look, pygame.Rect(mark.area))
        else:
            # Art was scaled down against clear black, which leaves it premultiplied.
            flags = pygame.BLEND_PREMULTIPLIED if isinstance(mark.look, Art) else 0
            frame.blit(self._sprite(mark.look, mark.turn, mark.area[2]), mark.area, None, flags)

    def prepare(self, marks: list[Mark]) -> bool:
        """Make some of the sprites that are lacking. True if that was a whole step's work."""
        effort = 0
        for look, turn, area, _ in marks:
            key = _corners(look, area) if isinstance(look, Plate) else (look, turn, area[2])
            if key in self._cache:
                self._cache.move_to_end(key)
                continue
            effort += _cost(self._sprite(*key)) + EFFORT_OF_ANY
            if effort > EFFORT_OF_A_STEP:
                return True
        return False

    def _plate(self, frame: pygame.Surface, plate: Plate, area: pygame.Rect) -> None:
        """Fills, and the four quarters of one small disc, so a large plate costs no more."""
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
        key = (look, turn, width)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        sprite = lettering.render(*look) if isinstance(look, Text) else _draw(look, width)
        sprite = pygame.transform.rotate(sprite, -90 * turn)
        self._cache[key] = sprite
        self._room -= _cost(sprite)
        while self._room < 0:
            self._room += _cost(self._cache.popitem(last=False)[1])
        return sprite


def _corners(plate: Plate, area: Area) -> tuple[Art, int, int]:
    fill, edge, thickness, corner = plate
    corner = min(corner, area[2] // 2, area[3] // 2)
    rim = thickness / corner if corner and edge != fill else 0
    return Art(_rim, (fill, edge, rim)), 0, 2 * corner or 1


def _cost(sprite: pygame.Surface) -> int:
    return sprite.get_width() * sprite.get_height() + 100


def _draw(art: Art, side: int) -> pygame.Surface:
    large = side * (4 if side < 100 else 3 if side < 200 else 2)
    surface = pygame.Surface((large, large), pygame.SRCALPHA, 32)
    art.painter(Pen(surface, large / 100), *art.arguments)
    return pygame.transform.smoothscale(surface, (side, side))


def _rim(pen: Pen, fill: tuple[int, ...], edge: tuple[int, ...], thickness: float) -> None:
    pen.disc(edge, 50, 50, 50)
    pen.disc(fill, 50, 50, max(50 * (1 - thickness), 0))
