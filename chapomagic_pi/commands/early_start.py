"""What `run` does before its slow imports: read the settings, and show the rabbit."""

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
        """Call it again during a wait, for a screen that comes late and for Alt+F2.

        A copy with no console, as over SSH, may yet be refused because the service is running.
        It must not have drawn over that one's game.
        """
        if not own_console():
            return
        self.displays.refresh(time.monotonic_ns())
        if (display := self.displays.current) and display is not self._shown_on:
            self._shown_on, frame = display, first_picture(display.size)
            self.displays.show(frame, [frame.get_rect()])

    def close(self) -> None:
        self.displays.close()
