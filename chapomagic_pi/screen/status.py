"""This module holds what the screen shows that the host's view does not contain."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from ..game.entries import Character
from ..game.records import Records
from ..troubles import Trouble


class Status(NamedTuple):
    """The facts for the screen that come from the disk and the hardware, and not from the host."""

    records: Records = Records()
    alert: Trouble | None = None
    silent: bool = False
    names: Mapping[Character, str] = MappingProxyType({})  # The family gave these names.
    # This is the latest touch: its time, and then its x and y as fractions of the frame.
    touched: tuple[int, float, float] | None = None
    keys: tuple[str, ...] = ()  # The four seats' knock keys come first, and then their card keys.
