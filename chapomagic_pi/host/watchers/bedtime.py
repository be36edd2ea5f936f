"""This watcher decides when a table that is left alone warns that it will switch off."""

from ...troubles import Found, Trouble
from ...units import SECOND
from ..modes.bedtime import WARNING
from ..sitting.sitting import Sitting


class Bedtime:
    """Keeps the time at which a table that is left alone begins to doze."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._in_hand = sitting, sitting.in_hand
        self._waits_from = self._in_hand.now

    @property
    def due(self) -> int | None:
        """The time at which to warn of switching off, or None if the box is to stay on.

        It stays on if the house rules never switch it off, or while something is unsaved.
        """
        minutes = self._sitting.preferences.house_rules.power_off_minutes
        if not minutes or self._unsaved:
            return None
        left_alone_since = max(self._sitting.activity.touched, self._waits_from)
        return left_alone_since + minutes * 60 * SECOND - WARNING

    @property
    def _unsaved(self) -> bool:
        """Whether something could not be saved. The box then stays on, so as not to lose it."""
        return Found(Trouble.UNSAVED) in self._sitting.findings

    def stay_up_while_unsaved(self) -> None:
        """Restart the wait before switching off, if something is still unsaved.

        Call this before the findings change, so that the wait begins when everything has been
        saved.
        """
        if self._unsaved:
            self._waits_from = max(self._waits_from, self._in_hand.now)

    def warned(self) -> None:
        """Note that the warning has begun, so that the next wait is timed from its end."""
        self._waits_from = self._in_hand.now + WARNING
