"""Finds a display, and keeps one open for as long as there is one to find."""

import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from ..errors import UserError
from ..storage.settings import DisplaySettings
from ..units import SECOND
from .framebuffer import Framebuffer, framebuffers

log = logging.getLogger(__name__)
DRM = Path("/sys/class/drm")
KMSDRM = "kmsdrm"
SMALLEST = 240
LOOK_EVERY = 4 * SECOND


class Display(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None: ...

    def close(self) -> None: ...


def picture_size() -> tuple[int, int]:
    """SDL's window can be resized. One that is too small shows a part of the picture."""
    width, height = pygame.display.get_surface().get_size()
    return max(width, SMALLEST), max(height, SMALLEST)


class SdlDisplay:
    def __init__(self, size: tuple[int, int], flags: int = 0) -> None:
        try:
            pygame.display.init()
            # With nothing to draw on, SDL picks this driver and reports success.
            if pygame.display.get_driver() == "offscreen":
                raise pygame.error("SDL found nothing to draw on")
            pygame.display.set_caption("Chapomagic Pi")
            pygame.display.set_mode(size, flags)
        except pygame.error:
            self.close()
            raise

    @property
    def size(self) -> tuple[int, int]:
        return picture_size()

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        for area in areas:
            pygame.display.get_surface().blit(frame, area, area)
        pygame.display.update(list(areas))

    def close(self) -> None:
        pygame.display.quit()


class Rotated:
    """Turns frames clockwise, for a panel that is mounted sideways or upside down."""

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


class NoDisplay(UserError):
    pass


def open_window(size: tuple[int, int]) -> Display:
    try:
        return SdlDisplay(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(
            f"there is no display to open a window on ({error}); "
            "`chapomagic-pi demo` and `screenshots` need none"
        ) from error


def candidates(settings: DisplaySettings) -> list[str]:
    """What to try, best first. Somebody who fits an SPI panel means it to be used."""
    found = framebuffers()
    spi = [settings.device] if settings.device else [device for device, spi in found if spi]
    others = [] if settings.device else [device for device, spi in found if not spi]
    drm = [KMSDRM] if settings.driver != "framebuffer" and _connected() else []
    return drm if settings.driver == KMSDRM else spi + drm + others


def _connected() -> bool:
    try:
        return any(path.read_text().strip() == "connected" for path in DRM.glob("card*-*/status"))
    except OSError:
        return False


def open_display(name: str, rotation: int) -> Display:
    display: Display
    if name == KMSDRM:
        # Without the two GLES settings, kmsdrm shows a black screen and no error.
        os.environ["SDL_VIDEODRIVER"] = KMSDRM
        os.environ["SDL_RENDER_DRIVER"] = os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "opengles2"
        display = SdlDisplay((0, 0), pygame.FULLSCREEN)
        pygame.mouse.set_visible(False)
    else:
        display = Framebuffer(name)
    return Rotated(display, rotation) if rotation else display


class Displays:
    """Holds the best display there is, or none. Displays come late, and go."""

    def __init__(self, look: Callable[[], list[str]], open: Callable[[str], Display]) -> None:
        self._look, self._open = look, open
        self._seen: list[str] = []
        self._name = self._complaint = ""
        self._look_at: int | None = None
        self.current: Display | None = None

    def refresh(self, now: int) -> None:
        if self._look_at is not None and now < self._look_at:
            return
        self._look_at = now + LOOK_EVERY
        seen, self._seen = self._seen, self._look()
        if self.current and (seen == self._seen or self._seen[:1] == [self._name]):
            return
        self.close()
        reasons = []
        for name in self._seen:
            try:
                self.current, self._name = self._open(name), name
            except (pygame.error, OSError, ValueError) as error:
                reasons.append(f"{name}: {error}")
            else:
                log.info("showing on %s, %dx%d", "; ".join([*reasons, name]), *self.current.size)
                self._complaint = ""
                return
        self._complain("; ".join(reasons) or "none is connected")

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        if self.current and areas:
            try:
                self.current.show(frame, areas)
            except (pygame.error, OSError) as error:
                self.close()
                self._complain(f"{self._name}: {error}")

    def close(self) -> None:
        if self.current:
            self.current.close()
        self.current = None

    def _complain(self, reason: str) -> None:
        if reason != self._complaint:
            log.warning("no screen (%s); playing on, and still looking", reason)
        self._complaint = reason
