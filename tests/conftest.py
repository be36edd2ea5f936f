import os

import pygame
import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from chapomagic_pi.audio.clips import open_mixer
from tests.mock_pi import MockPi
from tests.players import Players

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def is_quick(config):
    return "not sweep" in config.option.markexpr


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=int(os.environ.get("EXAMPLES", 10 if is_quick(config) else 150)),
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


def pytest_itemcollected(item):
    """A property test is in both runs, with more examples in the sweep."""
    if is_hypothesis_test(item.obj) and not is_quick(item.config):
        item.add_marker("sweep")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the user's settings, games, screen or speaker."""
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("LANGUAGE", "en")
    for name in ("STATE_DIRECTORY", "RUNTIME_DIRECTORY", "NOTIFY_SOCKET", "CHAPOMAGIC_DEBUG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("BOOT_SETTINGS", "SERVICE_STATE"):
        monkeypatch.setattr(f"chapomagic_pi.paths.{name}", tmp_path / name.lower())


@pytest.fixture
def table():
    return Players()


@pytest.fixture
def mixer(own_home):
    open_mixer()
    yield
    pygame.mixer.quit()


@pytest.fixture
def boot(tmp_path):
    """Switches a mock Pi on, after switching off the one before. They share an SD card."""
    running = []

    def boot(**how):
        if running:
            running.pop().switch_off()
        running.append(MockPi(tmp_path / "state", **how))
        return running[0]

    yield boot
    for pi in running:
        pi.switch_off()


@pytest.fixture
def pi(boot):
    return boot()
