"""This module finds the picture for a label or a setting.

Labels name their pictures in text, so that the host need not import the art.
"""

from ...game.entries import SHAPES
from ...host.labels import ForCharacter, ForLanguage, ForSeat, Item, Label, SeatAction
from ...host.view import View
from ...labelled import Labelled, Picture
from ...languages import LANGUAGES
from ...settings.setting import Setting
from ...troubles import Found
from ..art import cards, characters, flags, host, icons, props
from ..art.pen import Art, picture

_PAINTERS = {
    module.__name__.rpartition(".")[2]: module
    for module in (cards, characters, flags, host, icons, props)
}


def named(name: Picture) -> Art:
    """Return the picture that a name such as "icons.gear" or ("cards.deck", 6) stands for."""
    path, *arguments = (name,) if isinstance(name, str) else name
    module, painter = str(path).split(".")
    return picture(getattr(_PAINTERS[module], painter), *arguments)


def picture_of(what: Label | Labelled, view: View) -> Art:
    """Return the picture for a label or a setting.

    Some pictures depend on the view, such as a seat's animal or a setting's current value. A label
    that has no picture raises AssertionError.
    """
    if isinstance(what, ForSeat):
        if what.action in (SeatAction.MORE, SeatAction.FEWER):
            return picture(icons.plus if what.action is SeatAction.MORE else icons.minus)
        who = view.cast.get(what.seat, SHAPES[what.seat])
        if what.action is SeatAction.BIG_BUTTON:
            return picture(characters.character, who)
        gains = what.action in (SeatAction.JOIN, SeatAction.CARD_BUTTON)
        return picture(characters.character_with, who, 1 if gains else -1)
    if isinstance(what, Found) or (what is Item.CHECKUP and view.troubled):
        return picture(icons.warning)
    if isinstance(what, ForLanguage):
        return named(LANGUAGES[what.code].flag)
    if isinstance(what, ForCharacter):
        return picture(characters.character, what.character)
    if isinstance(what, Setting):
        slide = view.slide_for(what)
        return picture_of(slide, view) if slide else named(what.picture(what.of(view.options)))
    assert what.picture, f"{what} has no picture"
    return named(what.picture)
