"""Installing, upgrading and removing, in the middle of a game."""

import pytest

from tests import first_release
from tests.rig import image
from tests.rig.conftest import FRAMEBUFFER, reflash
from tests.rig.image import CHECKOUT
from tests.rig.table import SERVICE, SETTINGS, Table

pytestmark = pytest.mark.rig
INSTALL = f"{CHECKOUT}/systemd/install.sh"
BOOT_FILES = f"cat {SETTINGS} /boot/firmware/config.txt /boot/firmware/cmdline.txt"


def mid_game(table):
    table.start(1, 2)
    table.wins(2)
    game = table.game()
    assert game["scores"] == {"1": 0, "2": 1}
    return game


def test_reinstalling_keeps_the_game_and_the_settings(pi, table):
    game, before, run = mid_game(table), pi.shell(BOOT_FILES), table.service("InvocationID")
    assert "reboot" not in pi.shell(INSTALL)
    assert pi.shell(BOOT_FILES) == before
    assert table.service("InvocationID") != run
    table.carries_on(game, 1)


def test_uninstalling_keeps_the_games_and_the_package_alone_brings_them_back(pi, table):
    game = mid_game(table)
    pi.shell(f"{INSTALL} --package /tmp/built && {INSTALL} --uninstall")
    assert table.service("LoadState") == "not-found"
    assert "chapomagic" not in pi.shell("cat /boot/firmware/config.txt /etc/passwd")
    assert pi.shell("find /etc /opt /usr/bin /usr/local /usr/share -name '*chapomagic*'") == ""
    assert FRAMEBUFFER in pi.shell(f"cat {SETTINGS}")
    pi.shell("apt-get install -y /tmp/built/*.deb && chapomagic-pi configure")
    assert "include chapomagic-pi.txt" in pi.shell("cat /boot/firmware/config.txt")
    assert table.service("UnitFileState") == "enabled"
    table.carries_on(game, 1)


@pytest.mark.skipif(not first_release.in_history(), reason="needs the project's git history")
def test_a_box_with_the_first_release_is_upgraded(flashed, machine):
    machine.cut_power()
    image.build_first_release(machine.image.disk)
    pi, table = machine, Table(machine)
    try:
        pi.power_on()
        table.reset(f'cards = 30\nlanguage = "de"\n{FRAMEBUFFER}')
        assert "/usr/local/bin/chapomagic-pi" in table.service("ExecStart")
        game, before = mid_game(table), pi.shell(BOOT_FILES)
        pi.shell(INSTALL)
        assert pi.shell(BOOT_FILES) == before
        chosen = pi.shell("sed -n 's/^# fragment: //p' /boot/firmware/chapomagic-pi.txt")
        assert chosen.split() == ["screens/st7789", "shutdown-button"]
        assert table.service("FragmentPath") == f"/usr/lib/systemd/system/{SERVICE}.service"
        left = pi.shell("find /etc /opt /usr/local -name '*chapomagic*' -exec realpath {} +")
        assert set(left.split()) == {table.service("FragmentPath"), f"/usr/bin/{SERVICE}"}
        assert pi.shell(f"dpkg --verify {SERVICE}") == ""
        table.carries_on(game, 1)
        pi.sleep(1)
        game = table.game()
        pi.power_cycle()
        table.carries_on(game, 1)
    finally:
        reflash(flashed, machine)
