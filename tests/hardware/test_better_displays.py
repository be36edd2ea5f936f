"""Moving to a better display when it can be had, at little cost while it cannot."""

import errno
import logging
from pathlib import Path

import pygame
import pytest

from chapomagic_pi.hardware.display import displays, kmsdrm
from chapomagic_pi.units import SECOND
from tests.mock_pi import Panel

HELD, BROKEN = OSError("another program has the screen"), pygame.error("no EGL")


class Screens:
    """Displays that open unless they have an error, and the story of what was done to them."""

    def __init__(self, *names, **errors):
        self.names, self.errors, self.story, self.now = [*names], errors, [], 0
        self.displays = displays.Displays(self.names.copy, self.open)

    def open(self, name):
        if name in self.errors:
            self.story.append(f"{name} refuses")
            raise self.errors[name]
        self.story.append(f"open {name}")
        panel = Panel((8, 4))
        panel.close = lambda: self.story.append(f"close {name}")
        return panel

    def wait(self, seconds):
        """Gives what happened meanwhile."""
        self.story.clear()
        for _ in range(seconds // 2):
            self.displays.refresh(self.now)
            self.now += 2 * SECOND
        return self.story


def test_a_card_is_taken_over_soon_after_it_is_let_go_however_long_it_was_held(caplog):
    caplog.set_level(logging.INFO)
    screens = Screens("kmsdrm", "fb0", kmsdrm=HELD)
    assert screens.wait(4) == ["kmsdrm refuses", "open fb0"]
    assert set(screens.wait(3600)) == {"kmsdrm refuses"}
    assert screens.displays.second_best
    screens.errors.clear()
    assert screens.wait(4) == ["open kmsdrm", "close fb0"]
    assert not screens.displays.second_best
    assert screens.wait(60) == []
    assert caplog.messages == [
        "showing on kmsdrm: another program has the screen; fb0, 8x4",
        "showing on kmsdrm, 8x4",
    ]


def test_a_display_that_sdl_never_opens_is_tried_ever_less_often():
    screens = Screens("kmsdrm", "fb0", kmsdrm=BROKEN)
    screens.wait(2)
    assert screens.wait(3600) == ["kmsdrm refuses"] * 9
    assert screens.wait(3600) == ["kmsdrm refuses"]
    assert screens.displays.second_best


def test_with_no_picture_it_is_tried_each_minute_and_at_once_when_plugged_in_again(caplog):
    screens = Screens("kmsdrm", kmsdrm=BROKEN)
    screens.wait(600)
    assert len(screens.wait(600)) == 10
    assert screens.displays.second_best
    assert caplog.text.count("no screen") == 1
    screens.names.clear()
    assert screens.wait(4) == []
    assert not screens.displays.second_best
    screens.names.append("kmsdrm")
    assert screens.wait(4) == ["kmsdrm refuses"]


def test_a_panel_that_will_not_open_leaves_the_television_alone(caplog):
    caplog.set_level(logging.INFO)
    screens = Screens("kmsdrm", spi=OSError("not yet"))
    screens.wait(4)
    screens.names.insert(0, "spi")
    assert set(screens.wait(60)) == {"spi refuses"}
    assert not screens.displays.second_best
    assert caplog.messages[1:] == ["staying on kmsdrm (spi: not yet)"]


def test_a_display_that_goes_gives_way_to_a_worse_one():
    screens = Screens("kmsdrm", "fb0")
    screens.wait(4)
    screens.names.remove("kmsdrm")
    assert screens.wait(4) == ["close kmsdrm", "open fb0"]
    assert not screens.displays.second_best


def test_sdl_is_not_asked_for_a_card_that_another_program_holds(tmp_path, monkeypatch):
    def ioctl(file, request, magic):
        raise OSError(answers[Path(file.name).name], "")

    for card, status in (("card0", "disconnected"), ("card1", "connected")):
        (tmp_path / card).touch()
        (tmp_path / f"{card}-HDMI-A-1").mkdir()
        (tmp_path / f"{card}-HDMI-A-1/status").write_text(f"{status}\n")
    monkeypatch.setattr(kmsdrm, "DRM", tmp_path)
    monkeypatch.setattr(kmsdrm, "CARDS", tmp_path)
    monkeypatch.setattr("fcntl.ioctl", ioctl)
    answers = {"card0": errno.EINVAL, "card1": errno.EACCES}
    with pytest.raises(OSError, match="another program has the screen"):
        displays.open_display("kmsdrm", 0)
    answers["card1"] = errno.EINVAL
    kmsdrm.check_free()


def test_the_service_waits_for_a_boot_splash_without_asking_for_one():
    unit = (Path(__file__).parents[2] / "systemd/chapomagic-pi.service").read_text()
    assert [line for line in unit.splitlines() if "plymouth" in line] == [
        "After=plymouth-quit-wait.service"
    ]
