"""The whole screen, with SDL's dummy driver in the place of kmsdrm."""

from contextlib import closing

import pygame
import pytest

from chapomagic_pi.hardware.display import kmsdrm
from chapomagic_pi.hardware.display.zoom import mode_for

PC = [(1280, 1024), (1024, 768), (800, 600), (720, 400), (640, 480)]
TELEVISION = [(1920, 1080), (1360, 768), (1280, 720), (720, 576), *PC]


@pytest.mark.parametrize(
    ("native", "others", "mode"),
    [
        ((1920, 1080), TELEVISION, (1280, 720)),
        ((3840, 2160), [(4096, 2160), *TELEVISION], (1280, 720)),
        ((3840, 2160), [(1920, 1080), *PC], (1920, 1080)),
        ((1920, 1080), [(640, 360), *PC], (1920, 1080)),
        ((1920, 1200), [(1280, 800), *TELEVISION], (1280, 800)),
        ((1920, 1200), TELEVISION, (1920, 1200)),
        ((1200, 1920), [(1280, 800)], (1200, 1920)),
        ((3440, 1440), [(2560, 1080), *TELEVISION], (2560, 1080)),
        ((2560, 1080), TELEVISION, (2560, 1080)),
        ((1366, 768), TELEVISION, (1366, 768)),
        ((800, 480), TELEVISION, (800, 480)),
        ((1920, 1080), [], (1920, 1080)),
    ],
)
def test_a_large_screen_is_set_to_a_small_mode_only_of_its_own_shape(native, others, mode):
    assert mode_for(native, others) == mode


@pytest.fixture
def screen_with(monkeypatch):
    def plug_in(*modes):
        def set_mode(size, flags, real=pygame.display.set_mode):
            assert size in modes
            assert flags == pygame.FULLSCREEN
            return real(size)

        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: modes[:1])
        monkeypatch.setattr(pygame.display, "list_modes", lambda: modes)
        monkeypatch.setattr(pygame.display, "set_mode", set_mode)
        return closing(kmsdrm.FullScreen())

    return plug_in


@pytest.mark.parametrize(
    ("modes", "drawn", "last_pixel"),
    [
        (TELEVISION, (1280, 720), (1279, 719, 1, 1)),
        ([(1920, 1080)], (960, 540), (1918, 1078, 2, 2)),
        ([(1200, 1920)], (600, 960), (1198, 1918, 2, 2)),
        ([(2560, 1080)], (853, 360), (2556, 1077, 3, 3)),
        ([(3840, 2160)], (960, 540), (3836, 2156, 4, 4)),
    ],
)
def test_a_small_frame_fills_any_screen_and_is_opaque(screen_with, modes, drawn, last_pixel):
    with screen_with(*modes) as display:
        assert display.size == drawn
        frame = pygame.Surface(drawn, 0, 32)
        lit = frame.fill("orange", (drawn[0] - 1, drawn[1] - 1, 1, 1))
        display.show(frame, [lit, pygame.Rect(5, 5, 0, 0)])
        window = pygame.display.get_surface()
        orange = pygame.mask.from_threshold(window, pygame.Color("orange"), (1, 1, 1, 255))
        assert orange.get_bounding_rects() == [last_pixel]
        assert window.get_masks()[3] == 0


def test_kmsdrm_waits_for_vsync_and_leaves_the_keyboard_to_the_kernel(monkeypatch):
    monkeypatch.setattr(kmsdrm.os, "environ", environment := {})
    kmsdrm.prepare_sdl()
    assert environment["SDL_RENDER_VSYNC"] == environment["SDL_INPUT_LINUX_KEEP_KBD"] == "1"
