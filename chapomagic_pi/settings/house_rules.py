"""Declares the limits that a parent sets in the settings file, and that no menu can change."""

from typing import Annotated, NamedTuple

from . import checks
from .options import VOLUME

LOUDEST = max(VOLUME.values)


class HouseRules(NamedTuple):
    """A parent's limits on how loud the box can be, and how long it stays on when left alone."""

    max_volume: Annotated[int, checks.whole(0, LOUDEST)] = LOUDEST
    power_off_minutes: Annotated[int, checks.whole(0, 24 * 60)] = 0  # 0 means never

    def capped(self, volume: int) -> int:
        """Return this volume, or `max_volume` if that is lower."""
        return min(volume, self.max_volume)
