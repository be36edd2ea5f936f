"""Reads the settings for `run`, `doctor` and `configure`, and describes what is wrong with them.

The three commands share this module so that they always agree.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .. import paths
from ..errors import printable
from ..hardware.boot.folder import HEADING
from ..settings.file import SIZE_LIMIT, Reading, read_file
from ..settings.last_good import COPY_NAME, InForce, in_force
from ..troubles import Found, Trouble
from .names import check_name

MOST_UNREAD = 10  # at most this many unread files are reported
_EDITS = ("", ".toml", ".txt", ".rtf", ".doc", ".docx", ".odt")


def settings_in_force(
    path: Path | None, state: Path, place: Path | None = None
) -> tuple[InForce, list[Found]]:
    """Return the settings to use, and the troubles with the settings file and the files beside it.

    `path` is None if there is no settings file. `state` is the folder that has the last good copy.
    `place` is where the file belongs, if that is neither `path` nor one of the usual places.
    """
    strays = unread_beside(place or path)
    edits = (each for each in strays if os.path.isfile(each) and each.suffix.lower() in _EDITS)
    result = in_force(path, state, check_name, map(_read_edit, edits))
    found = [*_troubles(result), *(Found(Trouble.UNREAD_FILE, each.name) for each in strays)]
    return result, [Found(each.trouble, printable(each.detail)) for each in found]


def _troubles(result: InForce) -> Iterator[Found]:
    """Yield each trouble that reading the settings file has shown."""
    reading = result.reading
    if reading.damage:
        yield Found(Trouble.SETTINGS, reading.damage)
    else:
        yield from (Found(Trouble.SETTINGS, slip.text) for slip in reading.slips)
    if not result.sure_of_pins and reading.sure_of_pins:
        yield Found(Trouble.SETTINGS, "a file that is not read may hold the wiring")
    if reading.dial:
        yield Found(Trouble.DIAL, ", ".join(reading.dial))
    for animal, name in result.settings.names.items():
        if not reading.is_unicode and not name.isascii() and name in reading.text:
            yield Found(Trouble.ENCODING, f"{animal} = {name}")


def described(found: Found, path: Path | None) -> str:
    """Describe a trouble with the settings file in one line, for a terminal or the log.

    A mistake in the file is told after `path`, or after the boot drive's path if `path` is None.
    """
    if found.trouble is Trouble.SETTINGS:
        return f"{printable(path or paths.BOOT_SETTINGS)}: {found.detail}"
    return f"{found.trouble.title} ({found.detail})"


def meanwhile(result: InForce) -> str:
    """Return words that say which settings the box uses until the faulty file is corrected."""
    if result.reading.damage:
        used = "the last settings that worked are" if result.from_copy else "what can be read is"
    else:
        used = "the other lines are"
    return f"until then {used} used" + ("" if result.sure_of_pins else ", and no lamp is driven")


def unread_beside(settings: Path | None) -> list[Path]:
    """Return the files and folders beside the settings that are named like ours but are not read.

    An example is chapomagic-pi.toml.txt. With no settings file, the usual places are searched. At
    most `MOST_UNREAD` paths are returned.
    """
    found: list[Path] = []
    for wanted in [settings] if settings else paths.settings_places():
        like_ours = re.compile(rf"(?i)chapo.?magi|{re.escape(wanted.stem)}[. ]")
        beside = map(wanted.with_name, (COPY_NAME, paths.TROUBLE_NOTE))
        ours = (wanted, paths.recordings_beside(wanted), *beside)
        with suppress(OSError):
            found += (
                each
                for each in sorted(wanted.parent.iterdir())
                if like_ours.match(each.name) and not _is_ours(each, ours)
            )
    return found[:MOST_UNREAD]


def _is_ours(path: Path, ours: tuple[Path, ...]) -> bool:
    """Tell whether `path` is one of the files in `ours`, or a boot file that `configure` wrote.

    A file with the boot file's name also counts if it is blank or holds only zeros. So does any
    ZIP, because a release is installed from a ZIP under whatever name it was given.
    """
    if path.suffix.lower() == ".zip" and os.path.isfile(path):
        return True
    for each in ours:
        with suppress(OSError):
            # The boot drive ignores capitals, and other disks do not.
            if path.name.lower() == each.name.lower() and path.samefile(each):
                return True
    if path.name == f"{paths.NAME}.txt" and os.path.isfile(path):  # Notepad may use it too
        with suppress(OSError), path.open("rb") as file:
            data = file.read(SIZE_LIMIT)
            return HEADING.encode() in data or b"# fragment: " in data or not data.strip(b"\0 \r\n")
    return False


def _read_edit(path: Path) -> Reading:
    """Read a misnamed settings file, to find out whether it holds any wiring."""
    try:
        return read_file(path)
    except ImportError:  # on a new card, the installer runs before apt has fetched the decoder
        return Reading(damage="cannot be read yet")
