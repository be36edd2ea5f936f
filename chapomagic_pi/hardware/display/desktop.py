"""This module finds out whether the Pi starts a desktop, which takes the screen for itself."""

import os
from pathlib import Path

# systemd searches these folders in this order. Reading them is cheaper than asking systemd.
UNIT_FOLDERS = [Path(top, "systemd/system") for top in ("etc", "run", "usr/lib", "lib")]
# This is the other fix, for somebody who is at a terminal already.
CONSOLE_INSTEAD = "Or run `sudo raspi-config`, and choose System Options, Boot, Console"
MOST_LINKS = 8  # a longer chain of links is taken to be a loop


def desktop_enabled(root: Path = Path("/")) -> bool:
    """Tell whether the system under `root` is set up to start a graphical desktop at boot.

    That is so when a display manager is enabled and not masked, and the default target is
    graphical.target.
    """
    manager, target = _unit("display-manager.service", root), _unit("default.target", root)
    enabled = manager and _unit(manager.name, root)
    return bool(enabled and target and target.name == "graphical.target")


def _unit(name: str, root: Path) -> Path | None:
    """Return the file that defines a systemd unit, or None if the unit is missing or masked.

    A masked unit is a link to /dev/null. Links are followed as they would be inside `root`.
    """
    places = (root / folder / name for folder in UNIT_FOLDERS)
    if not (path := next(filter(os.path.lexists, places), None)):
        return None
    for _ in range(MOST_LINKS):
        if not os.path.islink(path):
            return path if os.path.isfile(path) else None
        link = path.readlink()
        path = root / link.relative_to(link.anchor) if link.anchor else path.parent / link
    return None
