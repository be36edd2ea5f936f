"""Today's format, which holds play alone."""

from collections.abc import Mapping
from typing import Any

from ..host.modes.ending import announce_winners
from ..host.modes.mode import Mode, ToEnd, ToMenu, Transition
from ..host.sitting.sitting import Session
from ..host.view import Turn
from ..referee.play import Play
from ..settings.options import Options
from ..settings.settings import conflict, option_values, settings_from
from ..text import quoted


class Over(Mode):
    """No press is part of a game that has ended."""


def next_mode(session: Session, transition: Transition, at: int) -> Mode:
    if isinstance(transition, ToMenu):
        return Mode(session, at)
    if isinstance(transition, ToEnd) and session.game and session.game.winners:
        announce_winners(session, session.game)
    if not (session.game and session.game.running):
        return Over(session, at)
    session.play_on()
    return Play(session, session.game, session.now, Turn(session.now))


def options(given: Mapping[str, Any]) -> Options:
    for key in sorted(given.keys() - option_values(Options()).keys()):
        raise ValueError(f"@settings: {quoted(key)} is not a setting")
    try:
        if found := conflict(given):
            raise ValueError(found[1])
        return settings_from(given).options
    except ValueError as error:
        raise ValueError(f"@settings: {error}") from None
