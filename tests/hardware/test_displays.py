"""Framebuffers as plain files, rotation, the choice of display, and its thread."""

from threading import Event

import pygame
import pytest

from chapomagic_pi.hardware.display import displays, kmsdrm
from chapomagic_pi.hardware.display.framebuffer import Framebuffer, framebuffers
from chapomagic_pi.hardware.display.zoom import zoom_for
from chapomagic_pi.settings.settings import DisplaySettings
from tests.mock_pi import Panel, eventually


@pytest.fixture
def framebuffer(tmp_path):
    def make(name, depth, stride, bus="pci", size=(5, 3)):
        folder = tmp_path / "sys" / name
        (folder / "device").mkdir(parents=True)
        (folder / "device/subsystem").symlink_to(tmp_path / bus)
        for key, value in {
            "virtual_size": "{},{}".format(*size),
            "bits_per_pixel": depth,
            "stride": stride,
        }.items():
            (folder / key).write_text(f"{value}\n")
        (tmp_path / name).write_bytes(bytes(stride * size[1]))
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
@pytest.mark.parametrize("bus", ["pci", "spi"])
def test_a_pixel_lands_where_depth_and_stride_put_it(
    framebuffer, monkeypatch, depth, stride, orange, bus
):
    device, sysfs = framebuffer("fb1", depth, stride, bus)
    if bus == "spi":  # a write would make fbtft send the whole panel
        monkeypatch.delattr("os.pwrite")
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
    monkeypatch.setattr(kmsdrm, "DRM", sysfs)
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


def test_only_large_screens_are_enlarged():
    sizes = [(720, 1280), (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)]
    assert [zoom_for(size) for size in sizes] == [1, 1, 2, 3, 4]


def test_a_television_gets_each_pixel_four_times(framebuffer):
    device, sysfs = framebuffer("fb0", 32, 4 * 1920, size=(1920, 1080))
    display = Framebuffer(str(device), sysfs)
    frame = pygame.Surface(display.size, 0, 32)
    frame.set_at((959, 539), "white")
    display.show(frame, [pygame.Rect(0, 300, 960, 240)])
    display.close()
    blue = device.read_bytes()[::4]
    lit = [divmod(at, 1920) for at in range(1000 * 1920, len(blue)) if blue[at]]
    assert lit == [(1078, 1918), (1078, 1919), (1079, 1918), (1079, 1919)]


def test_nobody_waits_for_a_slow_display_and_it_ends_on_the_latest_frame():
    panel, vsync = Panel((8, 1)), Event()
    panel.show = lambda *what, show=panel.show: (vsync.wait(60), show(*what))
    display, frame = displays.Background(lambda: panel), pygame.Surface((8, 1), 0, 32)
    for x in range(8):
        display.show(frame, [frame.fill("white", (x, 0, 1, 1))])
    assert panel.updates == 0
    vsync.set()
    eventually(lambda: pygame.image.tobytes(panel.pixels, "RGB") == b"\xff" * 24)
    display.close()
    assert panel.updates <= 2


def test_a_display_that_fails_in_its_thread_is_let_go(caplog):
    def unplugged(*_):
        raise OSError("unplugged")

    with pytest.raises(OSError, match="unplugged"):
        displays.Background(unplugged)
    panel = Panel((8, 1))
    panel.show = unplugged
    held = displays.Displays(lambda: ["hdmi"], lambda name: displays.Background(lambda: panel))
    held.refresh(0)
    eventually(lambda: held.show(panel.pixels, [panel.pixels.get_rect()]) or not held.current)
    assert "hdmi: unplugged" in caplog.text
