"""Checks the permissions, the power supply, the saved games and the service."""

import glob
import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ...hardware.health import DeviceHealth
from ...hardware.power import Supply
from ...paths import NAME
from ...storage.games.archive import Archive
from ...storage.games.errors import DamagedStore, StoreError
from ...storage.games.files import check_folder
from ...storage.games.mending import notes
from ...troubles import Found, Trouble
from .finding import INSTALL, JOURNAL, Finding, seen, told

MOUNTS = Path("/proc/mounts")
LITTLE_ROOM = 10 * 1024 * 1024  # a disk with fewer free bytes than this is reported as full


def check_permissions(*, gpio_needed: bool) -> Iterator[Finding]:
    """Check that the GPIO, screen and sound devices may be opened.

    The permissions are those of the service's user if that user exists, whoever runs `doctor`.
    """
    patterns = ("/dev/gpiochip*", "/dev/dri/card*", "/dev/fb[0-9]*", "/dev/snd/pcm*p")
    refused = False
    for pattern in patterns:
        paths = glob.glob(pattern)
        if paths and not any(_writable(Path(path)) for path in paths):
            refused = True
            fatal = gpio_needed and "gpio" in pattern
            yield Finding("permissions", f"{pattern} cannot be opened", INSTALL, fatal)
    if not refused:
        yield Finding("permissions", "no device is refused")


def _writable(path: Path) -> bool:
    """Tell whether the service's user may write to `path`, or the current user if there is none."""
    try:
        import pwd

        user = pwd.getpwnam(NAME)
    except (ImportError, KeyError):
        return os.access(path, os.W_OK)
    status = path.stat()
    if status.st_uid == user.pw_uid:
        return bool(status.st_mode & 0o200)
    member = status.st_gid in os.getgrouplist(NAME, user.pw_gid)
    return bool(status.st_mode & (0o020 if member else 0o002))


def check_power(report: DeviceHealth | None) -> Finding:
    """Warn if the Pi's power supply has been too weak, by its sensor or by the service's report.

    `report` is None if no running service has published one, and then only the sensor counts.
    """
    supply = Supply()
    if seen(Trouble.LOW_POWER, report) or supply.has_sagged():
        return told("power", Found(Trouble.LOW_POWER))
    if not supply.has_sensor:
        return Finding("power", "cannot be checked: this kernel has no under-voltage sensor")
    return Finding("power", "no under-voltage has been seen")


def check_storage(state: Path) -> Finding:
    """Check that games can be saved in the folder `state`, and that those there are undamaged."""
    try:
        check_folder(state)
    except StoreError as error:
        return Finding("storage", str(error), f"check --state, use sudo, or {INSTALL}")
    existing = next(path for path in (state, *state.absolute().parents) if path.exists())
    if _on_overlay(existing):
        fix = "turn off the overlay file system in raspi-config, under Performance Options"
        return Finding("storage", f"{state} is on an overlay that a restart discards", fix)
    if hasattr(os, "statvfs") and os.statvfs(existing).f_flag & os.ST_RDONLY:
        return Finding("storage", f"{state} is read-only", "restart; if it stays, replace the card")
    if not _writable(existing):
        return Finding("storage", f"{state} cannot be written", INSTALL)
    if shutil.disk_usage(existing).free < LITTLE_ROOM:
        return Finding("storage", f"{state} is on a full disk", "delete some files")
    try:
        with closing(Archive(state)) as archive:
            count = sum(1 for _ in archive.games())
    except (StoreError, OSError) as error:
        return Finding("storage", str(error), f"see {JOURNAL}")
    if isinstance(archive.trouble, DamagedStore):
        fix = f"run `sudo systemctl restart {NAME}`, which mends it and keeps {count} games"
        return Finding("storage", f"{archive.trouble}; {archive.outcome}", fix)
    if archive.trouble:
        return Finding("storage", str(archive.trouble), f"see {JOURNAL}")
    for note in notes(state)[-1:]:
        fix = f"delete {note} once you have read it; if this comes again, replace the card"
        return Finding("storage", f"was mended: {note.read_text('utf-8', 'replace').strip()}", fix)
    return Finding("storage", f"{count} saved games in {state}")


def _on_overlay(path: Path) -> bool:
    """Tell whether `path` is on an overlay file system, whose changes a restart discards."""
    try:
        mounts = [line.split()[1:3] for line in MOUNTS.read_text().splitlines()]
    except OSError:
        return False
    kinds = {Path(point): kind for point, kind in mounts}
    path = path.resolve()
    return next((kinds[at] for at in (path, *path.parents) if at in kinds), "") == "overlay"


def check_service(unit: dict[str, str]) -> Finding:
    """Check from its systemd properties that the service is installed, running and enabled."""
    if unit.get("LoadState") != "loaded":
        return Finding("service", "is not installed, so nothing starts at boot", INSTALL)
    if unit.get("ActiveState") != "active":
        fix = f"run `sudo systemctl restart {NAME}`, and see {JOURNAL}"
        return Finding("service", f"is {unit.get('ActiveState')}", fix, True)
    if unit.get("UnitFileState") != "enabled":
        return Finding("service", "will not start at boot", f"run `sudo systemctl enable {NAME}`")
    return Finding("service", "is running, and starts at boot")
