"""A game begins calmly: children who are still obeying the host's last words are not fined."""

from ... import tunes
from ...game.entries import Seat
from ...game.ledger import Ledger
from ...lines import Line, Sentence
from ...units import SECOND
from ..cues import Pressed
from ..input.inputs import CardPress
from ..input.wire import Down, State, Up
from ..session import Session
from ..view import Deal, Scene
from .holding import Holding, Press, PressLength
from .mode import Back, ToMenu, Transition

WORDS = 6 * SECOND  # about as long as the host's
WHO_STARTS = 3 * SECOND  # all that he says when the lesson has dealt
HANDS_UP = 2 * SECOND
LONGEST = 15 * SECOND


def start_lines(game: Ledger, *, dealt: bool = False) -> tuple[Sentence, ...]:
    magic = (Sentence(Line.MAGIC, seat) for seat in game.magic)
    deal = [] if dealt else [Sentence(Line.DEAL)]
    return (*magic, *deal, Sentence(Line.STARTS, game.setup.first))


def announce_start(session: Session, game: Ledger, *, dealt: bool = False) -> int:
    """Deal the magic cards and say who starts. Return when that will have been said."""
    session.play(tunes.DEAL)
    return session.say(*start_lines(game, dealt=dealt), interrupt=True)


class Beginning(Holding[Press]):
    """No press is a knock or a card, though a long one opens the menu."""

    is_at_the_table = True

    def __init__(self, session: Session, at: int, deal: Deal) -> None:
        super().__init__(session, at)
        self._deal, self._stirred = deal, at
        wires = (session.wires.by_seat[seat] for seat in self.seats)
        self._down = {wire.seat: wire.started for wire in wires if wire.state is State.DOWN}
        session.stand_by()

    def down(self, press: Down) -> None:
        self._down[press.seat] = press.at
        self.presses[press.seat] = Press(press.seat, press.at)
        self.session.tell(Pressed(press.seat, may_knock=False))

    def up(self, release: Up) -> Transition | None:
        self._down.pop(release.seat, None)
        self._stirred = release.at
        return super().up(release)

    def released(self, press: Press, release: Up) -> Transition | None:
        return ToMenu(press.seat) if press.length is PressLength.MENU else None

    def cancel(self, seat: Seat) -> None:
        super().cancel(seat)
        self._down.pop(seat, None)

    def card(self, press: CardPress) -> None:
        self._stirred = press.at

    def timeout(self) -> int:
        stuck = (since + self.session.pace.stuck for since in self._down.values())
        brief = self._deal.dealt and not (self.session.game and self.session.game.magic)
        said = self.since + (WHO_STARTS if brief else WORDS)
        return min(max(said, self._stirred + HANDS_UP, *stuck), self.since + LONGEST)

    def timed_out(self, at: int) -> Transition:
        return Back(self._deal)

    def scene(self, now: int) -> Scene:
        return self._deal

    def turn(self) -> Seat | None:
        game = self.session.game
        return game.setup.first if game and not game.entries else None
