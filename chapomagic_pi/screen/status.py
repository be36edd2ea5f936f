"""What the screen shows besides the table's view: news from the disk and the hardware."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from ..game.entries import Character
from ..game.records import Records
from ..troubles import Trouble


class Status(NamedTuple):
    records: Records = Records()
    alert: Trouble | None = None
    silent: bool = False
    names: Mapping[Character, str] = MappingProxyType({})  # the family's own
    touched: tuple[int, float, float] | None = None  # when, and where in fractions of the frame
    keys: tuple[str, ...] = ()  # each seat's knock key, and then each seat's card key
