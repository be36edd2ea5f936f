"""Children who only do as they are told get from a new box to the right winner."""

from itertools import pairwise, product
from statistics import median

import pytest

from chapomagic_pi.game.entries import Knock, Recount
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.acts import Act
from chapomagic_pi.host.cues import GameOpened
from chapomagic_pi.host.labels import HelpSlide, Item, Prompt
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import SECOND
from tests.families.literal_children import HOLD_FOR_A_CARD, KEEP, Cards
from tests.families.room import Room
from tests.sweeps import cases

pytestmark = pytest.mark.usefixtures("mixer")
SEATS = {2: (2, 4), 3: (1, 2, 4), 4: (1, 2, 3, 4)}
MANNERS = {
    "plain": {},
    "slow": {"pace": 3},
    "fast": {"pace": 0.3, "beat": 6},
    "together": {"together": True},
    "meddling": {"meddles": True},
}


def new_box(players=3, way="hold", manner="plain", seed=0, language="en"):
    options = Options(language=language, scoring="off" if way == "off" else "hold")
    room = Room(options, way == "buttons", decided=way == "off")
    return room, Cards(room, SEATS[players], seed, **MANNERS[manner])


def to_the_end(room, cards):
    """The winners that the host names are those who have the most cardboard."""
    start = len(room.heard)
    room.run(lambda: len(room.heard) > start and room.heard[-1].line is Lines.WINNER)
    room.run(lambda: room.heard[-1].line is Prompt.AGAIN.line)
    named = [each.seat for each in room.heard[start:] if each.line is Lines.WINNER]
    scores = cards.scores
    assert not cards.deck
    lines = [each.line for each in room.heard[start:]]
    if Lines.COUNT in lines or Item.DECK_EMPTY.line not in lines:  # a clear lead needs no count
        assert room.table.game.standing.scores == scores
    assert named == [seat for seat in scores if scores[seat] == max(scores.values())]


def ids(case):
    return " ".join(getattr(each, "clip", str(each)) for each in case)


GAMES = [*product(SEATS, ("hold", "buttons"), MANNERS, range(4), ["en"])]
GAMES += product(SEATS, ["hold"], ["plain"], [4], [*LANGUAGES][1:])
QUICK = [(2, "hold", "fast", 0, "en"), (3, "buttons", "meddling", 0, "en")]


@pytest.mark.parametrize("case", cases(GAMES, quick=QUICK), ids=ids)
def test_they_reach_the_right_winner_and_nobody_is_fined_unfairly(case):
    room, cards = new_box(*case)
    to_the_end(room, cards)
    knocks = [entry for entry in room.table.game.entries if isinstance(entry, Knock)]
    assert knocks
    assert all(len(knock.order) == len(cards.children) for knock in knocks)
    game = room.table.game
    uncounted = game.standings[-2] if isinstance(game.entries[-1], Recount) else game.standing
    assert uncounted.scores == cards.scores, f"it cut {[each.name for each in room.cut_short]}"
    assert len(knocks) == cards.hats
    if case[2] == "fast":
        assert median(b - a for a, b in pairwise(cards.turned)) == 6 * SECOND
    assert HelpSlide.MEMORISE.line in [each.line for each in room.heard]
    assert not room.said_in_a_round


def test_a_first_turn_taken_at_once_after_the_lesson_counts():
    room, cards = new_box(2, manner="fast")
    room.run(lambda: len(cards.turned) == 2)
    assert room.table.game.standing.scores == cards.scores


# Not those that only come after another has been ignored, or that they have no wish to obey.
INSTRUCTIONS = [
    *(Prompt.PRESS.line, Lines.SEATED, Prompt.START.line, Lines.LET_GO, Item.TEACH.line),
    *(Act.YOUR_GUESS.line, KEEP, HOLD_FOR_A_CARD, HelpSlide.BUTTON.line, HelpSlide.SLAM.line),
    *(Prompt.SHUFFLE.line, HelpSlide.DEAL.line, HelpSlide.MEMORISE.line, Prompt.BEGIN.line),
    *(HelpSlide.YELLOW.line, HelpSlide.GREEN.line, HelpSlide.BLUE.line, Lines.LAST),
]
SAID_ONCE = [Act.MY_GUESS.line, Act.MY_MISS.line, Act.MY_DRAW.line]  # she copies the others
LAPSES = [*product(INSTRUCTIONS, ("one", "all"), (2, 4)), *product(SAID_ONCE, ["one"], (2, 4))]
LAPSES += product([Prompt.ANYBODY.line], ("one", "all"), (2, 3))  # a full table is not asked


