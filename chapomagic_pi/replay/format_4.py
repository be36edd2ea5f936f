"""The rules for replaying trace format 4, which is today's format.

Such a trace holds play alone, so the referee can judge it without the host.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ..host.modes.ending import announce_winners
from ..host.modes.mode import HostMode
from ..host.modes.playing import Playing
from ..host.sitting.sitting import Sitting
from ..referee.game_in_hand import GameInHand
from ..referee.mode import Mode
from ..referee.play import Play
from ..referee.referee import Referee
from ..referee.scenes import Turn
from ..referee.transitions import ToEnd, ToMenu, Transition
from ..settings.options import Options
from ..settings.settings import conflict, option_values, settings_from
from ..text import quoted
from .halt import Halt, HostHalt


def _next_mode(in_hand: GameInHand, transition: Transition | None, at: int) -> Mode[Any]:
    """Return the mode that follows a transition when a trace is replayed without the host.

    A transition of None gives the first mode.
    """
    if isinstance(transition, ToMenu):
        return Halt(in_hand, at)
    if not (in_hand.game and in_hand.game.running):
        return Mode(in_hand, at)  # no press is part of a game that has ended
    in_hand.play_on()
    return Play(in_hand, in_hand.now)


def referee_of(in_hand: GameInHand) -> Referee[Mode[Any]]:
    """Return a referee that judges this game until it ends or a hold opens the menu."""
    return Referee(in_hand, _next_mode(in_hand, None, in_hand.now), partial(_next_mode, in_hand))


def next_mode(sitting: Sitting, transition: Transition, at: int) -> HostMode[Any]:
    """Return the mode that follows a transition when a trace is replayed with the host.

    The play is the same as without the host, who is needed only to reproduce the sound.
    """
    in_hand, game = sitting.in_hand, sitting.in_hand.game
    if isinstance(transition, ToMenu):
        return HostHalt(sitting, at)
    if isinstance(transition, ToEnd) and game and game.winners:
        announce_winners(sitting.voice, in_hand, game)
    if not (game and game.running):
        return HostMode(sitting, at)
    in_hand.play_on()
    return Playing(sitting, in_hand.now, Turn(in_hand.now))


def options(given: Mapping[str, Any]) -> Options:
    """Return the options that a trace's `@settings` line gives, or raise `ValueError`."""
    for key in sorted(given.keys() - option_values(Options()).keys()):
        raise ValueError(f"@settings: {quoted(key)} is not a setting")
    try:
        if found := conflict(given):
            raise ValueError(found[1])
        return settings_from(given).options
    except ValueError as error:
        raise ValueError(f"@settings: {error}") from None
