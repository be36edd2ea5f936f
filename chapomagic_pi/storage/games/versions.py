"""How the games that the store and its second copy hold under one number relate."""

from enum import Enum, auto
from typing import NamedTuple

from ...game.entries import Entry, Knock
from ...game.ledger import Ledger


class SavedGame(NamedTuple):
    id: int
    started: str
    ledger: Ledger
    closed: bool

    @property
    def length(self) -> int:
        return len(self.ledger.entries)


class Relation(Enum):
    STORE_HAS_ALL = auto()
    STORE_TOOK_BACK = auto()  # the copy's other entries were undone or corrected
    COPY_IS_AHEAD = auto()
    TWO_GAMES = auto()


def began_alike(one: SavedGame, other: SavedGame) -> bool:
    return (one.started, one.ledger.setup) == (other.started, other.ledger.setup)


def relation(
    stored: SavedGame, copied: SavedGame, *, latest_of_both: bool, stored_is_whole: bool = True
) -> Relation:
    """The shorter's last entry may have been corrected. If they part earlier, they are two games.

    The store is written first, so a power cut can leave the copy of the latest game one save
    behind, and that save may have made the game shorter. In any other case the longer is the later.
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
    """A save takes back one entry, or makes one hat of several rounds that were false knocks."""
    if len(before) - len(after) == 1:
        return True
    hat = after[-1] if after else None
    if not isinstance(hat, Knock) or not hat.hat:
        return False
    return all(
        isinstance(entry, Knock) and not entry.hat and set(entry.order) <= set(hat.order)
        for entry in before[len(after) - 1 : -1]  # the last round may have been taken for a card
    )
