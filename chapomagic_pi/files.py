"""Writes files so that a power cut leaves the old file or the new one, and never a part of one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .paths import NAME


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield the path of a draft to write and close, which then takes the place of `path`.

        with replacing(path) as draft:
            draft.write_bytes(data)

    If the writing fails, `path` is left as it was and the draft is removed.
    """
    draft = draft_of(path)
    try:
        draft.unlink(missing_ok=True)  # a power cut may have left one
        yield draft
        with draft.open("r+b") as file:  # Windows syncs only a file that is open for writing
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_of(path: Path) -> Path:
    """Return where a file's new content is written before it takes the file's place."""
    return path.with_name(f"{path.name}.draft-of-{NAME}")  # config.txt.new may be the user's


def rename(source: Path, target: Path) -> None:
    """Rename a file within its folder, over any file of that name, and wait for the disk."""
    os.replace(source, target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Wait until the disk has the folder's list of names, as after a file was removed.

    This does nothing on Windows, or on a file system that cannot sync a folder.
    """
    if os.name == "nt":  # Windows cannot open a folder
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems cannot do it
            raise
    finally:
        os.close(handle)
