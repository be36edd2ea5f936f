"""What literal children get from the rabbit's lesson, and how long it takes. `-s` shows times."""

from itertools import pairwise, product

import pytest

from chapomagic_pi.host.acts import Act
from chapomagic_pi.host.labels import HelpSlide, Prompt
from chapomagic_pi.host.view import RabbitsCards
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.referee.cues import CardWon, Pressed
from chapomagic_pi.units import SECOND
from tests.families.literal_children import KEEP
from tests.host.test_literal_children import MANNERS, SEATS, ids, new_box
from tests.sweeps import cases

pytestmark = pytest.mark.usefixtures("mixer")
WAYS = ("hold", "buttons", "off")
RULES = {  # any one of its lines tells a rule
    "shuffle": [Prompt.SHUFFLE.line],
    "three cards each, and the others are the deck": [HelpSlide.DEAL.line],
    "look, and stack them face down as they came": [HelpSlide.MEMORISE.line],
    "the youngest has the first turn": [Prompt.START.line, Prompt.BEGIN.line],
    "guess the top card, then show it": [Act.MY_GUESS.line],
    "a right guess is kept face up": [KEEP],
    "a wrong one goes under the deck": [Act.MY_MISS.line],
    "all knock at the hat, whatever the guess": [HelpSlide.SLAM.line],
    "the slowest pays a won card, under the deck": [HelpSlide.FORFEIT.line, Act.WOULD_PAY.line],
    "so does a knock with no hat": [HelpSlide.FOOLED.line],
    "who has nothing pays nothing": [HelpSlide.NO_CARD.line],
    "draw, look and put it underneath": [Act.MY_DRAW.line],
    "the turn passes": [Act.YOUR_GUESS.line],
    "a symbol waits for the draw": [HelpSlide.SYMBOL.line],
    "yellow moves the piles left, and they may be seen": [HelpSlide.YELLOW.line],
    "green shuffles, and the pile may be seen": [HelpSlide.GREEN.line],
    "blue goes in the middle, and only it may be seen": [HelpSlide.BLUE.line],
    "an empty deck ends it, and the most cards win": [Act.GOAL.line],
}
# Each sets a task as it ends. Keeping still at a plain card is one: he answers how it went.
TASKS = (Act.YOUR_GUESS.line, Act.EASY_CARD.line, Act.KEEP_STILL.line, Prompt.SHUFFLE.line)


def unheard(room):
    heard = {each.line for each in room.heard}
    return [rule for rule, lines in RULES.items() if heard.isdisjoint(lines)]


def to_the_lesson(room):
    room.run(lambda: isinstance(room.table.view().scene, RabbitsCards), seconds=120)
    room.cues.clear()


def seats_of(kind, room):
    return {cue.seat for cue in room.cues if isinstance(cue, kind)}


LESSONS = [*product(SEATS, WAYS, MANNERS)]


@pytest.mark.parametrize("case", cases(LESSONS, quick=[(4, "hold", "slow")]), ids=ids)
def test_before_the_first_real_card_each_has_heard_every_rule_slammed_and_taken_a_card(case):
    players, way, _ = case
    room, cards = new_box(*case)
    to_the_lesson(room)
    room.run(lambda: room.heard[-1].line is HelpSlide.SLAM.line)
    assert seats_of(CardWon, room) == set(() if way == "off" else SEATS[players])
    room.cues.clear()
    room.run(lambda: room.heard[-1].line is HelpSlide.NO_CARD.line)
    assert seats_of(Pressed, room) == set(SEATS[players])
    room.run(lambda: cards.playing)
    assert not unheard(room)
    assert not cards.turned
    assert not room.table.game.entries


TIMED = [*product(WAYS, ("plain", "slow", "together"), (0, 1), LANGUAGES)]


@pytest.mark.parametrize("case", cases(TIMED, quick=[("hold", "slow", 0, "de")]), ids=ids)
def test_three_children_deal_within_three_minutes_and_never_wait_over_half_a_minute(case):
    """With no luck, each of them needs the easy card."""
    way, manner, luck, language = case
    room, cards = new_box(3, way, manner, language=language)
    cards.luck = luck
    to_the_lesson(room)
    busy, heard = [room.now], len(room.heard)

    def told_to_shuffle():
        nonlocal heard
        lines, heard = [each.line for each in room.heard[heard:]], len(room.heard)
        if not cards.still or any(line in TASKS for line in lines):
            busy.append(room.now)
        return Prompt.SHUFFLE.line in lines

    room.run(told_to_shuffle)
    whole, wait = busy[-1] - busy[0], max(b - a for a, b in pairwise(busy))
    print(f"\n{ids(case)}: lesson {whole / SECOND:.0f} s, longest wait {wait / SECOND:.1f} s")
    assert whole <= 180 * SECOND
    assert wait <= 30 * SECOND


MASHES = [*product(SEATS, WAYS, (0.3, 3))]


@pytest.mark.parametrize("case", cases(MASHES, quick=[(3, "hold", 3)]), ids=ids)
def test_mashing_skips_nothing_writes_nothing_and_leaves_nobody_stuck(case):
    players, way, longest = case
    room, cards = new_box(players, way)
    to_the_lesson(room)

    def mash(child):
        while not room.table.game and room.heard[-1].line is not Prompt.BEGIN.line:
            room.small_button(child.seat)
            yield from child.press(cards.random.uniform(0.05, longest))

    for child in cards.children:
        child.do(mash(child))
    room.listeners = []
    room.run(lambda: room.table.game or room.heard[-1].line is Prompt.BEGIN.line, seconds=300)
    room.run(lambda: cards.still)
    if not room.table.game:
        cards.children[0].hold(Prompt.BEGIN.line)
    later = room.now + 20 * SECOND
    room.begin(iter(()), after=20)
    room.run(lambda: room.now >= later)
    assert not unheard(room)
    assert room.table.game.running
    assert not room.table.game.entries
