"""The boot settings that the installer composes for config.txt to include."""

import subprocess
import sys
from pathlib import Path

import pytest

from chapomagic_pi.storage.settings import Pins

FIRMWARE = Path(__file__).parents[1] / "firmware"
SCREENS = sorted(f"screens/{path.stem}" for path in FIRMWARE.glob("screens/*.txt"))


@pytest.fixture
def compose(tmp_path):
    def run(settings, *fragments):
        path = tmp_path / "chapomagic-pi.toml"
        path.write_text(settings, encoding="utf-8")
        command = [sys.executable, FIRMWARE / "compose.py", path, *fragments]
        return subprocess.run(command, capture_output=True, text=True)

    return run


def gpio_lines(done):
    assert done.returncode == 0, done.stderr
    return [line for line in done.stdout.splitlines() if line.startswith("gpio=")]


def test_the_default_buttons_are_pulled_up_and_the_lamps_are_off(compose):
    buttons, lamps = (",".join(map(str, pins)) for pins in (Pins().buttons, Pins().lamps))
    expected = [f"gpio={buttons}=ip,pu", f"gpio={lamps}=op,dl"]
    assert gpio_lines(compose("")) == expected
    assert gpio_lines(compose((FIRMWARE / "chapomagic-pi.toml").read_text())) == expected


def test_the_power_on_state_follows_the_settings(compose):
    settings = '[pins]\nbuttons = [4, 17, 22, 27]\npull = "down"\nlamps_active = "low"'
    assert gpio_lines(compose(settings)) == ["gpio=4,17,22,27=ip,pd", "gpio=12,13,16,26=op,dh"]


def test_no_pin_is_driven_when_there_are_no_lamps(compose):
    assert gpio_lines(compose("[pins]\nlamps = []")) == ["gpio=5,6,20,21=ip,pu"]


def test_settings_are_read_as_forgivingly_as_the_game_reads_them(compose):
    assert gpio_lines(compose("\ufeff[pins]\r\npull = Down\r\n"))[0].endswith("=ip,pd")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_the_default_pins_and_the_firmwares_line_limit(compose, screen):
    done = compose("", screen, "shutdown-button")
    assert done.returncode == 0, done.stderr
    assert done.stdout.isascii()
    assert max(map(len, done.stdout.splitlines())) <= 98
    assert done.stdout.endswith("\ndtoverlay=\n")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("[pins", "is not valid TOML"),
        ("[pins]\nbuttons = [29, 31, 38, 40]", "pins.buttons must be four BCM pin numbers"),
        ("[pins]\nlamps = [5, 13, 16, 26]", "pin 5, already in pins.buttons"),
        ("[pins]\nlamps = [3, 13, 16, 26]", "pins.lamps and shutdown-button"),
    ],
)
def test_bad_pins_are_named_and_nothing_is_written(compose, settings, cause):
    done = compose(settings, "shutdown-button")
    assert (done.returncode, done.stdout) == (1, "")
    assert "chapomagic-pi.toml: " in done.stderr and cause in done.stderr
