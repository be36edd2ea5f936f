"""Children count their cards with one press for each, and the pack checks the count."""

import pytest

from chapomagic_pi.game.ending import LEEWAY
from chapomagic_pi.game.entries import Recount, Stopped
from chapomagic_pi.host import questions
from chapomagic_pi.host.cues import Finished, Played
from chapomagic_pi.host.declaring_questions import CountInDoubt
from chapomagic_pi.host.inputs import EncoderPress
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.host.lamps import wanted
from chapomagic_pi.host.modes.calm import HANDS_UP
from chapomagic_pi.host.modes.counting import ALL_THERE, BEFORE_ASKING_AGAIN, STILL_COUNTING
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, number
from chapomagic_pi.host.view import Asking, AskingForButton, Count, Finish, Sleepy
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.referee.inputs import Stuck, Unplugged
from chapomagic_pi.settings.house_rules import HouseRules
from chapomagic_pi.settings.options import CARDS, SCORING
from chapomagic_pi.units import MS
from chapomagic_pi.words.report import Outcome, as_json
from tests.host.games import counting, ended, playing, winners
from tests.players import HEART, MOON, SCORINGS, STAR
from tests.times import A_SECOND

AN_HOUR, A_MOMENT = 3_600_000, 300
EVERY_COUNT = (Item.DECK_EMPTY, Item.FINISH, Item.RECOUNT)


def told(table):
    return as_json(Outcome(table.table.game, ()))


def numbers(table):
    return tuple(table.scene.scores.values())


class TestOnePressForEachCard:
    @pytest.mark.parametrize("scoring", SCORINGS)
    @pytest.mark.parametrize("reason", EVERY_COUNT)
    def test_it_starts_from_nothing_and_eleven_taps_make_eleven(self, scoring, reason):
        table = counting(10, 10, 9, deck=2, reason=reason, scoring=scoring)
        assert numbers(table) == (0, 0, 0)
        assert numbers(table.count(11, 10, 10)) == (11, 10, 10)

    def test_cards_that_were_entered_for_the_chime_cost_no_taps(self):
        table = counting(16, 4, deck=14, reason=Item.RECOUNT, scoring="touch")
        assert table.count(5, 4).done().scores == {STAR: 5, MOON: 4}

    @pytest.mark.parametrize("held", [60, 900, 3_900, 8_500])
    def test_a_press_of_any_length_adds_one(self, held):
        assert numbers(counting(3, 3, deck=2).hold(MOON, held)) == (0, 1)

    def test_a_card_button_adds_one_too(self):
        assert numbers(counting(3, 3, deck=2).touch(MOON).touch(MOON).tap(MOON)) == (0, 3)

    def test_each_card_has_the_next_note(self):
        table = counting(3, 3, deck=2)
        table.cues(Played)
        notes = [Played(tune, MOON) for tune in tunes.COUNTING[1:4]]
        assert table.count(0, 3).cues(Played) == notes

    def test_touch_has_plus_and_minus_and_stops_at_nought(self):
        more, fewer = ForSeat(SeatAction.MORE, STAR), ForSeat(SeatAction.FEWER, MOON)
        assert numbers(counting(3, 3, deck=2).count(1, 2).pick(more, *[fewer] * 3)) == (2, 0)

    def test_presses_count_from_the_first_word_of_the_instruction(self):
        table = ended(4, 3).tap(MOON)
        assert not table.scene.begun
        assert Lines.COUNT not in table.lines()
        table.until(lambda: Lines.COUNT in table.lines())
        assert numbers(table.tap(STAR)) == (1, 0)

    @pytest.mark.parametrize("after", [-50, 0, 500, 950])
    @pytest.mark.parametrize("held", [900, 3_000])
    def test_a_hold_for_a_card_as_the_box_ends_the_game_counts_for_nothing(self, after, held):
        table = playing(3, 3, deck=1).hold(STAR)
        settles = (table.table.next_deadline() - table.now) / MS
        table.wait(settles + after).hold(STAR, held).settle()
        assert numbers(table) == (0, 0)
        assert table.scores == {STAR: 4, MOON: 3}

    def test_a_seat_that_sits_out_keeps_the_boxs_number_unless_it_presses(self):
        table = playing(3, 3, 2, deck=1).menu(STAR)
        table.choose(Item.PLAYERS, ForSeat(SeatAction.SIT_OUT, HEART)).wait(500)
        assert numbers(table.menu(STAR).choose(Item.DECK_EMPTY).count(5, 4, 0)) == (5, 4, 2)
        assert numbers(table.count(0, 0, 3)) == (5, 4, 3)
        assert table.read_out().scene.winners == (STAR,)

    @pytest.mark.parametrize("fault", [Stuck, Unplugged])
    def test_a_faulty_button_keeps_the_boxs_number_and_is_not_waited_for(self, fault):
        table = ended(4, 3)
        assert numbers(table.plan(fault(table.now, MOON)).count(4, 0)) == (4, 3)
        assert table.read_out().scene.winners == (STAR,)


