"""The script that gives sound to a late screen, on a made-up port whose time passes at once."""

import os
import re
import signal
import subprocess

import pytest

from chapomagic_pi.hardware.boot.cmdline import forced
from chapomagic_pi.hardware.display.displays import LOOK_EVERY
from chapomagic_pi.units import SECOND
from tests.install.conftest import PROJECT

OURS = f"rootwait video=HDMI-A-1:{forced('800x480')}"
# This stands in for sleep. It notes the port's state, and does what is planned for this nap.
SLEEP = """#!/bin/sh
cd "$PORT"
echo "$(cat status) $1" >>naps
echo unwritten >status
nap=$(wc -l <naps)
[ "$nap" -lt "$STOPPED_AT" ] || kill $PPID
[ "$nap" != "$SCREEN_AT" ] || echo "an EDID" >edid
"""


@pytest.fixture
def watch(card):
    """Return a function that runs the script, and gives the port's state at each nap and after."""

    def watch(cmdline, edid="", screen_at=0, stopped_at=6):
        card.put("proc/cmdline", f"{cmdline}\n")
        port = card.put("sys/class/drm/card1-HDMI-A-1/edid", edid).parent
        (port / "status").write_text("unwritten\n")
        (port / "naps").touch()
        (sleep := card.put("bin/sleep", SLEEP)).chmod(0o755)
        plan = {"PORT": str(port), "SCREEN_AT": str(screen_at), "STOPPED_AT": str(stopped_at)}
        done = subprocess.run(
            ["sh", PROJECT / "systemd/watch-hdmi", card.root],
            env={"PATH": f"{sleep.parent}:{os.environ['PATH']}"} | plan,
            capture_output=True,
            timeout=60,
        )
        assert done.returncode in (0, -signal.SIGTERM), done.stderr
        watch.naps = [nap.split() for nap in (port / "naps").read_text().splitlines()]
        return [state for state, _ in watch.naps] + (port / "status").read_text().split()

    return watch


@pytest.mark.parametrize("cmdline", [OURS, f"{OURS},rotate=180 quiet", "video=HDMI-A-1:e"])
def test_a_late_screen_has_its_picture_started_again_once(watch, cmdline):
    states = watch(cmdline, screen_at=3)
    assert states == ["unwritten", "unwritten", "on", "off", "on"]
    assert int(watch.naps[-1][1]) * SECOND > LOOK_EVERY


def test_a_screen_that_was_on_at_boot_is_left_alone(watch):
    assert set(watch(OURS, edid="an EDID")) == {"unwritten"}


def test_a_screen_that_never_describes_itself_keeps_its_picture(watch):
    assert set(watch(OURS)) == {"unwritten", "on"}


def test_the_port_is_not_left_off_when_the_service_is_stopped(watch):
    assert watch(OURS, screen_at=2, stopped_at=3)[-2:] == ["off", "on"]


@pytest.mark.parametrize(
    "entry", ["", "video=HDMI-A-1:800x480@60", "video=HDMI-A-1:d", "video=Composite-1:720x576ie"]
)
def test_it_ends_at_once_unless_the_port_is_forced_on(watch, entry):
    assert watch(f"rootwait {entry} quiet") == ["unwritten"]


def test_the_game_starts_it_so_that_an_upgrade_mends_an_installed_box():
    unit = (PROJECT / "systemd/chapomagic-pi.service").read_text()
    assert "chapomagic-pi-hdmi.service" in re.findall(r"(?m)^Wants=(.*)", unit)
