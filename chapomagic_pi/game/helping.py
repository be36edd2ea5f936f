"""Magic cards for a player who has been losing, and when to offer help, as in docs/rules.md."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .entries import Character, Knock
from .ledger import Ledger

GAMES = 8
LUCK, LUCK_EACH_GAME = 6, 2  # cards, by which an equal player can be behind in all
FEWEST_GAMES, MOST_MAGIC = 3, 12
SEVERAL, LOSSES, HATS = 3, 3, 6


class Result(NamedTuple):
    real: Mapping[Character, int]
    totals: Mapping[Character, int]


def result_of(game: Ledger) -> Result | None:
    """Only a whole game among the same players says how good they are."""
    standing = game.standing
    if not game.winners or standing.stopped or standing.players != game.setup.players:
        return None
    real, totals = (
        {standing.cast[seat]: scores[seat] for seat in standing.players}
        for scores in (standing.scores, game.totals)
    )
    return Result(real, totals)


def magic_cards(results: Sequence[Result]) -> dict[Character, int]:
    won: Counter[Character] = Counter()
    for result in results:
        won.update(result.real)
    behind = {who: max(won.values()) - cards for who, cards in won.items()}
    return {
        who: min(round(cards / max(len(results), FEWEST_GAMES)), MOST_MAGIC)
        for who, cards in behind.items()
        if cards > LUCK + LUCK_EACH_GAME * len(results)
    }


def needs_help(results: Sequence[Result], hats: Sequence[Knock]) -> bool:
    """Has somebody lost three games running by several cards, or been last at most hats?"""
    lost = Counter(
        who
        for result in results[-LOSSES:]
        for who, cards in result.totals.items()
        if max(result.totals.values()) - cards >= SEVERAL
    )
    last = Counter(seat for hat in hats for seat in hat.at_fault)
    slow = len(hats) >= HATS and 3 * max(last.values(), default=0) >= 2 * len(hats)
    return slow or LOSSES in lost.values()
