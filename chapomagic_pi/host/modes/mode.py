"""`HostMode` adds what the host needs of every mode to what the referee needs."""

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

    is_at_the_table = False  # if set, an empty seat that presses is told how to join
    takes_encoder_presses = False  # if set, `encoder` receives every press of a USB button
    is_a_contest = False  # if set, the mode is guarded from untaught devices as a game is

    def __init__(self, sitting: Sitting, at: int) -> None:
        super().__init__(sitting.in_hand, at)
        self.sitting, self.voice = sitting, sitting.voice

    @property
    def way_back(self) -> Transition:
        """The transition that returns here, from a menu or another page that is opened now."""
        return Back()

    @property
    def waking(self) -> Transition:
        """The transition to take when somebody wakes the table, if it dozes off in this mode."""
        game, back = self.in_hand.game, self.way_back
        # `Back` would show a finished game's ending all over again.
        return ToSavedGame() if game and game.winners and back == Back() else back

    @property
    def language(self) -> str:
        """The code of the language in which the screen and the host speak during this mode."""
        return self.in_hand.options.language

    def pick(self, touch: ItemTouch) -> Transition | None:
        """Handle a touch, and return a transition, or None to stay in this mode.

        By default only the menu's icon responds, and only while the mode is not busy.
        """
        opens = touch.label is Item.MENU and not self.busy
        return ToMenu(None, back=self.way_back) if opens else None

    def encoder(self, press: EncoderPress) -> Transition | None:
        """Handle a press of a USB button. This is called only if `takes_encoder_presses` is set."""
        return None

    def turn(self) -> Seat | None:
        """Return the seat to show as the next to play, or None to show no seat."""
        return None

    def invited(self, now: int) -> tuple[Seat, ...]:
        """Return the seats that the host is asking to press at this moment."""
        return ()


# A function of this type returns the mode that a transition, made at a given time, leads to.
NextMode = Callable[[Sitting, Transition, int], HostMode[Any]]