class TestBreakingOff:
    @pytest.fixture(params=EVERY_COUNT)
    def count(self, request):
        rules = HouseRules(power_off_minutes=2)
        return counting(3, 3, deck=2, reason=request.param, house_rules=rules).count(2, 3)

    def test_a_hold_that_opens_the_menu_adds_nothing_and_the_numbers_stay(self, count):
        assert numbers(count.hold(MOON, 4_200).choose(Item.PLAY_ON)) == (2, 3)

    @pytest.mark.parametrize("taps", [0, 2])
    def test_they_stay_when_the_menu_is_left_to_close(self, count, taps):
        count.menu(MOON)
        for _ in range(taps):
            count.tap(MOON)
        assert numbers(count.until(lambda: isinstance(count.scene, Count))) == (2, 3)

    def test_they_stay_through_a_pause_though_everybody_holds_to_go_on(self, count):
        count.menu(MOON).choose(Item.PAUSE).wait(5_000).hold(MOON).hold(STAR)
        assert numbers(count.until(lambda: isinstance(count.scene, Count))) == (2, 3)

    def test_they_stay_when_the_box_has_dozed(self, count):
        count.until(lambda: isinstance(count.scene, Sleepy)).tap(STAR).tap(MOON)
        assert numbers(count.until(lambda: isinstance(count.scene, Count))) == (2, 3)

    def test_they_stay_when_a_new_encoder_interrupts_the_menu(self):
        table = ended(6, 2).menu(STAR).choose(Item.RECOUNT).count(2, 3).menu(MOON)
        table.plan(EncoderPress(table.now, "a/1"))
        table.until(lambda: isinstance(table.scene, AskingForButton)).pick(Item.BACK)
        assert numbers(table) == (2, 3)

    def test_there_is_still_a_deck_drops_them_and_plays_on_at_once(self, count):
        count.menu(MOON).choose(Item.CARDS_LEFT)
        assert count.table.playing
        assert (count.scores, count.view.deck) == ({STAR: 3, MOON: 3}, 2)


class TestReadingOut:
    @pytest.mark.parametrize(
        ("counted", "wait"), [((5, 3), ALL_THERE), ((6, 3), ALL_THERE), ((4, 3), STILL_COUNTING)]
    )
    def test_he_waits_longer_while_the_total_has_not_been_reached(self, counted, wait):
        table = counting(3, 3, deck=2).count(*counted)
        table.utterances()
        assert table.wait(wait / MS - A_MOMENT).utterances() == []
        said = table.wait(2 * A_MOMENT).utterances()
        assert said == number(counted[0], STAR) + number(counted[1], MOON)

    def test_a_press_during_the_reading_goes_on_with_the_count(self):
        table = counting(3, 3, deck=2).count(3, 4).wait(STILL_COUNTING / MS + A_MOMENT)
        assert table.tap(MOON).read_out().scene.winners == (MOON,)

    def test_he_says_again_how_to_count_after_a_silence(self):
        table, time_to_say_it = ended(5, 2), 10 * A_SECOND
        table.until(lambda: Lines.COUNT in table.lines())
        assert table.wait(BEFORE_ASKING_AGAIN / MS).lines() == []
        assert table.wait(time_to_say_it).lines() == [Lines.COUNT]

    def test_while_nobody_has_begun_he_asks_three_times_and_waits_for_ever(self):
        table = ended(5, 2).wait(AN_HOUR)
        assert table.lines().count(Lines.COUNT) == 3
        assert isinstance(table.scene, Count)
        assert (told(table)["phase"], told(table)["winners"]) == ("over", [])
        assert not table.view.cups
        assert table.count(5, 2).read_out().view.cups == {STAR: 1}


