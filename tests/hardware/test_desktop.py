"""Whether a desktop starts, from systemd's links as Debian lays them out."""

import pytest

from chapomagic_pi.hardware.display import desktop

ENABLED = {"display-manager.service": "lightdm.service"}


@pytest.mark.parametrize(
    ("links", "starts"),
    [
        ({}, False),  # Lite, whose default target is graphical too
        (ENABLED, True),
        (ENABLED | {"default.target": "graphical.target"}, True),
        (ENABLED | {"default.target": "multi-user.target"}, False),  # raspi-config's "Console"
        (ENABLED | {"lightdm.service": "/dev/null"}, False),
        ({"display-manager.service": "/dev/null"}, False),
        ({"display-manager.service": "removed.service"}, False),
    ],
)
def test_a_desktop_needs_a_display_manager_and_the_graphical_target(
    tmp_path, monkeypatch, links, starts
):
    folders = etc, lib = tmp_path / "etc", tmp_path / "lib"
    for folder in folders:
        folder.mkdir()
    for name in ("lightdm.service", "graphical.target", "multi-user.target"):
        (lib / name).touch()
    (lib / "default.target").symlink_to("graphical.target")
    for name, target in links.items():
        (etc / name).symlink_to(lib / target)
    monkeypatch.setattr(desktop, "UNIT_FOLDERS", folders)
    assert desktop.desktop_enabled() is starts
