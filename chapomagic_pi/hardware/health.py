"""What the running service knows of its hardware, for `doctor`, which cannot open busy devices."""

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
    faults: dict[Seat, Fault] = field(default_factory=dict)
    screen: bool = True
    sound: bool = True
    touch: bool = False
    sound_card: str = ""
    card_buttons: list[Seat] = field(default_factory=list)  # those that work
    findings: tuple[Found, ...] = ()

    def __str__(self) -> str:
        troubles = [f"button {seat} {fault.value}" for seat, fault in self.faults.items()]
        if not self.screen:
            troubles.append("no screen")
        if not self.sound:
            troubles.append("no sound")
        return "; ".join(troubles) or "all is well"


def publish(health: DeviceHealth) -> None:
    """Into the folder in memory that systemd keeps for as long as the service runs."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        with suppress(OSError), replacing(Path(folder, FILE_NAME)) as draft:
            draft.write_text(json.dumps(asdict(health), default=lambda member: member.name))


def published(folder: Path) -> DeviceHealth | None:
    try:
        facts = json.loads((folder / FILE_NAME).read_text())
        faults = {Seat(int(seat)): Fault[name] for seat, name in facts.pop("faults").items()}
        found = tuple(Found(Trouble[f["trouble"]], f["detail"]) for f in facts.pop("findings"))
        return DeviceHealth(faults, findings=found, **facts)
    except (OSError, ValueError, KeyError, TypeError):
        return None
