"""What the family hears and when, with the real clips."""

import pytest

from chapomagic_pi import words
from chapomagic_pi.game.entries import ANIMALS, SEATS
from chapomagic_pi.game.helping import Result
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.view import PRAISE
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.memory import Memory
from chapomagic_pi.units import MS, SECOND
from tests.audio.listening import Listeners
from tests.audio.test_recordings import at_home, record, word
from tests.families.toddler import mash
from tests.players import DIAMOND, HEART, MOON, STAR
from tests.sweeps import cases

pytestmark = pytest.mark.usefixtures("mixer")
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def with_magic(*cards, **how):
    """Seat so many players, whose earlier games have earned them these magic cards."""
    animals = ANIMALS[: len(cards)]
    scores = {animal: 20 - magic for animal, magic in zip(animals, cards, strict=True)}
    past = Past(results={frozenset(animals): (Result(scores, scores),) * 8})
    no_offer = Memory(help_refused=2)
    table = Listeners(past, memory=no_offer, magic_cards=True, head_starts=False, **how)
    table.start(*SEATS[: len(cards)])
    assert table.view.magic == {seat: n for seat, n in zip(SEATS, cards, strict=False) if n}
    return table


def names(heard):
    return [each.name for each in heard]


def cut_short(heard):
    return [each.name for each in heard if not each.whole]


# The start


@in_each_language
def test_play_goes_live_just_after_the_magic_cards_are_dealt_and_the_starter_is_named(language):
    table = with_magic(0, 7, 5, language=language)
    start = table.heard()[-3:]
    (live,) = table.live
    assert names(start) == ["magic-moon", "magic-heart", "starts-star"]
    assert cut_short(start) == []
    assert start[-1].ends < live < start[-1].ends + 4 * SECOND


def test_a_tap_while_the_host_deals_magic_cards_makes_no_entry():
    table = with_magic(0, 7, 5, cards=13).wins(*[STAR] * 4).done().wait(60_000)
    began = table.hold(STAR).dealt().hold(STAR).now
    tapped = table.wait(6_500).now
    table.tap(MOON).wait(30_000)
    assert table.heard(began)[-1].ends > tapped
    assert table.entries == []


@pytest.mark.parametrize(
    ("recording", "seconds"), [("starts", 15), ("starts-star", 15), ("fox", 6), ("magic", 12)]
)
def test_play_waits_for_a_long_recording_of_the_familys_own(tmp_path, recording, seconds):
    record(tmp_path / f"{recording}.wav", at_home(word(seconds), noise=30))
    table = with_magic(0, 7, 5, recordings=tmp_path)
    start = table.heard()[-3:]
    (live,) = table.live
    assert names(start) == ["magic-moon", "magic-heart", "starts-star"]
    assert max(each.ends - each.begins for each in start) > seconds * SECOND
    assert start[-1].ends < live


@in_each_language
def test_after_a_pause_play_waits_for_the_welcome(language):
    table = Listeners(language=language).start(STAR, MOON).wins(STAR)
    welcome = table.menu(STAR).choose(Item.PAUSE).begin(MOON).heard()[-1]
    assert welcome.utterance.line is Lines.CARRY_ON
    assert welcome.ends < table.live[-1]


@in_each_language
@pytest.mark.parametrize("apart_ms", [0, 300, 450])
def test_children_who_join_within_a_second_are_each_greeted_once_to_the_end(language, apart_ms):
    table = Listeners(language=language).wait(6_000)
    for seat in (MOON, STAR, HEART):
        table.slam(seat).wait(apart_ms)
    greetings = [each for each in table.wait(20_000).heard() if each.utterance.line is Lines.SEATED]
    assert sorted(names(greetings)) == ["seated-heart", "seated-moon", "seated-star"]
    assert cut_short(greetings) == []


# In play


def questions(heard):
    return {
        text
        for each in heard
        for language in LANGUAGES
        for text in words.spoken(each.utterance.line, language)
        if {"?", "¿"} & set(text)
    }


def test_the_host_asks_no_question_in_play():
    table = Listeners(cards=24).start(STAR, MOON, HEART).wins(STAR, MOON, STAR).settle()
    table.race(STAR, MOON).settle().settle()  # it may have been the hat
    table.race(STAR, MOON).wait(2_000).tap(HEART).settle()  # it was, after all
    table.race(STAR, MOON, HEART, apart=0.2).settle().race(HEART, STAR, MOON).settle()
    table.tap(HEART).settle().tap(DIAMOND).settle()
    table.menu(STAR).wait(30_000)  # by accident
    table.menu(STAR).choose(Item.TAKE_BACK).settle()
    table.menu(STAR).choose(Item.NEW_GAME, Item.NO, Item.PLAY_ON).settle()
    table.wins(*[STAR, MOON] * 5).wait(120_000)  # a standstill
    heard = table.heard_in_play()
    assert {each.utterance.line for each in heard} >= {
        *(Lines.MAYBE_HAT, Lines.LATE, Lines.DEAD_HEAT, Lines.NO_HAT, Lines.HOW_TO_JOIN),
        *(Lines.MENU_CLOSED, Lines.UNDONE, Lines.ASK_DECK),
    }
    assert questions(heard) == set()


@pytest.mark.parametrize("seed", cases(range(8), quick=[0]))
def test_nor_does_a_toddler_get_him_to_ask_one(seed):
    table = Listeners().start(*SEATS)
    for edge in mash(seed, 400):
        table.edges(edge.seat, edge.at / MS, closed=edge.closed)
    heard = table.wait(600_000).heard_in_play()
    assert heard
    assert questions(heard) == set()


# The end

MAGIC_FOR_THREE = (0, 7, 5, 4)


def test_magic_cards_are_added_aloud_before_the_winner_is_named():
    table = with_magic(0, 0, 7).menu(STAR).choose(Item.DECK_EMPTY).count(14, 9, 8)
    said = names(table.read_out().heard())
    assert said[said.index("14-cards-star") :][:8] == [
        *("14-cards-star", "9-cards-moon", "8-cards-heart"),
        *("add-magic-heart", "7-cards", "that-makes", "15-cards"),
        "winner-heart",
    ]


@in_each_language
@pytest.mark.parametrize(
    ("counted", "winners"), [((7, 7, 7, 7), 1), ((11, 4, 6, 7), 4)], ids=["one wins", "all tie"]
)
def test_the_winners_and_the_good_words_wait_for_the_longest_sums(language, counted, winners):
    table = with_magic(*MAGIC_FOR_THREE, language=language).wins(*SEATS)
    ended = table.menu(STAR).choose(Item.DECK_EMPTY).count(*counted).read_out().now
    finish = table.scene
    heard = table.wait(90_000).heard(ended - 100 * MS)
    lines = [each.utterance.line for each in heard]
    sums, naming = heard[:12], [each for each in heard if each.utterance.line is Lines.WINNER]
    good_words = heard[heard.index(naming[-1]) + 1 :][: len(SEATS)]
    assert lines[:12:4] == [Lines.ADD_MAGIC] * 3
    assert len(naming) == winners
    assert sums[-1].ends <= naming[0].begins
    assert [each.utterance.line for each in good_words] == [p.feat.line for p in finish.praises]
    for place, each in enumerate(good_words):
        assert each.begins >= finish.cheered + place * PRAISE - MS
    assert cut_short([*sums, *naming, *good_words]) == []
