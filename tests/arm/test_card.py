"""The card on an emulated Pi 3. It is built first, unless CHAPOMAGIC_CARD names one."""

import hashlib
import os
from pathlib import Path
from random import Random

import pytest

from chapomagic_pi.troubles import Trouble
from firmware.device_trees import C0, CMA, D0, D0_OVERLAY
from tests.arm.pi_3 import BOOT, DATA, MIB, ROOT, Pi3
from tests.rig import image, pictures
from tests.rig.table import ANSWERS, SERVICE, Table

pytestmark = pytest.mark.arm
SETTINGS = "chapomagic-pi.toml"
GAMES = "/var/lib/chapomagic-pi"
LINES = """python3 -c "import gpiod
chip = gpiod.Chip('/dev/gpiochip0')
print(chip.get_info().label, *(n for n in range(28) if chip.get_line_info(n).consumer == '%s'))"
"""
# Gives the kernel's loopback card a speaker that is muted and turned down.
MUTED = """state.Loopback {
    control.1001 { iface MIXER name "Speaker Playback Switch" value false
        comment { access "read write user" type BOOLEAN count 1 } }
    control.1002 { iface MIXER name "Speaker Playback Volume" value 0
        comment { access "read write user" type INTEGER count 1 range "0 - 100" } }
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    if given := os.environ.get("CHAPOMAGIC_CARD"):
        return Path(given)
    card = tmp_path_factory.mktemp("built") / "card.img"
    image.run(image.PROJECT / "firmware/card.py", card)
    return card


@pytest.fixture
def pi(built, tmp_path):
    image.copy(built, tmp_path / "card.img")
    pi = Pi3(tmp_path / "card.img")
    pi.write(SETTINGS, ANSWERS + pi.read(SETTINGS))
    yield pi
    pi.cut_power()
    pi.image.disk.unlink()


def booted(pi):
    pi.power_on()
    table = Table(pi)
    table.wait_for_buttons()
    return table


def on_simulated_pins(pi):
    """QEMU's GPIO has no interrupts. With its device gone, the service finds the simulator's."""
    table = booted(pi)
    pi.shell(f"rm /dev/gpiochip0 && systemctl restart {SERVICE}")
    table.wait_for_buttons()
    # Requesting a simulated line resets its pull.
    pi.call("inject", [(0, seat, False) for seat in (1, 2, 3, 4)])
    pi.sleep(5)
    return table


def system_digest(pi):
    with pi.image.disk.open("rb") as disk:
        digest = hashlib.sha256()
        while disk.tell() < DATA:
            digest.update(disk.read(ROOT))
    return digest.hexdigest()


@pytest.fixture
def boot_files(built, tmp_path):
    image.run("mcopy", "-s", "-i", f"{built}@@{BOOT}", "::*.dtb", "::overlays", tmp_path)
    return tmp_path


def test_the_overlay_turns_debians_pi_5_tree_into_its_d0_tree(boot_files):
    both = boot_files / "both.dtb"
    image.run("fdtoverlay", "-i", boot_files / C0, "-o", both, boot_files / D0_OVERLAY)
    c0, d0, made = (image.run("dtc", "-qs", boot_files / tree) for tree in (C0, D0, both))
    assert made == d0 != c0


@pytest.mark.parametrize(
    ("tree", "mib"),
    [("bcm2837-rpi-zero-2-w.dtb", 128), ("bcm2711-rpi-4-b.dtb", 256), (C0, 256), (D0, 256)],
)
def test_each_model_keeps_memory_for_its_display(boot_files, tree, mib):
    size = image.run("fdtget", "-t", "u", boot_files / tree, CMA, "size")
    assert int(size.split()[-1]) == mib * MIB


def test_it_boots_to_the_lobby_on_the_pins_that_a_laptop_set(pi):
    settings = pi.read(SETTINGS)
    assert "#buttons = [5, 6, 20, 21]" in settings
    pi.write(SETTINGS, settings.replace("#buttons = [5, 6, 20, 21]", "buttons = [4, 6, 20, 21]"))
    table = booted(pi)
    pictures.shows(pi, pictures.lobby(pi))
    assert pi.shell(LINES % SERVICE) == "pinctrl-bcm2835 4 6 12 13 16 20 21 26\n"
    assert table.service("NRestarts") == "0"
    assert pi.shell("systemctl --failed --no-legend") == ""
    assert pi.shell("grep CmaTotal /proc/meminfo").split()[1] == str(128 * 1024)

    mounts = [line.split() for line in pi.shell("grep ^/dev/ /proc/mounts").splitlines()]
    modes = {folder: options[:2] for _, folder, _, options, *_ in mounts}
    assert modes == {"/": "ro", "/boot/firmware": "ro", GAMES: "rw"}
    passwords = pi.shell("cut -d: -f2 /etc/shadow").split("\n")[:-1]
    assert passwords
    assert all(password[:1] in ("!", "*") for password in passwords)
    assert pi.shell("for kind in tcp tcp6 udp udp6; do sed 1d /proc/net/$kind; done") == ""
    assert "getty" not in pi.shell("cat /proc/[0-9]*/comm || true")


def test_a_sound_card_that_comes_muted_is_turned_up(pi):
    booted(pi)
    pi.shell("modprobe snd-aloop && udevadm settle && systemctl start alsa-restore")
    pi.shell(f"echo '{MUTED}' > /run/muted && alsactl --no-init-fallback -f /run/muted restore")
    assert "[0%] [off]" in pi.shell("amixer -c Loopback get Speaker")
    pi.shell("udevadm trigger --settle --action=add --subsystem-match=sound")
    assert "[90%] [on]" in pi.shell("amixer -c Loopback get Speaker")
    assert pi.shell("systemctl --failed --no-legend") == ""


def test_a_hat_is_judged_and_a_power_cut_costs_nothing(pi):
    system = system_digest(pi)
    table = on_simulated_pins(pi)
    table.start(1, 2, offered_a_lesson=True)
    table.wins(1, 2)
    table.press({2: 0, 1: 40}, pause_s=6)
    game = table.game()
    assert (game["scores"], game["events"][-1]["at_fault"]) == ({"1": 0, "2": 1}, [1])

    table = on_simulated_pins(pi)  # switching on begins by pulling the plug
    assert table.games() == [game]
    table.begin(1)
    table.wins(1)
    assert table.games()[0]["scores"] == {"1": 1, "2": 1}
    pi.cut_power()
    assert system_digest(pi) == system


@pytest.mark.parametrize("damaged", [MIB // 256, 256 * MIB], ids=["superblock", "all"])
def test_a_damaged_data_partition_leaves_a_playable_box(pi, damaged):
    with pi.image.disk.open("r+b") as disk:
        disk.seek(DATA)
        disk.write(Random(0).randbytes(min(damaged, MIB)) * max(damaged // MIB, 1))
    table = on_simulated_pins(pi)
    mended = damaged < MIB
    table.start(1, 2, offered_a_lesson=mended)  # with no records to read, nobody counts as new
    table.wins(1, 2)
    pictures.shows(pi, pictures.table_after(pi, 1, 2, alert=None if mended else Trouble.UNSAVED))
    assert [game["scores"] for game in table.games()] == [{"1": 1, "2": 1}] * mended
