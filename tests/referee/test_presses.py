"""From bouncing edges to presses, and buttons that cannot be trusted."""

from chapomagic_pi.game.entries import Won
from chapomagic_pi.referee.inputs import Edge, Loss, Stuck
from chapomagic_pi.referee.scenes import News, Verdict, Void
from chapomagic_pi.referee.wire import Fault
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR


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
