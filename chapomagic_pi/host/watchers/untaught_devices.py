"""This watcher decides when a press on an untaught USB device opens the page that teaches it.

A device is untaught if none of its buttons belongs to a seat.
"""

from typing import Any

from ...referee.wire import State
from ..inputs import EncoderPress
from ..modes.mode import HostMode
from ..sitting.sitting import Sitting
from ..usb_roles import device_of, kind_of, read_roles


class UntaughtDevices:
    """Watches the presses of USB devices that have no button for any seat yet.

    Such presses do not count as activity, so they neither wake the table nor keep it awake.
    """

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._in_hand = sitting, sitting.in_hand
        self._due: dict[str, int] = {}  # when each held button will have been down long enough

    @property
    def due(self) -> int | None:
        """The time at which a press will have lasted long enough to open the USB set-up, if any."""
        return min(self._due.values(), default=None)

    def hear(self, press: EncoderPress) -> None:
        """Start timing a press on an untaught device, or stop timing it when it ends.

        The press has to last as long as a hold for the menu, with two exceptions that count at
        once. One is the first device of an unused box, unless it is a keyboard. The other is a
        known kind of device in a new port, while no button works.
        """
        learnt = read_roles(self._sitting.preferences.memory.usb_buttons)
        if press.ended:
            self._due.pop(press.button, None)
        elif device_of(press.button) not in map(device_of, learnt):
            first = not (learnt or press.typed or self._has_played)
            moved = kind_of(press.button) in map(kind_of, learnt) and not self._a_button_works
            hold = 0 if first or moved else self._in_hand.pace.menu_hold
            self._due[press.button] = press.at + hold

    def admit(self, mode: HostMode[Any]) -> bool:
        """Tell whether the press that is now due may interrupt this mode to open the USB set-up.

        It may not if the mode is busy, or if a game or contest is undecided and some button works.
        All the timed presses are forgotten, so a button that is refused has to be pressed again.
        """
        self._due.clear()
        game = self._in_hand.game
        contest = mode.is_a_contest or bool(game and not game.winners)
        return not (mode.busy or (contest and self._a_button_works))

    @property
    def _has_played(self) -> bool:
        """Whether the box has a game open, or knows of any earlier players or games."""
        past = self._sitting.past
        return bool(self._in_hand.game or past.seated or past.hats or past.results)

    @property
    def _a_button_works(self) -> bool:
        """Whether any player's button is known to work or, between games, any seat's button.

        A button whose wire is deaf does not count. A button on a GPIO pin counts only once it has
        been pressed, since nothing else shows that the pin is wired.
        """
        return any(
            wire.state is not State.DEAF
            and (wire.health.presses or self._in_hand.equipment.resolutions[seat - 1])
            for seat, wire in self._in_hand.wires.by_seat.items()
            if seat in self._sitting.players or not self._in_hand.game
        )
