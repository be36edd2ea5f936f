"""This module shows the game in a window on a desktop."""

from collections.abc import Sequence

import pygame

from ...errors import UserError

SMALLEST = 240  # pixels


class NoDisplay(UserError):
    """This error is raised when there is no desktop on which to open a window."""


def picture_size() -> tuple[int, int]:
    """Return the size in pixels at which to draw for the window, which the user can resize.

    Neither side is less than `SMALLEST`, so a smaller window shows only a part of the picture.
    """
    width, height = pygame.display.get_surface().get_size()
    return max(width, SMALLEST), max(height, SMALLEST)


class SdlDisplay:
    """Shows frames in a desktop window that the user can resize.

    If no window can be opened, `NoDisplay` is raised.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        try:
            pygame.display.init()
            # With nothing to draw on, SDL picks this driver and reports success.
            if pygame.display.get_driver() == "offscreen":
                raise pygame.error("SDL found nothing to draw on")
            pygame.display.set_caption("Chapomagic Pi")
            pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            self.close()
            raise NoDisplay(
                f"there is no display to open a window on ({error}); "
                "`chapomagic-pi demo` and `screenshots` need none"
            ) from error

    @property
    def size(self) -> tuple[int, int]:
        return picture_size()

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        for area in areas:
            pygame.display.get_surface().blit(frame, area, area)
        pygame.display.update(list(areas))

    def close(self) -> None:
        pygame.display.quit()
