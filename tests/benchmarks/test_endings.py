"""A few of the benchmark's games."""

from statistics import mean

import pytest

from benchmarks.endings.outcome import outcome
from benchmarks.endings.release_1_3 import prepare_1_3, summary_in_1_3
from benchmarks.endings.rows import TARGETED, VARIED
from benchmarks.endings.summary import summary
from tests.families.ending_family import PATIENCE, Family
from tests.families.real_game import PAUSE, Habits, RealGame
from tests.releases import in_history
from tests.sweeps import cases

ROWS = TARGETED | VARIED
GIVES_UP_S = PATIENCE / 1000


@pytest.mark.parametrize("row", cases(list(ROWS), quick=["parent, hold", "literal, off"]))
def test_the_cardboards_winner_is_crowned(row):
    found = summary(Family, ROWS[row], range(4))
    assert found["right"] == 1
    assert 0 < found["slowest_tenth_s"] < GIVES_UP_S


@pytest.mark.parametrize("scoring", ["hold", "touch", "off"])
def test_a_turn_takes_nine_seconds(scoring):
    lengths = []
    for seed in range(20):
        game = RealGame(seed, Habits(scoring))
        at = game.now
        while game.cards.deck:
            _, over = game.next_turn(at)
            lengths.append((over - at) % PAUSE)
            at = over
    assert mean(lengths) == pytest.approx(9_000, abs=300)


def test_literal_children_never_look_at_the_screen(monkeypatch):
    family = Family(0, Habits(literal=True))
    monkeypatch.delattr(type(family.box), "screen")
    assert outcome(family).right


@pytest.mark.skipif(not in_history("1.3"), reason="it needs the git history")
@pytest.mark.parametrize("row", cases(["parent, hold", "literal, off"], quick=["parent, hold"]))
def test_the_same_families_can_end_a_game_in_release_1_3(tmp_path, row):
    found = summary_in_1_3(prepare_1_3(tmp_path / "release"), ROWS[row], range(3))
    assert found["right"] == 1
    assert found["counts"] > 0
    assert found["slowest_tenth_s"] < GIVES_UP_S
