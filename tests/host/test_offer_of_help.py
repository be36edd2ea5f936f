"""The host offers help in the open, and says what it would turn on."""

import pytest

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.helping import LOSSES, Result
from chapomagic_pi.game.past import Past
from chapomagic_pi.host import questions
from chapomagic_pi.host.cues import Choice
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.view import Asking, Waiting
from chapomagic_pi.settings.memory import Memory
from chapomagic_pi.settings.options import HEAD_STARTS, MAGIC_CARDS, Options
from tests.players import MOON, STAR, Players

LOST = {"fox": 22, "owl": 12}
OFFERS = {MAGIC_CARDS: Lines.OFFER_MAGIC, HEAD_STARTS: Lines.OFFER_HEAD_STARTS}


def about_to_play(options=None, memory=None, undecided=tuple(OFFERS)):
    """The owl has lost several games running."""
    table, past = Players(), Past(results={frozenset(LOST): (Result(LOST, LOST),) * LOSSES})
    keys = [setting.key for setting in undecided]
    options, memory = options or Options(), memory or Memory()
    table.table = Hands(options, past=past, undecided=keys, memory=memory).table
    return table.tap(STAR).tap(MOON).hold(STAR)


@pytest.mark.parametrize("helps", [(MAGIC_CARDS, HEAD_STARTS), (MAGIC_CARDS,), (HEAD_STARTS,)])
def test_it_says_and_shows_what_yes_turns_on(helps):
    table = about_to_play(undecided=helps)
    assert table.scene.items == (Item.NOT_NOW, Item.YES, Item.NEVER)
    assert table.scene.helps == helps
    assert [line for line in table.lines() if line in OFFERS.values()] == [*map(OFFERS.get, helps)]
    assert table.choose(Item.YES).cues(Choice) == [Choice(each.key, True) for each in helps]


def test_not_now_is_no_refusal_however_often_it_is_said():
    options, memory = Options(), Memory()
    for _ in range(4):
        table = about_to_play(options, memory)
        assert table.scene.question is questions.offer_help
        assert isinstance(table.choose(Item.NOT_NOW).scene, Waiting)
        options, memory = table.table.options, table.table.memory
    assert options == Options()
    assert memory == Memory()


def test_another_answer_stops_it_for_good():
    memory = about_to_play().choose(Item.NEVER).table.memory
    assert not isinstance(about_to_play(memory=memory).scene, Asking)
