"""What the screen shows besides the table's view: news from the disk and the hardware."""

from enum import Enum, auto
from typing import NamedTuple

from ..game.records import Records


class Alert(Enum):
    SETTINGS = auto()
    UNSAVED = auto()
    DAMAGED = auto()


class Status(NamedTuple):
    records: Records = Records()
    alert: Alert | None = None
    silent: bool = False
    keys: tuple[str, ...] = ()
