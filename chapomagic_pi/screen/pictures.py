"""The picture for each thing that can be chosen."""

from ..table.options import Options
from ..table.view import Pick
from . import art, icons, palette
from .canvas import Art, picture

SYMBOLS = {Pick.YELLOW: palette.YELLOW, Pick.GREEN: palette.GREEN, Pick.BLUE: palette.BLUE}
_PICTURES = {
    Pick.NOTHING: picture(icons.minus, palette.MUTED),
    Pick.START: picture(icons.play),
    Pick.WON: picture(art.card_with, 1),
    Pick.MISSED: picture(art.missed),
    Pick.UNDO: picture(icons.undo),
    Pick.MENU: picture(icons.menu),
    Pick.AGAIN: picture(icons.round_trip),
    Pick.BACK: picture(icons.back),
    Pick.RECOUNT: picture(art.fan),
    Pick.NEW_GAME: picture(icons.play),
    Pick.HELP: picture(icons.question),
    Pick.RECORDS: picture(art.trophy),
    Pick.SETTINGS: picture(icons.gear),
    Pick.BUTTON_TEST: picture(art.tested_button),
    Pick.POWER_OFF: picture(icons.power),
    Pick.CARDS: picture(art.card),
    Pick.FOLLOW_TURNS: picture(art.wand),
    Pick.GENTLE: picture(art.snail),
    Pick.LANGUAGE: picture(icons.bubble),
    Pick.FEWER: picture(art.card_with, -1),
    Pick.MORE: picture(art.card_with, 1),
    Pick.YES: picture(icons.tick),
    Pick.NO: picture(icons.cross),
    Pick.WAS_HAT: picture(art.magic_hat),
    Pick.WAS_NO_HAT: picture(art.no_hat),
    Pick.NO_KNOCK: picture(art.no_glove),
    Pick.LEAVE_IT: picture(icons.back),
    Pick.SLAM: picture(art.tap),
    Pick.HOLD: picture(art.hold),
    Pick.WINS: picture(art.crown),
    Pick.CLOSEST: picture(icons.stopwatch),
    **{pick: picture(art.symbol, colour) for pick, colour in SYMBOLS.items()},
}


def picture_of(pick: Pick, options: Options) -> Art:
    if pick is Pick.VOLUME:
        return picture(icons.speaker, options.volume)
    if pick is Pick.LAYOUT:
        return picture(icons.stand, options.layout == "upright")
    return _PICTURES[pick]
