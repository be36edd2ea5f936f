"""Framebuffers as plain files, rotation, the choice of display, and the keyboard."""

import pygame
import pytest

from chapomagic_pi.hardware import displays
from chapomagic_pi.hardware.framebuffer import Framebuffer, framebuffers
from chapomagic_pi.storage.settings import DisplaySettings
from tests.device.mock_pi import Panel


@pytest.fixture
def framebuffer(tmp_path):
    def make(name, depth, stride, bus="pci"):
        folder = tmp_path / "sys" / name
        (folder / "device").mkdir(parents=True)
        (folder / "device/subsystem").symlink_to(tmp_path / bus)
        for key, value in {
            "virtual_size": "5,3",
            "bits_per_pixel": depth,
            "stride": stride,
        }.items():
            (folder / key).write_text(f"{value}\n")
        (tmp_path / name).write_bytes(bytes(stride * 3))
        return tmp_path / name, tmp_path / "sys"

    return make


@pytest.mark.parametrize(
    ("depth", "stride", "orange"),
    [
        (16, 10, b"\x00\xfc"),
        (16, 16, b"\x00\xfc"),
        (32, 20, b"\x00\x80\xff"),
        (32, 32, b"\x00\x80\xff"),
    ],
)
def test_a_pixel_lands_where_depth_and_stride_put_it(framebuffer, depth, stride, orange):
    device, sysfs = framebuffer("fb1", depth, stride)
    display, frame = Framebuffer(str(device), sysfs), pygame.Surface((5, 3), 0, 32)
    frame.set_at((4, 2), (255, 128, 0))
    display.show(frame, [pygame.Rect(3, 1, 2, 2)])
    display.close()
    start = 2 * stride + 4 * depth // 8
    written = device.read_bytes()
    assert (written[:start], written[start:][: len(orange)]) == (bytes(start), orange)
    assert len(written) == 3 * stride


def test_another_depth_is_refused(framebuffer):
    device, sysfs = framebuffer("fb0", 8, 8)
    with pytest.raises(OSError, match="only 16 and 32"):
        Framebuffer(str(device), sysfs)


@pytest.mark.parametrize(
    ("settings", "order"),
    [
        ({}, ["/dev/fb1", "kmsdrm", "/dev/fb0"]),
        ({"driver": "kmsdrm"}, ["kmsdrm"]),
        ({"driver": "framebuffer"}, ["/dev/fb1", "/dev/fb0"]),
        ({"driver": "framebuffer", "device": "/dev/fb0"}, ["/dev/fb0"]),
    ],
)
def test_an_spi_panel_is_preferred_unless_the_settings_say(
    framebuffer, monkeypatch, settings, order
):
    framebuffer("fb0", 32, 20)
    _, sysfs = framebuffer("fb1", 16, 10, bus="spi")
    (sysfs / "card0-HDMI-A-1").mkdir()
    (sysfs / "card0-HDMI-A-1/status").write_text("connected\n")
    monkeypatch.setattr(displays, "DRM", sysfs)
    monkeypatch.setattr(displays, "framebuffers", lambda: framebuffers(sysfs))
    assert displays.candidates(DisplaySettings(**settings)) == order


@pytest.mark.parametrize(("degrees", "place"), [(90, (7, 1)), (180, (6, 3)), (270, (0, 2))])
def test_rotation_is_clockwise(degrees, place):
    panel = Panel((8, 4))
    turned = displays.Rotated(panel, degrees)
    frame = pygame.Surface(turned.size, 0, 32)
    frame.set_at((1, 0), "white")
    turned.show(frame, [pygame.Rect(1, 0, 2, 3)])
    assert panel.pixels.get_at(place) == pygame.Color("white")
