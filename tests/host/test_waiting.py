"""One page waits before play, for a new game and in a pause, and a calm beginning follows it."""

import pytest

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.game.entries import Won
from chapomagic_pi.game.helping import Result
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.labels import HelpSlide, Item, Prompt
from chapomagic_pi.host.modes.calm import start_lines
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.view import Sleepy, Waiting
from chapomagic_pi.settings.house_rules import HouseRules
from chapomagic_pi.settings.options import LANGUAGE
from tests.host.games import ended, ledger, playing, resumed
from tests.host.test_prompts import asked
from tests.players import HEART, MOON, STAR, Players

AN_HOUR, CHEERING = 3_600_000, 6_000
NEW_GAMES = {
    "after the lobby": lambda: Players(True).tap(STAR).tap(MOON).hold(STAR),
    "to play again": lambda: ended(6, 2).wait(CHEERING).hold(STAR),
    "after the lesson": lambda: (
        Players().tap(STAR).tap(MOON).menu(STAR).choose(Item.TEACH).menu(STAR).choose(Item.SKIP)
    ),
}


@pytest.fixture(params=NEW_GAMES.values(), ids=NEW_GAMES)
def page(request):
    return request.param()


class TestANewGame:
    def test_he_says_how_to_deal_and_last_of_all_asks_for_the_hold(self, page):
        steps = [Prompt.SHUFFLE, Prompt.DEAL, Prompt.MEMORISE, Prompt.BEGIN]
        assert asked(page.dealt())[-4:] == steps
        assert page.wait(AN_HOUR).scene.prompt is Prompt.BEGIN

    def test_if_nobody_holds_he_says_how_to_deal_again_and_a_hold_still_counts(self, page):
        page.dealt().lines()
        assert page.wait(40_000).lines() == [
            HelpSlide.DEAL.line,
            HelpSlide.MEMORISE.line,
            Prompt.BEGIN.line,
        ]
        assert page.hold(MOON).table.game.setup.first == MOON

    def test_no_hold_counts_until_he_has_asked_for_it(self, page):
        while page.scene.prompt is not Prompt.BEGIN:
            page.hold(MOON).wait(300)
        assert page.table.game is None

    def test_the_holder_plays_first(self, page):
        assert page.dealt().hold(MOON).table.game.setup.first == MOON

    def test_a_child_who_fidgets_while_the_parent_shuffles_makes_no_entry(self, page):
        for _ in range(45):
            page.tap(MOON).touch(MOON).wait(490)
        assert isinstance(page.scene, Waiting)
        assert page.begin(STAR).settle().entries == []

    def test_the_menu_comes_back_to_the_request_for_the_hold(self, page):
        assert page.dealt().menu(STAR).choose(Item.BACK).scene.prompt is Prompt.BEGIN

    def test_a_touch_starts_it_too_but_no_sooner(self, page):
        assert page.pick(Item.START).table.game is None
        assert page.dealt().pick(Item.START).table.game.setup.first == STAR


def test_new_players_are_told_that_the_rest_is_the_deck():
    table = Players(past=Past(records={})).tap(STAR).tap(MOON).hold(STAR).choose(Item.KNOW_IT)
    assert HelpSlide.DEAL.line in table.dealt().lines()


class TestAPause:
    @pytest.fixture
    def paused(self):
        rules = HouseRules(power_off_minutes=2)
        return playing(1, 0, deck=7, house_rules=rules).menu(STAR).choose(Item.PAUSE)

    def test_nothing_is_an_entry_until_the_calm_after_a_hold(self, paused):
        paused.race(STAR, MOON).tap(MOON).touch(MOON).hold(MOON).hold(STAR).tap(MOON)
        assert paused.until(lambda: paused.table.playing).entries == [Won(STAR)]
        assert paused.wins(MOON).entries == [Won(STAR), Won(MOON)]

    def test_an_empty_seat_cannot_end_it(self, paused):
        assert paused.hold(HEART).scene.prompt is Prompt.PAUSED

    def test_a_menu_that_is_left_alone_comes_back_to_it(self, paused):
        assert paused.menu(STAR).wait(11_000).scene.prompt is Prompt.PAUSED
        assert paused.entries == [Won(STAR)]

    def test_a_box_that_has_dozed_comes_back_to_it(self, paused):
        paused.until(lambda: isinstance(paused.scene, Sleepy)).tap(MOON)
        assert paused.settle().scene.prompt is Prompt.PAUSED


def test_carry_on_needs_no_second_hold():
    table = resumed(ledger(1, 0, deck=7), switched_on=True).choose(Item.CARRY_ON)
    assert not table.table.playing
    assert table.settle().table.playing


@pytest.mark.parametrize("language", LANGUAGE.values)
def test_the_calm_beginning_lasts_until_he_has_dealt_the_magic_cards(language):
    cards = {"fox": 20, "owl": 6, "bear": 5}
    past = Past(results={frozenset(cards): (Result(cards, cards),)})
    table = Players(past=past, magic_cards=True, language=language)
    began = table.tap(STAR).tap(MOON).tap(HEART).hold(STAR).dealt().hold(STAR).scene.since
    utterances = start_lines(table.table.game)
    assert [each.line for each in utterances] == [Lines.MAGIC, Lines.MAGIC, Lines.STARTS]
    parts = (part for each in utterances for part in each.among(table.view.cast).parts)
    said = began + sum(speech_length(part.clip, language) for part in parts)
    assert table.until(lambda: table.table.playing).now > said
