"""A late knock completes the round before it."""

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.referee.inputs import Loss
from chapomagic_pi.referee.scenes import Headline, Refund, Verdict
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.times import A_MOMENT, A_SECOND, COUNTDOWN


def two_cards_each(*seats, **options):
    table = Players(True, **options).start(*seats)
    for seat in seats * 2:
        table.touch(seat).wait(3_000)
    return table


def said(table):
    sounds = Commentator().sounds(table.table.take_cues(), table.view, table.now)
    return [sound.utterance.name for sound in sounds if isinstance(sound, Speak)]


@pytest.mark.parametrize("scoring", ["hold", "touch", "off"])
def test_the_slow_one_of_three_pays_and_the_others_get_their_cards_back(scoring):
    apart, late, refund_is_over = 100, 3_300, 2_500
    table = two_cards_each(STAR, MOON, DIAMOND, scoring=scoring)
    table.slam(MOON).wait(apart).slam(DIAMOND).wait(late).tap(STAR).table.take_cues()
    assert table.knocks == [(False, (MOON, DIAMOND), (MOON, DIAMOND))]
    assert table.wait(COUNTDOWN - A_MOMENT).knocks == [(True, (MOON, DIAMOND, STAR), (STAR,))]
    assert table.entries[-1].after == (0, apart * MS, (apart + late) * MS)
    assert table.scores == ({} if scoring == "off" else {STAR: 1, MOON: 2, DIAMOND: 2})
    assert said(table) == ["late", "takes-back-moon", "takes-back-diamond", "last-star"]
    assert isinstance(table.scene, Refund)
    assert table.scene.seats == (MOON, DIAMOND)
    assert isinstance(table.wait(refund_is_over).scene, Verdict)
    assert table.scene.payers == (STAR,)


@pytest.mark.parametrize(
    ("after_ms", "options", "joined"),
    [
        (12_999, {}, True),
        (13_000, {}, False),
        (19_499, {"gentle": True}, True),
        (19_500, {"gentle": True}, False),
    ],
)
def test_how_late_a_knock_can_be(after_ms, options, joined):
    table = two_cards_each(STAR, HEART, **options).slam(HEART).wait(after_ms).tap(STAR).settle()
    false = [(False, (HEART,), (HEART,)), (False, (STAR,), (STAR,))]
    assert table.knocks == ([(True, (HEART, STAR), (STAR,))] if joined else false)


def test_the_next_card_can_be_a_real_hat():
    table = two_cards_each(STAR, HEART).slam(HEART).wait(6_000).race(STAR, HEART, apart=300)
    assert table.knocks == [(False, (HEART,), (HEART,)), (True, (STAR, HEART), (HEART,))]


@pytest.mark.parametrize(
    "between",
    [lambda table: table.touch(STAR), lambda table: table.pick(Item.MENU, Item.BACK)],
    ids=["a card", "a menu"],
)
def test_what_comes_between_keeps_two_false_knocks_apart(between):
    table = between(two_cards_each(STAR, HEART).slam(HEART).wait(3_500))
    assert [hat for hat, *_ in table.wait(2_000).tap(STAR).settle().knocks] == [False, False]


@pytest.mark.parametrize("late", [(HEART,), (STAR, HEART, DIAMOND)], ids=["missing", "twice"])
def test_the_two_rounds_must_hold_every_player_exactly_once(late):
    table = two_cards_each(*SEATS).race(STAR, MOON).wait(1_000).race(*late).settle()
    assert len(table.knocks) == 2


def test_the_fourth_who_has_paid_for_silence_does_not_pay_again():
    late = 2_500
    table = two_cards_each(*SEATS).race(STAR, MOON, HEART).wait(late).tap(DIAMOND)
    assert said(table.wait(COUNTDOWN))[-1] == "paid-already"
    assert table.scene.headline is Headline.PAID_ALREADY
    assert table.settle().knocks == [(True, (STAR, MOON, HEART), (DIAMOND,))]


def late_and_then_a_hold():
    return two_cards_each(STAR, HEART).slam(HEART).wait(4_000).slam(STAR).wait(2_200).hold(STAR)


def test_a_late_knocker_who_then_holds_has_not_fumbled():
    table = late_and_then_a_hold().settle()
    assert table.knocks == [(True, (HEART, STAR), (STAR,))]
    assert table.entries[-1] == Won(STAR)


def test_taking_that_card_back_undoes_the_join():
    table = late_and_then_a_hold().tap(HEART).settle()
    assert table.knocks == [(False, (HEART,), (HEART,)), (True, (STAR, HEART), (HEART,))]
    assert table.scores == {STAR: 2, HEART: 0}


def test_the_pauses_after_a_hat_run_from_the_late_knock():
    table = two_cards_each(STAR, HEART).slam(HEART).wait(4_000).slam(STAR).wait(1_500).touch(HEART)
    assert table.wait(700).tap(HEART).settle().knocks == [(True, (HEART, STAR), (STAR,))]


def test_a_late_round_that_is_void_leaves_the_earlier_one():
    table = two_cards_each(STAR, HEART).slam(HEART).wait(4_000)
    table.plan(Loss(table.now, STAR, table.now)).wait(100).tap(STAR).settle()
    assert table.knocks == [(False, (HEART,), (HEART,))]


def test_a_slam_that_stays_down_for_600_ms_is_a_knock():
    assert two_cards_each(STAR, MOON).hold(MOON, 600).settle().knocks == [(False, (MOON,), (MOON,))]


def test_the_time_for_a_late_knock_runs_from_the_latest_knock_of_the_round():
    table = two_cards_each(STAR, MOON, HEART).slam(STAR).wait(1_400).slam(MOON)
    table.wait(table.table.options.pace.late / MS - 100).tap(HEART).settle()
    assert table.knocks == [(True, (STAR, MOON, HEART), (HEART,))]


def test_a_late_knock_whose_hand_stayed_down_is_still_a_knock():
    table = two_cards_each(*SEATS).race(STAR, MOON).wait(1_000).tap(HEART).hold(DIAMOND).settle()
    assert table.knocks == [(True, SEATS, (DIAMOND,))]
    assert table.scores[DIAMOND] == 1


def test_when_two_of_three_knock_it_may_be_the_hat_and_he_says_once_that_there_is_time():
    table, host = two_cards_each(STAR, MOON, HEART), Commentator()
    asks = ["maybe-hat", "still-in-time", "if-not", "pays-star", "pays-moon"]
    for expected in (asks, [each for each in asks if each != "still-in-time"]):
        table.wait(15 * A_SECOND).table.take_cues()
        sounds = host.sounds(table.race(STAR, MOON).table.take_cues(), table.view, table.now)
        assert [each.utterance.name for each in sounds if isinstance(each, Speak)] == expected
        assert table.scene.doubted
        assert table.knocks[-1] == (False, (STAR, MOON), (STAR, MOON))
