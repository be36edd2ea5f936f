"""This module finds out whether the Pi starts a desktop, which takes the screen for itself."""

from pathlib import Path

# systemd searches these folders in this order. Reading them is cheaper than asking systemd.
UNIT_FOLDERS = [Path(top, "systemd/system") for top in ("/etc", "/run", "/usr/lib", "/lib")]


def desktop_enabled() -> bool:
    """Tell whether systemd is set up to start a graphical desktop at boot.

    That is so when a display manager is enabled and not masked, and the default target is
    graphical.target.
    """
    manager, target = _unit("display-manager.service"), _unit("default.target")
    return bool(manager and _unit(manager.name) and target and target.name == "graphical.target")


def _unit(name: str) -> Path | None:
    """Return the file that defines a systemd unit, or None if the unit is missing or masked.

    A masked unit is a link to /dev/null.
    """
    for folder in UNIT_FOLDERS:
        if (path := folder / name).exists():
            return path.resolve() if path.is_file() else None
    return None
