"""What the lamps tell, and how fast they may change."""

from dataclasses import replace
from itertools import pairwise

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host.lamps import LampPlan, wanted
from chapomagic_pi.units import MS, SECOND
from tests.families.toddler import mash
from tests.players import HEART, MOON, STAR


def test_lamps_show_who_joined_who_starts_who_knocked_and_who_pays(table):
    assert wanted(table.tap(MOON).tap(HEART).view) == {MOON, HEART}
    assert wanted(table.tap(STAR).begin(STAR).view) == {STAR}
    assert wanted(table.tap(HEART).tap(MOON).view) == {MOON, HEART}
    assert wanted(table.tap(STAR).view) == {STAR}
    assert wanted(table.settle().hold(HEART).view) == {HEART}


def test_a_seat_that_has_not_knocked_is_never_lit_to_invite_it(table):
    assert wanted(table.start(STAR, MOON).tap(MOON).view) == {MOON}


def test_no_lamp_flashes_three_times_in_a_second(table):
    table.edges(STAR, *range(0, 3_000, 60))  # drumming, eight times a second
    for edge in mash(seed=1, seconds=120):
        table.plan(replace(edge, at=edge.at + 4 * SECOND))
    plan, lit, ons = LampPlan(0), frozenset(), {seat: [] for seat in SEATS}
    while table.wait(20).now < 120 * SECOND:
        before, lit = lit, plan.lit(table.view, table.now, no_screen=True, no_sound=True)
        for seat in lit - before:
            ons[seat].append(table.now)
    assert min(b - a for times in ons.values() for a, b in pairwise(times)) > SECOND / 3


def sweep(table, **missing):
    plan, now, seen = LampPlan(0), 0, []
    while now is not None and now < 20 * SECOND:
        seen += plan.lit(table.view, now, **missing)
        assert plan.wake_at is None or plan.wake_at >= now + 100 * MS
        now = plan.wake_at
    return seen


def test_the_lamps_sweep_to_report_missing_hardware(table):
    table.wait(60_000)
    assert sweep(table, no_screen=True, no_sound=False) == [1, 2, 3, 4] * 2
    assert sweep(table, no_screen=False, no_sound=True) == [4, 3, 2, 1]
    assert sweep(table, no_screen=False, no_sound=False) == []


def test_the_lamps_blink_for_whoever_the_host_is_asking(table):
    def blinking(table):
        plan = LampPlan(0)
        on, off = (
            plan.lit(table.view, ms * MS, no_screen=False, no_sound=False) for ms in (0, 500)
        )
        return sorted(on - off), sorted(off)

    assert blinking(table) == ([1, 2, 3, 4], [])
    assert blinking(table.tap(1).tap(3).wait(5_000)) == ([2, 4], [1, 3])
    assert blinking(table.wait(10_000)) == ([1, 3], [])
    assert blinking(table.wait(60_000)) == ([], [1, 3])
