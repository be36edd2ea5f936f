"""No accidents in the lobby, or between one game and the next."""

import pytest

from chapomagic_pi.game.entries import ANIMALS, SEATS, Setup, Won
from chapomagic_pi.game.past import Past
from chapomagic_pi.host import questions
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.cues import GameOpened, Said
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.modes.calm import HANDS_UP, LONGEST
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.host.view import Choosing, Finish, Gathering
from chapomagic_pi.referee.inputs import Loss, Stuck
from chapomagic_pi.referee.scenes import Goal
from chapomagic_pi.units import MS, SECOND
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.times import A_MOMENT, A_SECOND, CHIME, MENU, PAST_THE_MENU


def utterances(table, host=None):
    sounds = (host or Commentator()).sounds(table.table.take_cues(), table.view, table.now)
    return [sound.utterance for sound in sounds if isinstance(sound, Speak)]


def lines(table, host=None):
    return [utterance.line for utterance in utterances(table, host)]


def test_a_long_first_press_only_joins(table):
    table.tap(STAR).hold(MOON, CHIME + A_MOMENT).tap(HEART)
    assert isinstance(table.scene, Gathering)
    assert table.view.players == (STAR, MOON, HEART)


def test_a_long_hold_in_the_lobby_always_shows_and_says_what_letting_go_will_do(table):
    table.tap(STAR).tap(MOON).slam(STAR, PAST_THE_MENU).wait(MENU - A_MOMENT)
    assert table.view.gauge.goal is Item.START
    assert lines(table)[-1] is Lines.LET_GO
    assert table.wait(2 * A_MOMENT).view.gauge.goal is Goal.MENU
    assert lines(table) == [Lines.MENU_READY]


@pytest.mark.parametrize("apart", [0, 150, 450])
def test_children_who_join_together_are_each_greeted_once_and_in_full(table, apart):
    table.wait(1_000).cues(Said)
    for seat in (STAR, MOON, HEART):
        table.slam(seat).wait(apart)
    said = table.wait(1_000).cues(Said)
    greetings = [(Utterance(Lines.SEATED, seat),) for seat in (STAR, MOON, HEART)]
    assert [cue.utterances for cue in said] == greetings
    assert not any(cue.interrupts for cue in said[1:])


def test_the_animals_that_others_last_played_come_last():
    table = Players(past=Past(seated={STAR: "fox", MOON: "owl"})).tap(STAR)
    seen = [table.wait(3_000).tap(STAR).view.cast[STAR] for _ in range(8)]
    assert seen == [*ANIMALS[2:], "owl", "fox"]
    assert table.tap(MOON).view.cast == {STAR: "fox", MOON: "owl"}


def test_after_the_cheering_a_tap_leads_to_the_lobby_with_the_others_still_seated():
    table = Players(cards=16).start(*SEATS).wins(*[STAR] * 4)
    assert isinstance(table.tap(DIAMOND).scene, Finish)
    assert isinstance(table.wait(6_000).tap(DIAMOND).scene, Gathering)
    assert table.wait(3_000).tap(DIAMOND).view.cast == {1: "fox", 2: "owl", 3: "bear", 4: "lion"}


def test_an_empty_seat_is_told_how_to_join_twice_at_most_and_its_banging_joins_nobody(table):
    a_tap, a_hold = 90, 900
    host, said = Commentator(), []
    table.start(STAR, MOON).table.take_cues()
    for length in (a_tap, a_hold, PAST_THE_MENU) * 30:
        said += lines(table.hold(HEART, length), host)
    assert said == [Lines.HOW_TO_JOIN] * 2
    assert table.entries == []


def test_a_player_whose_button_sticks_is_called_by_her_animal(table):
    table.start(*SEATS).slam(DIAMOND, 60_000).wait(11_000)
    utterance = utterances(table)[-1]
    assert (utterance.line, utterance.character) == (Lines.FAULTY, "frog")


def begun(*seats):
    """The youngest has just let go."""
    table = Players(True)
    for seat in seats:
        table.tap(seat)
    return table.hold(seats[0]).dealt().slam(seats[0], 900).wait(900)


