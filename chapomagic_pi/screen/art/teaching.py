"""This module draws the cards, hands and signs that the help slides and the lesson use."""

from . import cards, characters, icons, props
from . import palette as ink
from .palette import Colour
from .pen import Art, Pen, picture

# The cards' colours differ in lightness too, for players who cannot tell the hues apart.
RED, TEAL, PLUM = (240, 84, 72), (110, 220, 226), (96, 36, 104)
HAT = picture(characters.magic_hat)


def spot(colour: Colour) -> Art:
    """Return the picture of a plain spot of this colour, to go on the front of a card."""
    return picture(icons.dot, colour)


def card(pen: Pen, front: Art | None = None, width: float = 1, back: Colour = ink.FELT) -> None:
    """Draw a card with the picture `front` on it, or face down if there is no front.

    `width` is a fraction of the full width, which is less than 1 while the card turns over. A dark
    edge sets the card off from the others in a pile.
    """
    pen.slab(ink.NIGHT, 50, 50, 68 * width + 4, 100, 12)
    pen.slab(ink.CREAM, 50, 50, 68 * width, 96, 10)
    if front:
        front.painter(
            pen.within(50, 50, (52 if front.painter is icons.dot else 64) * width), *front.arguments
        )
    else:
        pen.slab(back, 50, 50, 56 * width, 84, 6)
        icons.sparkle(pen.within(50, 50, 42 * width), ink.CREAM)


def deck(pen: Pen, layers: int = 5) -> None:
    """Draw a deck that is `layers` cards thick, with the same back as the single cards."""
    for layer in range(layers, 0, -1):
        pen.slab(ink.NIGHT, 50, 41 + layer * 3.6, 58, 81, 10)
        pen.slab(ink.CREAM, 50, 41 + layer * 3.6, 55, 78, 8)
    card(pen.within(50, 41, 81))


def order(pen: Pen, number: int) -> None:
    """Draw a gold disc with `number` spots, as on a die, to mark first, second or third."""
    pen.disc(ink.NIGHT, 50, 50, 50)
    pen.disc(ink.GOLD, 50, 50, 44)
    for pip in range(number):
        along = 50 + (pip - (number - 1) / 2) * (28 if number == 2 else 19)
        pen.disc(ink.NIGHT, along, 100 - along, 11)


def judged(pen: Pen, right: bool) -> None:
    """Draw a tick on a gold disc if `right`, or else a cross on a red disc."""
    pen.disc(ink.NIGHT, 50, 50, 50)
    pen.disc(ink.GOLD if right else ink.RED, 50, 50, 45)
    (icons.tick if right else icons.cross)(pen.within(50, 50, 68), ink.NIGHT)


def won(pen: Pen) -> None:
    """Draw a face-up card with a tick, which stands for a card that was rightly named and won."""
    cards.turned_card(pen.within(42, 47, 88), RED)
    judged(pen.within(74, 76, 46), True)


def won_cards(pen: Pen) -> None:
    """Draw three cards that a player has won. They lie face up, unlike the player's pile."""
    for x, y, colour in ((27, 56, PLUM), (50, 50, TEAL), (73, 44, RED)):
        card(pen.within(x, y, 72), spot(colour))


def no_looking(pen: Pen) -> None:
    """Draw an eye behind a red bar, which means "do not look"."""
    icons.eye(pen.within(50, 50, 76))
    icons.barred(pen)


def slowest(pen: Pen) -> None:
    """Draw a glove riding on a snail, which stands for the player who knocked last."""
    props.glove(pen.within(40, 25, 50))
    props.snail(pen.within(50, 62, 84))


def finger(pen: Pen) -> None:
    """Draw a glove whose finger points down."""
    for colour, edge in ((ink.NIGHT, 7), (ink.SKIN, 0)):
        pen.stroke(colour, 15 + edge, (40, 40), (40, 87))
        pen.stroke(colour, 13 + edge, (36, 34), (23, 52))
        for x, tip in ((54, 58), (66, 54)):
            pen.stroke(colour, 13 + edge, (x, 36), (x, tip))
        pen.slab(colour, 52, 35, 41 + edge, 36 + edge, 14)
    pen.slab(ink.NIGHT, 52, 13, 47, 21, 8)
    pen.slab(ink.SOFT, 52, 13, 40, 14, 5)


def small_button(pen: Pen, key: bool, down: bool) -> None:
    """Draw the small gold card button beside the big button, pressed in if `down`.

    If `key` is true, a gold key in a row of keyboard keys is drawn instead.
    """
    if key:
        for x in (15, 50, 85):
            pen.slab(ink.MUTED, x, 74, 29, 29, 6)
        pen.slab(ink.GOLD, 50, 75 if down else 69, 29, 27, 6)
    else:
        pen.slab(ink.MUTED, 29, 68, 44, 30, 12)
        pen.slab(ink.GOLD, 78, 80 if down else 75, 24, 14 if down else 22, 7)
        pen.slab(ink.SOFT, 50, 87, 98, 12, 5)


def child(pen: Pen, height: int, lit: bool) -> None:
    """Draw a child who stands on the bottom edge and is `height` units tall, out of 100.

    A `lit` child is gold and has both arms up. The head is the same size at any height.
    """
    colour, top = ink.GOLD if lit else ink.SOFT, 100 - height
    hips = top + 26 + (height - 26) * 0.55
    for side in (-1, 1):
        pen.stroke(colour, 7, (50 + 5 * side, hips), (50 + 6 * side, 96))
        hand = (50 + 19 * side, top + 18) if lit else (50 + 14 * side, hips)
        pen.stroke(colour, 6, (50 + 7 * side, top + 31), hand)
    pen.slab(colour, 50, (top + 30 + hips) / 2, 18, hips - top - 22, 6)
    pen.disc(colour, 50, top + 13, 13)
    icons.face(pen.within(50, top + 13, 22))


def newcomer(pen: Pen) -> None:
    """Draw a figure with a question mark for a face and a plus sign, for a player yet to join."""
    pen.slab(ink.SOFT, 44, 80, 66, 38, 18)
    pen.disc(ink.NIGHT, 44, 36, 32)
    pen.disc(ink.SOFT, 44, 36, 29)
    icons.question(pen.within(44, 36, 40), ink.NIGHT)
    pen.disc(ink.NIGHT, 73, 73, 27)
    icons.signed(pen, 1)


def cake(pen: Pen) -> None:
    """Draw a cake in the hat's colours, so that a hasty player may take it for the hat."""
    pen.oval(ink.SOFT, 50, 82, 94, 20)
    pen.slab(ink.FELT, 50, 60, 66, 44, 8)
    pen.slab(ink.RED, 50, 64, 66, 10, 0)
    for x in (34, 50, 66):
        pen.stroke(ink.FELT_DARK, 5, (x, 38), (x, 22))
        pen.oval(RED, x, 13, 8, 12)


def drum(pen: Pen) -> None:
    """Draw a drum in the hat's colours, so that a hasty player may take it for the hat."""
    pen.slab(ink.FELT, 50, 64, 74, 48, 8)
    pen.stroke(ink.GOLD, 4, (15, 50), (32, 80), (50, 50), (68, 80), (85, 50))
    pen.slab(ink.RED, 50, 85, 78, 10, 4)
    pen.oval(ink.RED, 50, 42, 78, 22)
    pen.oval(ink.CREAM, 50, 41, 66, 14)
    for start, end in ((20, 46), (80, 54)):
        pen.stroke(ink.FELT_DARK, 6, (start, 8), (end, 34))
