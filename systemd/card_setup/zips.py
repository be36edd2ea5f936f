"""Finds this project's ZIPs on the boot drive, and unpacks one.

A ZIP may have any name, and may have been made by a download, by `git archive`, or by Windows or
a Mac from the unpacked folder. So it is known by what it holds, however deep that lies.
"""

import os
import re
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from .system import BOOT, ReleaseNumber, release_number

NEEDED = ("chapomagic_pi", "firmware", "systemd", "LICENSE")  # by the installer
LARGEST = 300_000_000  # bytes of those when unpacked, which is about twenty times today's
_LANDMARK = "systemd/card_setup/__main__.py"
_ENTRY_SIGNATURE = b"PK\1\2"  # each entry in a ZIP's list of files starts with this
# What the zipfile module raises for a file that is cut short or garbled.
_GARBLED = (BadZipFile, zlib.error, OSError, EOFError, KeyError, ValueError, RuntimeError)


class DamagedZip(Exception):
    """A ZIP of this project cannot be unpacked. The message is its file name."""


class Release(NamedTuple):
    """A ZIP of this project."""

    number: ReleaseNumber
    path: Path
    folder: str  # the project's folder inside the ZIP, which is empty or ends with a slash


def find() -> tuple[list[Release], list[str]]:
    """Return our ZIPs with the newest first, and the names of those that cannot even be opened.

    A ZIP of anything else is in neither list.
    """
    releases: list[Release] = []
    damaged: list[str] = []
    for path in sorted(BOOT.glob("[!.]*.[zZ][iI][pP]")):  # a Mac adds a hidden file for each
        try:
            releases += _releases_in(path)
        except _GARBLED:
            damaged += [path.name] if _looks_like_ours(path) else []
    return sorted(releases, reverse=True), damaged


def _releases_in(path: Path) -> Iterator[Release]:
    with ZipFile(path) as archive:
        members = _members(archive)
        for name in members:
            if f"/{name}".endswith(f"/{_LANDMARK}"):
                folder = name.removesuffix(_LANDMARK)
                with archive.open(members[f"{folder}chapomagic_pi/__init__.py"]) as module:
                    (number,) = re.findall(rb'__version__ = "(.*)"', module.read(100_000))
                yield Release(release_number(number.decode()), path, folder)


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Return the files of a ZIP by their paths, in which Windows may have written backslashes."""
    if any(_ENTRY_SIGNATURE in each.comment for each in archive.infolist()):
        raise BadZipFile("a garbled length has turned part of the list of files into a comment")
    named = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    return {name: each for name, each in named.items() if not name.endswith("/")}


def _looks_like_ours(path: Path) -> bool:
    """Tell whether a file has the game's name in its own name, or near its start."""
    try:
        with path.open("rb") as file:
            return b"chapomagic" in (os.fsencode(path.name) + file.read(65_536)).lower()
    except OSError:
        return False


def unpack(release: Release, target: Path) -> None:
    """Write what the installer needs of a release into the folder `target`.

    Raise DamagedZip if a file fails its checksum or they are too large, and OSError if the card is
    full.
    """
    shutil.rmtree(target, ignore_errors=True)
    for parts, content in _needed_files(release):
        path = target.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _needed_files(release: Release) -> Iterator[tuple[tuple[str, ...], bytes]]:
    """Yield the parts of each needed file's path, and its content."""
    size = 0
    try:
        with ZipFile(release.path) as archive:
            # A name has no checksum, but it is stored twice, and opening a file compares the two.
            for member in archive.infolist():
                archive.open(member).close()
            for name, member in _members(archive).items():
                parts = tuple(name.removeprefix(release.folder).split("/"))
                if name.startswith(release.folder) and parts[0] in NEEDED and ".." not in parts:
                    size += member.file_size
                    if size > LARGEST:
                        raise DamagedZip(release.path.name)
                    yield parts, archive.read(member)
    except _GARBLED as error:
        raise DamagedZip(release.path.name) from error