@pytest.mark.parametrize("case", cases(LAPSES, quick=[(HOLD_FOR_A_CARD, "all", 2)]), ids=ids)
def test_an_instruction_that_is_ignored_once_leaves_nobody_stuck(case):
    line, who, players = case
    room, cards = new_box(players, "buttons" if line is HelpSlide.BUTTON.line else "hold")
    for child in cards.children:
        if who == "all" or child.youngest:
            child.ignores.add(line)
    to_the_end(room, cards)
    assert line in [each.line for each in room.heard]


SECOND_GAMES = [*product(SEATS, ("hold", "buttons"), MANNERS)]


def once_more(room, cards):
    cards.stop()
    cards.put_away()
    for child in cards.children:
        child.wishes.add(Prompt.AGAIN.line)
    to_the_end(room, cards)


@pytest.mark.parametrize("case", cases(SECOND_GAMES, quick=[(2, "hold", "together")]), ids=ids)
def test_they_play_again(case):
    room, cards = new_box(*case)
    to_the_end(room, cards)
    once_more(room, cards)


FORGETFUL = [*product(SEATS, ("hold", "buttons", "off"), MANNERS)]


@pytest.mark.parametrize("case", cases(FORGETFUL, quick=[(3, "hold", "plain")]), ids=ids)
def test_forgetful_children_are_told_how_to_end_the_game_and_then_play_another(case):
    room, cards = new_box(*case)
    cards.forgets = 0.25
    to_the_end(room, cards)
    heard = iter(each.line for each in room.heard)
    way = (Act.GOAL.line, Prompt.SHUFFLE.line, Lines.STARTS, Lines.ASK_DECK, Lines.COUNT)
    assert [line for line in way if line not in heard] == []  # in this order
    once_more(room, cards)


@pytest.mark.parametrize("case", cases(SECOND_GAMES, quick=[(3, "hold", "together")]), ids=ids)
def test_they_get_a_new_game_when_an_old_one_is_resumed(case):
    room, cards = new_box(*case)
    room.run(lambda: len(cards.deck) < 15 and cards.still)
    cards.stop()
    cards.put_away()
    room.switch_on(room.table.game, Past(records={}))
    for child in cards.children:
        child.has_animal = False
        child.wishes |= {Item.NEW_GAME.line, Item.YES.line}
    to_the_end(room, cards)
    assert sum(isinstance(cue, GameOpened) and not cue.resumed for cue in room.cues) == 2


@pytest.mark.parametrize(
    "case", cases([*product([*LANGUAGES][1:], MANNERS)], quick=[("es", "slow")]), ids=ids
)
def test_children_who_speak_no_english_get_from_a_new_box_to_a_first_turn(case):
    language, manner = case
    room = Room(Options(), undecided=("language", "layout"))
    cards = Cards(room, SEATS[3], 0, **MANNERS[manner])
    for child in cards.children:
        child.speaks = language
        child.wishes |= {Item.UPRIGHT.line, Item.YES.line}
    room.run(lambda: cards.playing and room.table.game, seconds=400)
    assert (room.table.options.language, room.table.options.layout) == (language, "upright")
    assert room.table.players == SEATS[3]
    assert not room.table.game.entries


@pytest.mark.parametrize("manner", MANNERS)
def test_the_lobby_never_asks_a_child_who_has_joined_to_tap(manner):
    """A second tap would make them another animal."""
    room, cards = new_box(4, manner=manner)
    for child in cards.children[1:3]:
        child.ignores |= {Prompt.PRESS.line, Prompt.START.line}
    room.run(lambda: room.table.game)
    assert sorted(each.seat for each in room.heard if each.line is Lines.SEATED) == [1, 2, 3, 4]
