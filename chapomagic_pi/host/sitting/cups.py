"""A character has a cup for each game that it has won in this sitting."""

from collections import Counter

from ...game.entries import Character
from ...game.ledger import Ledger
from ...units import SECOND

BREAK = 3 * 60 * 60 * SECOND  # a table left alone this long begins another sitting


class Cups:
    """Counts the games that each character has won in this sitting."""

    def __init__(self) -> None:
        self._wins: Counter[Character] = Counter()
        self._stale: Ledger | None = None

    def begin(self, game: Ledger | None) -> None:
        """Clear the cups for a new sitting, with `game` on the table, or None if there is no game.

        If that game is already over, it belongs to the sitting before and earns no cup.
        """
        self._wins, self._stale = Counter(), game if game and game.winners else None

    def add(self, game: Ledger) -> None:
        """Give a cup to each winner of a game that is being put away."""
        self._wins = self.wins(game)

    def forget(self, character: Character) -> None:
        """Take away all of this character's cups."""
        del self._wins[character]

    def wins(self, game: Ledger | None) -> Counter[Character]:
        """Return each character's wins in this sitting, including any in the game on the table.

        `game` is None if there is no such game. Its cups are not stored yet, because its end can
        still be undone. A game that was over before the sitting began earns none.
        """
        if game is None or game is self._stale or game.running:
            return self._wins.copy()
        return self._wins + Counter(game.standing.cast[seat] for seat in game.winners)
