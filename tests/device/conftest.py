import pytest

from tests.device.mock_pi import MockPi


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
