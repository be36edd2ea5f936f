"""The running service reports the state of its hardware in a small file.

The `doctor` command reads that file, since it cannot open devices that the service is using.
"""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..files import replacing
from ..game.entries import Seat
from ..referee.wire import Fault
from ..troubles import Found, Trouble

FILE_NAME = "health.json"


@dataclass(frozen=True)
class DeviceHealth:
    """Records which of the box's devices work, and which troubles have been found."""

    faults: dict[Seat, Fault] = field(default_factory=dict)
    screen: bool = True
    sound: bool = True
    touch: bool = False
    sound_card: str = ""
    card_buttons: list[Seat] = field(default_factory=list)  # seats whose card button works
    findings: tuple[Found, ...] = ()

    def __str__(self) -> str:
        troubles = [f"button {seat} {fault.value}" for seat, fault in self.faults.items()]
        if not self.screen:
            troubles.append("no screen")
        if not self.sound:
            troubles.append("no sound")
        return "; ".join(troubles) or "all is well"


def publish(health: DeviceHealth) -> None:
    """Write the hardware's state to a file for `doctor` to read, if systemd runs this program.

    The file goes in the folder in memory that systemd keeps for as long as the service runs. A
    failure to write is ignored.
    """
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        with suppress(OSError), replacing(Path(folder, FILE_NAME)) as draft:
            draft.write_text(json.dumps(asdict(health), default=lambda member: member.name))


def published(folder: Path) -> DeviceHealth | None:
    """Return the hardware's state that the service wrote in `folder`.

    The result is None if the file is missing, unreadable or malformed.
    """
    try:
        facts = json.loads((folder / FILE_NAME).read_text())
        faults = {Seat(int(seat)): Fault[name] for seat, name in facts.pop("faults").items()}
        found = tuple(Found(Trouble[f["trouble"]], f["detail"]) for f in facts.pop("findings"))
        return DeviceHealth(faults, findings=found, **facts)
    except (OSError, ValueError, KeyError, TypeError):
        return None
