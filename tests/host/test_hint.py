"""At a standstill, one player is shown and then told how to end the game."""

import pytest

from chapomagic_pi.host.cues import Said
from chapomagic_pi.host.labels import Announcement, Item, Prompt
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.view import Count
from chapomagic_pi.host.watchers.standstill import LONGEST, SHORTEST, STILL, TIMES, UNENTERED
from chapomagic_pi.labelled import Line
from chapomagic_pi.units import MS
from tests.host.games import playing
from tests.players import MOON, SCORINGS, STAR

AN_HOUR, A_MOMENT = 3_600_000, 200


def hints(table):
    return [each for each in table.utterances() if each.line is Lines.ASK_DECK]


def until_the_hint(table):
    return table.until(lambda: hints(table))


def test_after_a_few_seconds_the_screen_shows_the_leader_and_a_press_clears_it():
    table = playing(2, 3, deck=5).wins(MOON).settle()
    assert table.scene.may_end == MOON
    assert getattr(table.tap(STAR).wait(STILL / MS - 500).scene, "may_end", None) is None


@pytest.mark.parametrize("scoring", SCORINGS)
@pytest.mark.parametrize(("magic", "leader"), [((), MOON), ((3, 0), STAR)])
def test_he_tells_the_leader_and_then_falls_quiet(scoring, magic, leader):
    table = playing(2, 3, deck=5, magic=magic, scoring=scoring).wait(AN_HOUR)
    assert hints(table) == [Utterance(Lines.ASK_DECK, leader)] * TIMES
    assert (table.scene.headline, table.scene.seat) == (Announcement.HOW_TO_END, leader)


def test_nothing_that_he_says_in_play_is_a_question():
    declared = [line for line in vars(Lines).values() if isinstance(line, Line)]
    in_play = declared[declared.index(Lines.MAGIC) : declared.index(Lines.CLOSE)]
    assert {Lines.ASK_DECK, Lines.MAYBE_HAT, Lines.NO_CARD} <= set(in_play)
    assert [words for line in in_play for words in line.wordings if "?" in words] == []


def test_there_is_none_while_the_deck_is_thick():
    table = playing(2, 3, deck=UNENTERED + 1).wait(AN_HOUR)
    assert hints(table) == []
    assert getattr(table.scene, "may_end", None) is None


def test_where_nobody_enters_cards_it_comes_after_four_rounds_of_knocks():
    table = playing(0, 0, deck=34).race(STAR, MOON).race(STAR, MOON).race(STAR, MOON)
    assert hints(table.wait(AN_HOUR)) == []
    assert hints(table.race(STAR, MOON).wait(LONGEST / MS))


def test_there_is_none_in_a_pause():
    assert hints(playing(2, 3, deck=5).menu(STAR).choose(Item.PAUSE).wait(AN_HOUR)) == []


def test_the_wait_follows_the_tables_own_pace():
    def waited(gap):
        table = playing(2, 3, deck=9)
        for _ in range(5):
            table.wait(gap).hold(MOON)
        last_card = table.now
        hints(table)
        return until_the_hint(table).now - last_card

    assert waited(gap=20_000) > waited(gap=5_000)


class TestAfterHeHasSaidIt:
    @pytest.mark.parametrize("scoring", SCORINGS)
    def test_a_child_who_obeys_and_holds_again_has_the_cards_counted(self, scoring):
        table = until_the_hint(playing(2, 3, deck=5, scoring=scoring)).menu(MOON)
        assert table.scene.items[table.scene.selected] is Item.DECK_EMPTY
        assert isinstance(table.hold(MOON).scene, Count)
        assert len(table.entries) == 5

    def test_the_menu_is_no_accident(self):
        table = until_the_hint(playing(2, 3, deck=5)).menu(MOON).wait(60_000)
        assert table.scene.prompt is Prompt.PAUSED
        assert table.scores == {STAR: 2, MOON: 3}

    def test_a_card_button_cuts_him_short(self):
        table = until_the_hint(playing(2, 3, deck=5, scoring="touch"))
        assert table.touch(STAR).cues(Said) == [Said((), interrupts=True)]

    def test_the_next_entry_makes_it_open_as_usual(self):
        table = until_the_hint(playing(2, 3, deck=5)).wins(STAR).menu(MOON)
        assert table.scene.items[table.scene.selected] is Item.PLAY_ON


def test_the_wait_begins_afresh_when_a_menu_closes_by_itself():
    table = playing(2, 3, deck=3).menu(STAR)
    closed = table.until(lambda: table.table.playing).now
    assert until_the_hint(table).now - closed >= SHORTEST