def plays_after(table):
    """In how many seconds play begins."""
    start = table.now
    return (table.until(lambda: table.table.playing).now - start) / SECOND


def test_children_who_obey_to_play_again_together_get_one_game_and_no_entry():
    to_react = 700
    table = Players(cards=13).start(STAR, MOON, HEART).wins(*[STAR] * 4).wait(20 * A_SECOND)
    for _ in ("to play again", "to begin"):
        table.hold(STAR).wait(to_react).hold(MOON).wait(to_react).hold(HEART).wait(30 * A_SECOND)
    assert table.entries == []
    assert len(table.cues(GameOpened)) == 2


@pytest.mark.parametrize(
    ("hands", "seconds"),
    [
        pytest.param(
            lambda table: table.edges(MOON, 1_000, 4_500), 4.5 + HANDS_UP / SECOND, id="a slow hand"
        ),
        pytest.param(
            lambda table: table.edges(MOON, *range(0, 30_000, 500)), LONGEST / SECOND, id="drumming"
        ),
    ],
)
def test_busy_hands_make_the_calm_beginning_longer_but_not_endless(hands, seconds):
    assert plays_after(hands(begun(STAR, MOON))) == pytest.approx(seconds, abs=0.3)


@pytest.mark.parametrize(
    "hands",
    [
        pytest.param(lambda table: table.edges(HEART, *range(0, 30_000, 500)), id="empty seat"),
        pytest.param(lambda table: table.plan(Stuck(table.now + 200 * MS, MOON)), id="stuck"),
        pytest.param(lambda table: table.edges(MOON, *range(200, 20_000, 2)), id="chattering"),
    ],
)
def test_a_button_that_is_no_players_hand_does_not(hands):
    still = plays_after(begun(STAR, MOON))
    assert plays_after(hands(begun(STAR, MOON))) == pytest.approx(still, abs=0.3)


def test_the_menu_opens_during_it_and_play_follows_the_menu_at_once():
    table = begun(STAR, MOON).wait(200).menu(MOON).choose(Item.PLAY_ON).wait(500)
    assert table.wins(STAR).entries == [Won(STAR)]


class TestTheLobby:
    def test_a_tap_joins_and_never_leaves(self, table):
        assert table.tap(DIAMOND).tap(MOON).tap(MOON).view.players == (MOON, DIAMOND)

    @pytest.mark.parametrize("held", [700, 2_100, 3_999])
    def test_the_youngest_starts_with_a_hold(self, table, held):
        table.tap(MOON).tap(DIAMOND).hold(MOON, held).dealt()
        assert table.hold(DIAMOND, held).table.game.setup == Setup(
            (2, 4), DIAMOND, 40, ("fox", "owl")
        )

    def test_a_game_needs_two(self, table):
        assert table.tap(STAR).hold(STAR).table.game is None
        assert table.scene.question is questions.alone

    @pytest.mark.parametrize(("held", "menu"), [(4_000, True), (7_999, True), (8_000, False)])
    def test_holding_on_opens_the_menu_and_leaning_does_not(self, table, held, menu):
        table.tap(MOON).hold(STAR, held)
        assert (isinstance(table.scene, Choosing), table.table.game) == (menu, None)

    def test_a_hand_that_is_down_at_the_deal_is_no_fault_and_no_card(self, table):
        table.tap(MOON).tap(HEART).hold(HEART).dealt().slam(MOON, 2 * A_SECOND).hold(HEART)
        assert table.view.faults == {}
        assert table.settle().entries == []

    @pytest.mark.parametrize("held", [90, CHIME])
    def test_the_lobby_changes_when_the_hand_lifts(self, table, held):
        assert table.hold(STAR, held).scene.since == held * MS


def test_a_hold_in_the_lobby_that_loses_edges_stops_its_ring(table):
    assert table.tap(STAR).slam(STAR, 2 * CHIME).wait(CHIME - 10).view.gauge.goal is Item.START
    assert table.plan(Loss(table.now, STAR, table.now)).wait(1).view.gauge is None
