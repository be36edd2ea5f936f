"""The menu's button test counts each switch's presses, stray pulses and signs of wear."""

import pytest

from chapomagic_pi.host.labels import Item
from chapomagic_pi.referee.wire import SCRATCHY, Health
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, scratch
from tests.times import CHIME, REBOUND, REBOUND_GAP


def test_the_button_test_shows_state_bounce_and_strays(table):
    table.menu(STAR).choose(Item.BUTTON_TEST).edges(MOON, 0, 1, 2.5, 400).edges(HEART, 0, 0.1)
    assert table.wait(100).view.down == (MOON,)
    assert table.view.health[1:3] == (Health(1, 0, 2_500_000, 0), Health(0, 1, 0, 0))


class TestWhatIsCounted:
    @pytest.fixture
    def testing(self, table):
        return table.menu(STAR).choose(Item.BUTTON_TEST)

    def moon(self, table):
        return table.wait(2_000).view.health[MOON - 1]

    def test_presses_strays_and_flaws_add_up(self, testing):
        for _ in range(3):
            testing.edges(MOON, 0, 90, 140, 150).wait(500).edges(MOON, 0, 0.1).wait(500)
        health = self.moon(testing)
        assert (health.presses, health.strays, health.worn) == (3, 3, 3)

    @pytest.mark.parametrize(
        ("gap", "length", "presses"),
        [(REBOUND_GAP, REBOUND - 1, 1), (REBOUND_GAP + 1, REBOUND - 1, 2), (50, REBOUND, 2)],
    )
    def test_a_rebound_is_both_soon_and_short(self, testing, gap, length, presses):
        testing.slam(MOON, 90).wait(90 + gap).slam(MOON, length)
        assert self.moon(testing).presses == presses

    @pytest.mark.parametrize(("ms", "worn"), [(SCRATCHY / MS - 1, 0), (SCRATCHY / MS, 1)])
    def test_a_long_bounce_is_wear(self, testing, ms, worn):
        assert self.moon(testing.edges(MOON, *scratch(ms), 90)).worn == worn

    @pytest.mark.parametrize(("held", "worn"), [(CHIME - 1, 0), (CHIME, 1)])
    def test_a_break_is_a_dropout_only_if_a_hold_follows(self, testing, held, worn):
        assert self.moon(testing.slam(MOON, 90).wait(150).slam(MOON, held)).worn == worn

    def test_a_wrongly_labelled_edge_on_letting_go_is_no_wear(self, testing):
        assert self.moon(testing.edges(MOON, 0).edges(MOON, 90, 91)).worn == 0

    def test_the_hold_that_dealt_the_cards_is_no_wear(self, table):
        table.start(STAR, MOON).menu(STAR).choose(Item.BUTTON_TEST)
        assert [health.worn for health in table.view.health] == [0, 0, 0, 0]
