"""These are the host's cues: facts that he reports for the speaker, the log or the disk.

The referee's cues are in `referee/cues.py`.
"""

from dataclasses import dataclass

from ..game.entries import Character, Seat, Setup
from ..referee.cues import Cue
from .speech.lines import Utterance
from .speech.tunes import Tune


@dataclass(frozen=True)
class Said(Cue):
    """A mode wants the host to say these utterances."""

    utterances: tuple[Utterance, ...]
    interrupts: bool  # whatever the host was still saying is dropped


@dataclass(frozen=True)
class Played(Cue):
    """A mode wants this tune to be played."""

    tune: Tune
    seat: Seat | None = None  # for a seat's own note, which plays over other tunes


@dataclass(frozen=True)
class LeftOut(Cue):
    """Somebody pressed the button of a seat that is not in the game."""

    seat: Seat


@dataclass(frozen=True)
class Taught(Cue):
    """The lesson has been heard to its end."""


@dataclass(frozen=True)
class Finished(Cue):
    """A game or a go at Quick hats has ended, and its winners are to be cheered.

    `winners` is empty if the rabbit alone won Quick hats.
    """

    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class GameOpened(Cue):
    """A game began or was resumed."""

    setup: Setup
    resumed: bool


@dataclass(frozen=True)
class GameClosed(Cue):
    """The players left the game, to go to the lobby or to play another game."""


@dataclass(frozen=True)
class Choice(Cue):
    """A setting or a field of the box's memory has a new value, which is to be saved."""

    key: str
    value: int | str


@dataclass(frozen=True)
class Afresh(Cue):
    """The games that have been closed so far no longer count in this character's record."""

    character: Character


@dataclass(frozen=True)
class NewSitting(Cue):
    """A new sitting has begun, because somebody pressed after hours in which nobody did."""


@dataclass(frozen=True)
class PowerOff(Cue):
    """The machine is to be switched off."""
