"""Stops a command from writing over a file, unless it is empty or of the kind being written."""

from collections.abc import Callable
from pathlib import Path

from ..errors import UserError
from ..replay.reader import read_trace


def check_wav(path: Path) -> None:
    """Raise UserError if `path` is a file that is neither empty nor from `replay --audio`."""
    from ..audio.mixdown import is_our_wav  # pygame is slow to import

    _check(path, "a file that `replay --audio` wrote", is_our_wav)


def check_png(path: Path) -> None:
    """Raise UserError if `path` is a file that is neither empty nor a PNG picture."""
    _check(path, "a PNG picture", lambda head: head.startswith(b"\x89PNG"))


def check_trace(path: Path) -> None:
    """Raise UserError if `path` is a file that is neither empty nor a trace."""

    def reads_as_one(head: bytes) -> bool:
        try:
            return bool(read_trace(path))
        except UserError:
            return False

    _check(path, "a trace", reads_as_one)


def _check(path: Path, kind: str, is_one: Callable[[bytes], bool]) -> None:
    """Raise UserError if `path` is a file with content that is not of this `kind`.

    `is_one` tells from the file's first 100 bytes whether it is of that kind.
    """
    if not path.is_file():  # a pipe or a terminal holds nothing to lose
        return
    with path.open("rb") as file:
        head = file.read(100)
    if head and not is_one(head):
        raise UserError(f"{path}: is not {kind}, so it is left as it is; give another name")
