"""This module defines what every display can do, and a display that shows nothing."""

from collections.abc import Sequence
from typing import Protocol

import pygame


class Display(Protocol):
    """Anything that can show the game's frames follows this protocol."""

    @property
    def size(self) -> tuple[int, int]:
        """Return the width and height, in pixels, at which frames must be drawn."""

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        """Put these areas of the frame on the screen, and leave the rest as it was."""

    def close(self) -> None: ...


class Unseen:
    """Discards frames while the user has switched the screen to another console.

    It counts as a working display, so that the box does not report a missing screen.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        pass

    def close(self) -> None:
        pass
