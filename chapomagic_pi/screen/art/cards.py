"""This module draws cards, the deck, and our signs for the cards' symbols."""

from . import icons, props
from . import palette as ink
from .outlines import turned
from .palette import Colour
from .pen import CLEAR, Pen

LAYER = 1.4  # Each layer of the deck is this many pen units thick.
PIP_WIDTH = 0.74  # A tiny card takes this fraction of its square's width, with a slight gap.


def card(pen: Pen, face: Colour = ink.FELT) -> None:
    """Draw the back of a card in the colour `face`, with a sparkle in the middle."""
    pen.slab(ink.NIGHT, 50, 50, 74, 100, 13)
    pen.slab(ink.CREAM, 50, 50, 68, 94, 10)
    pen.slab(face, 50, 50, 56, 82, 6)
    icons.sparkle(pen.within(50, 50, 42), ink.CREAM)


def magic(pen: Pen) -> None:
    """Draw a magic card. It is gold all over, so that nobody takes it for a real card."""
    pen.slab(ink.NIGHT, 50, 50, 74, 100, 15)
    pen.slab(ink.GOLD, 50, 50, 64, 90, 11)
    icons.sparkle(pen.within(50, 50, 58), ink.FELT_DARK)


def _tumbling(pen: Pen) -> None:
    """Draw the plain back of a card, tilted as if it were tumbling."""
    for colour, size, rim in ((ink.NIGHT, 20.0, 9), (ink.CREAM, 20.0, 6), (ink.FELT, 18.0, 3)):
        ways = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        corners = [(50 + right * size, 50 + down * (size + 11)) for right, down in ways]
        pen.shape(colour, turned(corners, (50, 50), -24), rim)


def leaving(pen: Pen) -> None:
    """Draw a tilted card with a sparkle, which stands for a card that is being paid."""
    _tumbling(pen)
    icons.sparkle(pen.within(50, 50, 34), ink.CREAM)


def perhaps_leaving(pen: Pen) -> None:
    """Draw a tilted card with a question mark, which stands for a forfeit that is in doubt.

    It is shown when the referee knows of no card that the player could pay.
    """
    _tumbling(pen)
    icons.question(pen.within(47, 50, 46), ink.CREAM)


def turned_card(pen: Pen, colour: Colour) -> None:
    """Draw a face-up card with a large spot of this colour."""
    pen.slab(ink.CREAM, 50, 50, 68, 96, 10)
    pen.disc(colour, 50, 50, 25)


def pip(pen: Pen) -> None:
    """Draw a card that is bold enough to be counted when it is tiny."""
    pen.slab(ink.NIGHT, 50, 50, 72, 96, 15)
    pen.slab(ink.CREAM, 50, 50, 60, 84, 10)
    pen.slab(ink.FELT, 50, 50, 44, 68, 5)
    icons.sparkle(pen.within(50, 50, 36), ink.CREAM)


def missing_pip(pen: Pen) -> None:
    """Draw the red outline of a tiny card, which stands for a card that is missing from a count."""
    pen.slab(ink.RED, 50, 50, 62, 86, 11)
    pen.slab(CLEAR, 50, 50, 44, 68, 5)


def extra_pip(pen: Pen) -> None:
    """Draw a tiny red card with a cross, which stands for one card too many in a count."""
    pen.slab(ink.RED, 50, 50, 62, 86, 11)
    icons.cross(pen.within(50, 50, 70), ink.NIGHT)


def fan(pen: Pen) -> None:
    """Draw three overlapping cards, face down."""
    for x, y in ((27, 56), (50, 50), (73, 44)):
        pen.slab(ink.NIGHT, x, y, 54, 74, 9)
        card(pen.within(x, y, 72))


def card_with(pen: Pen, sign: int) -> None:
    """Draw a card with a plus if `sign` is positive, for a card won, or else with a minus."""
    card(pen.within(40, 47, 88))
    icons.signed(pen, sign)


def no_card(pen: Pen) -> None:
    """Draw a smiling, dashed outline of a card, which stands for having no card."""
    pen.slab(ink.SOFT, 50, 50, 70, 96, 11)
    pen.slab(CLEAR, 50, 50, 60, 86, 7)
    for y in (24, 50, 76):
        pen.slab(CLEAR, 50, y, 80, 8, 0)
    for x in (38, 62):
        pen.slab(CLEAR, x, 50, 7, 100, 0)
        pen.disc(ink.GOLD, x, 41, 5)
    pen.arc(ink.GOLD, 5, (50, 50), 17, 115, 245)


def deck(pen: Pen, count: int) -> None:
    """Draw a deck of `count` cards, with a layer for every two cards up to 36.

    The top card is centred at `deck_top(count)`, with room for a number. An empty deck is drawn as
    a dashed outline.
    """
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
    pen.stroke(ink.GOLD, 3, (40, top + 24), (60, top + 24))  # This underline tells 6 from 9.


def deck_top(count: int) -> float:
    """Return where the centre of the top card is, in the picture of a deck of `count` cards.

    The result is in pen units down from the top, out of 100.
    """
    return 50 - (min(count, 36) + 1) // 2 * LAYER / 2


def symbol(pen: Pen, colour: Colour) -> None:
    """Draw our sign for what the card symbol of this colour tells the players to do.

    Yellow is "pass left", green is "shuffle", and blue is "put it in the middle".
    """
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
    """Draw a card with a holding glove, which means "hold the button to enter a won card"."""
    card(pen.within(40, 47, 88))
    pen.disc(ink.NIGHT, 71, 71, 29)
    props.hold(pen.within(71, 71, 56))


def finger_on_card(pen: Pen) -> None:
    """Draw a finger on a card, which means "touch the screen to enter a won card"."""
    card(pen.within(38, 40, 76))
    pen.stroke(ink.NIGHT, 20, (48, 46), (66, 70))
    pen.disc(ink.NIGHT, 73, 78, 22)
    pen.stroke(ink.SKIN, 13, (48, 46), (66, 70))
    pen.disc(ink.SKIN, 73, 78, 18)


def no_scores(pen: Pen) -> None:
    """Draw three cards behind a red bar, which means that no scores are kept."""
    fan(pen.within(50, 50, 66))
    icons.barred(pen)


def card_button(pen: Pen) -> None:
    """Draw a card with a small round button, which stands for the button that enters a won card."""
    card(pen.within(38, 40, 76))
    pen.disc(ink.NIGHT, 71, 71, 29)
    pen.disc(ink.SOFT, 71, 71, 24)
    pen.disc(ink.GOLD, 71, 71, 17)


def card_key(pen: Pen) -> None:
    """Draw a card with a keyboard key, which stands for the key that enters a won card."""
    card(pen.within(38, 40, 76))
    pen.slab(ink.NIGHT, 71, 71, 56, 56, 12)
    pen.slab(ink.SOFT, 71, 71, 46, 46, 8)
    pen.slab(ink.CREAM, 71, 68, 34, 32, 6)


def empty_deck(pen: Pen) -> None:
    """Draw a card's dashed outline with a crown, which means that the deck has run out."""
    no_card(pen.within(40, 47, 88))
    pen.disc(ink.NIGHT, 73, 73, 27)
    props.crown(pen.within(73, 71, 46))
