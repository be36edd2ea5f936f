"""This module finds the best display, and keeps a display open whenever any is available."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from ...settings.settings import DisplaySettings
from ...units import SECOND
from .background import Background
from .console import Console, own_console
from .desktop import desktop_enabled
from .display import Display, Unseen
from .framebuffer import Framebuffer, framebuffers
from .kmsdrm import KMSDRM, FullScreen, check_free, connected_cards, prepare_sdl
from .rotated import Rotated

log = logging.getLogger(__name__)
UNSEEN = "nothing while another console is in front"
LOOK_EVERY = 4 * SECOND
# These are the longest waits between tries of a display that SDL fails to open. The first applies
# while there is no picture, and the second while another display is showing the game.
LONGEST_WAIT, LONGEST_WAIT_FOR_BETTER = 60 * SECOND, 3600 * SECOND


def candidates(settings: DisplaySettings) -> list[str]:
    """Return the names of the displays to try, with the best first.

    A name is a framebuffer's device, or "kmsdrm" for SDL's full screen. SPI panels come first,
    because somebody who fits such a panel means it to be used. The settings can limit the list to
    one driver, or name the only framebuffer to try. The list is empty if no display is found.
    """
    found = framebuffers()
    spi = [settings.device] if settings.device else [device for device, spi in found if spi]
    others = [] if settings.device else [device for device, spi in found if not spi]
    drm = [KMSDRM] if settings.driver != "framebuffer" and connected_cards() else []
    return drm if settings.driver == KMSDRM else spi + drm + others


def open_display(name: str, rotation: int) -> Display:
    """Open a framebuffer device or "kmsdrm", with frames turned `rotation` degrees clockwise.

    A display that is slow to draw on is given a thread of its own. A display that cannot be opened
    raises OSError, ValueError or `pygame.error`.
    """

    def turned(display: Display) -> Display:
        return Rotated(display, rotation) if rotation else display

    if name != KMSDRM:
        framebuffer = Framebuffer(name)
        slow = framebuffer.zoom > 1
        return Background(partial(turned, framebuffer)) if slow else turned(framebuffer)
    check_free()
    prepare_sdl()
    return Background(lambda: turned(FullScreen()))


class Failure(NamedTuple):
    """Records why a display would not open, and when to try again. Times are in nanoseconds."""

    reason: str
    waited: int
    retry_at: int


class Displays:
    """Keeps the best available display open, and sends it the frames.

    A display can appear late, be unplugged or be held by another program, so `current` may be None.
    `look` lists the displays' names with the best first, and `open` opens a display by its name.
    """

    def __init__(self, look: Callable[[], list[str]], open: Callable[[str], Display]) -> None:
        self._look, self._open = look, open
        self._console, self._in_front = Console(own_console()), True
        self._last_size = (800, 480)
        self._seen: list[str] = []
        self._failures: dict[str, Failure] = {}
        self._name = self._complaint = ""
        self._look_at: int | None = None
        self.current: Display | None = None
        self.changed_at = 0.0  # when a display was last opened or closed, by `time.monotonic`

    @property
    def second_best(self) -> bool:
        """Tell whether a preferred display failed to open, so that the game is probably not seen.

        The game is then drawn on nothing, or on a framebuffer that is probably hidden. The result
        is always False while "kmsdrm" is open, since that display is seen.
        """
        return bool(self._refusals()) and self._name != KMSDRM

    def refresh(self, now: int) -> None:
        """Follow any switch of consoles, and look for a better display if it is time to look.

        The main loop calls this regularly. `now` is in nanoseconds.
        """
        self._console.answer()
        if self._console.in_front != self._in_front:
            self._in_front, self._look_at = not self._in_front, None
            self.close()
        if self._look_at is None or now >= self._look_at:
            self._look_at = now + LOOK_EVERY
            self._choose(now)

    def _choose(self, now: int) -> None:
        """Close the current display if it has gone, and change to the best display that opens."""
        seen = self._look()
        # If another console is in front, somebody has pressed Alt+F2, and we stop drawing.
        # Behind a desktop we keep drawing, since a desktop leaves an SPI panel free.
        if seen and not self._in_front and not desktop_enabled():
            seen = [UNSEEN]
        if seen != self._seen:
            self._seen, self._failures = seen, {}
        if self._name not in seen:
            self.close()
        for name in self._better():
            if display := self._try(name, now):
                self._change_to(name, display)
                break
        if not self.current:
            self._complain("; ".join(self._refusals()) or "none is connected")

    def _opened(self, name: str) -> Display:
        """Open and return the display of this name, or raise an error if it is unavailable."""
        if name == UNSEEN:
            return Unseen(self._last_size)
        # A desktop lets go of the screen between two logins, and we must not take it then.
        if name == KMSDRM and not self._in_front:
            raise OSError("a desktop has the screen")
        return self._open(name)

    def _better(self) -> list[str]:
        """Return the displays that rank above the open display, or all of them if none is open."""
        return self._seen[: self._seen.index(self._name)] if self.current else self._seen

    def _refusals(self) -> list[str]:
        """Return "name: reason" for each display that we would prefer but could not open."""
        failed = [name for name in self._better() if name in self._failures]
        return [f"{name}: {self._failures[name].reason}" for name in failed]

    def _try(self, name: str, now: int) -> Display | None:
        """Open the named display, or return None if it fails or is not yet due for another try."""
        last = self._failures.get(name, Failure("", 0, now))
        if now < last.retry_at:
            return None
        try:
            return self._opened(name)
        except (OSError, ValueError) as error:  # this try cost little, so it is repeated soon
            failure = Failure(str(error), 0, now)
        except pygame.error as error:  # this try loaded graphics drivers, so try ever less often
            longest = LONGEST_WAIT_FOR_BETTER if self.current else LONGEST_WAIT
            wait = min(2 * last.waited or LOOK_EVERY, longest)
            failure = Failure(str(error), wait, now + wait)
            self._claim_console()
        if self.current and failure.reason != last.reason:
            log.info("staying on %s (%s: %s)", self._name, name, failure.reason)
        self._failures[name] = failure
        return None

    def _change_to(self, name: str, display: Display) -> None:
        if self.current:
            self.current.close()
        self.current, self._name, self._complaint = display, name, ""
        self._last_size, self.changed_at = display.size, time.monotonic()
        self._failures.pop(name, None)
        self._claim_console()
        log.info("showing on %s, %dx%d", "; ".join([*self._refusals(), name]), *display.size)

    def _claim_console(self) -> None:
        """Take the text console over for graphics, if a display is open and we are in front.

        This must be done again after SDL has started or stopped, since SDL undoes it.
        """
        if self.current and self._in_front:
            self._console.claim()

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        """Show these areas of the frame on the open display, and close the display if it fails."""
        if self.current and areas:
            try:
                self.current.show(frame, areas)
            except (pygame.error, OSError) as error:
                self._complain(f"{self._name}: {error}")
                self.close()

    def close(self) -> None:
        if self.current:
            self.current.close()
            self.changed_at = time.monotonic()
        self.current, self._name = None, ""
        self._console.release()

    def _complain(self, reason: str) -> None:
        """Log why there is no screen, unless that same reason was the last to be logged."""
        if reason != self._complaint:
            log.warning("no screen (%s); playing on, and still looking", reason)
        self._complaint = reason
