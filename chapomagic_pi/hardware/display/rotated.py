"""This module turns the picture for a display that is mounted sideways or upside down."""

from collections.abc import Sequence

import pygame

from .display import Display


class Rotated:
    """Wraps a display, and turns every frame clockwise by a multiple of 90 degrees."""

    def __init__(self, display: Display, degrees: int) -> None:
        self._display, self._degrees = display, degrees
        width, height = display.size
        self.size = (height, width) if degrees % 180 else (width, height)
        self._frame = pygame.Surface(display.size, 0, 32)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        turned = []
        for area in areas:
            part = pygame.transform.rotate(frame.subsurface(area), -self._degrees)
            place, (width, height) = area, self.size
            for _ in range(self._degrees // 90):
                place = pygame.Rect(height - place.bottom, place.left, place.height, place.width)
                width, height = height, width
            turned.append(self._frame.blit(part, place))
        self._display.show(self._frame, turned)

    def close(self) -> None:
        self._display.close()
