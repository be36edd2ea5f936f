"""Play, just after a menu has closed by itself."""

from ...game.entries import Seat
from ...game.ledger import Ledger
from ...referee.inputs import Resting
from ...referee.play import Play
from ...referee.wire import Down
from ...units import SECOND
from ..sitting.sitting import Session
from ..view import Scene

MEANT_FOR_THE_MENU = 3 * SECOND


class PlayAfterTheMenu(Play):
    """The opener's next lone press means nothing. It is an input that says so, for the trace."""

    def __init__(
        self, session: Session, game: Ledger, at: int, news: Scene, opener: Seat | None
    ) -> None:
        super().__init__(session, game, at, news)
        self._opener = opener

    def down(self, press: Down) -> None:
        session = self.session
        soon = press.seat == self._opener and press.at < self.since + MEANT_FOR_THE_MENU
        meant_for_the_menu = soon and not self.knocking
        super().down(press)
        if meant_for_the_menu and session.wires.by_seat[press.seat].closed:
            session.hear(Resting(session.now, press.seat))
