"""Cards, the deck and the signs for the symbols."""

from . import icons, props
from . import palette as ink
from .outlines import turned
from .palette import Colour
from .pen import CLEAR, Pen

LAYER = 1.4
PIP_WIDTH = 0.74  # of its square, with a hair's breadth to spare


def card(pen: Pen, face: Colour = ink.FELT) -> None:
    pen.slab(ink.NIGHT, 50, 50, 74, 100, 13)
    pen.slab(ink.CREAM, 50, 50, 68, 94, 10)
    pen.slab(face, 50, 50, 56, 82, 6)
    icons.sparkle(pen.within(50, 50, 42), ink.CREAM)


def magic(pen: Pen) -> None:
    """Gold all through, so that nobody takes it for cardboard."""
    pen.slab(ink.NIGHT, 50, 50, 74, 100, 15)
    pen.slab(ink.GOLD, 50, 50, 64, 90, 11)
    icons.sparkle(pen.within(50, 50, 58), ink.FELT_DARK)


def _tumbling(pen: Pen) -> None:
    for colour, size, rim in ((ink.NIGHT, 20.0, 9), (ink.CREAM, 20.0, 6), (ink.FELT, 18.0, 3)):
        ways = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        corners = [(50 + right * size, 50 + down * (size + 11)) for right, down in ways]
        pen.shape(colour, turned(corners, (50, 50), -24), rim)


def leaving(pen: Pen) -> None:
    """A card tumbling away to the right."""
    _tumbling(pen)
    icons.sparkle(pen.within(50, 50, 34), ink.CREAM)


def perhaps_leaving(pen: Pen) -> None:
    """The same, for a card that the box does not know of."""
    _tumbling(pen)
    icons.question(pen.within(47, 50, 46), ink.CREAM)


def turned_card(pen: Pen, colour: Colour) -> None:
    pen.slab(ink.CREAM, 50, 50, 68, 96, 10)
    pen.disc(colour, 50, 50, 25)


def pip(pen: Pen) -> None:
    """A card that is bold enough to be counted when it is tiny."""
    pen.slab(ink.NIGHT, 50, 50, 72, 96, 15)
    pen.slab(ink.CREAM, 50, 50, 60, 84, 10)
    pen.slab(ink.FELT, 50, 50, 44, 68, 5)
    icons.sparkle(pen.within(50, 50, 36), ink.CREAM)


def missing_pip(pen: Pen) -> None:
    pen.slab(ink.RED, 50, 50, 62, 86, 11)
    pen.slab(CLEAR, 50, 50, 44, 68, 5)


def extra_pip(pen: Pen) -> None:
    pen.slab(ink.RED, 50, 50, 62, 86, 11)
    icons.cross(pen.within(50, 50, 70), ink.NIGHT)


def fan(pen: Pen) -> None:
    for x, y in ((27, 56), (50, 50), (73, 44)):
        pen.slab(ink.NIGHT, x, y, 54, 74, 9)
        card(pen.within(x, y, 72))


def card_with(pen: Pen, sign: int) -> None:
    """A card gained or lost."""
    card(pen.within(40, 47, 88))
    icons.signed(pen, sign)


def no_card(pen: Pen) -> None:
    """An empty place where a card would be, rather pleased with itself."""
    pen.slab(ink.SOFT, 50, 50, 70, 96, 11)
    pen.slab(CLEAR, 50, 50, 60, 86, 7)
    for y in (24, 50, 76):
        pen.slab(CLEAR, 50, y, 80, 8, 0)
    for x in (38, 62):
        pen.slab(CLEAR, x, 50, 7, 100, 0)
        pen.disc(ink.GOLD, x, 41, 5)
    pen.arc(ink.GOLD, 5, (50, 50), 17, 115, 245)


def deck(pen: Pen, count: int) -> None:
    """A layer for every two cards; its top face is centred at `deck_top`."""
    if not count:
        no_card(pen.within(50, 50, 80))
        return
    top = deck_top(count)
    layers = (min(count, 36) + 1) // 2
    pen.slab(ink.NIGHT, 50, 50, 62, 74 + layers * LAYER, 10)
    for layer in range(layers, 0, -1):
        pen.slab(ink.MUTED if layer % 2 else ink.CREAM, 50, top + layer * LAYER, 58, 70, 8)
    pen.slab(ink.CREAM, 50, top, 58, 70, 8)
    pen.slab(ink.FELT_DARK, 50, top, 51, 63, 5)
    for x in (31, 69):
        icons.sparkle(pen.within(x, top + 24, 8))
    pen.stroke(ink.GOLD, 3, (40, top + 24), (60, top + 24))  # tells 6 from 9


def deck_top(count: int) -> float:
    return 50 - (min(count, 36) + 1) // 2 * LAYER / 2


def symbol(pen: Pen, colour: Colour) -> None:
    """Our sign for what a symbol does: pass left, shuffle, or put in the middle."""
    mark = ink.NIGHT if colour == ink.YELLOW else ink.CREAM
    pen.slab(colour, 50, 50, 92, 92, 22)
    if colour == ink.YELLOW:
        icons.round_trip(pen.within(50, 49, 76), mark)
    elif colour == ink.GREEN:
        for start, end in ((33, 67), (67, 33)):
            pen.stroke(mark, 8, (20, start), (34, start), (56, end), (68, end))
            pen.head(mark, 71, end, 11, 90)
    else:
        for y in (27, 73):
            pen.stroke(mark, 9, (42, y), (78, y))
        pen.stroke(mark, 9, (20, 50), (54, 50))
        pen.head(mark, 58, 50, 13, 90)


def yellow_sign(pen: Pen) -> None:
    symbol(pen, ink.YELLOW)


def green_sign(pen: Pen) -> None:
    symbol(pen, ink.GREEN)


def blue_sign(pen: Pen) -> None:
    symbol(pen, ink.BLUE)


def card_not_knock(pen: Pen) -> None:
    card(pen.within(40, 47, 88))
    pen.disc(ink.NIGHT, 71, 71, 29)
    props.hold(pen.within(71, 71, 56))


def finger_on_card(pen: Pen) -> None:
    card(pen.within(38, 40, 76))
    pen.stroke(ink.NIGHT, 20, (48, 46), (66, 70))
    pen.disc(ink.NIGHT, 73, 78, 22)
    pen.stroke(ink.SKIN, 13, (48, 46), (66, 70))
    pen.disc(ink.SKIN, 73, 78, 18)


def no_scores(pen: Pen) -> None:
    fan(pen.within(50, 50, 66))
    icons.barred(pen)


def card_button(pen: Pen) -> None:
    """The small button beside the big one."""
    card(pen.within(38, 40, 76))
    pen.disc(ink.NIGHT, 71, 71, 29)
    pen.disc(ink.SOFT, 71, 71, 24)
    pen.disc(ink.GOLD, 71, 71, 17)


def card_key(pen: Pen) -> None:
    card(pen.within(38, 40, 76))
    pen.slab(ink.NIGHT, 71, 71, 56, 56, 12)
    pen.slab(ink.SOFT, 71, 71, 46, 46, 8)
    pen.slab(ink.CREAM, 71, 68, 34, 32, 6)


def empty_deck(pen: Pen) -> None:
    no_card(pen.within(40, 47, 88))
    pen.disc(ink.NIGHT, 73, 73, 27)
    props.crown(pen.within(73, 71, 46))
