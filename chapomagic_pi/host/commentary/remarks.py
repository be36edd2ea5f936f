"""This module chooses which good news the host tells, and when.

The players have cards to remember, so he is mostly quiet.
"""

from collections import Counter

from ...game.entries import Character, Won
from ...game.ledger import Ledger
from ...referee.cues import CardSettled, Cue, Judged
from ...units import SECOND
from ..speech.good_news import GoodNews, good_news
from ..speech.lines import Utterance

APART = 60 * SECOND  # the least time between two remarks
FOR_ANYBODY = 150 * SECOND  # a remark that comes sooner is only for whoever needs it most
SOON = 8 * SECOND  # a remark that cannot begin within this time is dropped


class Remarks:
    """Rations the host's encouraging remarks, and favours the player who most needs one."""

    def __init__(self) -> None:
        self._cheer: Counter[Character] = Counter()  # good news heard, less the fines
        self._told: Counter[GoodNews] = Counter()
        self._latest: int | None = None

    def about(self, cue: Cue, game: Ledger, now: int) -> Utterance | None:
        """Return an encouraging remark about this verdict or won card, or None to stay quiet.

        The result is None for any other cue, if the latest entry brings no good news, or within
        `APART` of the last remark. Until `FOR_ANYBODY` has passed, and for the first remark of all,
        only the players who most need cheering are considered.
        """
        cast, latest = game.standing.cast, game.entries[-1] if game.entries else None
        match cue:
            case Judged(knock) if latest == knock:
                self._cheer.subtract(cast[seat] for seat in knock.at_fault)
            case CardSettled(seat, deck) if deck and latest == Won(seat):
                pass
            case _:
                return None
        quiet_for = FOR_ANYBODY - 1 if self._latest is None else now - self._latest
        if quiet_for < APART:
            return None
        least = min(self._cheer[cast[seat]] for seat in game.standing.players)
        news = [
            (self._cheer[cast[seat]], self._told[kind], seat, kind)
            for seat, kind in good_news(game)
            if quiet_for >= FOR_ANYBODY or self._cheer[cast[seat]] == least
        ]
        if not news:
            return None
        *_, seat, kind = min(news, key=lambda each: each[:2])
        self._cheer[cast[seat]] += 1
        self._told[kind] += 1
        self._latest = now
        return Utterance(kind.line, seat)
