"""These modes are the referee's play, with the little that the host adds to it."""

from ...game.entries import Seat
from ...referee.inputs import CardPress, Resting
from ...referee.play import Play, PlayPress
from ...referee.scenes import Deal, Scene
from ...referee.wire import Down
from ...units import SECOND
from ..sitting.sitting import Sitting
from .mode import HostMode

MEANT_FOR_THE_MENU = 3 * SECOND


class Playing(HostMode[PlayPress], Play):
    """The mode in which a game is played. The referee's `Play` judges every press.

    This class adds who starts and what the host has announced to the screen.
    """

    is_at_the_table = True

    def __init__(self, sitting: Sitting, at: int, news: Scene) -> None:
        super().__init__(sitting, at)
        self._news = news

    def card_coming(self, press: CardPress | None) -> None:
        super().card_coming(press)
        # The host stops telling how to end the game, or that would be obeyed after the last card.
        if self.unsure_card() and self.sitting.hinted_at_the_end:
            self.voice.hush()

    def turn(self) -> Seat | None:
        starting = isinstance(self._news, Deal) and not self._game.entries
        return self._game.setup.first if starting else None


class PlayingAfterTheMenu(Playing):
    """Play just after the menu has closed by itself, when its opener may still be working it.

    A lone press by that player in the first few seconds is ignored. This is done by feeding a
    `Resting` input, so that the game's trace ignores the press too. If `opener` is None, the menu
    was worked by touch and no press is ignored.
    """

    def __init__(self, sitting: Sitting, at: int, news: Scene, opener: Seat | None) -> None:
        super().__init__(sitting, at, news)
        self._opener = opener

    def down(self, press: Down) -> None:
        in_hand = self.in_hand
        soon = press.seat == self._opener and press.at < self.since + MEANT_FOR_THE_MENU
        meant_for_the_menu = soon and not self.knocking
        super().down(press)
        if meant_for_the_menu and in_hand.wires.by_seat[press.seat].closed:
            in_hand.hear(Resting(in_hand.now, press.seat))
