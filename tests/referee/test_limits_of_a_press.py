"""Exactly where a press, a rebound and a faulty button begin and end."""

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.host.labels import Item
from chapomagic_pi.referee.cues import Pressed, Voided
from chapomagic_pi.referee.inputs import Loss, Stuck
from chapomagic_pi.referee.wire import SCRATCHY, Fault
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR

PACE = Timing()
CHIME, CONFIRM, NOISE = PACE.short / MS, PACE.confirm / MS, PACE.noise / MS
CHATTER, REBOUND, REBOUND_GAP = PACE.chatter / MS, PACE.rebound / MS, PACE.rebound_gap / MS


def scratch(ms):
    """Edges for so long, too close together for any to settle. The last one closes."""
    return [ms * n / 200 for n in range(201)]


class TestChatter:
    @pytest.mark.parametrize(("ms", "faults"), [(CHATTER, {}), (CHATTER + 1, {MOON: Fault.NOISY})])
    def test_a_switch_may_take_only_so_long_to_close(self, table, ms, faults):
        assert table.edges(MOON, *scratch(ms)).wait(ms + 10).view.faults == faults

    @pytest.mark.parametrize(
        ("open_for", "closed_for", "faults"),
        [
            (1, CONFIRM, {}),
            (1, CONFIRM - 0.1, {MOON: Fault.NOISY}),
            (NOISE, 1, {}),
            (NOISE - 0.1, 1, {MOON: Fault.NOISY}),
        ],
    )
    def test_a_flicker_is_no_fault_if_it_keeps_settling(self, table, open_for, closed_for, faults):
        table.edges(MOON, 0).wait(50)
        while table.now < 2 * PACE.chatter:
            table.edges(MOON, 0, open_for, closed=False).wait(open_for + closed_for)
        assert table.view.faults == faults

    def test_a_hold_that_turns_into_chatter_is_no_card(self, table):
        table.start(STAR, MOON).edges(STAR, 0, 50).wait(51).edges(STAR, *scratch(CHATTER + 50))
        assert table.wait(CHIME).entries == []

    def test_it_voids_a_round_in_which_it_could_have_hidden_a_knock(self, table):
        table.start(STAR, MOON).edges(MOON, *scratch(CHATTER + 50), CHATTER + 51).wait(1_000)
        assert table.tap(STAR).settle().cues(Voided) == [Voided(MOON, Fault.NOISY)]
        assert table.entries == []

    def test_it_does_not_wake_a_dimmed_table(self, table):
        table.wait(PACE.dim / MS).edges(MOON, *scratch(CHATTER + 50)).wait(1_000)
        assert table.view.dimmed


class TestButtonsThatCannotBeTrusted:
    def test_a_button_is_called_stuck_once_it_has_been_down_long_enough(self, table):
        assert table.slam(MOON, 60_000).wait(PACE.stuck / MS - 1).view.faults == {}
        assert table.wait(1).view.faults == {MOON: Fault.STUCK}

    def test_a_button_stuck_from_the_start_is_still_stuck_after_the_deal(self, table):
        assert table.plan(Stuck(0, MOON)).start(STAR, HEART).view.faults == {MOON: Fault.STUCK}

    def test_lost_edges_are_shown_for_one_countdown(self, table):
        table.plan(Loss(0, MOON, 0)).wait(PACE.countdown / MS - 1)
        assert table.view.faults == {MOON: Fault.LOST}
        assert table.wait(1).view.faults == {}

    def test_a_hold_that_loses_edges_gets_no_chime(self, table):
        table.start(STAR, HEART).slam(STAR, 2 * CHIME).wait(100)
        assert table.plan(Loss(table.now, STAR, table.now)).wait(CHIME).entries == []

    def test_a_hold_that_is_found_stuck_gets_no_chime(self, table):
        table.start(STAR, HEART).slam(STAR, 2 * CHIME).wait(100)
        assert table.plan(Stuck(table.now, STAR)).wait(CHIME).entries == []

    def test_a_hold_in_the_lobby_that_loses_edges_stops_its_ring(self, table):
        assert table.tap(STAR).slam(STAR, 2 * CHIME).wait(CHIME - 10).view.gauge.goal is Item.START
        assert table.plan(Loss(table.now, STAR, table.now)).wait(1).view.gauge is None


@pytest.mark.parametrize(("held", "down"), [(CHIME - 1, ()), (CHIME, (STAR,))])
def test_only_a_hold_is_given_time_to_rebound_before_it_ends(table, held, down):
    assert table.slam(STAR, held).wait(held + REBOUND_GAP - 1).view.down == down


def test_letting_go_on_the_chime_wins_the_card_despite_a_spike_on_another_wire(table):
    began = table.start(STAR, HEART).now
    table.slam(STAR, CHIME).edges(HEART, CHIME - 1, CHIME - 0.9).wait(CHIME + 200)
    assert (table.entries, table.scene.since) == ([Won(STAR)], began + PACE.short)


def test_a_hand_left_down_at_the_deal_holds_nobody_up(table):
    table.tap(STAR).tap(MOON).hold(STAR).dealt()
    table.slam(MOON, 19_000).wait(100).hold(STAR, CHIME + 100).wait(9_500)
    assert table.slam(STAR, 2 * CHIME).wait(CHIME).entries == [Won(STAR)]


@pytest.mark.parametrize("seats", [(STAR, HEART), (HEART, STAR)])
def test_presses_at_the_same_instant_are_taken_as_heard_and_not_by_seat(table, seats):
    table.tap(STAR).tap(HEART).cues(Pressed)
    assert tuple(cue.seat for cue in table.race(*seats, apart=0).cues(Pressed)) == seats


class TestTheButtonTest:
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
