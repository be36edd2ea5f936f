"""Reads the settings and shows the rabbit, which `run` does before its slow imports."""

import os
import time
from functools import partial
from pathlib import Path

from ..hardware.display.console import own_console
from ..hardware.display.display import Display
from ..hardware.display.displays import Displays, candidates, open_display
from ..screen.first_picture import first_picture
from .settings_in_force import settings_in_force


class EarlyStart:
    """The settings and the displays, which `run` opens early so that a picture appears quickly.

    `settings_path` is None if there is no settings file. `state` is the folder of saved games.
    """

    def __init__(self, settings_path: Path | None, state: Path) -> None:
        self.settings_path, self.state = settings_path, state
        self.in_force, self.troubles = settings_in_force(settings_path, state)
        display = self.in_force.settings.display
        self.displays = Displays(
            partial(candidates, display), partial(open_display, rotation=display.rotation)
        )
        self._shown_on: Display | None = None
        # SDL starts before the loop has its handlers, and would swallow a SIGTERM until then.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"

    def show_rabbit(self) -> None:
        """Draw the start-up picture of the rabbit, unless it is on the current display already.

        Call this again during a wait, to serve a screen that comes late and to follow Alt+F2.

        A process with no console of its own, as over SSH, draws nothing. It may yet be refused
        because the service is running, and it must not have drawn over the service's game.
        """
        if not own_console():
            return
        self.displays.refresh(time.monotonic_ns())
        if (display := self.displays.current) and display is not self._shown_on:
            self._shown_on, frame = display, first_picture(display.size)
            self.displays.show(frame, [frame.get_rect()])

    def close(self) -> None:
        self.displays.close()
