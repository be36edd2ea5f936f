"""What differs from today in formats 2 and 3. A stretch ends when a menu opens."""

from functools import partial

from ...game.entries import ANIMALS, Seat, Setup
from ...game.ledger import Ledger
from ...host.labels import Item
from ...host.modes.calm import announce_start
from ...host.modes.mode import Mode, ToEnd, ToMenu, ToNewGame, ToPlayAgain, Transition
from ...host.sitting.sitting import Session
from ...host.view import Turn
from ...referee import play
from ...referee.cues import CardWon, Finished
from ...referee.inputs import CardPress
from ...referee.mode import Holding, Press, PressLength
from ...referee.wire import Down, Up
from .dial_play import DialPlay
from .settings import OldOptions


class LobbyOfFormats2And3(Holding[Press]):
    """Tap to join, tap again to be another animal, and hold to start."""

    def __init__(self, session: Session, at: int, *, animals: bool) -> None:
        super().__init__(session, at)
        self._animals = animals
        self._released: dict[Seat, int] = {}

    def down(self, press: Down) -> None:
        self.presses[press.seat] = Press(press.seat, press.at)

    def up(self, release: Up) -> Transition | None:
        transition = super().up(release)
        self._released[release.seat] = release.at
        return transition

    def released(self, press: Press, release: Up) -> Transition | None:
        if press.length is PressLength.MENU:
            return ToMenu(press.seat)
        if press.length is PressLength.LONG:
            if press.seat not in self.session.joined:
                self.session.join(press.seat)
            return ToNewGame(press.seat) if len(self.session.joined) > 1 else None
        if press.length is PressLength.SHORT and not release.rebound:
            self._tapped(press.seat, press.since)
        return None

    def card(self, press: CardPress) -> None:
        self._tapped(press.seat, press.at)
        self._released[press.seat] = press.at

    def _tapped(self, seat: Seat, began: int) -> None:
        session, released = self.session, self._released.get(seat)
        drumming = released is not None and began - released < session.pace.echo
        if seat not in session.joined:
            session.join(seat)
        elif self._animals and not drumming and began != session.woken_at:
            place = ANIMALS.index(session.cast[seat])
            following = (*ANIMALS[place:], *ANIMALS[:place])
            session.become(seat, next(a for a in following if a not in session.cast.values()))


class PlayOfFormats2And3(play.Play):
    """Card inputs came with slams already left out, and closed any open round."""

    minds_slams = False

    def card(self, card: CardPress) -> Transition | None:
        if self._takes(card):
            self.session.tell(CardWon(card.seat))
        return self._enter(card)


class EndingOfFormats2And3(Holding[Press]):
    """A hold plays again, once the cheering is over."""

    def down(self, press: Down) -> None:
        cheered = press.at >= self.since + self.session.pace.cheer
        self.presses[press.seat] = Press(press.seat, press.at, Item.AGAIN if cheered else None)

    def released(self, press: Press, release: Up) -> Transition | None:
        if press.length is PressLength.MENU:
            return ToMenu(press.seat)
        return ToPlayAgain() if press.length is PressLength.LONG and press.goal else None


def _rules(session: Session, transition: Transition, at: int, *, animals: bool) -> Mode:
    game = session.game
    match transition:
        case ToMenu():
            return Mode(session, at)
        case ToNewGame(first):
            game = _deal(session, first, animals=animals)
        case ToPlayAgain() if game:
            first = game.setup.first if game.setup.first in session.joined else session.joined[0]
            session.close()
            game = _deal(session, first, animals=animals)
        case ToEnd() if game:
            session.tell(Finished(game.winners))
            return EndingOfFormats2And3(session, at)
    if game is None:
        return LobbyOfFormats2And3(session, at, animals=animals)
    session.play_on()
    if isinstance(session.options, OldOptions) and session.options.dial:
        return DialPlay(session, game, session.now)
    if game.deck:
        return PlayOfFormats2And3(session, game, session.now, Turn(session.now))
    return EndingOfFormats2And3(session, session.now)


def _deal(session: Session, first: Seat, *, animals: bool) -> Ledger:
    characters = tuple(session.cast.values()) if animals else ()
    game = Ledger(Setup(session.joined, first, session.options.cards, characters, unchecked=True))
    session.open(game, resumed=False)
    announce_start(session, game)
    return game


rules_2, rules_3 = partial(_rules, animals=False), partial(_rules, animals=True)
