"""Plays a trace through the table again."""

from collections.abc import Iterable

from .game.ledger import Ledger
from .report import Outcome
from .storage.trace_reader import Stretch
from .table.table import Table


def replay(stretches: Iterable[Stretch]) -> Outcome:
    """Each stretch opens with the whole game as it was saved, so the last one decides."""
    *_, stretch = stretches
    game = stretch.game and Ledger(stretch.game.setup, stretch.game.entries)
    table = Table(stretch.options, 0, game)
    for heard, clock in stretch.heard:
        table.advance(clock)
        table.feed(heard)
        table.take_cues()
    if stretch.stop is None:
        table.settle()
    else:
        table.advance(stretch.stop)
    # A recorded trace is about its own game, even if it ends on the way back to the lobby.
    game = game or table.game
    players = game.setup.players if game else table.view().players
    return Outcome(game, players, table.options)
