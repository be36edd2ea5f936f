"""What a real Pi meets as it starts: a dark screen, a late chip, other hardware, and typing."""

import os
import runpy
import subprocess
import sys
import termios
import time
from contextlib import closing

import pygame
import pytest

from chapomagic_pi.commands import cli, early_start, launch
from chapomagic_pi.commands.doctor.system import check_power
from chapomagic_pi.hardware import power
from chapomagic_pi.hardware.display import displays
from chapomagic_pi.hardware.inputs import gpiod_pins, header
from chapomagic_pi.hardware.inputs.source import Source
from chapomagic_pi.hardware.inputs.window import WindowControls
from chapomagic_pi.screen.first_picture import first_picture
from tests.mock_pi import ClockedFactory, Panel
from tests.releases import PROJECT


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, on mock pins. `look` is given the daemon in place of its loop."""

    def run(settings, look):
        def briefly(daemon):
            look(daemon)
            daemon.finish_saving()

        monkeypatch.setattr(launch, "run_until_signalled", briefly)
        (file := tmp_path / "mine.toml").write_text(settings)
        assert cli.main(["run", f"--settings={file}", f"--state={tmp_path / 'state'}"]) == 0

    def open_panel(name):
        run.panels.append(panel := Panel((320, 240)))
        panel.zoom = 1
        return panel

    run.factory, run.panels = ClockedFactory(), []
    monkeypatch.setattr(header, "GpiodFactory", lambda chip: run.factory)
    monkeypatch.setattr(gpiod_pins, "find_chip", lambda: "chip")
    monkeypatch.setattr(launch, "BOOT_SETTINGS", tmp_path / "chapomagic-pi.toml")
    monkeypatch.setattr(early_start, "candidates", lambda display: ["panel"])
    monkeypatch.setattr(displays, "Framebuffer", open_panel)
    return run


def pixels(surface):
    return pygame.image.tostring(surface, "RGB")


def test_the_rabbit_comes_before_the_chip_and_the_table_on_the_same_display(run, monkeypatch):
    seen = []

    def look(daemon):
        daemon.step()
        while daemon.screen.behind:
            daemon.step()

    monkeypatch.setattr(early_start, "own_console", lambda: "tty1")
    monkeypatch.setattr(
        gpiod_pins, "find_chip", lambda: seen.append(pixels(run.panels[0].pixels)) or "chip"
    )
    run("[display]\nrotation = 90", look)
    [panel] = run.panels
    assert seen == [pixels(pygame.transform.rotate(first_picture((240, 320)), -90))]
    assert pixels(panel.pixels) != seen[0]


def test_a_copy_with_no_console_draws_nothing_until_it_is_sure_to_play(run, monkeypatch):
    monkeypatch.setattr(early_start, "own_console", lambda: None)
    run("", lambda daemon: None)
    assert run.panels == []


def test_the_rabbit_waits_for_no_slow_import():
    code = "import sys; from chapomagic_pi.commands import cli, early_start; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).split()
    slow = {"gpiozero", "sqlite3", "chapomagic_pi.words", "chapomagic_pi.host.view"}
    assert not slow & set(loaded)


def test_no_pin_of_a_sound_card_is_requested(run, tmp_path, caplog):
    (tmp_path / "config.txt").write_text("dtoverlay=hifiberry-dac\n")
    cards = []
    run(
        "[pins]\ncard_buttons = [22, 19, 24, 25]",
        lambda daemon: cards.extend(sorted(daemon.table.view().equipment.card_buttons)),
    )
    assert {pin.name for pin in run.factory.pins} == {
        f"GPIO{n}" for n in (5, 6, 12, 13, 22, 24, 25)
    }
    assert cards == [1, 3, 4]
    for lack in ("3 has no button", "4 has no lamp", "2 has no card button"):
        assert f"so seat {lack}" in caplog.text


def test_typing_on_the_services_console_sends_no_signal_and_is_not_shown():
    keyboard, console = os.openpty()
    code = "from chapomagic_pi.hardware.display.console import ignore_typing; ignore_typing()"
    subprocess.run([sys.executable, "-c", code], cwd=PROJECT, stdin=console, check=True)
    os.write(keyboard, b"\x03\x1c\x1a\n")
    assert os.read(console, 9) == b"\x03\x1c\x1a\n"  # as signals, they would have been swallowed
    modes = termios.tcgetattr(console)
    assert modes[0] & termios.IGNBRK
    assert not modes[3] & termios.ECHO
    os.close(keyboard)
    os.close(console)


def test_the_wait_for_a_boot_splash_has_a_limit():
    files = runpy.run_path(str(PROJECT / "systemd/package.py"))["FILES"]

    drop_in = files["usr/lib/systemd/system/plymouth-quit-wait.service.d/chapomagic-pi.conf"]
    assert drop_in.read_text().endswith("[Service]\nTimeoutStartSec=20\n")


def test_doctor_vouches_for_the_supply_only_with_a_sensor(tmp_path, monkeypatch):
    monkeypatch.setattr(power, "HWMON", tmp_path)
    assert check_power(None).text.startswith("cannot be checked")
    (sensor := tmp_path / "hwmon0").mkdir()
    (sensor / "name").write_text("rpi_volt\n")
    (sensor / "in0_lcrit_alarm").write_text("0\n")
    assert check_power(None).text == "no under-voltage has been seen"


def test_a_windows_keys_are_timed_by_the_finest_clock(monkeypatch):
    class Keys(Source):
        def collect(self, now):
            return ()

    monkeypatch.setattr(time, "perf_counter_ns", lambda: 1234)
    with closing(WindowControls(Keys())) as controls:
        assert controls.drain() == (1234, [])
