"""Lays out systemd's units and links under a scratch root, as Debian does."""

from pathlib import Path

ENABLED = {"display-manager.service": "lightdm.service"}


def lay_out_units(root, links):
    """The links are absolute, as `systemctl enable` makes them, so they hold only inside `root`."""
    etc, lib = root / "etc/systemd/system", root / "usr/lib/systemd/system"
    for folder in (etc, lib):
        folder.mkdir(parents=True, exist_ok=True)
    for name in ("lightdm.service", "graphical.target", "multi-user.target"):
        (lib / name).touch()
    (lib / "default.target").symlink_to("graphical.target")
    for name, target in links.items():
        (etc / name).symlink_to(Path("/usr/lib/systemd/system", target))
