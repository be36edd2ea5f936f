"""The modes in which a replay stops, because a hold has opened the menu.

From format 2, a trace holds no presses in the menu, so the replay cannot tell what was chosen.
"""

from ..host.modes.mode import HostMode
from ..referee.mode import Mode, Press


class Halt(Mode[Press]):
    """The mode that ends a replayed stretch when a hold opens the menu. It ignores every press."""


class HostHalt(HostMode[Press], Halt):
    """The mode that ends a stretch when a hold opens the menu, in a replay with the host."""
