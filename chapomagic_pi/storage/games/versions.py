"""A saved version of a game, and the rule that says which of two versions is the later."""

from secrets import randbits
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid4, uuid5

from ...game.ledger import Ledger
from ..codec import UNCHECKED, write_entry
from .schema import checksum


class SavedGame(NamedTuple):
    """One version of a game, as a single save left it."""

    id: int  # the game's number in `history`, which mending may change
    started: str
    ledger: Ledger
    closed: bool  # the players have left the game, so it is not resumed
    identity: str  # all versions of this game share it, and no other game does
    revision: int = 0  # it rises with each save, and is 0 for a version from before format 5
    stamp: int = 0  # it tells this version from every other, and is 0 until the game is saved
    parent: int = 0  # the stamp of the version that this one was saved over

    @property
    def length(self) -> int:
        """The number of entries in the game."""
        return len(self.ledger.entries)

    def next_version(self) -> "SavedGame":
        """Return the game with the revision and the stamps for its next save."""
        return self._replace(revision=self.revision + 1, stamp=randbits(63), parent=self.stamp)

    def salvaged(self) -> "SavedGame":
        """Return a game that damage has cut short as a version of its own, which no save made.

        Its revision goes back with its entries, so that a fuller version from a backup can win.
        """
        revision = min(self.revision, self.length)
        return self._replace(revision=revision, stamp=stamp_of_contents(self), parent=0)


def new_identity() -> str:
    return uuid4().hex


def older_identity(id: int, started: str, setup: str) -> str:
    """Return the identity of a game from before format 5, given three columns of its row.

    It is the same in any file and at any time, since none of these changes as a game is played.
    The number is needed because a Pi with no clock can start two games at the same time.
    """
    return uuid5(NAMESPACE_OID, f"{id} {started} {setup.removesuffix(UNCHECKED)}").hex


def stamp_of_contents(game: SavedGame) -> int:
    """Return a stamp for a version that has none of its own, such as one from before format 5."""
    return checksum(game.identity, game.closed, *map(write_entry, game.ledger.entries))


class Version(NamedTuple):
    """What one file holds of a game. The game is not `whole` if it is missing or cut short."""

    game: SavedGame | None = None
    whole: bool = False


def copy_is_later(stored: Version, copied: Version) -> bool:
    """Tell whether the copy's version of a game is to be taken instead of the store's.

    The higher revision wins, and the store wins a tie. But if that version is damaged, or neither
    has a revision, the longer wins.
    """
    ours, theirs = stored.game, copied.game
    if not ours or not theirs:
        return theirs is not None
    later = copied if theirs.revision > ours.revision else stored
    if later.whole and (ours.revision or theirs.revision):
        return later is copied
    return (theirs.length, copied.whole, theirs.closed) > (ours.length, stored.whole, ours.closed)


def can_drop(loser: SavedGame, winner: SavedGame) -> bool:
    """Tell whether a version is the winner's parent, or its entries begin the winner's entries."""
    begins_the_winner = winner.ledger.entries[: loser.length] == loser.ledger.entries
    return begins_the_winner or loser.stamp == winner.parent != 0


def store_has_all(stored: Version, copied: Version) -> bool:
    """Tell whether nothing is lost if the store's version is kept and the copy's is dropped."""
    if not stored.game or not copied.game:
        return stored.game is not None
    same_game = stored.game.identity == copied.game.identity
    return same_game and not copy_is_later(stored, copied) and can_drop(copied.game, stored.game)
