"""The games that each seat has won in this sitting."""

from collections import Counter

from ..game.entries import Seat
from ..game.ledger import Ledger
from ..units import SECOND

BREAK = 3 * 60 * 60 * SECOND  # a table left alone this long begins another sitting


class Evening:
    def __init__(self) -> None:
        self._wins: Counter[Seat] = Counter()
        self._stale: Ledger | None = None

    def begin(self, game: Ledger | None) -> None:
        """A game that is already over belongs to the sitting before."""
        self._wins, self._stale = Counter(), game if game and not game.deck else None

    def add(self, game: Ledger) -> None:
        self._wins = self.wins(game)

    def wins(self, game: Ledger | None) -> Counter[Seat]:
        """With those of the game at the table, whose end can still be undone."""
        return self._wins + Counter(game.winners if game and game is not self._stale else ())
