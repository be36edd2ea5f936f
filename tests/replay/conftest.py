import pytest

from tests.replay.dial import on_the_dial


@pytest.fixture
def table():
    return on_the_dial()
