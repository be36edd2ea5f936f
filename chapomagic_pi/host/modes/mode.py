"""What every mode of the host has, beyond what the referee needs of a mode."""

from collections.abc import Callable
from typing import Any

from ...game.entries import Seat
from ...referee.mode import Mode, P
from ...referee.transitions import ToMenu, Transition
from ..inputs import EncoderPress, ItemTouch
from ..labels import Item
from ..sitting.sitting import Sitting
from ..transitions import Back, ToSavedGame


class HostMode(Mode[P]):
    """A mode that knows the sitting, so it can speak, take touches and lead to the menu."""

    is_at_the_table = False  # then an empty seat that presses is told how to join
    takes_encoder_presses = False  # then it gets each encoder's presses by name
    is_a_contest = False  # though no game is open, so that no strange device interrupts it

    def __init__(self, sitting: Sitting, at: int) -> None:
        super().__init__(sitting.in_hand, at)
        self.sitting, self.voice = sitting, sitting.voice

    @property
    def way_back(self) -> Transition:
        """Where a menu that is opened now returns to."""
        return Back()

    @property
    def waking(self) -> Transition:
        """Where the table comes back to, if it dozes off now."""
        game, back = self.in_hand.game, self.way_back
        return ToSavedGame() if game and game.winners and back == Back() else back  # no new cheer

    @property
    def language(self) -> str:
        return self.in_hand.options.language

    def pick(self, touch: ItemTouch) -> Transition | None:
        opens = touch.label is Item.MENU and not self.busy
        return ToMenu(None, back=self.way_back) if opens else None

    def encoder(self, press: EncoderPress) -> Transition | None:
        return None

    def turn(self) -> Seat | None:
        """Whom to show as next to play."""
        return None

    def invited(self, now: int) -> tuple[Seat, ...]:
        """Whom the host is asking to press."""
        return ()


# Gives the mode that a transition, made at this time, leads to.
NextMode = Callable[[Sitting, Transition, int], HostMode[Any]]
