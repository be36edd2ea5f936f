"""The close calls between a knock, a card and the menu."""

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Choosing
from chapomagic_pi.referee.cues import CardSettled
from chapomagic_pi.referee.inputs import Resting
from chapomagic_pi.referee.scenes import Void
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players

PACE = Timing()
CHIME, ECHO, COMPANY = PACE.short / MS, PACE.echo / MS, PACE.company / MS
TAKE_BACK, COUNTDOWN, MENU = PACE.take_back / MS, PACE.countdown / MS, PACE.menu_hold / MS
NANOSECOND = 1 / MS


class TestAHoldAfterAKnock:
    @pytest.mark.parametrize(("after", "cards"), [(COMPANY, 0), (COMPANY + NANOSECOND, 1)])
    def test_it_is_a_knock_while_it_keeps_the_other_company(self, table, after, cards):
        assert table.start(*SEATS).slam(STAR).wait(after).hold(MOON).scores[MOON] == cards

    def test_the_last_of_three_is_knocking_however_slow(self, table):
        table.start(STAR, MOON, HEART).tap(STAR).tap(MOON).wait(COMPANY).hold(HEART)
        assert table.knocks == [(True, (STAR, MOON, HEART), (HEART,))] and len(table.entries) == 1

    def test_a_drumming_hand_that_stays_down_as_the_race_ends_wins_nothing(self, table):
        table.start(STAR, HEART).tap(STAR).slam(STAR, 2 * CHIME).wait(100).slam(HEART).settle()
        assert table.knocks == [(True, (STAR, HEART), (HEART,))] and len(table.entries) == 1

    def test_a_hand_that_lands_just_after_a_hat_opens_no_menu(self, table):
        table.start(STAR, HEART).tap(STAR).tap(HEART).menu(STAR)
        assert not isinstance(table.scene, Choosing)


class TestACardThatMayHaveBeenAKnock:
    @pytest.mark.parametrize(("after", "cards"), [(TAKE_BACK, 0), (TAKE_BACK + NANOSECOND, 1)])
    def test_another_seats_slam_takes_it_back_only_for_so_long(self, table, after, cards):
        table.start(STAR, HEART).slam(STAR, TAKE_BACK + 500).wait(after).tap(HEART)
        assert table.scores[STAR] == cards

    def test_a_fumbler_keeps_the_time_of_the_first_knock(self, table):
        first = table.start(STAR, HEART).now
        last = table.tap(STAR).wait(ECHO).hold(STAR).now
        assert table.tap(HEART).knocks == [(True, (STAR, HEART), (HEART,))]
        assert table.entries[0].margin == last - first

    def test_the_holders_next_hold_is_another_card(self, table):
        table.start(STAR, HEART).hold(STAR).wait(ECHO).hold(STAR)
        assert table.settle().entries == [Won(STAR), Won(STAR)]

    def test_it_stands_when_only_its_holder_and_the_false_knocker_slam(self, table):
        table.start(STAR, MOON, HEART).tap(HEART).wait(COMPANY).hold(STAR).wait(ECHO)
        assert table.race(STAR, HEART).entries[1] == Won(STAR)

    def test_it_stands_once_another_card_has_been_won(self):
        table = Players(True).start(STAR, MOON, HEART).hold(STAR).touch(MOON).tap(HEART).settle()
        assert table.entries[:2] == [Won(STAR), Won(MOON)]

    def test_it_is_taken_back_with_the_false_knock_before_it_when_the_third_slams(self):
        table = Players(True).start(STAR, MOON, HEART).tap(HEART).wait(COMPANY)
        table.hold(STAR, CHIME).wait(ECHO).slam(STAR).wait(20).hold(HEART, CHIME).tap(MOON)
        assert table.knocks == [(True, (HEART, STAR, MOON), (MOON,))]


class TestAnOpenRound:
    def test_hands_left_down_do_not_stop_the_countdown(self, table):
        table.start(*SEATS).slam(STAR, MENU).slam(MOON, MENU).wait(COUNTDOWN)
        assert table.knocks == [(False, (STAR, MOON), (STAR, MOON))]

    def test_a_lone_knockers_second_press_stops_it_only_until_the_menu_is_ready(self):
        table = Players(True, scoring="touch").start(STAR, HEART).tap(STAR).slam(STAR, 2 * MENU)
        assert table.wait(MENU - 1).knocks == []
        assert table.wait(1).knocks == [(False, (STAR,), (STAR,))]

    def test_calling_off_one_press_of_two_loses_no_knock(self, table):
        table.start(STAR, MOON, HEART).slam(STAR, 300).wait(20).slam(MOON).wait(100)
        table.plan(Resting(table.now, STAR)).wait(300).tap(HEART)
        assert table.knocks == [(True, (STAR, MOON, HEART), (HEART,))]

    def test_a_hand_that_never_lifts_from_its_card_voids_it_and_keeps_the_card(self, table):
        table.start(STAR, HEART).slam(STAR, 60_000).wait(TAKE_BACK + 100).tap(HEART).wait(COUNTDOWN)
        assert isinstance(table.scene, Void) and table.entries == [Won(STAR)]


class TestACardThatIsNotSettledYet:
    @pytest.fixture
    def last_card(self):
        return Players(True, cards=13).start(*SEATS).hold(STAR)

    def test_the_menu_can_be_touched(self):
        assert isinstance(Players(True).start(*SEATS).hold(STAR).pick(Item.MENU).scene, Choosing)

    def test_the_menu_waits_if_it_is_the_last_card(self, last_card):
        assert not isinstance(last_card.pick(Item.MENU).scene, Choosing)

    def test_a_touch_after_the_last_card_settles_nothing(self, last_card):
        assert last_card.touch(MOON).cues(CardSettled) == []
        assert last_card.settle().cues(CardSettled) == [CardSettled(STAR, 0)]
