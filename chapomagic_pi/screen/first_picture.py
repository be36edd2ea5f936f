"""This module draws the picture that is shown while the rest of the program loads."""

import pygame

from .art.host import rabbit
from .art.pen import picture
from .engine.backdrop import backdrop
from .engine.canvas import Mark
from .engine.sprites import Sprites


def first_picture(size: tuple[int, int]) -> pygame.Surface:
    """Return the start-up picture of the rabbit, for a screen of this size in pixels.

    The picture does not invite a press, because the buttons are not being read yet.
    """
    frame, side = backdrop(size), min(size) // 2
    area = ((size[0] - side) // 2, (size[1] - side) // 2, side, side)
    Sprites(size).paint(frame, Mark(picture(rabbit), 0, area, loose=False))
    return frame
