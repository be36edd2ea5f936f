"""Missing hardware, damaged files and bad disks leave a device that can be played."""

import pytest

from chapomagic_pi.troubles import Trouble
from tests.rig import pictures
from tests.rig.conftest import FRAMEBUFFER
from tests.rig.table import SERVICE, SETTINGS, STATE, Table

pytestmark = pytest.mark.rig
DISPLAY_DRIVER = "/sys/bus/pci/drivers/bochs-drm"


def restart_after(pi, table, command):
    pi.shell(f"systemctl stop {SERVICE} && {command} && systemctl start {SERVICE}")
    table.wait_for_buttons()


def test_a_late_screen_is_reported_and_then_used(pi, table):
    card = pi.shell(f"basename {DISPLAY_DRIVER}/0000:*").strip()
    restart_after(pi, table, f"echo {card} > {DISPLAY_DRIVER}/unbind")
    try:
        assert "no screen" in table.journal()
        swept = [lit for lit in pi.call("watch_lamps", 22) if lit]
        assert "[1], [2], [3], [4]" in str(swept)
        table.tap(3)
    finally:
        pi.shell(f"echo {card} > {DISPLAY_DRIVER}/bind")
    pictures.shows(pi, pictures.lobby(pi, 3))
    assert table.service("NRestarts") == "0"


def test_a_slip_in_the_settings_shows_a_warning_and_the_rest_is_used(pi, table):
    restart_after(pi, table, f"sed -i '1i cards = many' {SETTINGS}")
    pictures.shows(pi, pictures.lobby(pi, alert=Trouble.SETTINGS))
    assert f"{SETTINGS}: cards must be" in table.journal()
    assert "showing on /dev/fb0" in table.journal()


def test_a_damaged_store_shows_a_warning_and_is_kept(pi, table):
    restart_after(pi, table, f"seq 1000 > {STATE}/games.sqlite3")
    pictures.shows(pi, pictures.lobby(pi, alert=Trouble.DAMAGED))
    pi.shell(f"seq 1000 | cmp - {STATE}/games.sqlite3.damaged-1")
    table.start(1, 2)
    table.wins(2)
    assert table.game()["scores"] == {"1": 0, "2": 1}


def test_a_game_played_on_a_full_disk_is_saved_once_there_is_room(pi, table):
    small = f"mount -t tmpfs -o size=1M card {STATE}"
    restart_after(pi, table, f"{small} && fallocate -l 1M {STATE}/filler")
    pictures.shows(pi, pictures.lobby(pi, alert=Trouble.UNSAVED))
    table.start(1, 2)
    table.wins(1)
    pi.until(lambda: "seat 1 (owl) wins a card" in table.journal(), True)
    pi.shell(f"rm {STATE}/filler")
    pi.until(lambda: [game["scores"] for game in table.games()], [{"1": 1, "2": 0}])
    pi.shell(f"systemctl stop {SERVICE} && umount {STATE}")


def test_a_wire_chattering_at_10_khz_is_reported_while_the_others_play(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2))
    chatter = [(edge * 0.05, 4, edge % 2 == 0) for edge in range(60_000)]
    win = [(1_000, 2, True), (2_000, 2, False)]
    pi.call("inject", sorted(chatter + win))
    pi.until(lambda: table.game()["scores"], {"1": 0, "2": 1})
    assert "the button of seat 4 (diamond)" in table.journal()
    assert table.service("NRestarts") == "0"


def test_a_card_that_has_gone_read_only_still_resumes_and_plays(pi):
    table = Table(pi).reset(FRAMEBUFFER, playing=(1, 2))
    table.wins(1)
    restart_after(pi, table, "sync && echo u > /proc/sysrq-trigger && sleep 2 && ! touch /root/x")
    table.wins(2)
    assert "is read-only" in pi.shell("chapomagic-pi doctor")
    pictures.shows(pi, pictures.table_after(pi, 1, 2, alert=Trouble.UNSAVED))
    pi.cut_power()