class TestThePackChecksTheCount:
    def test_a_count_that_adds_up_overrules_the_box_with_no_question(self):
        table = ended(4, 3).count(3, 4).read_out()
        assert table.scene.winners == (MOON,)
        assert table.entries[7:] == [Recount((3, 4), 13)]

    @pytest.mark.parametrize("scoring", SCORINGS)
    @pytest.mark.parametrize("excess", [-LEEWAY - 1, -LEEWAY, -1, 1, 2, LEEWAY, LEEWAY + 1, 22])
    def test_any_other_is_asked_about_and_can_be_insisted_on_only_if_near(self, scoring, excess):
        table = counting(10, 10, 10, deck=1, scoring=scoring).count(11, 10 + excess, 10).read_out()
        insist = (Item.RIGHT,) if abs(excess) <= 3 else ()
        assert table.scene.items == (Item.COUNT_AGAIN, Item.CARDS_LEFT, *insist)
        assert table.scene.question is (questions.too_many if excess > 0 else questions.too_few)
        assert table.scene.count == CountInDoubt({STAR: 11, MOON: 10 + excess, HEART: 10}, 31)
        lines = table.lines()
        assert lines[lines.index(Lines.SHOULD_BE) + 1] == number(31)[0].line
        assert isinstance(table.wait(AN_HOUR).scene, Asking)
        assert winners(table) == ()

    @pytest.mark.parametrize("counted", [(2, 3), (4, 5)])
    def test_these_are_right_ends_the_game(self, counted):
        table = ended(4, 3).count(*counted).read_out().choose(Item.RIGHT)
        assert table.cues(Finished) == [Finished((MOON,))]
        assert (tuple(table.scores.values()), table.view.deck) == (counted, 0)

    def test_count_again_starts_from_nothing(self):
        table = ended(4, 3).count(4, 5).read_out().choose(Item.COUNT_AGAIN)
        assert table.count(4, 3).read_out().scene.winners == (STAR,)

    @pytest.mark.parametrize("counted", [(2, 3), (4, 5)])
    def test_there_is_still_a_deck_plays_on_with_the_boxs_scores(self, counted):
        table = ended(4, 3).count(*counted).read_out().choose(Item.CARDS_LEFT)
        assert (table.scores, table.view.deck) == ({STAR: 4, MOON: 3}, 1)
        assert isinstance(table.wait(HANDS_UP / MS).wins(MOON).scene, Count)

    @pytest.mark.parametrize(
        ("reason", "answer"), [(Item.DECK_EMPTY, Item.CARDS_LEFT), (Item.RECOUNT, Item.RIGHT)]
    )
    @pytest.mark.parametrize("held", [90, 900])
    def test_a_child_who_answers_just_after_another_makes_no_entry(self, reason, answer, held):
        table = counting(3, 3, deck=2, reason=reason).count(2, 3).read_out().choose(answer)
        entries = list(table.entries)
        assert table.wait(400).hold(STAR, held).settle().entries == entries
        assert table.table.playing

    def test_the_total_follows_a_change_of_the_pack_during_the_count(self):
        table = ended(5, 4).count(4, 4).menu(STAR)
        table.choose(Item.SETTINGS, CARDS, Item.FEWER, Item.BACK, Item.BACK, Item.PLAY_ON)
        assert table.read_out().scene.winners == (STAR, MOON)

    def test_the_total_is_the_set_size_though_the_box_has_added_cards_to_its_deck(self):
        table = ended(4, 3).menu(STAR).choose(Item.CARDS_LEFT).wait(500).wins(MOON)
        assert table.count(3, 4).read_out().scene.winners == (MOON,)

    @pytest.mark.parametrize("reason", EVERY_COUNT)
    def test_nothing_is_saved_until_it_is_accepted(self, reason):
        table = counting(3, 3, deck=2, reason=reason)
        table.cues(Amendment)
        assert table.count(4, 3).read_out().cues(Amendment) == []
        assert len(table.choose(Item.RIGHT).cues(Amendment)) == 1


