"""The host learns which of a USB encoder's buttons is whose by asking for each in turn."""

from ...referee.cues import Pressed
from ...referee.mode import Press
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...units import MS, SECOND
from ..inputs import EncoderPress, ItemTouch
from ..labels import Item
from ..sitting.sitting import Sitting
from ..speech.lines import Lines, Utterance
from ..transitions import ToUsbSetUp
from ..usb_roles import ROLES, device_of, read_roles, write_roles
from ..view import AskingForButton
from .mode import HostMode

PATIENCE = 10 * SECOND  # how long the host waits for each button before he goes on
DEAF = SECOND // 2  # presses this soon after a request are a bounce or a second hand
TOGETHER = 40 * MS  # codes that one device sends within this time are one button's


class UsbSetUp(HostMode[Press]):
    """The mode that asks for a press of each seat's big and small USB button, and saves them.

    If nobody presses for a role, that role keeps the button that it had, unless that button is
    given to another role.
    """

    takes_encoder_presses = True

    def __init__(self, sitting: Sitting, at: int, asked: ToUsbSetUp) -> None:
        super().__init__(sitting, at)
        self._roles = read_roles(sitting.preferences.memory.usb_buttons)
        self._answer: list[EncoderPress] = []
        self._taken: set[str] = set()
        self._to_ask, self._back = [asked.only] if asked.only else list(ROLES), asked.back
        self._next(at)

    @property
    def busy(self) -> bool:
        return True

    def encoder(self, press: EncoderPress) -> None:
        """Take a USB press as the answer, unless it is too early or its button is already taken.

        Once an answer has begun, only further codes from the same device are added to it.
        """
        if press.button in self._taken or press.at < self.since + DEAF:
            return
        if not self._answer:
            self.in_hand.tell(Pressed(self._role.seat, may_knock=False))
        elif device_of(press.button) != device_of(self._answer[0].button):
            return
        self._answer.append(press)
        self._taken.add(press.button)

    def pick(self, touch: ItemTouch) -> Transition | None:
        return self._finish() if touch.label is Item.BACK else None

    def timer(self) -> int:
        return self._answer[0].at + TOGETHER if self._answer else self.since + PATIENCE

    def on_timer(self, at: int) -> Transition | None:
        """Give the role to the button that was pressed, if any, and go on to the next role.

        If nothing was pressed and the role had no button from before, the seat's other roles are
        skipped. If that role is a small button and no seat has one, the set-up ends. Return the way
        back when no role is left, or else None.
        """
        if self._answer:
            codes = [press.button for press in self._answer]
            kept = (each for each in self._roles.items() if each[0] not in codes)
            self._roles = {button: role for button, role in kept if role != self._role}
            self._roles[codes[-1]] = self._role  # of Ctrl+A it is the A, since others share Ctrl
            self._answer = []
        elif self._role not in self._roles.values():
            # A seat with no big button has no small one, and nor has anybody if the first has none.
            if self._role.card and not any(role.card for role in self._roles.values()):
                self._to_ask.clear()
            self._to_ask = [role for role in self._to_ask if role.seat != self._role.seat]
        return self._next(at)

    def _next(self, at: int) -> Transition | None:
        """Ask for the next button, and return None.

        If no button is left to ask for, finish the set-up and return the way back.
        """
        if not self._to_ask:
            return self._finish()
        self._role, self.since = self._to_ask.pop(0), at
        line = Lines.PRESS_SMALL if self._role.card else Lines.PRESS_BIG
        self.voice.say(Utterance(line, self._role.seat), interrupt=True)
        return None

    def _finish(self) -> Transition:
        """Save the buttons' roles if they have changed, and return the transition back."""
        preferences = self.sitting.preferences
        if self._roles != read_roles(preferences.memory.usb_buttons):
            preferences.remember(usb_buttons=write_roles(self._roles))
        return self._back

    def scene(self, now: int) -> Scene:
        return AskingForButton(self.since, self.since + PATIENCE, self._role)
