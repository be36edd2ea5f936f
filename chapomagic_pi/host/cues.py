"""The cues that the host leaves, beside those of the referee."""

from dataclasses import dataclass

from ..game.entries import Character, Seat, Setup
from ..referee.cues import Cue
from .speech.lines import Utterance
from .speech.tunes import Tune


@dataclass(frozen=True)
class Said(Cue):
    utterances: tuple[Utterance, ...]
    interrupts: bool  # whatever he was still saying is dropped


@dataclass(frozen=True)
class Played(Cue):
    tune: Tune
    seat: Seat | None = None  # for a seat's own note, which plays over other tunes


@dataclass(frozen=True)
class LeftOut(Cue):
    """An empty seat pressed during a game."""

    seat: Seat


@dataclass(frozen=True)
class Taught(Cue):
    """The lesson has been heard to its end."""


@dataclass(frozen=True)
class Finished(Cue):
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class GameOpened(Cue):
    """A game began or was resumed."""

    setup: Setup
    resumed: bool


@dataclass(frozen=True)
class GameClosed(Cue):
    """The players left the game, for the lobby or for another."""


@dataclass(frozen=True)
class Choice(Cue):
    """A setting was changed in the menu."""

    key: str
    value: int | str


@dataclass(frozen=True)
class Afresh(Cue):
    """The games that have been closed so far no longer count in this character's record."""

    character: Character


@dataclass(frozen=True)
class NewSitting(Cue):
    """Somebody has come, after hours with nobody."""


@dataclass(frozen=True)
class PowerOff(Cue):
    pass
