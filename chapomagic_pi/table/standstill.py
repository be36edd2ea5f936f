"""When play stops and the real deck could be empty, the host asks whether it is."""

from ..units import SECOND
from .session import Session

# A card that was never entered, or a forfeit that was never paid, empties the real deck early.
# Six forgotten cards and the misread ones can add up to this.
UNENTERED = 12
# After this many rounds of knocks it could be empty however few cards were entered.
KNOCKS = 4
# Wrong guesses are silent. With no scores, so is everything but a knock.
SILENCE, LONG_SILENCE = 50 * SECOND, 170 * SECOND
TIMES = 2


class Standstill:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked: list[int] = []  # since the latest press

    @property
    def due(self) -> int | None:
        session, game = self._session, self._session.game
        if not (game and session.playing and game.running and game.entries):
            return None
        scored = session.scoring != "off"
        asked = [at for at in self._asked if at > session.touched]
        if len(asked) == TIMES:
            return None
        thin = scored and game.deck <= UNENTERED
        if scored and not thin and game.standing.knocks < KNOCKS:
            return None
        return max([session.touched, *asked]) + (SILENCE if thin else LONG_SILENCE)

    def ask(self) -> None:
        self._asked = [*self._asked[-TIMES:], self._session.now]
        self._session.doubt_the_deck()
