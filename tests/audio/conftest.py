import pygame
import pytest

from chapomagic_pi.audio.clips import open_mixer


@pytest.fixture
def mixer(own_home):
    open_mixer()
    yield
    pygame.mixer.quit()
