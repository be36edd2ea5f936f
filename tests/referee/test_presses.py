"""From bouncing edges to presses, and buttons that cannot be trusted."""

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.referee.cues import MenuReady, Pressed, Voided
from chapomagic_pi.referee.inputs import Edge, Loss, Stuck
from chapomagic_pi.referee.scenes import News, Verdict, Void
from chapomagic_pi.referee.wire import Fault
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, scratch
from tests.times import CHATTER, CHIME, CONFIRM, LEAN, MENU, NOISE, PACE, REBOUND_GAP


def test_a_bouncy_switch_is_not_a_slow_one(table):
    table.start(STAR, HEART).edges(STAR, 0, 0.3, 1.5, 1.9, 3.2, 4.1, 6, 90)
    table.wait(2).slam(HEART).settle()
    assert table.knocks == [(True, (STAR, HEART), (HEART,))]
    assert table.entries[-1].margin == 2 * MS


def test_a_press_starts_at_its_first_edge_however_that_is_labelled(table):
    table.start(STAR, HEART).edges(HEART, 0, closed=False).edges(HEART, 0.9, 2.4, 110, closed=False)
    table.wait(1.5).slam(STAR).settle()
    assert table.knocks == [(True, (HEART, STAR), (STAR,))]


def test_spikes_on_the_other_wires_are_no_company(table):
    table.start(STAR, MOON, HEART).edges(MOON, 0.005, 0.03).edges(HEART, 0.005, 0.03)
    assert table.wins(STAR).settle().entries == [Won(STAR)]


def test_a_bounce_on_letting_go_is_no_knock(table):
    table.start(STAR, HEART).edges(STAR, 0, 1_000, 1_000.3, 1_001).settle()
    assert table.entries == [Won(STAR)]


def test_a_break_under_40_ms_does_not_end_a_hold(table):
    table.start(STAR, HEART).edges(STAR, 0, 300, 339, 800).settle()
    assert table.entries == [Won(STAR)]


def test_the_verdict_comes_3_ms_after_the_last_press(table):
    table.start(STAR, HEART).slam(STAR).wait(100).slam(HEART)
    assert table.wait(2.999).knocks == []
    assert isinstance(table.wait(0.001).scene, Verdict)


def test_the_verdict_waits_for_an_earlier_press_that_still_bounces(table):
    table.start(STAR, MOON, HEART).slam(STAR).wait(10).edges(MOON, 0, 2, 6, 8, 12, 90)
    assert table.wait(2).slam(HEART).wait(8).knocks == []
    assert table.wait(5).knocks == [(True, (STAR, MOON, HEART), (HEART,))]


def test_an_edge_that_is_fed_late_keeps_its_date(table):
    late = Edge(table.start(STAR, HEART).now, HEART, True)
    table.wait(1.5).slam(STAR).wait(1).plan(late).wait(100)
    assert table.knocks == [(True, (HEART, STAR), (STAR,))]


def test_a_jammed_button_voids_the_round_and_is_pointed_at(table):
    table.start(STAR, MOON, DIAMOND).wins(STAR, DIAMOND).slam(MOON, 60_000).wait(8_000)
    table.race(STAR, DIAMOND).wait(1_000)
    assert table.scene == Void(table.scene.since, MOON, Fault.STUCK)
    assert table.view.faults == {MOON: Fault.STUCK}
    assert table.scores == {STAR: 1, MOON: 0, DIAMOND: 1}


def test_a_jammed_button_of_an_empty_seat_voids_nothing(table):
    table.start(STAR, HEART).slam(MOON, 60_000).wait(8_000).race(STAR, HEART)
    assert table.knocks == [(True, (STAR, HEART), (HEART,))]


def test_lost_edges_void_the_round_and_the_next_one_counts(table):
    table.start(STAR, HEART).wins(HEART).plan(Loss(table.now, HEART, table.now)).race(STAR, HEART)
    assert table.scene == Void(table.scene.since, HEART, Fault.LOST)
    assert table.scores[HEART] == 1
    assert table.wait(1_000).race(STAR, HEART).scores[HEART] == 0


def test_a_knock_is_not_false_if_the_other_knock_may_have_been_lost(table):
    table.start(STAR, HEART).wins(STAR).tap(STAR).plan(Loss(table.now, HEART, table.now))
    assert table.settle().entries == [Won(STAR)]


def test_a_press_whose_end_was_lost_is_neither_a_knock_nor_a_card(table):
    table.start(STAR, HEART).slam(STAR, 900).wait(300).plan(Loss(table.now, STAR, table.now))
    assert table.settle().entries == []


def test_a_button_that_is_down_at_start_up_is_a_fault_until_it_opens(table):
    table.plan(Stuck(0, MOON)).edges(MOON, 300, closed=False).wait(200)
    assert table.view.faults == {MOON: Fault.STUCK}
    assert (table.wait(500).view.faults, table.view.players) == ({}, ())
    assert table.tap(MOON).view.players == (MOON,)


def test_a_chattering_wire_is_reported_and_holds_nobody_up(table):
    table.start(STAR, MOON).edges(MOON, *(n / 2 for n in range(6_000))).wait(300).wins(STAR)
    assert table.view.faults == {MOON: Fault.NOISY}
    assert table.entries == [Won(STAR)]
    assert isinstance(table.scene, News)


@pytest.mark.parametrize(("held", "down"), [(CHIME - 1, ()), (CHIME, (STAR,))])
def test_only_a_hold_is_given_time_to_rebound_before_it_ends(table, held, down):
    assert table.slam(STAR, held).wait(held + REBOUND_GAP - 1).view.down == down


@pytest.mark.parametrize("seats", [(STAR, HEART), (HEART, STAR)])
def test_presses_at_the_same_instant_are_taken_as_heard_and_not_by_seat(table, seats):
    table.tap(STAR).tap(HEART).cues(Pressed)
    assert tuple(cue.seat for cue in table.race(*seats, apart=0).cues(Pressed)) == seats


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


class TestTheCuesOfAPress:
    @pytest.fixture
    def game(self, table):
        table.start(STAR, HEART).table.take_cues()
        return table

    def test_a_press_in_the_lobby_cannot_be_a_knock(self, table):
        assert table.tap(MOON).cues(Pressed) == [Pressed(MOON, may_knock=False)]

    def test_a_seats_first_press_in_a_round_may_be_a_knock_and_its_second_cannot(self, game):
        assert game.tap(STAR).tap(STAR).tap(HEART).cues(Pressed) == [
            Pressed(STAR, may_knock=True),
            Pressed(STAR, may_knock=False),
            Pressed(HEART, may_knock=True),
        ]

    def test_the_menu_is_announced_once_when_it_is_ready(self, game):
        assert game.slam(STAR, 2 * LEAN).wait(MENU - 1).cues(MenuReady) == []
        assert game.wait(1).cues(MenuReady) == [MenuReady(STAR)]
        assert game.settle().cues(MenuReady) == []
