"""Literal children count their cards at the end of a game, slowly or carelessly."""

from itertools import product

import pytest

from chapomagic_pi.game.entries import Missed, Recount, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.past import Past
from chapomagic_pi.lines import Line
from chapomagic_pi.settings.options import Options
from chapomagic_pi.table.cues import CardWon, CountBegan, Judged, Pressed
from chapomagic_pi.table.labels import Topic
from chapomagic_pi.table.table import Table
from chapomagic_pi.table.transitions import next_mode
from chapomagic_pi.units import SECOND
from tests.children.literal import Cards
from tests.children.room import Room

pytestmark = pytest.mark.usefixtures("mixer")
SEATS = (1, 2, 4)
BOX, CARDBOARD = (11, 10, 9), (10, 12, 9)  # the box has the wrong leader, and one card to go


def at_the_last_card(scoring, slow, cardboard=CARDBOARD, left=0):
    """With scores the last card ends the game. With none, the host has to ask about the deck."""
    options = Options(scoring=scoring)
    room = Room(options)
    cards = Cards(room, SEATS, 0, pace=3 if slow else 1)
    won = [Won(seat) for seat, score in zip(SEATS, BOX, strict=True) for _ in range(score)]
    game = Ledger(Setup(SEATS, 1, options.cards), won if scoring == "hold" else [Missed(1)])
    room.table = Table(next_mode, options, 0, game, past=Past(records={}))
    for child, score in zip(cards.children, cardboard, strict=True):
        child.won = [cards.deck.pop() for _ in range(score)]
    while len(cards.deck) > left:
        cards.deck.pop()
    if scoring == "hold":
        room.begin(cards.children[1].press(1.5), after=10)
    room.run(lambda: any(isinstance(cue, CountBegan) for cue in room.cues), seconds=400)
    return room, cards


@pytest.mark.parametrize(
    ("scoring", "slow", "who", "dawdles", "overshoots"),
    [
        (*case, *habit)
        for case in product(("hold", "off"), (False, True), ("one", "all"))
        for habit in ((120, 0), (0, 1), (0, 4), (120, 2))
    ],
)
def test_they_reach_the_right_winner_and_no_press_is_a_knock_or_a_card(
    scoring, slow, who, dawdles, overshoots
):
    room, cards = at_the_last_card(scoring, slow)
    for child in cards.children[: 1 if who == "one" else None]:
        child.counter.dawdles, child.counter.overshoots = dawdles, overshoots
    game, began, cues = room.table.game, room.now, len(room.cues)
    before = list(game.entries)
    room.run(lambda: room.heard[-1].line is Line.WINNER and cards.still, seconds=400)
    assert room.now - began > dawdles * SECOND
    assert not any(child.counter.overshoots for child in cards.children)
    assert [each.seat for each in room.heard if each.line is Line.WINNER] == [2]
    *earlier, count = game.entries
    assert earlier == before and isinstance(count, Recount)
    assert game.standing.scores == cards.scores
    assert not [cue for cue in room.cues[cues:] if isinstance(cue, CardWon | Judged)]
    assert not [cue for cue in room.cues[cues:] if isinstance(cue, Pressed) and cue.may_knock]


@pytest.mark.parametrize(("slow", "left"), [*product((False, True), (0, 2))])
def test_after_a_short_count_they_say_whether_the_deck_is_empty(slow, left):
    room, cards = at_the_last_card("hold", slow, cardboard=(9, 11, 9), left=left)
    game = room.table.game
    before = list(game.entries)
    room.heard.clear()
    outcome = Line.CARRY_ON if left else Line.WINNER
    room.run(lambda: outcome in [each.line for each in room.heard] and cards.still, seconds=400)
    assert Topic.DECK.saying in [each.line for each in room.heard]
    assert game.entries[:-1] == before and game.standing.scores == cards.scores
    assert (game.running, game.deck) == (bool(left), left)
    assert [each.seat for each in room.heard if each.line is Line.WINNER] == ([] if left else [2])
