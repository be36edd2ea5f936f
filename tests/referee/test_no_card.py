"""A long press that wins no card says why."""

from chapomagic_pi.referee.cues import HoldAgain
from chapomagic_pi.referee.equipment import CardInput
from chapomagic_pi.referee.scenes import Verdict, WhyNoCard
from tests.players import HEART, MOON, STAR, Players


def shown(table):
    gauge = table.view.gauge
    return gauge and (gauge.seat, gauge.why, gauge.again)


def test_a_hold_just_after_the_hat_is_asked_for_again_and_then_counts(table):
    a_breath = 500
    table.start(STAR, MOON).tap(STAR).tap(MOON).hold(STAR)
    assert shown(table) == (STAR, WhyNoCard.TOO_SOON, True)
    assert table.cues(HoldAgain) == [HoldAgain(STAR)]
    assert table.hold(STAR).scores == {STAR: 0, MOON: 0}  # at once, like a switch that dropped out
    assert shown(table) == (STAR, WhyNoCard.TOO_QUICK, True)
    assert table.wait(a_breath).hold(STAR).scores == {STAR: 1, MOON: 0}
    assert not shown(table)


def test_the_verdict_comes_back_afterwards(table):
    notice_is_over = 2_200
    table.start(STAR, MOON).tap(STAR).tap(MOON).hold(STAR).wait(notice_is_over)
    assert not shown(table)
    assert isinstance(table.scene, Verdict)


def test_a_second_hold_for_the_same_card_is_not_asked_for_again(table):
    table.start(STAR, MOON).hold(STAR).hold(STAR)
    assert shown(table) == (STAR, WhyNoCard.SAME_CARD, False)
    assert not table.cues(HoldAgain)


def test_nobody_is_asked_to_hold_while_a_round_is_open(table):
    held, still_down = 2_500, 2_100
    table.start(STAR, MOON, HEART).tap(STAR).slam(MOON, held).wait(still_down)
    assert shown(table) == (MOON, WhyNoCard.KNOCK, False)
    assert not table.cues(HoldAgain)


def test_a_heavy_hand_at_the_hat_leaves_the_verdict_alone(table):
    table.start(STAR, MOON).tap(STAR).hold(MOON, 1_500)
    assert not shown(table)


def test_where_holds_never_score_the_real_card_input_is_shown():
    table = Players(True, scoring="touch").start(STAR, MOON).tap(STAR).tap(MOON).hold(STAR)
    assert shown(table) == (STAR, CardInput.TOUCH, False)


def test_with_no_scores_there_is_nothing_to_explain():
    assert not shown(Players(scoring="off").start(STAR, MOON).tap(STAR).tap(MOON).hold(STAR))
