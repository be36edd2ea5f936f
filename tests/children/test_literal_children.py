"""Children who only do as they are told get from a new box to the right winner."""

from itertools import product

import pytest

from chapomagic_pi.game.entries import Knock
from chapomagic_pi.game.past import Past
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.options import Options
from chapomagic_pi.table.cues import Dealt, Seated
from chapomagic_pi.table.labels import Drill, Item, Lesson, Prompt
from chapomagic_pi.words.lines import Line
from tests.children.literal import HOLD_FOR_A_CARD, Cards
from tests.children.room import Room
from tests.sweeps import cases

pytestmark = pytest.mark.usefixtures("mixer")
SEATS = {2: (2, 4), 3: (1, 2, 4), 4: (1, 2, 3, 4)}
MANNERS = {"plain": {}, "slow": {"slow": True}, "together": {"together": True}}


def new_box(players=3, way="hold", manner="plain", seed=0, language="en"):
    room = Room(Options(language=language), card_buttons=way == "buttons")
    return room, Cards(room, SEATS[players], seed, **MANNERS[manner])


def to_the_end(room, cards):
    """The winners that the host names are those who have the most cardboard."""
    start = len(room.heard)
    room.run(lambda: len(room.heard) > start and room.heard[-1].line is Line.WINNER)
    room.run(lambda: room.heard[-1].line is Prompt.AGAIN.saying)
    named = [each.seat for each in room.heard[start:] if each.line is Line.WINNER]
    scores = cards.scores
    assert not cards.deck and room.table.game.standing.scores == scores
    assert named == [seat for seat in scores if scores[seat] == max(scores.values())]


def ids(case):
    return " ".join(getattr(each, "clip", str(each)) for each in case)


GAMES = [*product(SEATS, ("hold", "buttons"), MANNERS, range(4), ["en"])]
GAMES += product(SEATS, ["hold"], ["plain"], [4], [*LANGUAGES][1:])
QUICK = [(2, "hold", "slow", 0, "en"), (3, "buttons", "plain", 0, "en")]


@pytest.mark.parametrize(
    "case", cases(GAMES, quick=[*QUICK, (4, "hold", "together", 0, "en")]), ids=ids
)
def test_they_reach_the_right_winner_and_nobody_is_fined_unfairly(case):
    room, cards = new_box(*case)
    to_the_end(room, cards)
    knocks = [entry for entry in room.table.game.entries if isinstance(entry, Knock)]
    assert knocks and all(len(knock.order) == len(cards.children) for knock in knocks)
    recounted = room.table.game.standings[-2].scores != cards.scores and room.table.game.counted
    assert not recounted, f"it cut short {[each.name for each in room.cut_short]}"
    assert Lesson.MEMORISE.saying in [each.line for each in room.heard]
    assert not room.said_in_a_round


# Not those that only come after another has been ignored, or that they have no wish to obey.
INSTRUCTIONS = [
    *(Prompt.PRESS.saying, Line.SEATED, Prompt.START.saying, Line.LET_GO, Prompt.OFFER.saying),
    *(
        Lesson.DEAL.saying,
        Lesson.MEMORISE.saying,
        Prompt.DEAL.sayings[1],
        Lesson.SLAM.saying,
        Drill.SLAM.saying,
    ),
    *(Line.STARTS, Lesson.NAME.saying, Lesson.KEEP.saying, HOLD_FOR_A_CARD, Lesson.BUTTON.saying),
    *(Lesson.DRAW.saying, Lesson.YELLOW.saying, Lesson.GREEN.saying, Lesson.BLUE.saying, Line.LAST),
]
LAPSES = [*product(INSTRUCTIONS, ("one", "all"), (2, 4))]
LAPSES += product([Prompt.ANYBODY.saying], ("one", "all"), (2, 3))  # a full table is not asked


@pytest.mark.parametrize(
    "case", cases(LAPSES, quick=[(HOLD_FOR_A_CARD, "all", 2), (Line.LAST, "one", 4)]), ids=ids
)
def test_an_instruction_that_is_ignored_once_leaves_nobody_stuck(case):
    line, who, players = case
    room, cards = new_box(players, "buttons" if line is Lesson.BUTTON.saying else "hold")
    for child in cards.children:
        if who == "all" or child.youngest:
            child.ignores.add(line)
    to_the_end(room, cards)
    assert line in [each.line for each in room.heard]


