"""What the modes share, and the only way they change it: each change leaves a cue."""

from dataclasses import replace
from typing import Any

from ..game.entries import SEATS, Entry, Seat
from ..game.ledger import Ledger
from .cues import Amendment, Choice, Cue, Sound, Tone
from .line import Line
from .options import Options


class Session:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.pace = options.pace
        self.lines = {seat: Line(seat, options.timing) for seat in SEATS}
        self.joined: tuple[Seat, ...] = ()
        self.game: Ledger | None = None
        self.cues: list[Cue] = []

    def sound(self, tone: Tone, step: int = 0) -> None:
        self.cues.append(Sound(tone, step))

    def choose(self, name: str, value: Any) -> None:
        self.options = replace(self.options, **{name: value})
        self.pace = self.options.pace
        self.cues.append(Choice(name, value))

    def amend(self, *added: Entry, drop: int = 0) -> None:
        """Take back the last `drop` entries, then add these."""
        assert self.game is not None
        kept = len(self.game.entries) - drop
        self.game.keep(kept)
        for entry in added:
            self.game.add(entry)
        self.cues.append(Amendment(kept, added))
