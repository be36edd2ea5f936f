"""A few of the benchmark's games."""

import pytest

from tests.bench.endings import WAYS, summary
from tests.bench.report import report


@pytest.mark.parametrize("way", WAYS)
def test_families_who_count_when_asked_get_the_cardboards_winner(way):
    found = summary(5, **WAYS[way])
    assert found["right"] == 1 and found["counted"] > 0
    assert found["asked"] > 0 or way in ("hold", "touch")
    assert "MISSED" not in report({"endings": {way: found}})
