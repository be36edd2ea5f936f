"""Decides between a choice in the menu and the settings file. Whichever changed last wins.

Each choice is saved with what the file said at the time. If the file now says something else, it
has been edited since, and the choice is dropped.
"""

import logging
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from .memory import Memory
from .options import Options
from .settings import CHECKS, option_values

log = logging.getLogger(__name__)
SavedChoice = tuple[Any, Any]  # a value from the menu, and what the file said at the time
Choices = dict[str, SavedChoice]
THE_DIAL = ("scoring", "dial")  # the menu of an earlier release could save this choice


class FileSays:
    """What the settings file says now, against which the menu's saved choices are weighed.

    `options` are the file's settings, and `stated` are the keys that the file really sets.
    """

    def __init__(self, options: Options, stated: Collection[str] = ()) -> None:
        self._options = options
        self._said = {key: v for key, v in option_values(options).items() if key in stated}

    def overruled(self, name: str, value: Any) -> SavedChoice:
        """Pair a value from the menu with what the file says for that setting, for saving.

        The second of the pair is None if the file does not set that setting.
        """
        return value, self._said.get(name)

    def with_choices(
        self, choices: Choices
    ) -> tuple[Options, Memory, dict[str, SavedChoice | None]]:
        """Lay the menu's saved choices over the file's settings.

        Return the options in force, the box's memory, and the choices that have to be saved again.
        Among those, None means that the saved choice is to be deleted, because it is not valid or
        the file has changed that setting since.
        """
        options, memory = self._options, Memory()
        changes: dict[str, SavedChoice | None] = {}
        for name, (value, instead_of) in choices.items():
            unchanged = self._unchanged(name, instead_of)
            if unchanged and (name, value) == THE_DIAL:
                continue  # it sets nothing, but it stays so that the check-up can tell of it
            held = _checked(name, value) if unchanged else None
            if held is None:
                changes[name] = None
                continue
            if name in vars(memory):
                memory = replace(memory, **{name: held})
            else:
                options = replace(options, **{name: held})
            if instead_of != self._said.get(name):
                changes[name] = self.overruled(name, value)
        return options, memory, changes

    def _unchanged(self, name: str, instead_of: Any) -> bool:
        """Tell whether the file still says `instead_of` for this setting, as when it was chosen.

        If the file does not set it now, `instead_of` must be None or the setting's default.
        """
        if name in self._said:
            return bool(instead_of == self._said[name])
        # The first release wrote the default where the file was silent.
        return instead_of in (None, getattr(self._options, name, None))


def _checked(name: str, value: Any) -> Any:
    """Return a saved choice's value as the program holds it, or None if it is not valid."""
    if name in (remembered := vars(Memory())):
        return value if isinstance(value, type(remembered[name])) else None
    if name not in CHECKS or not hasattr(Options(), name):
        log.warning("the saved choice of %r is not a setting, and is dropped", name)
        return None
    try:
        return CHECKS[name](value)
    except ValueError as error:
        log.warning("the saved choice of %r must be %s, and is dropped", name, error)
        return None