class TestWithNoTotalToReach:
    @pytest.mark.parametrize("reason", [Item.FINISH, Item.RECOUNT])
    def test_the_family_says_whether_the_numbers_are_right(self, reason):
        table = counting(3, 3, deck=9, reason=reason).count(1, 2).read_out()
        assert table.scene.items == (Item.COUNT_AGAIN, Item.RIGHT)

    @pytest.mark.parametrize("reason", [Item.FINISH, Item.RECOUNT])
    def test_too_many_is_still_too_many(self, reason):
        table = counting(3, 3, deck=2, reason=reason).count(6, 6).read_out()
        assert table.scene.question is questions.too_many
        assert Item.RIGHT not in table.scene.items

    def test_a_count_in_mid_game_plays_on(self):
        table = counting(2, 1, deck=31, reason=Item.RECOUNT).count(5, 7).done()
        assert (table.scores, table.view.deck) == ({STAR: 5, MOON: 7}, 22)
        assert table.table.playing

    def test_finishing_now_names_a_winner_and_leaves_the_deck_as_it_is(self):
        table = counting(9, 0, deck=20, reason=Item.FINISH).count(4, 5).done()
        assert table.entries[9:] == [Stopped(), Recount((4, 5), 35)]
        result = told(table)
        assert (result["phase"], result["winners"], result["deck"]) == ("over", [MOON], 20)


class TestWhenNoCountIsNeeded:
    @pytest.mark.parametrize(("lead", "scene"), [(3, Count), (4, Finish)])
    def test_the_box_runs_out_with_a_lead_of_four(self, lead, scene):
        assert isinstance(ended(3 + lead, 3).scene, scene)

    @pytest.mark.parametrize(
        ("scores", "magic", "scene"),
        [
            ((8, 2), (), Count),
            ((9, 2), (), Finish),
            ((9, 2), (0, 1), Count),
            ((8, 2), (1, 0), Finish),
        ],
    )
    def test_the_real_deck_runs_out_with_three_cards_in_the_boxs(self, scores, magic, scene):
        table = playing(*scores, deck=3, magic=magic).menu(STAR).choose(Item.DECK_EMPTY)
        assert isinstance(table.scene, scene)

    @pytest.mark.parametrize("reason", [Item.FINISH, Item.DECK_EMPTY])
    def test_magic_cards_alone_crown_nobody(self, reason):
        table = playing(0, 0, deck=34, magic=(0, 6), scoring="off").menu(STAR).choose(reason)
        assert isinstance(table.scene, Count)
        assert winners(table) == ()

    @pytest.mark.parametrize("reason", [Item.FINISH, Item.DECK_EMPTY])
    def test_nor_does_a_lead_from_before_scoring_was_turned_off(self, reason):
        table = playing(4, 0, deck=30).menu(STAR)
        table.choose(Item.SETTINGS, SCORING, SCORING, Item.BACK, reason)
        assert isinstance(table.scene, Count)
        assert winners(table) == ()


def test_the_cheering_is_longer_for_each_winner_who_has_to_be_named():
    def cheering(*counted):
        scene = ended(4, 4, 4).count(*counted).read_out().scene
        return scene.cheered - scene.since

    assert cheering(6, 3, 3) < cheering(5, 5, 2) < cheering(4, 4, 4)


class TestMagicCards:
    @pytest.fixture
    def end(self):
        return counting(12, 9, 8, deck=2, magic=(0, 0, 7)).count(14, 9, 8).read_out()

    def test_they_are_added_aloud_before_the_winner_is_named(self, end):
        *before, finished = (cue for cue in end.table.take_cues() if not hasattr(cue, "input"))
        sum_ = [Lines.ADD_MAGIC, number(7)[0].line, Lines.THAT_MAKES, number(15)[0].line]
        assert [utterance.line for utterance in before[-1].utterances] == sum_
        assert before[-1].utterances[0].seat == HEART
        assert finished == Finished((HEART,))

    def test_no_lamp_gives_the_winner_away_before_the_sums(self, end):
        assert wanted(end.view) == set()
        assert wanted(end.wait((end.scene.summed - end.now) / MS).view) == {HEART}

    def test_the_cheering_waits_for_the_sums(self, end):
        plain = counting(12, 9, 8, deck=2).count(14, 9, 8).read_out().scene
        assert end.scene.cheered - end.scene.since > plain.cheered - plain.since
        assert end.view.magic == {HEART: 7}