SECOND_GAMES = [*product(SEATS, ("hold", "buttons"), MANNERS)]


@pytest.mark.parametrize("case", cases(SECOND_GAMES, quick=[(2, "hold", "together")]), ids=ids)
def test_they_play_again(case):
    room, cards = new_box(*case)
    to_the_end(room, cards)
    cards.stop()
    cards.put_away()
    for child in cards.children:
        child.wishes.add(Prompt.AGAIN.saying)
    to_the_end(room, cards)


@pytest.mark.parametrize("case", cases(SECOND_GAMES, quick=[(3, "hold", "together")]), ids=ids)
def test_they_get_a_new_game_when_an_old_one_is_resumed(case):
    room, cards = new_box(*case)
    room.run(lambda: len(cards.deck) < 15 and cards.still)
    cards.stop()
    cards.put_away()
    room.switch_on(room.table.game, Past(records={}))
    for child in cards.children:
        child.wishes |= {Item.NEW_GAME.saying, Item.YES.saying}
    to_the_end(room, cards)
    assert sum(isinstance(cue, Dealt) for cue in room.cues) == 2


@pytest.mark.parametrize(
    "case", cases([*product([*LANGUAGES][1:], MANNERS)], quick=[("es", "slow")]), ids=ids
)
def test_children_who_speak_no_english_get_from_a_new_box_to_a_first_turn(case):
    language, manner = case
    room = Room(Options(), undecided=("language", "layout"))
    cards = Cards(room, SEATS[3], 0, **MANNERS[manner])
    for child in cards.children:
        child.speaks = language
        child.wishes |= {Item.UPRIGHT.saying, Item.YES.saying}
    room.run(lambda: cards.playing and room.table.game, seconds=400)
    assert (room.table.options.language, room.table.options.layout) == (language, "upright")
    assert room.table.players == SEATS[3] and not room.table.game.entries


RULES = {
    "three cards each, and the others are the deck": [Lesson.DEAL.saying],
    "look, and stack them face down as they came": [Lesson.MEMORISE.saying],
    "the youngest has the first turn": [Prompt.START.saying, Line.STARTS],
    "guess the top card's colour, then show it": [Lesson.NAME.saying],
    "a right guess is kept, and a wrong one is returned": [Lesson.KEEP.saying],
    "all knock at the hat, whatever the guess": [Lesson.SLAM.saying],
    "the slowest pays a won card, under the deck": [Lesson.FORFEIT.saying],
    "so does a knock with no hat": [Lesson.FOOLED.saying],
    "who has nothing pays nothing": [Lesson.NO_CARD.saying],
    "draw, look, put it underneath, and the turn passes": [Lesson.DRAW.saying],
    "a symbol waits for the draw": [Lesson.SYMBOL.saying],
    "yellow moves the piles left, and they may be seen": [Lesson.YELLOW.saying],
    "green shuffles, and the pile may be seen": [Lesson.GREEN.saying],
    "blue goes in the middle, and only it may be seen": [Lesson.BLUE.saying],
    "an empty deck ends it, and the most cards win": [Lesson.WINNER.saying],
}


def test_every_rule_is_heard_to_its_end_in_a_coached_game():
    room, cards = new_box(manner="slow")
    room.run(lambda: len(cards.deck) < 8 and cards.still)
    cards.stop()
    child = cards.children[0]
    room.run(lambda: room.heard[-1].line is Line.ASK_DECK)
    child.do(child.press())  # these children never knock by mistake
    room.run(lambda: room.heard[-1].line is Lesson.FOOLED.saying)
    heard = {each.line for each in room.heard}
    assert not [rule for rule, lines in RULES.items() if not heard.issuperset(lines)]


@pytest.mark.parametrize("manner", MANNERS)
def test_the_lobby_never_asks_a_child_who_has_joined_to_tap(manner):
    """A second tap would make them another animal."""
    room, cards = new_box(4, manner=manner)
    for child in cards.children[1:3]:
        child.ignores |= {Prompt.PRESS.saying, Prompt.START.saying}
    room.run(lambda: room.table.game)
    assert sorted(cue.seat for cue in room.cues if isinstance(cue, Seated)) == [1, 2, 3, 4]
