"""The rabbit alone, while the rest loads. He invites no press, since none would be heard yet."""

import pygame

from .art.host import rabbit
from .art.pen import picture
from .engine.backdrop import backdrop
from .engine.canvas import Mark
from .engine.sprites import Sprites


def first_picture(size: tuple[int, int]) -> pygame.Surface:
    frame, side = backdrop(size), min(size) // 2
    area = ((size[0] - side) // 2, (size[1] - side) // 2, side, side)
    Sprites(size).paint(frame, Mark(picture(rabbit), 0, area, loose=False))
    return frame
