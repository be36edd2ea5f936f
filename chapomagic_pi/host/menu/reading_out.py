"""This module gives the words with which the host reads out a page's selected item."""

from collections.abc import Iterator

from ...referee.game_in_hand import GameInHand
from ...settings.setting import Setting
from ...troubles import Found
from ..labels import ForCharacter, ForLanguage, ForSeat, Item, Label, SeatAction
from ..speech.lines import Lines, Utterance
from ..view import slide_for


def about_label(label: Label, in_hand: GameInHand) -> Iterator[Utterance]:
    """Yield the utterances that read out this item, with its present value if it is a setting.

    A trouble's own text is not read out. The host only says that a grown-up should read it.
    """
    label = slide_for(label, in_hand.options, in_hand.equipment) or label
    if isinstance(label, ForSeat) and label.action in (
        SeatAction.BIG_BUTTON,
        SeatAction.CARD_BUTTON,
    ):
        yield Utterance(Item.USB_BUTTONS.line)  # "press it now" would move the menu on
    elif isinstance(label, ForSeat):
        yield Utterance(
            Lines.JOINS if label.action is SeatAction.JOIN else Lines.LEAVES, label.seat
        )
    elif isinstance(label, ForCharacter):
        yield Utterance(
            Lines.WHO_AFRESH if label.afresh else Lines.RECORD, character=label.character
        )
    elif isinstance(label, ForLanguage):
        yield Utterance(Lines.THIS_LANGUAGE)
    elif isinstance(label, Found):
        yield Utterance(Lines.TROUBLE)
    elif isinstance(label, Setting):
        value = label.of(in_hand.options)
        yield Utterance(label.line(value))
        if isinstance(value, bool):
            yield Utterance(Lines.ON if value else Lines.OFF)
    else:
        yield Utterance(label.line)
