"""The life of one card, from Imager to a purge. Each test goes on from the one before it."""

import re
from statistics import mean

import pytest

from chapomagic_pi import __version__
from tests.first_boot.card import HOSTNAME, RUNCMD_LOG, USER, ZIP, zip_of
from tests.first_boot.system import INTERNET, UNPLUGGED
from tests.rig.beginnings import DEALING_S
from tests.rig.table import SERVICE, Table

pytestmark = pytest.mark.first_boot

NOTE = "chapomagic-pi-trouble.txt"
NO_INTERNET = "The Pi cannot reach the internet."
OLDER, NEWER = "1.2.9", "99.0.0"
UNPACKED_AT_THE_CUT = 60  # packages, of more than 200
BOOTS = 2  # of each kind, for the timing


def release(pi):
    """The package's status and release number, or nothing if dpkg does not know it."""
    return pi.call("shell", f"dpkg-query -Wf '${{db:Status-Status}} ${{Version}}' {SERVICE}")[1]


def reaches_the_rabbit(pi):
    """Returns the guest's seconds from its kernel's start until the game took the screen."""
    table = Table(pi)
    pi.watch(lambda _: table.service("ActiveState") == "active")
    table.wait_for_buttons()
    pi.until(lambda: pi.sleep(1) or "showing on" in table.journal(), True)
    assert table.service("NRestarts") == "0"
    lines = pi.shell(f"journalctl -b -o short-monotonic -u {SERVICE}")
    return float(re.search(r"\[ *([\d.]+)\].*showing on", lines)[1])


def test_1_without_the_internet_the_screen_and_the_card_say_so(pi):
    pi.size = (1280, 720)
    pi.switch_on(exact_clock=False)
    assert pi.shell("ls /sys/class/net").split() == ["lo"]
    assert pi.call("shell", "dpkg-query --status python3-pygame")[0] == 1
    shown = pi.watch(lambda words: NO_INTERNET in words)
    pi.photograph("no-internet")
    assert "Step 2 of 4: Downloading" in shown
    assert "Please leave the power on." in shown
    what, remedy, *_ = pi.card.read(NOTE).splitlines()
    assert what == NO_INTERNET
    assert "Wi-Fi" in remedy


def test_2_the_install_goes_on_when_it_returns_until_the_power_is_cut(pi):
    def unpacked():
        return int(pi.shell("grep ' install ' /var/log/dpkg.log | wc -l"))

    pi.shell(f"mv {UNPLUGGED} {INTERNET} && sync")
    pi.watch(lambda words: "Step 3 of 4: Installing" in words)
    before = unpacked()
    pi.watch(lambda _: unpacked() >= before + UNPACKED_AT_THE_CUT)
    assert NO_INTERNET not in pi.words()
    pi.shell("until pgrep -f '^/usr/bin/dpkg .*--unpack'; do sleep 0.2; done")
    pi.cut_power()


def test_3_the_next_boot_mends_it_and_restarts_once_and_a_hat_is_played(pi):
    pi.size = (1280, 720)
    pi.switch_on(exact_clock=False)
    assert "unpacked but not yet configured" in pi.call("shell", "dpkg --audit")[1]
    pi.watch(lambda _: not pi.is_on)
    assert "reboot: Restarting system" in pi.wait_until_off()

    pi.size = (800, 480)
    pi.switch_on()
    reaches_the_rabbit(pi)
    pi.sleep(3)
    pi.photograph("rabbit")
    table = Table(pi)
    for _question in ("language", "layout"):
        table.tap(1)
        table.choose(1, 0)
    table.start(1, 2, offered_a_lesson=True, dealing_s=max(DEALING_S.values()))
    table.wins(1, 2)
    table.press({1: 0, 2: 40})
    knock = table.game()["events"][-1]
    assert (knock["type"], knock["hat"], knock["at_fault"]) == ("knock", True, [2])

    assert release(pi) == f"installed {__version__}"
    assert pi.shell("dpkg --audit") == ""
    assert pi.shell("hostname") == f"{HOSTNAME}\n"
    assert "sudo" in pi.shell(f"id -nG {USER}").split()
    assert pi.shell(f"cat {RUNCMD_LOG}") == "ran\n"
    assert pi.shell("cloud-init status") == "status: disabled\n"
    names = pi.card.names()
    assert "chapomagic-pi.toml" in names
    assert "chapomagic-pi-voice/How to record a name.txt" in names
    assert NOTE not in names
    check_up = pi.shell("chapomagic-pi doctor")
    print(check_up)
    assert "The device can be played." in check_up
    for ours in (ZIP, "vendor-data", "How to record", NOTE):
        assert ours not in check_up
    pi.switch_off()


