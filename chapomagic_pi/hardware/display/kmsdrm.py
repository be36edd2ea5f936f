"""This module draws on a whole screen, through SDL and the kernel's graphics driver."""

import errno
import os
from collections.abc import Sequence
from pathlib import Path

import pygame

from .zoom import mode_for, zoom_for

DRM = Path("/sys/class/drm")
CARDS = Path("/dev/dri")
KMSDRM = "kmsdrm"
AUTH_MAGIC = 0x40046411  # an ioctl that only the program which holds a card may use


def connected_cards() -> set[str]:
    """Return the names of the graphics cards that have a screen plugged in, such as "card1".

    The result is empty if a connector's status cannot be read.
    """
    try:
        return {
            path.parent.name.partition("-")[0]
            for path in DRM.glob("card*-*/status")
            if path.read_text().strip() == "connected"
        }
    except OSError:
        return set()


def check_free() -> None:
    """Raise OSError if other programs hold every graphics card that has a screen.

    Finding that out through SDL would hold up every thread. OSError is also raised if a card cannot
    be opened. Nothing is raised if no card has a screen.
    """
    cards = connected_cards()
    if cards and all(_held(CARDS / card) for card in cards):
        raise OSError("another program has the screen")


def _held(card: Path) -> bool:
    """Tell whether another program holds this graphics card.

    Whoever opens a free card becomes its holder, so we open the card and make a request that only
    its holder may make. If the card cannot be opened, OSError is raised.
    """
    import fcntl

    with card.open("r+b", buffering=0) as file:
        try:
            fcntl.ioctl(file, AUTH_MAGIC, bytes(4))
        except OSError as error:
            return error.errno == errno.EACCES
    return False


def prepare_sdl() -> None:
    """Set the environment variables that SDL needs to draw on a screen without a desktop."""
    os.environ["SDL_VIDEODRIVER"] = KMSDRM
    # Without these two, kmsdrm shows a black screen and no error.
    os.environ["SDL_RENDER_DRIVER"] = os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "opengles2"
    # SDL's default is to flip pages at once, which has garbled the picture on several Pi kernels.
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    # Without this, SDL mutes the keyboard, and the kernel never hears Alt+F2.
    os.environ["SDL_INPUT_LINUX_KEEP_KBD"] = "1"


class FullScreen:
    """Shows frames on a whole screen through SDL, without a desktop.

    A large screen is set to a smaller video mode if it has one, and otherwise each frame is
    enlarged. If SDL cannot open the screen, `pygame.error` is raised.

    pygame's SCALED flag is no use here. It crashes pygame 2.1 when the window is opened a second
    time, and it passes the unused byte of each pixel on as alpha. The plain window is drawn opaque.
    """

    def __init__(self) -> None:
        try:
            pygame.display.init()
            mode = mode_for(pygame.display.get_desktop_sizes()[0], pygame.display.list_modes())
            width, height = pygame.display.set_mode(mode, pygame.FULLSCREEN).get_size()
            pygame.mouse.set_visible(False)
        except pygame.error:
            self.close()
            raise
        self._zoom = zoom_for((width, height))
        self.size = (width // self._zoom, height // self._zoom)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        window = pygame.display.get_surface()
        places = [pygame.Rect([side * self._zoom for side in area]) for area in areas]
        for area, place in zip(areas, places, strict=True):
            if self._zoom == 1:
                window.blit(frame, place, area)
            elif area:  # scale straight into the window, since scale() lets the main loop run
                part = frame.subsurface(area).convert(window)
                pygame.transform.scale(part, place.size, window.subsurface(place))
        pygame.display.update(places)

    def close(self) -> None:
        pygame.display.quit()
