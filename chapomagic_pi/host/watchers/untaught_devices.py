"""When a USB device with nothing learnt may open the page that teaches it."""

from typing import Any

from ...referee.wire import State
from ..inputs import EncoderPress
from ..modes.mode import HostMode
from ..sitting.sitting import Sitting
from ..usb_roles import device_of, kind_of, read_roles


class UntaughtDevices:
    """Their presses are no part of the table's life: they wake nothing and delay nothing."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._in_hand = sitting, sitting.in_hand
        self._due: dict[str, int] = {}  # for each button that is down

    @property
    def due(self) -> int | None:
        """When a press will have lasted long enough."""
        return min(self._due.values(), default=None)

    def hear(self, press: EncoderPress) -> None:
        learnt = read_roles(self._sitting.preferences.memory.usb_buttons)
        if press.ended:
            self._due.pop(press.button, None)
        elif device_of(press.button) not in map(device_of, learnt):
            first = not (learnt or press.typed or self._has_played)
            moved = kind_of(press.button) in map(kind_of, learnt) and not self._a_button_works
            hold = 0 if first or moved else self._in_hand.pace.menu_hold
            self._due[press.button] = press.at + hold

    def admit(self, mode: HostMode[Any]) -> bool:
        """One is due. If it is refused, it has to be pressed afresh."""
        self._due.clear()
        game = self._in_hand.game
        contest = mode.is_a_contest or bool(game and not game.winners)
        return not (mode.busy or (contest and self._a_button_works))

    @property
    def _has_played(self) -> bool:
        past = self._sitting.past
        return bool(self._in_hand.game or past.seated or past.hats or past.results)

    @property
    def _a_button_works(self) -> bool:
        """Only a press shows that anything is wired to a GPIO pin."""
        return any(
            wire.state is not State.DEAF
            and (wire.health.presses or self._in_hand.equipment.resolutions[seat - 1])
            for seat, wire in self._in_hand.wires.by_seat.items()
            if seat in self._sitting.players or not self._in_hand.game
        )
