"""The rules for ending a game by counting the real cards, and for undoing an ending.

`pack` is the number of cards that the family has set. A ledger's own number can be higher, because
it grows whenever the box has been told of more won cards than there are.
"""

from typing import NamedTuple

from .entries import HAND, Entry, Recount, Stopped
from .ledger import CLEAR_LEAD, Ledger

# The family may insist on a count that misses the right total by up to this many cards.
LEEWAY = 3


class Revision(NamedTuple):
    """A change to a ledger, which removes its last `drop` entries and then appends `added`."""

    drop: int
    added: tuple[Entry, ...] = ()


def cards_to_win(game: Ledger, pack: int) -> int:
    """Return what the won cards add up to when the deck is empty."""
    return pack - HAND * len(game.standing.players)


def needs_a_count(game: Ledger) -> bool:
    """Tell whether the cards must be counted to find the winner, now the real deck is empty.

    They must be if wrong entries, or cards that the box has not heard of, could change who wins.
    """
    return game.lead < CLEAR_LEAD + game.deck


def recount(game: Ledger, pack: int, scores: tuple[int, ...], *, deck_is_empty: bool) -> Recount:
    """Return the `Recount` entry that accepts these scores, whatever they add up to.

    If they add up to more than can be won, the pack grows to fit them.
    """
    spare = cards_to_win(game, pack) - sum(scores)
    return Recount(scores, pack + max(-spare, 0), final=deck_is_empty and spare > 0)


def with_a_deck(game: Ledger, pack: int) -> Revision:
    """Return the change that lets an ended game go on, with its scores and a card in its deck.

    If the scores leave no card over, the pack grows until they leave one.
    """
    scores = tuple(game.standing.scores.values())
    spare = cards_to_win(game, pack) - sum(scores)
    stopped_at = game.entries.index(Stopped()) if game.standing.stopped else len(game.entries)
    return Revision(len(game.entries) - stopped_at, (Recount(scores, pack + max(1 - spare, 0)),))


def taking_back(game: Ledger) -> Revision:
    """Return the change that strikes out the latest entry, if there is one.

    An early finish is struck out together with the count that follows it. Otherwise the game would
    stay finished, and the box's own scores would name a winner.
    """
    return Revision(2 if game.entries[-2:-1] == [Stopped()] else len(game.entries[-1:]))
