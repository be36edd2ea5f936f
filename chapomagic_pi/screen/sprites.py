"""Turns marks into pixels, and keeps the recent ones."""

from collections import OrderedDict

import pygame

from . import lettering
from .canvas import Art, Mark, Plate, Text
from .pen import Pen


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

    def prepare(self, mark: Mark) -> None:
        if not isinstance(mark.look, Plate):
            self._sprite(mark.look, mark.turn, mark.area[2])

    def _plate(self, frame: pygame.Surface, plate: Plate, area: pygame.Rect) -> None:
        """Fills, and the four quarters of one small disc, so a large plate costs no more."""
        fill, edge, thickness, corner = plate
        corner = min(corner, area.width // 2, area.height // 2)
        inset = thickness if edge != fill else 0
        across, down = area.inflate(0, -2 * corner), area.inflate(-2 * corner, 0)
        frame.fill(fill, across)
        for colour, depth in ((fill, corner), (edge, inset)):
            frame.fill(colour, (down.left, down.top, down.width, depth))
            frame.fill(colour, (down.left, down.bottom - depth, down.width, depth))
        for left in (across.left, across.right - inset):
            frame.fill(edge, (left, across.top, inset, across.height))
        if corner:
            disc = self._sprite(Art(_rim, (fill, edge, inset / corner)), 0, 2 * corner)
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
