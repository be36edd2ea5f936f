"""What the players see and hear of their presses: rings, notes and news."""

import pytest

from chapomagic_pi.referee.cues import CardSettled, MenuReady, Pressed
from chapomagic_pi.referee.scenes import Goal, Headline, News, Ring, Turn, Verdict
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players

PACE = Timing()
CHIME, MENU, LEAN = PACE.short / MS, PACE.menu_hold / MS, PACE.lean / MS


@pytest.fixture
def game(table):
    table.start(STAR, HEART).table.take_cues()
    return table


class TestRings:
    def test_a_slam_shows_none_and_a_holds_is_full_at_the_chime(self, game):
        shows, full = game.now + PACE.short * 2 // 5, game.now + PACE.short
        assert game.slam(STAR, CHIME).wait(CHIME * 2 / 5 - 1).view.gauge is None
        assert game.wait(1).view.gauge == Ring(STAR, shows, full, Goal.CARD)

    def test_the_menus_is_full_when_letting_go_would_open_it_and_gone_when_leaning(self, game):
        ring = Ring(STAR, game.now + PACE.menu_hint, game.now + PACE.menu_hold, Goal.MENU)
        assert game.slam(STAR, 2 * LEAN).wait(LEAN - 1).view.gauge == ring
        assert game.wait(1).view.gauge is None

    def test_a_ready_menu_replaces_the_holds_own_ring_however_early_its_hint(self):
        table = Players(timing=Timing(menu_hint=MS)).slam(STAR, LEAN)
        assert table.wait(MENU).view.gauge.goal is Goal.MENU

    def test_of_two_the_newer_is_shown(self, table):
        table.tap(STAR).tap(MOON).wait(500).slam(STAR, 2 * CHIME).wait(50).slam(
            MOON, 2 * CHIME
        ).wait(CHIME)
        assert table.view.gauge.seat == MOON

    def test_hands_left_down_after_a_race_show_none(self, game):
        game.slam(STAR, LEAN).slam(HEART, LEAN).wait(MENU - 1)
        assert not isinstance(game.view.gauge, Ring)

    def test_a_hold_that_can_win_no_card_shows_none(self):
        table = Players(True, scoring="touch").start(STAR, HEART).tap(STAR)
        assert table.slam(STAR, CHIME).wait(CHIME - 1).view.gauge is None


class TestNotes:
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

    def test_a_card_that_is_taken_back_is_never_settled_but_anothers_is(self, game):
        game.slam(STAR, 2 * LEAN).wait(PACE.take_back / MS + 100).hold(HEART).settle().settle()
        assert [cue.seat for cue in game.cues(CardSettled)] == [HEART]


class TestNews:
    @pytest.mark.parametrize("held", [90, CHIME])
    def test_the_lobby_changes_when_the_hand_lifts(self, table, held):
        assert table.hold(STAR, held).scene.since == held * MS

    def test_a_card_is_shown_and_so_is_taking_it_back_for_the_menu(self, game):
        began = game.now
        assert game.slam(STAR, LEAN).wait(CHIME).scene == News(game.now, Headline.WON, STAR)
        assert game.wait(MENU - CHIME).scene == News(began + PACE.menu_hold, Headline.UNDONE, STAR)

    def test_a_player_with_no_card_is_not_asked_to_pay(self, game):
        verdict = game.race(STAR, HEART).scene
        assert (verdict.knock.at_fault, verdict.payers) == ((HEART,), ())

    def test_a_slow_slam_that_could_have_been_a_hold_is_judged_as_it_lifts(self, game):
        lifts = game.tap(STAR).wait(PACE.company / MS).now + 90 * MS
        verdict = game.tap(HEART).scene
        assert (verdict.since, verdict.knock.hat) == (lifts, True)

    @pytest.mark.parametrize(
        ("hands", "scene"),
        [
            (lambda table: table.wait(300).tap(STAR), Verdict),
            (lambda table: table.wait(700).tap(STAR).tap(STAR).tap(STAR).tap(STAR), Verdict),
            (lambda table: table.wait(1_100).slam(STAR).wait(10), Turn),
            (lambda table: table.wait(500).touch(STAR), News),
        ],
        ids=["a second slam", "drumming", "a new press", "a card"],
    )
    def test_a_verdict_is_cut_short_by_all_but_its_own_slams(self, hands, scene):
        table = Players(True).start(STAR, HEART).tap(STAR).slam(HEART)
        assert isinstance(hands(table).scene, scene)
