"""Finds out which of a USB encoder's buttons is whose, by asking for each in turn."""

from ...settings.options import USB_BUTTONS
from ...units import SECOND
from ..cues import ButtonAsked, Pressed
from ..input.equipment import ROLES, Role, write_roles
from ..input.inputs import EncoderPress, ItemTouch
from ..labels import Item
from ..session import Session
from ..view import AskingForButton, Scene
from .mode import Back, Mode, Transition

PATIENCE = 10 * SECOND  # then there is no such button
DEAF = SECOND // 2  # after each question, so that a bounce or a second hand does not answer it


class Learning(Mode):
    def __init__(self, session: Session, at: int) -> None:
        super().__init__(session, at)
        self._roles: dict[str, Role] = {}
        self._to_ask = list(ROLES)
        self._next(at)

    @property
    def busy(self) -> bool:
        return True

    def encoder(self, press: EncoderPress) -> Transition | None:
        if press.button in self._roles or press.at < self.since + DEAF:
            return None
        self._roles[press.button] = self._role
        self.session.tell(Pressed(self._role.seat, may_knock=False))
        return self._next(press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        return Back() if touch.label is Item.BACK else None

    def timer(self) -> int:
        return self.since + PATIENCE

    def on_timer(self, at: int) -> Transition | None:
        # A seat with no big button has no small one, and nor has anybody if the first has none.
        cards = any(role.card for role in self._roles.values())
        if self._role.card and not cards:
            self._to_ask.clear()
        self._to_ask = [role for role in self._to_ask if role.seat != self._role.seat]
        return self._next(at)

    def _next(self, at: int) -> Transition | None:
        if not self._to_ask:
            if self._roles:
                self.session.choose(USB_BUTTONS, write_roles(self._roles))
            return Back()
        self._role, self.since = self._to_ask.pop(0), at
        self.session.tell(ButtonAsked(self._role))
        return None

    def scene(self, now: int) -> Scene:
        return AskingForButton(self.since, self.timer(), self._role)
