"""This module writes an account of the game to the log, as the game is played."""

import logging
from collections.abc import Mapping
from types import MappingProxyType

from ..errors import printable
from ..game.entries import SHAPES, Character, Seat
from ..game.ledger import Ledger
from ..host.cues import Afresh, Choice, GameOpened, PowerOff
from ..host.view import View
from ..referee.cues import Amendment, Cue, Voided
from ..referee.wire import Fault
from .report import describe, names, standings

log = logging.getLogger(__name__)


class GameLog:
    """Logs each game's start and entries, changes of settings, and faults of the buttons.

    `names` holds the names that the family has given to the characters.
    """

    def __init__(self, names: Mapping[Character, str] = MappingProxyType({})) -> None:
        self._names = names
        # The players' names are kept after a game has closed, because its last cues need them.
        self._who: dict[Seat, str] = dict(SHAPES)
        self._reported: set[tuple[Seat, Fault]] = set()

    def _called(self, character: Character) -> str:
        """Return what the log calls a character, with the family's name for it if there is one."""
        name = self._names.get(character)
        return f"{printable(name)} the {character}" if name else character

    def write(self, cues: list[Cue], view: View, game: Ledger | None) -> None:
        """Log the events in `cues`, and any button fault in `view` that has not been logged yet.

        `game` supplies the players' names and the scores, and is None if no game is open.
        """
        if game and cues:
            self._who |= {seat: self._called(each) for seat, each in game.standing.cast.items()}
        who = self._who
        for cue in cues:
            match cue:
                case GameOpened(setup, resumed):
                    log.info(
                        "%s game: %s", "resumed" if resumed else "new", names(setup.players, who)
                    )
                case Amendment(kept, added):
                    what = "; ".join(describe(entry, who) for entry in added)
                    what = what or f"undone back to entry {kept}"
                    log.info("%s (%s)", what, standings(game, who) if game else "game closed")
                case Voided(seat, fault):
                    log.warning("void round: the button of %s %s", names((seat,)), fault.value)
                case Choice(key, value):
                    log.info("%s is now %s", key, value)
                case Afresh(character):
                    log.info("%s starts afresh", self._called(character))
                case PowerOff():
                    log.info("powering off")
        for seat, fault in view.faults.items():
            # Each fault is logged only once, since a bad wire comes and goes many times a second.
            if (seat, fault) not in self._reported:
                self._reported.add((seat, fault))
                log.warning("the button of %s %s", names((seat,)), fault.value)
