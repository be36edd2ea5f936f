"""A table that plays by the dial, as a trace of format 3 can."""

from dataclasses import replace

from chapomagic_pi.host.table import Table
from chapomagic_pi.replay.formats import FORMATS
from tests.players import Players

MISSED, UNDO = 2_500, 3_500  # how long to hold


class DialPlayers(Players):
    def begin(self, seat):
        """Release 1.2 had no page before play, so the hold in the lobby has begun the game."""
        return self.wait(6_000)


def on_the_dial(**options):
    players, format = DialPlayers(), FORMATS[3]
    players.table = Table(format.rules, replace(format.options({"scoring": "dial"}), **options))
    return players
