"""The modes that replay trace formats 2 and 3, where they differ from today's modes.

In these formats, a stretch ends when a menu opens.
"""

from functools import partial
from typing import Any

from ...game.entries import ANIMALS, Seat, Setup
from ...game.ledger import Ledger
from ...host.cues import Finished
from ...host.labels import Item
from ...host.modes.calm import announce_start
from ...host.modes.mode import HostMode
from ...host.modes.playing import Playing
from ...host.sitting.sitting import Sitting
from ...host.transitions import ToNewGame, ToPlayAgain
from ...referee.cues import CardWon
from ...referee.inputs import CardPress
from ...referee.mode import Press, PressLength
from ...referee.scenes import Turn
from ...referee.transitions import ToEnd, ToMenu, Transition
from ...referee.wire import Down, Up
from ..halt import HostHalt
from .dial_play import DialPlay
from .settings import OldOptions


class LobbyOfFormats2And3(HostMode[Press]):
    """The old lobby, in which a tap joins and a hold starts the game.

    If `animals` is true, as in format 3, a further tap changes the player's animal.
    """

    def __init__(self, sitting: Sitting, at: int, *, animals: bool) -> None:
        super().__init__(sitting, at)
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
            if press.seat not in self.sitting.players:
                self.sitting.join(press.seat)
            return ToNewGame(press.seat) if len(self.sitting.players) > 1 else None
        if press.length is PressLength.SHORT and not release.rebound:
            self._tapped(press.seat, press.since)
        return None

    def card(self, press: CardPress) -> None:
        self._tapped(press.seat, press.at)
        self._released[press.seat] = press.at

    def _tapped(self, seat: Seat, began: int) -> None:
        """Let this seat join, or change it to the next free animal if it has already joined.

        The animal changes only in format 3, and not if the tap was drumming or woke the box.
        """
        sitting, released = self.sitting, self._released.get(seat)
        drumming = released is not None and began - released < sitting.in_hand.pace.echo
        if seat not in sitting.players:
            sitting.join(seat)
        elif self._animals and not drumming and began != sitting.activity.woken_at:
            place = ANIMALS.index(sitting.cast[seat])
            following = (*ANIMALS[place:], *ANIMALS[:place])
            sitting.become(seat, next(a for a in following if a not in sitting.cast.values()))


class PlayOfFormats2And3(Playing):
    """Play as in formats 2 and 3, where a card input counts at once and closes any open round.

    Those traces already leave out the card inputs that were part of a slam.
    """

    minds_slams = False

    def card(self, card: CardPress) -> Transition | None:
        if self._takes(card):
            self.in_hand.tell(CardWon(card.seat))
        return self._enter(card)


class EndingOfFormats2And3(HostMode[Press]):
    """The old mode after a game's end, in which a hold plays again once the cheering is over."""

    def down(self, press: Down) -> None:
        cheered = press.at >= self.since + self.in_hand.pace.cheer
        self.presses[press.seat] = Press(press.seat, press.at, Item.AGAIN if cheered else None)

    def released(self, press: Press, release: Up) -> Transition | None:
        if press.length is PressLength.MENU:
            return ToMenu(press.seat)
        return ToPlayAgain() if press.length is PressLength.LONG and press.goal else None


def _rules(sitting: Sitting, transition: Transition, at: int, *, animals: bool) -> HostMode[Any]:
    """Return the mode that a transition led to in format 2, or in format 3 if `animals` is true."""
    game = sitting.in_hand.game
    match transition:
        case ToMenu():
            return HostHalt(sitting, at)
        case ToNewGame(first):
            game = _deal(sitting, first, animals=animals)
        case ToPlayAgain() if game:
            first = game.setup.first if game.setup.first in sitting.players else sitting.players[0]
            sitting.close()
            game = _deal(sitting, first, animals=animals)
        case ToEnd() if game:
            sitting.in_hand.tell(Finished(game.winners))
            return EndingOfFormats2And3(sitting, at)
    if game is None:
        return LobbyOfFormats2And3(sitting, at, animals=animals)
    sitting.in_hand.play_on()
    if isinstance(sitting.in_hand.options, OldOptions) and sitting.in_hand.options.dial:
        return DialPlay(sitting, game, sitting.in_hand.now)
    if game.deck:
        return PlayOfFormats2And3(sitting, sitting.in_hand.now, Turn(sitting.in_hand.now))
    return EndingOfFormats2And3(sitting, sitting.in_hand.now)


def _deal(sitting: Sitting, first: Seat, *, animals: bool) -> Ledger:
    """Open and announce a new game for the seated players, and return its ledger."""
    characters = tuple(sitting.cast.values()) if animals else ()
    game = Ledger(
        Setup(sitting.players, first, sitting.in_hand.options.cards, characters, unchecked=True)
    )
    sitting.open(game, resumed=False)
    announce_start(sitting.voice, game)
    return game


rules_2, rules_3 = partial(_rules, animals=False), partial(_rules, animals=True)
