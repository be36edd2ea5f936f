"""From power-on to the lobby, and what the service may and may not do."""

import shlex

import pygame
import pytest

from tests.rig import pictures
from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import ANSWERS, LOBBY_RESTS_S, SERVICE, SETTINGS, STATE, Table

pytestmark = pytest.mark.rig


def assert_boots_to_the_lobby(pi, display):
    table = Table(pi)
    table.wait_for_buttons()
    pictures.shows(pi, pictures.lobby(pi))
    assert f"showing on {display}, 800x480" in table.journal()
    assert pi.shell(f"stat -c %U /proc/{table.service('MainPID')}") == f"{SERVICE}\n"
    assert table.service("NRestarts") == "0"
    table.tap(2)
    pictures.shows(pi, pictures.lobby(pi, 2))


def test_a_new_card_whose_file_has_the_answers_boots_to_the_lobby_on_kmsdrm(new_card, pi):
    settings = ANSWERS + pi.shell(f"cat {SETTINGS}")
    pi.shell(f"echo {shlex.quote(settings)} > {SETTINGS} && sync")
    pi.power_cycle()
    assert_boots_to_the_lobby(pi, "kmsdrm")
    table = Table(pi)
    table.start(1, offered_a_lesson=True)
    table.wins(2)
    assert table.game()["scores"] == {"1": 0, "2": 1}


def test_it_boots_to_the_lobby_on_the_framebuffer(pi, table):
    pi.power_cycle()
    assert_boots_to_the_lobby(pi, "/dev/fb0")
    lobby = pictures.lobby(pi, 2)
    pi.sleep(LOBBY_RESTS_S)
    pi.shell("seq 100 > /dev/tty1")
    pi.sleep(1)
    assert pictures.alike(pi.screen(), lobby), "the console drew over it"
    plug_in_a_keyboard(pi)
    leaves_for_another_console_and_comes_back(pi, lobby)
    pi.shell("systemctl stop keyboard")


def test_a_television_gets_a_small_picture_that_it_or_we_enlarge(pi, table):
    pi.size, usual = (1920, 1080), pi.size
    try:
        pi.power_cycle()
        table.wait_for_buttons()
        pictures.shows(pi, pygame.transform.scale(pictures.lobby(pi, size=(960, 540)), pi.size))
        assert "showing on /dev/fb0, 960x540" in table.journal()
        plug_in_a_keyboard(pi)
        table.reset()
        lobby = pictures.lobby(pi, size=(1360, 768))  # QEMU lists no 1280x720
        pictures.shows(pi, lobby)
        leaves_for_another_console_and_comes_back(pi, lobby)
        assert table.journal().count("showing on kmsdrm, 1360x768") == 2
        table.reset(FRAMEBUFFER)
    finally:
        pi.size = usual
        pi.cut_power()


def test_the_kernel_gives_the_game_ten_times_another_services_share_of_the_cpu(pi, table):
    def weight(service):
        return int(pi.shell(f"cat /sys/fs/cgroup/system.slice/{service}.service/cpu.weight"))

    assert weight(SERVICE) == 10 * weight("systemd-logind")


def plug_in_a_keyboard(pi):
    pi.shell("systemd-run -d -u keyboard python3 -m tests.rig.guest.keyboard")
    pi.until(lambda: "rig-keyboard" in pi.shell("cat /proc/bus/input/devices"), True)
    pi.shell("udevadm settle")


def leaves_for_another_console_and_comes_back(pi, picture):
    """The second console is painted red, so that seeing it cannot be mistaken."""
    pi.shell("systemctl kill -s USR2 keyboard")
    pi.until(lambda: pi.shell("cat /sys/class/tty/tty0/active"), "tty2\n", seconds=10)
    pi.sleep(3)
    pi.shell(r"printf '\033[41m\033[2J' > /dev/tty2")
    pi.until(lambda: pi.screen().get_at((400, 300))[:3], (170, 0, 0), seconds=10)
    assert "The device can be played." in pi.shell("chapomagic-pi doctor")
    pi.shell("systemctl kill -s USR1 keyboard")
    pictures.shows(pi, picture)


