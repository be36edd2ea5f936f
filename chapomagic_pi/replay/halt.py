"""Where a replay stops. A trace holds no presses in the menu, so nothing can follow one."""

from ..host.modes.mode import HostMode
from ..referee.mode import Mode, Press


class Halt(Mode[Press]):
    """A hold has opened the menu."""


class HostHalt(HostMode[Press], Halt):
    """A hold has opened the menu, in a replay that has the host too."""
