"""Whether a desktop starts, from systemd's links as Debian lays them out."""

import pytest

from chapomagic_pi.hardware.display import desktop
from tests.units_on_disk import ENABLED, lay_out_units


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
        ({"display-manager.service": "/etc/systemd/system/display-manager.service"}, False),
    ],
)
def test_a_desktop_needs_a_display_manager_and_the_graphical_target(tmp_path, links, starts):
    lay_out_units(tmp_path, links)
    assert desktop.desktop_enabled(tmp_path) is starts
