"""The games that each character has won in this sitting."""

from collections import Counter

from ...game.entries import Character
from ...game.ledger import Ledger
from ...units import SECOND

BREAK = 3 * 60 * 60 * SECOND  # a table left alone this long begins another sitting


class Cups:
    def __init__(self) -> None:
        self._wins: Counter[Character] = Counter()
        self._stale: Ledger | None = None

    def begin(self, game: Ledger | None) -> None:
        """A game that is already over belongs to the sitting before."""
        self._wins, self._stale = Counter(), game if game and game.winners else None

    def add(self, game: Ledger) -> None:
        self._wins = self.wins(game)

    def forget(self, character: Character) -> None:
        del self._wins[character]

    def wins(self, game: Ledger | None) -> Counter[Character]:
        """With those of the game at the table, whose end can still be undone."""
        if game is None or game is self._stale or game.running:
            return self._wins.copy()
        return self._wins + Counter(game.standing.cast[seat] for seat in game.winners)