def test_4_an_older_zip_and_a_half_copied_one_change_nothing(pi):
    newer = zip_of(NEWER)
    pi.card.write("older.zip", zip_of(OLDER))
    pi.card.write("newer.zip", newer[: len(newer) // 2])
    pi.switch_on(exact_clock=False)
    reaches_the_rabbit(pi)
    assert release(pi) == f"installed {__version__}"
    assert pi.shell('find /var/log/dpkg.log -newermt "$(uptime -s)"') == ""
    assert Table(pi).game()["events"][-1]["hat"]
    assert "newer.zip" in pi.card.read(NOTE)


def test_5_a_newer_zip_upgrades_the_box_and_its_game_carries_on(pi):
    table = Table(pi)
    game = table.game()
    pi.switch_off()
    settings = f"{pi.card.read('chapomagic-pi.toml')}# A parent wrote this.\n"
    pi.card.write("chapomagic-pi.toml", settings.encode())
    pi.card.write("newer.zip", zip_of(NEWER))

    pi.switch_on()
    reaches_the_rabbit(pi)
    assert release(pi) == f"installed {NEWER}"
    assert pi.shell("chapomagic-pi --version").split()[-1] == NEWER
    table.carries_on(game, 1, switched_on=True)
    pi.switch_off()
    assert pi.card.read("chapomagic-pi.toml") == settings
    assert NOTE not in pi.card.names()


def test_6_a_later_boot_is_hardly_slower_than_without_our_files(pi):
    """Without them the card is as the installer leaves it with --disable-cloud-init."""

    def boot():
        pi.switch_on()
        seconds = reaches_the_rabbit(pi)
        pi.switch_off()
        print(f"{seconds:.2f} s to the rabbit", flush=True)
        return seconds

    boot()  # After an install or a change of ZIPs, the box looks into them once more.
    with_ours = mean(boot() for _ in range(BOOTS))
    ours = {name: pi.card.take_off(name) for name in ("vendor-data", ZIP, "older.zip", "newer.zip")}
    ratio = with_ours / mean(boot() for _ in range(BOOTS))
    for name, data in ours.items():
        pi.card.write(name, data)
    print(f"With three ZIPs on the card, a boot takes {ratio:.3f} times as long.")
    assert ratio <= 1.1


def test_7_after_a_purge_the_game_does_not_come_back(pi):
    pi.switch_on(exact_clock=False)
    pi.shell(f"systemctl is-system-running --wait; apt-get purge -y {SERVICE}")
    pi.switch_off()
    assert {"vendor-data", ZIP} <= pi.card.names()
    for cloud_init in ("disabled", "enabled again"):
        pi.switch_on(exact_clock=False)
        pi.call("shell", "systemctl is-system-running --wait")
        assert pi.shell("systemctl list-units --all --no-legend 'chapomagic*'") == "", cloud_init
        assert "installed " not in release(pi), cloud_init
        pi.watch(lambda words: f"{HOSTNAME} login:" in words)
        pi.shell("rm -f /etc/cloud/cloud-init.disabled")
        pi.switch_off()
