"""This module reads the note that an upgrade from a ZIP leaves on the boot drive when it fails."""

import os
from contextlib import suppress
from pathlib import Path

from ...errors import printable
from ...paths import TROUBLE_NOTE
from ...troubles import Found, Trouble

LONGEST_REASON = 120  # bytes, so that a garbled note cannot fill the page


def upgrade_troubles(folder: Path) -> list[Found]:
    """Return a trouble with the note's first line as its reason, if this boot folder has a note.

    A note that cannot be read still counts, and gives no reason.
    """
    note, start = folder / TROUBLE_NOTE, b""
    if not os.path.isfile(note):
        return []
    with suppress(OSError), note.open("rb") as file:
        start = file.readline(LONGEST_REASON)
    reason = start.decode("utf-8-sig", "replace").strip("\0 \r\n")  # a power cut can leave zeros
    return [Found(Trouble.UPGRADE, printable(reason))]
