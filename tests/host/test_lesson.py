"""The lesson with the rabbit's cards."""

from random import Random

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.game.past import Past
from chapomagic_pi.host import questions
from chapomagic_pi.host.acts import Act, Face
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.labels import HelpSlide, Item
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.view import Gathering, RabbitsCards, Waiting
from chapomagic_pi.referee.cues import CardWon
from tests.host.test_quick_hats import at_a_hat, next_step, until
from tests.host.test_way_in import lines
from tests.players import HEART, MOON, STAR, Players
from tests.times import A_MINUTE, A_SECOND, AN_HOUR


def offered(touch_screen=False, **options):
    return Players(touch_screen, past=Past(records={}), **options).tap(STAR).tap(MOON).hold(MOON)


def lesson(**how):
    return offered(**how).hold(MOON)


def acts(table, last=HelpSlide.BLUE):
    seen = [table.scene.act]
    while seen[-1] is not last:
        seen.append(next_step(table).act)
    return seen


def test_unanswered_the_offer_changes_nothing_and_comes_again():
    table = offered().wait(A_MINUTE + A_SECOND)
    assert isinstance(table.scene, Gathering)
    assert table.hold(STAR).scene.question is questions.offer_the_lesson


def test_the_youngest_goes_first_and_a_child_who_takes_her_card_gets_no_second():
    table = until(lesson(), Act.TAKE_BY_HOLD)
    assert table.scene.seat == MOON
    assert not table.hold(STAR).tap(MOON).cues(CardWon)
    assert table.hold(MOON).cues(CardWon) == [CardWon(MOON)]
    assert (next_step(table).act, table.scene.seat) == (Act.YOUR_GUESS, STAR)


def test_a_child_who_takes_nothing_gets_one_easy_card_and_then_it_goes_on():
    assert acts(lesson()).count(Act.EASY_CARD) == 2


def test_the_card_is_taken_with_this_boxs_own_input_or_not_at_all():
    table = until(lesson(touch_screen=True, scoring="touch"), Act.TAKE_BY_TOUCH)
    assert not table.hold(MOON).cues(CardWon)
    assert table.touch(MOON).cues(CardWon)
    assert not [act for act in acts(lesson(scoring="off")) if act.name.startswith("TAKE")]


def test_he_shows_who_would_pay_and_gives_a_second_try_to_those_who_missed_the_hat():
    table = at_a_hat(lesson()).tap(STAR)
    assert next_step(table).act is Act.MISSED_THE_HAT
    assert next_step(at_a_hat(table).tap(MOON).tap(STAR)).act is Act.WOULD_PAY
    assert (table.scene.seat, table.scene.race.order) == (STAR, (MOON, STAR))


def test_a_knock_at_the_plain_card_gets_a_second_try():
    table = until(lesson(), Act.KEEP_STILL, Face.PLUM).tap(STAR)
    assert acts(table, HelpSlide.SYMBOL)[1:-1] == [
        Act.FOOLED,
        Act.WATCH,
        Act.KEEP_STILL,
        Act.WELL_DONE,
    ]


def test_the_deal_waits_for_a_hold_and_whoever_holds_starts():
    table = until(lesson(), HelpSlide.BLUE).dealt().tap(STAR).wait(AN_HOUR)
    assert table.table.game is None
    assert table.hold(STAR).table.game.setup.first == STAR


def test_a_grown_up_can_leave_through_the_menu_or_go_on():
    table = until(lesson(), Act.MY_GUESS).menu(STAR).wait(10_000)
    assert table.scene.act is Act.MY_MISS  # where he had got to by the end of the hold
    assert isinstance(table.menu(STAR).choose(Item.SKIP).scene, Waiting)


@pytest.mark.parametrize("seed", range(3))
def test_in_mid_game_it_has_no_deal_and_mashing_skips_nothing_and_enters_nothing(seed):
    table, random = Players().start(*SEATS).wins(HEART).menu(STAR).choose(Item.TEACH), Random(seed)
    seen = set()
    while isinstance(table.scene, RabbitsCards):
        seen.add(table.scene.act)
        table.slam(random.choice(SEATS), random.choice([60, 900])).wait(random.choice([70, 1_000]))
    assert table.hold(STAR).settle().entries == [Won(HEART)]
    assert {Act.GOAL, HelpSlide.SLAM, HelpSlide.FOOLED, HelpSlide.BLUE} <= seen
    assert table.table.playing


def test_in_the_game_that_follows_each_reminder_is_said_once():
    table, host = until(lesson(), HelpSlide.BLUE).dealt().begin(STAR), Commentator()
    lines(table, host)

    def reminders():
        return [line for line in lines(table, host) if line.clip.startswith("first-")]

    assert table.race(STAR, MOON)
    assert reminders() == [Lines.FIRST_HAT, Lines.FIRST_NO_CARD]
    assert table.race(STAR)
    assert reminders() == [Lines.FIRST_FALSE_KNOCK, Lines.FIRST_LONE_TAP]
    assert table.settle().race(STAR, MOON).race(MOON)
    assert reminders() == []
