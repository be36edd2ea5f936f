"""Compares the two versions of a game that the store and its second copy hold under one number."""

from enum import Enum, auto
from typing import NamedTuple

from ...game.entries import Entry, Knock
from ...game.ledger import Ledger


class SavedGame(NamedTuple):
    """A game as it is saved, with its number, the time that it started and its ledger."""

    id: int
    started: str
    ledger: Ledger
    closed: bool  # the players have left the game, so it is not resumed

    @property
    def length(self) -> int:
        """The number of entries in the game."""
        return len(self.ledger.entries)


class Relation(Enum):
    """How the store's version of a game stands to the version in the second copy."""

    STORE_HAS_ALL = auto()
    STORE_TOOK_BACK = auto()  # the copy's other entries were undone or corrected
    COPY_IS_AHEAD = auto()
    TWO_GAMES = auto()  # they are different games that have the same number


def began_alike(one: SavedGame, other: SavedGame) -> bool:
    """Tell whether two saved games started at the same time and with the same setup."""
    return (one.started, one.ledger.setup) == (other.started, other.ledger.setup)


def relation(
    stored: SavedGame, copied: SavedGame, *, latest_of_both: bool, stored_is_whole: bool = True
) -> Relation:
    """Decide whether the store or the copy has the later version of a game, or they are two games.

    The last entry of the shorter version may have been corrected since. If the versions differ
    before that entry, they are two games.

    The longer version is usually the later. But the store is written first, so a power cut can
    leave the copy one save behind, and that save may have made the game shorter. That is possible
    only if this is the latest game in both files, which `latest_of_both` says. `stored_is_whole` is
    False if damage has cut the store's version short.
    """
    ours, theirs = stored.ledger.entries, copied.ledger.entries
    shared = max(min(len(ours), len(theirs)) - 1, 0)
    if not began_alike(stored, copied) or ours[:shared] != theirs[:shared]:
        return Relation.TWO_GAMES
    closed_since = copied.closed and not stored.closed  # no save opens a game again
    if len(theirs) >= len(ours) and (closed_since or not stored_is_whole):
        return Relation.COPY_IS_AHEAD
    if len(theirs) > len(ours) and not (latest_of_both and _one_save_shorter(ours, theirs)):
        return Relation.COPY_IS_AHEAD
    return Relation.STORE_HAS_ALL if ours[: len(theirs)] == theirs else Relation.STORE_TOOK_BACK


def _one_save_shorter(after: list[Entry], before: list[Entry]) -> bool:
    """Tell whether a single save could have shortened the entries `before` to those `after`.

    A save can take back one entry, or make one hat of several rounds that were false knocks.
    """
    if len(before) - len(after) == 1:
        return True
    hat = after[-1] if after else None
    if not isinstance(hat, Knock) or not hat.hat:
        return False
    return all(
        isinstance(entry, Knock) and not entry.hat and set(entry.order) <= set(hat.order)
        for entry in before[len(after) - 1 : -1]  # the last round may have been taken for a card
    )
