"""Keeps a copy of the last settings file that worked, to fill in what a faulty file has lost."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from .. import paths
from ..files import replacing
from ..text import lines_of
from .file import NameCheck, Reading, read_file, read_lines
from .settings import FORMATS, PINS, Settings

COPY_NAME = "settings.last-good.toml"
SECTOR = 512  # in bytes. A bad eject can cut a file off after a whole number of sectors.
_FOR_DEFAULTS = f"to get the defaults, write `format = {max(FORMATS)}` in it"


class InForce(NamedTuple):
    """The settings that the box will use, and how far they could be taken from the file."""

    settings: Settings
    reading: Reading  # what was read from the settings file itself
    from_copy: bool  # some or all of the settings are the copy's
    sure_of_pins: bool  # if not, the settings have no lamps, since a lamp's pin is driven

    def keep(self, state: Path) -> None:
        """Save the settings file in the folder `state`, as the new last good copy.

        The old copy stays if any setting had to be taken from it, or if the wiring is in doubt. A
        failure to write the copy is ignored.
        """
        if self.from_copy or not self.sure_of_pins:
            return
        copy = state / COPY_NAME
        with suppress(OSError):  # the store reports a disk that cannot be written
            if not copy.exists() or copy.read_bytes() != self.reading.data:
                with replacing(copy) as draft:
                    draft.write_bytes(self.reading.data)


def in_force(
    path: Path | None,
    state: Path,
    check_name: NameCheck | None = None,
    unread: Iterable[Reading] = (),
) -> InForce:
    """Work out which settings to use, from the file at `path` and the last good copy in `state`.

    A damaged file gives way to the copy if the copy is sound and sets something. Otherwise, what
    can be read of the file is used. A faulty line gives way to the copy's value for that setting,
    if it has one. If the wiring is in doubt, no lamp is driven.

    `path` is None if there is no settings file. `check_name`, if given, can refuse the names under
    [names]. `unread` are the readings of misnamed files nearby, which may hold wiring that was
    meant for this file.
    """
    reading = read_file(path, check_name)
    copy = read_file(state / COPY_NAME if os.path.exists(state / COPY_NAME) else None, check_name)
    if not reading.damage and (accident := _accident(path, reading, copy)):
        whole_lines = "\n".join(list(lines_of(reading.text))[:-1])
        reading = replace(reading, damage=accident, slips=[])
        reading.values = read_lines(whole_lines, check_name).values
    is_better = copy.values and not copy.damage and copy.data != reading.data
    if from_copy := bool(reading.damage and is_better):
        reading.dial = copy.dial
        used = copy
        # What is left of the file may show that the box has been rewired since.
        agrees = all(copy.values.get(key) == value for key, value in _wiring(reading).items())
    else:
        lost = {slip.key for slip in reading.slips} - reading.values.keys()
        borrowed = {key: value for key, value in copy.values.items() if key in lost}
        reading.values |= borrowed
        used, from_copy, agrees = reading, bool(borrowed), True
    settings = used.settle()
    if not _wiring(used):
        agrees &= all(other.sure_of_pins and not _wiring(other) for other in unread)
    if not (sure := agrees and used.sure_of_pins):
        settings = replace(settings, pins=settings.pins._replace(lamps=()))
    return InForce(settings, reading, from_copy, sure)


def _wiring(reading: Reading) -> dict[str, Any]:
    """Return the values that a reading has under [pins]."""
    return {key: value for key, value in reading.values.items() if key.startswith(f"{PINS}.")}


def _accident(path: Path | None, reading: Reading, copy: Reading) -> str:
    """Describe how the settings file seems to be missing, emptied or cut off, or return "".

    A bad eject can do these things without leaving any line that is faulty. A `path` of None counts
    as missing only if the boot folder exists and the copy sets something. A blank file counts as
    emptied only if the copy is not blank.
    """
    if path is None:
        has_lost = os.path.isdir(paths.BOOT_SETTINGS.parent) and copy.values.keys() - {"format"}
        return f"is missing; {_FOR_DEFAULTS}" if has_lost else ""
    if _is_blank(reading.text):
        is_new = _is_blank(copy.text)
        return "" if is_new else f"is empty, as a bad eject can leave it; {_FOR_DEFAULTS}"
    if _is_cut_off(reading, copy):
        return (
            "seems to be cut off, as a bad eject can leave it; "
            "if it is whole, add an empty line at its end"
        )
    return ""


def _is_cut_off(reading: Reading, copy: Reading) -> bool:
    """Tell whether the settings file seems to have lost its end, by its size and by the copy.

    It does if it ends at a sector's edge, and either has no final newline or lacks the copy's later
    lines. It also does if it stops partway through a line of the copy and lacks the later lines.
    Many editors end a file with no newline, so that alone is not taken as a sign.
    """
    at_a_sector = len(reading.data) % SECTOR == 0
    no_newline = not reading.text.endswith(("\n", "\r"))
    rest = copy.text[len(reading.text) :] if copy.data.startswith(reading.data) else ""
    rest_of_line, *later_lines = lines_of(rest)
    lost_lines = not _is_blank("".join(later_lines))
    return (at_a_sector and (no_newline or lost_lines)) or (
        no_newline and lost_lines and not _is_blank(rest_of_line)
    )


def _is_blank(text: str) -> bool:
    return not "".join(lines_of(text)).strip()
