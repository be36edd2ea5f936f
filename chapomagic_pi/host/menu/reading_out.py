"""How the host reads out the item of a page that is selected."""

from collections.abc import Iterator

from ...settings.setting import Setting
from ...troubles import Found
from ..labels import ForCharacter, ForLanguage, ForSeat, Item, Label, SeatAction
from ..sitting.sitting import Session
from ..speech.lines import Line, Sentence
from ..view import lesson_for


def about_label(label: Label, session: Session) -> Iterator[Sentence]:
    label = lesson_for(label, session.options, session.equipment) or label
    if isinstance(label, ForSeat) and label.action in (
        SeatAction.BIG_BUTTON,
        SeatAction.CARD_BUTTON,
    ):
        yield Sentence(Item.USB_BUTTONS.saying)  # "press it now" would move the menu on
    elif isinstance(label, ForSeat):
        yield Sentence(Line.JOINS if label.action is SeatAction.JOIN else Line.LEAVES, label.seat)
    elif isinstance(label, ForCharacter):
        yield Sentence(Line.WHO_AFRESH if label.afresh else Line.RECORD, character=label.character)
    elif isinstance(label, ForLanguage):
        yield Sentence(Line.THIS_LANGUAGE)
    elif isinstance(label, Found):
        yield Sentence(Line.TROUBLE)
    elif isinstance(label, Setting):
        value = label.of(session.options)
        yield Sentence(label.saying(value))
        if isinstance(value, bool):
            yield Sentence(Line.ON if value else Line.OFF)
    else:
        yield Sentence(label.saying)
