"""Prints a command's warnings and errors."""

import sys

from ..errors import printable


def warn(message: object) -> None:
    """Print a message on standard error, after the program's name."""
    print(f"chapomagic-pi: {printable(message)}", file=sys.stderr)


def fail(message: object) -> int:
    """Print an error message on standard error, and return the exit status 1."""
    warn(message)
    return 1
