"""Which change wins, the menu's or the settings file's: whichever was made last."""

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


class FileSays:
    def __init__(self, options: Options, stated: Collection[str] = ()) -> None:
        """`stated` are the keys that the settings file sets."""
        self._options = options
        self._said = {key: v for key, v in option_values(options).items() if key in stated}

    def overruled(self, name: str, value: Any) -> SavedChoice:
        return value, self._said.get(name)

    def with_choices(
        self, choices: Choices
    ) -> tuple[Options, Memory, dict[str, SavedChoice | None]]:
        """Return the options in force, the memory, and the choices to save again.

        A choice that is None is one to forget.
        """
        options, memory = self._options, Memory()
        changes: dict[str, SavedChoice | None] = {}
        for name, (value, instead_of) in choices.items():
            held = _checked(name, value) if self._unchanged(name, instead_of) else None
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
        if name in self._said:
            return bool(instead_of == self._said[name])
        # The first release wrote the default where the file was silent.
        return instead_of in (None, getattr(self._options, name, None))


def _checked(name: str, value: Any) -> Any:
    """The value as the program holds it, or None if the choice is dropped."""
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
