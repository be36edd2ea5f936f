"""The picture for each thing that can be chosen."""

from ...game.entries import SHAPES
from ...game.feats import Feat
from ...settings.setting import Setting
from ...table.labels import (
    Deed,
    ForCharacter,
    ForSeat,
    Item,
    Label,
    Lesson,
    Reading,
    Topic,
    Why,
)
from ...table.troubles import Found
from ...table.view import Just, View
from ..art import cards, characters, host, icons, palette, props
from ..art.pen import Art, picture

SYMBOLS = {Lesson.YELLOW: palette.YELLOW, Lesson.GREEN: palette.GREEN, Lesson.BLUE: palette.BLUE}
Pictured = Label | Just | Topic | Why | Feat
_PICTURES: dict[Pictured, Art] = {
    **dict.fromkeys((Item.CARD, Item.MORE, Item.ONE_MORE, Just.WON), picture(cards.card_with, 1)),
    **dict.fromkeys((Item.YES, Item.DONE), picture(icons.tick)),
    **dict.fromkeys((Item.MENU,), picture(icons.menu)),
    **dict.fromkeys((Item.AGAIN,), picture(icons.round_trip)),
    **dict.fromkeys((Item.START, Item.NEW_GAME, Topic.NEW_GAME), picture(icons.play)),
    **dict.fromkeys((Item.POWER_OFF, Topic.POWER_OFF), picture(icons.power)),
    **dict.fromkeys((Just.UNDONE, Reading.NOTHING), picture(icons.undo)),
    **dict.fromkeys((Reading.FALSE_KNOCK, Reading.NO_HAT), picture(characters.no_hat)),
    Item.BACK: picture(icons.back),
    Item.RECOUNT: picture(cards.fan),
    Item.PLAYERS: picture(characters.players),
    Item.GROWN_UPS: picture(props.door),
    Item.USB_BUTTONS: picture(icons.plug),
    Item.HELP: picture(icons.question),
    Item.RECORDS: picture(props.trophy),
    Item.SETTINGS: picture(icons.gear),
    Item.BUTTON_TEST: picture(props.tested_button),
    **dict.fromkeys((Item.FEWER, Item.ONE_FEWER), picture(cards.card_with, -1)),
    **dict.fromkeys((Just.SAT_OUT, Just.JOINED), picture(cards.fan)),
    Just.CORRECTED: picture(icons.tick),
    Item.CHECKUP: picture(icons.magnifier),
    Item.ALL_WELL: picture(icons.smile),
    Just.PAID_ALREADY: picture(icons.smile),
    Just.NOT_PLAYING: picture(icons.menu),
    Item.DECK_EMPTY: picture(cards.empty_deck),
    Item.CARDS_LEFT: picture(cards.deck, 6),
    Item.NO: picture(icons.cross),
    Item.WINS: picture(props.crown),
    Item.CLOSEST: picture(icons.stopwatch),
    Reading.ONLY_A_CARD: picture(cards.card_with, 1),
    Reading.CARD: picture(cards.card_not_knock),
    Reading.HAT: picture(characters.magic_hat),
    **dict.fromkeys((Why.TOO_SOON, Why.TOO_QUICK), picture(props.hourglass)),
    Why.SAME_CARD: picture(icons.tick),
    Why.KNOCK: picture(props.tap),
    Why.NO_DECK: picture(cards.no_card),
    Item.AFRESH: picture(icons.undo),
    Feat.NEW_BEST: picture(props.trophy),
    Feat.FASTEST: picture(icons.bolt),
    Feat.IN_A_ROW: picture(cards.fan),
    Feat.NEVER_LAST: picture(icons.stopwatch),
    Feat.FIRST: picture(props.chequer),
    Feat.NEVER_FOOLED: picture(icons.eye),
    Feat.CARDS: picture(cards.card),
    Feat.PLAYED: picture(icons.smile),
    Item.PRACTICE: picture(props.practice),
    Item.COACH: picture(host.peeking),
    Lesson.DEAL: picture(cards.fan),
    Lesson.FOOLED: picture(props.hands_still),
    Lesson.NO_CARD: picture(cards.no_card),
    Lesson.SYMBOL: picture(icons.sparkle),
    Lesson.MEMORISE: picture(icons.eye),
    Lesson.NAME: picture(icons.bubble, palette.RED),
    Lesson.KEEP: picture(cards.card_with, 1),
    Lesson.TOUCH: picture(cards.finger_on_card),
    Lesson.BUTTON: picture(cards.card_button),
    Lesson.KEY: picture(cards.card_key),
    Lesson.DRAW: picture(cards.deck, 10),
    Lesson.FORFEIT: picture(cards.card_with, -1),
    Lesson.WINNER: picture(props.crown),
    Lesson.SLAM: picture(props.tap),
    Lesson.HOLD: picture(props.hold),
    **{lesson: picture(cards.symbol, colour) for lesson, colour in SYMBOLS.items()},
}


def picture_of(what: Pictured, view: View) -> Art:
    if isinstance(what, ForSeat):
        if what.deed in (Deed.MORE, Deed.FEWER):
            return picture(icons.plus if what.deed is Deed.MORE else icons.minus)
        who = view.cast.get(what.seat, SHAPES[what.seat])
        return picture(characters.character_with, who, 1 if what.deed is Deed.JOIN else -1)
    if isinstance(what, Found) or (what is Item.CHECKUP and view.troubled):
        return picture(icons.warning)
    if isinstance(what, ForCharacter):
        return picture(characters.character, what.character)
    if isinstance(what, Setting):
        lesson = view.lesson_for(what)
        return _PICTURES[lesson] if lesson else what.picture(what.of(view.options))
    return _PICTURES[what]
