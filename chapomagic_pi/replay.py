"""Plays a trace through the table again."""

from collections.abc import Iterable

from .game.head_starts import Past
from .game.ledger import Ledger
from .report import Outcome
from .storage.trace_reader import Stretch
from .table.format_1 import rules as format_1
from .table.rules import rules_without_menus
from .table.table import Table

RULES = {1: format_1.rules, 2: rules_without_menus}


def replay(stretches: Iterable[Stretch]) -> Outcome:
    """Each stretch opens with the whole game as it was saved, so the last one decides."""
    *_, stretch = stretches
    game = stretch.game and Ledger(stretch.game.setup, stretch.game.entries)
    past = Past(game.setup.players, stretch.earlier) if game else None
    table = Table(RULES[stretch.format], stretch.options, 0, game, past=past, touch_screen=True)
    warnings = []
    for cue in stretch.heard:
        table.advance(cue.clock)
        if table.halted:
            warnings.append("a hold opens the menu, which ends the replay before its last rows")
            break
        table.feed(cue.input)
        table.take_cues()
    if stretch.stop is None:
        table.settle()
    else:
        table.advance(stretch.stop)
    # A recorded trace is about its own game, even if it ends on the way to the next.
    game = game or table.game
    if game and stretch.ruled not in (None, game.entries):
        warnings.append("the presses now give another game than the @ruled lines record")
    players = tuple(game.standing.scores) if game else table.players
    return Outcome(game, players, table.options, tuple(warnings))
