"""Works out head starts, which credit each seat with the time by which it is usually behind."""

from collections.abc import Iterable, Sequence
from itertools import islice

from .entries import Entry, Knock, Seat
from .ledger import Ledger

REMEMBERED = 9  # how many of the latest hats count
FEWEST = 3  # with fewer hats, the median would be at the mercy of one daydream


def latest_hats(earlier: Sequence[Knock], game: Ledger) -> tuple[Knock, ...]:
    """Return the last `REMEMBERED` hats of `earlier` and this game together, oldest first."""
    own = [*islice(_hats(reversed(game.entries)), REMEMBERED)]
    return (*earlier, *reversed(own))[-REMEMBERED:]


def head_starts(hats: Sequence[Knock], players: Sequence[Seat], most: int) -> dict[Seat, int]:
    """Return each player's head start in nanoseconds, which is never more than `most`.

    A head start is the player's median lag behind the first knock at these hats, less the quickest
    player's. The lags are real times. A player who knocked at too few of the hats is left out.
    """
    usual = {}
    for seat in players:
        lags = sorted(hat.after[hat.order.index(seat)] for hat in hats if seat in hat.order)
        if len(lags) >= FEWEST:
            usual[seat] = (lags[(len(lags) - 1) // 2] + lags[len(lags) // 2]) // 2
    return {seat: min(lag - min(usual.values()), most) for seat, lag in usual.items()}


def _hats(entries: Iterable[Entry]) -> Iterable[Knock]:
    return (entry for entry in entries if isinstance(entry, Knock) and entry.hat)