def wakes_a_second(pi, table):
    threads = f"cat /proc/{table.service('MainPID')}/task/*/status"
    count = f"{threads} | awk '/^voluntary/ {{n += $2}} END {{print n}}'"
    before, after = map(int, pi.shell(f"{count}; sleep 10; {count}").split())
    return (after - before) / 10


def test_a_card_is_taken_over_when_another_program_lets_go_of_it(pi, table):
    pi.shell("systemd-run -u splash -p Type=exec -p StandardInput=file:/dev/dri/card0 sleep 999")
    table.reset()
    assert "another program has the screen; /dev/fb0" in table.journal()
    pi.shell("systemctl stop splash")
    pi.until(lambda: "showing on kmsdrm, 800x480" in table.journal(), True)
    table.tap(2)
    pictures.shows(pi, pictures.lobby(pi, 2))
    pi.sleep(LOBBY_RESTS_S)
    assert wakes_a_second(pi, table) < 2
    pi.shell(f"systemctl stop {SERVICE}")
    assert table.service("Result") == "success"
    table.reset(FRAMEBUFFER)


def test_the_picture_is_started_afresh_when_a_late_screen_comes_to_a_forced_port(pi):
    """The virtual display's port stands in for HDMI's, with a made-up EDID and command line."""
    table, unit, root = Table(pi).reset(), f"{SERVICE}-hdmi", "/run/forced"
    port, real = f"{root}/sys/class/drm/card0-HDMI-A-1", "/sys/class/drm/card0-Virtual-1/status"
    start = f"[Service]\nExecStart=\nExecStart=/usr/share/{SERVICE}/watch-hdmi {root}"
    pi.shell(f"mkdir -p {port} {root}/proc && touch {port}/edid && ln -s {real} {port}")
    pi.shell(f"echo video=HDMI-A-1:800x480M@60D > {root}/proc/cmdline")
    pi.shell(f"echo '{start}' | systemctl edit --runtime --stdin {unit} && systemctl start {unit}")
    pi.sleep(7)
    assert table.journal().count("showing on kmsdrm") == 1
    pi.shell(f"echo described > {port}/edid")
    pi.until(lambda: table.journal().count("showing on kmsdrm"), 2)
    pictures.shows(pi, pictures.lobby(pi))
    assert pi.shell(f"systemctl show --value -p Result {unit}") == "success\n"
    pi.shell(f"systemctl revert {unit} && echo detect > {real}")
    table.reset(FRAMEBUFFER)


def test_the_picture_can_be_turned(pi):
    Table(pi).reset(f"{FRAMEBUFFER}\nrotation = 90")
    pictures.shows(pi, pygame.transform.rotate(pictures.lobby(pi, size=pi.size[::-1]), -90))


def test_the_services_user_may_power_off_and_nothing_else(pi, table):
    def may(action):
        asked = f"--process {table.service('MainPID')} --action-id org.freedesktop.{action}"
        return pi.call("shell", f"pkcheck {asked}")[0] == 0

    assert may("login1.power-off")
    assert not may("login1.reboot")
    assert not may("systemd1.manage-units")


def test_doctor_passes_and_names_a_stuck_button(pi, table):
    assert "The device can be played." in pi.shell("chapomagic-pi doctor")
    pi.call("inject", [(0, 3, True)])
    pi.until(lambda: "seat 3 (GPIO20) is stuck down" in pi.shell("chapomagic-pi doctor"), True)


def test_doctor_reads_the_buttons_itself_when_the_service_is_stopped(pi):
    Table(pi).reset(f'{FRAMEBUFFER}\n[pins]\nswitch = "normally-closed"')
    status, found, _ = pi.call("shell", f"systemctl stop {SERVICE} && chapomagic-pi doctor")
    assert status == 1
    assert "seat 3 (GPIO20) is not at rest" in found
    assert "is inactive" in found


def test_a_second_copy_is_refused_and_the_first_plays_on(pi, table):
    same_games = pi.call("shell", f"chapomagic-pi run --state {STATE}")
    same_pins = pi.call("shell", "chapomagic-pi run --state /tmp/second")
    assert same_games[0] == 1
    assert "another copy is already running" in same_games[2]
    assert same_pins[0] == 1
    assert "GPIO5: another copy is already running" in same_pins[2]
    table.tap(1)
    table.lamps_become(1)
