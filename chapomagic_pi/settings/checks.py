"""The checks that a setting's value must pass.

A check returns the value as the program holds it. Otherwise it raises a ValueError whose message
completes the sentence "This setting must be ...".
"""

import unicodedata
from collections.abc import Callable
from typing import Any

from ..units import MS

Check = Callable[[Any], Any]
LONGEST_NAME = 100


def whole(low: int, high: int) -> Check:
    """Return a check that accepts a whole number from `low` to `high`, both included."""

    def check(value: Any) -> int:
        if type(value) not in (int, float) or not low <= value <= high or value % 1:
            raise ValueError(f"a whole number from {low} to {high}")
        return int(value)

    return check


def milliseconds(low: float, high: float) -> Check:
    """Return a check that accepts `low` to `high` milliseconds, and turns them into nanoseconds."""

    def check(value: Any) -> int:
        if type(value) not in (int, float) or not low <= value <= high:
            raise ValueError(f"a number of milliseconds from {low:,} to {high:,}")
        return round(float(value) * MS)

    return check


def one_of(*allowed: Any) -> Check:
    """Return a check that accepts only these values.

    The value must have the same type as the first of them. In text, capitals and spaces at either
    end do not matter, and any other space or an underscore counts as a hyphen.
    """

    def check(value: Any) -> Any:
        if isinstance(value, str):
            value = value.strip().lower().replace("_", "-").replace(" ", "-")
        if type(value) is not type(allowed[0]) or value not in allowed:
            raise ValueError(" or ".join(str(choice).lower() for choice in allowed))
        return value

    return check


def pins(*counts: int) -> Check:
    """Return a check that accepts a list of BCM pin numbers whose length is one of `counts`.

    Each pin number must be an integer from 0 to 27.
    """

    def check(value: Any) -> tuple[int, ...]:
        if not (
            isinstance(value, list)
            and len(value) in counts
            and all(type(pin) is int and 0 <= pin <= 27 for pin in value)
        ):
            none = ", or []" if 0 in counts else ""
            raise ValueError(f"four BCM pin numbers from 0 to 27{none}")
        return tuple(value)

    return check


def text(value: Any) -> str:
    """Check that the value is printable text, and return it with spaces stripped from its ends."""
    if not isinstance(value, str) or not value.isprintable():
        raise ValueError("text with no control characters")
    return value.strip()


def name(value: Any) -> str:
    """Check that the value can be a player's name, and return it with its accents composed.

    A name is printable text. Spaces at either end are stripped, and what is left may have at most
    `LONGEST_NAME` characters.
    """
    composed = unicodedata.normalize("NFC", text(value))  # a Mac can save an accent on its own
    if len(composed) > LONGEST_NAME:
        raise ValueError(f"at most {LONGEST_NAME} letters long")
    return composed
