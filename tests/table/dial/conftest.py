import pytest

from tests.players import Players


@pytest.fixture
def table():
    return Players(scoring="dial")
