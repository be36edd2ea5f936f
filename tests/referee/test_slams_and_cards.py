"""A card input among knocks."""

import pytest

from chapomagic_pi.game.entries import Won
from chapomagic_pi.referee.cues import CardSettled, CardWon
from chapomagic_pi.referee.inputs import CardPress
from chapomagic_pi.referee.scenes import Headline
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players
from tests.referee.test_late_knocks import two_cards_each
from tests.times import A_MOMENT, COMPANY


def card_at(table, ms, seat=STAR):
    return table.plan(CardPress(table.now + round(ms * MS), seat))


def card_counts(*edges, seat=STAR, **options):
    """The star's card is at 2,000 ms."""
    table = Players(True, scoring="touch", **options).start(STAR, MOON, HEART)
    return Won(STAR) in card_at(table.edges(seat, *edges), 2_000).settle().entries


@pytest.mark.parametrize("start", [1700, 1900, 2000, 2100, 2299, 2300])
def test_a_card_near_the_start_of_its_seats_knock_is_part_of_the_slam(start):
    assert not card_counts(start, start + 1, start + 2, start + 90)


def test_every_knock_of_a_drumming_hand_counts():
    assert not card_counts(1400, 1480, 1580, 1660, 1760, 1840)


@pytest.mark.parametrize(
    "edges",
    [
        pytest.param((), id="alone"),
        pytest.param((1699, 1800), id="after a knock"),
        pytest.param((2301, 2400), id="before a knock"),
        pytest.param((1000, 1990, 1991, 1993), id="a release that bounces"),
        pytest.param((1500, 1900, 1960, 1975), id="a rebound"),
        pytest.param((2100, 2100.2), id="a stray pulse"),
        pytest.param((2299, 2299.5), id="a stir at the last moment"),
    ],
)
def test_any_other_card_counts(edges):
    assert card_counts(*edges)


def test_a_pulse_too_short_for_this_box_is_no_slam():
    assert card_counts(2100, 2110, timing=Timing(confirm=20 * MS))


def test_a_card_shows_and_chimes_at_once_and_is_settled_later():
    until_it_settles = 301
    table = two_cards_each(STAR, MOON)
    table.table.take_cues()
    card_at(table, 0).wait(0)
    assert table.cues(CardWon | CardSettled) == [CardWon(STAR)]
    assert table.scene.headline is Headline.WON
    assert table.scores == {STAR: 3, MOON: 2}
    assert table.wait(until_it_settles).cues(CardWon | CardSettled) == [CardSettled(STAR, 29)]


def test_it_is_taken_back_as_soon_as_its_knock_follows():
    table = card_at(two_cards_each(STAR, MOON).slam(MOON).wait(2_000), 0).wait(100)
    assert table.slam(STAR).wait(200).knocks == [(True, (MOON, STAR), (STAR,))]
    assert table.scores == {STAR: 1, MOON: 2}


@pytest.mark.parametrize("scoring", ["hold", "touch"])
@pytest.mark.parametrize("card_ms", [0, 900, 1_000, 1_100, 1_300, 1_550])
def test_a_card_before_or_among_the_others_knocks_leaves_the_hat_whole(scoring, card_ms):
    table = card_at(two_cards_each(STAR, MOON, HEART, scoring=scoring), card_ms)
    table.edges(MOON, 1_000, 1_090).edges(HEART, 1_200, 1_290).edges(STAR, 1_900, 1_990).settle()
    assert table.knocks == [(True, (MOON, HEART, STAR), (STAR,))]
    assert table.scores == {STAR: 2, MOON: 2, HEART: 2}


def test_a_card_waits_for_a_fresh_round_and_closes_a_stale_one():
    fresh = two_cards_each(STAR, MOON, HEART).slam(MOON).wait(COMPANY - A_MOMENT).touch(STAR)
    assert len(fresh.entries) == 6
    assert fresh.wait(COMPANY - A_MOMENT).entries[7:] == [Won(STAR)]
    stale = two_cards_each(STAR, MOON, HEART).slam(MOON).wait(COMPANY).touch(STAR)
    assert stale.entries[7:] == [Won(STAR)]
