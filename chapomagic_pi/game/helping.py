"""Works out the magic cards for a player who has been losing, and when to offer such help."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .entries import Character, Knock
from .ledger import Ledger

GAMES = 8  # how many of the latest games count towards magic cards
# By luck alone, an equal player can fall behind by `LUCK` cards plus `LUCK_EACH_GAME` a game.
LUCK, LUCK_EACH_GAME = 6, 2
# A player's gap is divided by at least `FEWEST_GAMES`, and earns at most `MOST_MAGIC` cards.
FEWEST_GAMES, MOST_MAGIC = 3, 12
# Help is offered after `LOSSES` games running are lost by `SEVERAL` cards or more. It takes `HATS`
# hats to show that a player is slow.
SEVERAL, LOSSES, HATS = 3, 3, 6


class Result(NamedTuple):
    """Each character's score in one finished game, without and with magic cards."""

    real: Mapping[Character, int]
    totals: Mapping[Character, int]


def result_of(game: Ledger) -> Result | None:
    """Return a finished game's scores, or None if they do not show how good the players are.

    Only a game that has a winner, and was played to its end by those who began it, shows that.
    """
    standing = game.standing
    if not game.winners or standing.stopped or standing.players != game.setup.players:
        return None
    real, totals = (
        {standing.cast[seat]: scores[seat] for seat in standing.players}
        for scores in (standing.scores, game.totals)
    )
    return Result(real, totals)


def magic_cards(results: Sequence[Result]) -> dict[Character, int]:
    """Return how many magic cards each character gets after these earlier games.

    A character who is further behind the best player than luck explains gets about the average gap
    of one game, up to `MOST_MAGIC` cards. The other characters are left out.
    """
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
    """Tell whether some player does so badly that the family should be offered help.

    That player has lost the last three games by three cards or more, or was at fault at two thirds
    or more of at least six hats.
    """
    lost = Counter(
        who
        for result in results[-LOSSES:]
        for who, cards in result.totals.items()
        if max(result.totals.values()) - cards >= SEVERAL
    )
    last = Counter(seat for hat in hats for seat in hat.at_fault)
    slow = len(hats) >= HATS and 3 * max(last.values(), default=0) >= 2 * len(hats)
    return slow or LOSSES in lost.values()
