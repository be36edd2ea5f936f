"""Literal children count their cards at the end of a game, slowly or carelessly."""

from itertools import product

import pytest

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.game.entries import Knock, Recount, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.past import Past
from chapomagic_pi.host import questions
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.table import Table
from chapomagic_pi.host.view import Count
from chapomagic_pi.referee.cues import CardWon, Judged, Pressed
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import SECOND
from tests.families.literal_children import Cards
from tests.families.room import Room

pytestmark = pytest.mark.usefixtures("mixer")
SEATS = (1, 2, 4)
BOX, CARDBOARD = (11, 10, 9), (10, 12, 9)  # the box has the wrong leader, and one card to go
HAT = Knock(hat=True, order=SEATS, after=(0, SECOND // 2, SECOND), at_fault=SEATS[-1:])


def at_the_last_card(scoring, slow, cardboard=CARDBOARD, left=0, seed=0):
    """With scores the last card ends the game. With none, the host has to tell how to end it."""
    options = Options(scoring=scoring)
    room = Room(options)
    cards = Cards(room, SEATS, seed, pace=3 if slow else 1)
    won = [Won(seat) for seat, score in zip(SEATS, BOX, strict=True) for _ in range(score)]
    game = Ledger(Setup(SEATS, 1, options.cards), won if scoring == "hold" else [HAT] * 5)
    room.table = Table(
        next_mode, options, 0, game, past=Past(records={}), speech_length=speech_length
    )
    for child, score in zip(cards.children, cardboard, strict=True):
        child.won = [cards.deck.pop() for _ in range(score)]
    while len(cards.deck) > left:
        cards.deck.pop()
    if scoring == "hold":
        room.begin(cards.children[1].press(1.5), after=10)
    room.run(lambda: isinstance(room.table.view().scene, Count), seconds=400)
    return room, cards


def heard(room, line):
    return [each for each in room.heard if each.line is line]


def to_the_winners(room, cards):
    room.run(lambda: heard(room, Lines.WINNER) and cards.still, seconds=400)
    return [each.seat for each in heard(room, Lines.WINNER)]


def assert_no_knock_or_card(cues):
    assert not [cue for cue in cues if isinstance(cue, CardWon | Judged)]
    assert not [cue for cue in cues if isinstance(cue, Pressed) and cue.may_knock]


HABITS = ((0, 0), (120, 0), (0, -1), (0, 1), (0, 4), (120, 2))


@pytest.mark.parametrize(
    ("scoring", "slow", "who", "dawdles", "slips"),
    [
        (*case, *habit)
        for case in product(("hold", "off"), (False, True), ("one", "all"))
        for habit in HABITS
    ],
)
def test_they_reach_the_right_winner_and_no_press_is_a_knock_or_a_card(
    scoring, slow, who, dawdles, slips
):
    room, cards = at_the_last_card(scoring, slow)
    for child in cards.children[: 1 if who == "one" else None]:
        child.counter.dawdles, child.counter.slips = dawdles, slips
    game, began, cues = room.table.game, room.now, len(room.cues)
    before = list(game.entries)
    assert to_the_winners(room, cards) == [2]
    assert room.now - began > dawdles * SECOND
    *earlier, count = game.entries
    assert earlier == before
    assert isinstance(count, Recount)
    assert game.standing.scores == cards.scores
    assert_no_knock_or_card(room.cues[cues:])
    if not dawdles:
        assert bool(heard(room, Lines.SHOULD_BE)) == bool(slips)


@pytest.mark.parametrize("slow", [False, True])
def test_with_cards_lost_from_the_pack_they_count_twice_and_say_that_it_is_right(slow):
    room, cards = at_the_last_card("hold", slow, cardboard=(9, 11, 9))
    for child in cards.children:
        child.counter.insists = True
    assert to_the_winners(room, cards) == [2]
    assert len(heard(room, questions.too_few.lines[0])) == 2
    assert room.table.game.standing.scores == cards.scores


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("slow", [False, True])
def test_when_the_box_ends_a_game_that_has_a_deck_they_say_so_and_play_on(slow, seed):
    room, cards = at_the_last_card("hold", slow, cardboard=(9, 11, 9), left=2, seed=seed)
    game, cues = room.table.game, len(room.cues)
    scores = dict(game.standing.scores)
    room.run(lambda: room.table.playing and cards.still, seconds=400)
    assert heard(room, questions.too_few.lines[0])
    assert not heard(room, Lines.WINNER)
    assert (game.standing.scores, game.deck) == (scores, 1)
    assert_no_knock_or_card(room.cues[cues:])
