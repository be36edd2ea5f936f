"""A second input for cards: which scoring it gives, and how it is named."""

import pytest

from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.host.labels import HelpSlide, Item
from chapomagic_pi.host.menu.reading_out import about_label
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.settings.options import SCORING
from tests.players import MOON, STAR, Players

BUTTONS = Equipment(card_buttons=frozenset(SEATS))


@pytest.mark.parametrize(
    ("equipment", "lesson", "line"),
    [
        (BUTTONS, HelpSlide.BUTTON, "scoring-button"),
        (BUTTONS | Equipment(touch_screen=True), HelpSlide.BUTTON, "scoring-button"),
        (Equipment(touch_screen=True, card_keys=True), HelpSlide.KEY, "scoring-key"),
        (Equipment(touch_screen=True), HelpSlide.TOUCH, "scoring-touch"),
        (Equipment(card_buttons=frozenset({STAR, MOON})), HelpSlide.HOLD, "scoring-touch"),
    ],
)
def test_the_box_teaches_the_input_that_it_has(equipment, lesson, line):
    table = Players(equipment=equipment, scoring="touch")
    assert [utterance.name for utterance in about_label(SCORING, table.table._in_hand)] == [line]
    taught = set(table.menu(STAR).choose(Item.HELP).scene.items)
    assert taught & {HelpSlide.HOLD, HelpSlide.TOUCH, HelpSlide.BUTTON, HelpSlide.KEY} == {lesson}


def test_with_card_buttons_a_hold_can_be_only_a_knock():
    table = Players(equipment=BUTTONS, scoring="touch").start(STAR, MOON).touch(MOON).hold(STAR)
    assert table.settle().knocks == [(False, (STAR,), (STAR,))]
    assert table.entries[0] == Won(MOON)
