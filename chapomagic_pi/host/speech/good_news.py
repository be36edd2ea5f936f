"""This module finds true, kind things to say about the latest entry of a game.

They are all things that a slow child can earn too.
"""

from collections.abc import Iterator
from itertools import islice, takewhile

from ...game.entries import Knock, Seat, Won
from ...game.ledger import Ledger
from ...labelled import Labelled, says_to


class GoodNews(Labelled):
    """A kind of encouraging remark that the host can make during play. The rarest comes first."""

    CLOSEST = (
        "Closest finish",
        None,
        says_to(
            "closest-yet",
            "That was your closest race so far!",
            "You came closer than before!",
            "You have not been so close all game!",
        ),
    )
    NOT_LAST = (
        "Not last",
        None,
        says_to(
            "not-last",
            "The hat did not catch you this time!",
            "You got away from the hat!",
            "This time you were too quick for the hat!",
        ),
    )
    KEPT_STILL = (
        "Kept still",
        None,
        says_to(
            "kept-still",
            "That card did not fool you!",
            "You kept your hands still. Well done!",
            "You saw that it was no hat!",
        ),
    )
    CATCHING_UP = (
        "Catching up",
        None,
        says_to(
            "catching-up",
            "You are catching up!",
            "You are getting closer to the lead!",
            "The gap is getting smaller!",
        ),
    )
    RUN = (
        "A run of cards",
        None,
        says_to(
            "card-run",
            "Another card, and none lost in between!",
            "Your cards are piling up!",
            "You remembered again!",
            "One card after another!",
        ),
    )


def good_news(game: Ledger) -> Iterator[tuple[Seat, GoodNews]]:
    """Yield each piece of good news that the game's latest entry brings, with its seat."""
    match game.entries[-1:]:
        case [Knock(hat=True) as hat]:
            yield from _at_a_hat(game, hat)
        # If half the table knocked, it may have been a hat that the others missed.
        case [Knock(order=fooled)] if 2 * len(fooled) < len(game.standing.players):
            yield from ((s, GoodNews.KEPT_STILL) for s in game.standing.players if s not in fooled)
        case [Won(seat)]:
            yield from _at_a_card(game, seat)


def _at_a_hat(game: Ledger, hat: Knock) -> Iterator[tuple[Seat, GoodNews]]:
    """Yield the good news from the latest race to the hat, with the seat that each is for.

    A player who lost the previous race has escaped this time, or a player who has lost every race
    has come closer than ever.
    """

    def earlier() -> Iterator[Knock]:
        """Return the game's earlier races to the hat, the latest first."""
        latest_first = islice(reversed(game.entries), 1, None)
        return (each for each in latest_first if isinstance(each, Knock) and each.hat)

    previous = next(earlier(), None)
    for seat in hat.order:
        if seat not in hat.at_fault:
            if previous and seat in previous.at_fault:
                yield seat, GoodNews.NOT_LAST
        elif all(seat in each.at_fault for each in earlier()):
            margins = [each.deciding_margin for each in earlier() if seat in each.order]
            if margins and hat.deciding_margin < min(margins):
                yield seat, GoodNews.CLOSEST


def _at_a_card(game: Ledger, seat: Seat) -> Iterator[tuple[Seat, GoodNews]]:
    """Yield the good news for a seat that has just won a card, compared with its previous card.

    It may have come closer to the lead, or have paid no forfeit in between. A seat's first card
    brings no news.
    """
    before = range(len(game.entries) - 2, -1, -1)
    between = [*takewhile(lambda at: game.entries[at] != Won(seat), before)]
    if len(between) == len(before):
        return

    def gap(position: int) -> int:
        """Return how many cards the seat was behind the leader after the entry at this position."""
        scores = game.standings[position + 1].scores
        totals = {each: score + game.magic.get(each, 0) for each, score in scores.items()}
        return max(totals.values()) - totals[seat]

    if 0 < gap(len(game.entries) - 1) < gap(len(game.entries) - 2 - len(between)):
        yield seat, GoodNews.CATCHING_UP
    if not any(seat in game.standings[at + 1].forfeits for at in between):
        yield seat, GoodNews.RUN
