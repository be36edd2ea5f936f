"""These short films show what to do with the buttons, and who pays a card for a mistake.

Each function draws the one frame that belongs to `film.time`, which is in seconds.
"""

from ..art import cards, host, icons, palette, props, teaching
from ..art.pen import Painter
from ..art.teaching import HAT, PLUM, RED, TEAL, spot
from .film import Film, in_pile

PAYING = 3.0  # After this many seconds, a forfeit's film shows the payment, and no hat or knock.
BEAT = 1.2  # The presses of a count are this many seconds apart.


def slam(film: Film) -> None:
    """Draw a frame of the film in which the hat turns up and a glove slams the button.

    It happens twice, with different colours named, to show that the colour does not matter.
    """
    start, colour = (0, RED) if film.time < 3 else (3, TEAL)
    film.card(film.at(0.36, 0.86), HAT, (start + 0.7, 99))
    film.art(film.at(0.095, 0.36, -0.2), icons.bubble, colour)
    film.slam(film.at(0.76, 0.9), start + 1.4)


def hold(film: Film, times: int) -> None:
    """Draw a frame of the film in which a won card is entered by holding the button down.

    The glove shows the hold `times` times.
    """
    _won(film)
    film.stage.gesture(film.at(0.74, 0.96), film.since, hold=True, times=times)


def touch(film: Film) -> None:
    """Draw a frame of the film in which a won card is entered by touching the player's panel."""
    _won(film)
    panel = film.at(0.75, 0.9, 0 if film.tall else 0.04).band(0.55, 1)
    film.stage.canvas.plate(panel, palette.FELT_DARK, palette.SOFT)
    face, middle, card = panel.scaled(0.92).columns(3)
    film.art(face, host.peeking)
    if film.tap(middle.sized(panel.height * 1.1, panel.height * 1.1), 1.2):
        film.art(card, cards.card_with, 1)


def press(film: Film, *, key: bool) -> None:
    """Draw a frame of the film in which a won card is entered with the small card button.

    If `key` is true, a key of a keyboard is shown instead.
    """
    _won(film)
    keys = film.at(0.71, 0.8)
    film.art(keys, teaching.small_button, key, 1.2 <= film.time < 1.8)
    tip = keys.moved(0 if key else 0.28 * keys.side, 0.21 * keys.side).scaled(0.54)
    if film.tap(tip, 1.2):
        film.art(keys.part(0, 0.05, 0.36, 0.41), cards.card_with, 1)


def count(film: Film) -> None:
    """Draw a frame of the film in which three won cards are counted, with one press for each."""
    presses = [0.5 + BEAT * card for card in range(3)]
    for card, colour in enumerate((PLUM, TEAL, RED)):
        counted = film.phase(presses[card] - 0.2, 0.2)
        place = film.at(0.13 + 0.2 * card, 0.5, 0.12 - 0.2 * counted)
        film.card(place, spot(colour))
        if film.time >= presses[card]:
            film.art(film.at(0.13 + 0.2 * card, 0.26, 0.33), teaching.order, card + 1)
    film.slam(film.at(0.82, 0.74), presses[min(int(film.time / BEAT), 2)])


def _won(film: Film) -> None:
    """Draw the start of each film about entering a card: a ticked card, and an arrow onwards."""
    film.art(film.at(0.19, 0.7), teaching.won)
    film.art(film.at(0.43, 0.18), icons.arrow, palette.SOFT, 180 if film.tall else 90)


def forfeit(film: Film) -> None:
    """Draw a frame of the film in which the slowest of three players at the hat pays a card."""
    if film.time >= PAYING:
        _pay(film, teaching.slowest)
        return
    film.card(film.at(0.12, 0.6), HAT)
    for along, lands in ((0.38, 0.6), (0.62, 0.8), (0.86, 2.1)):
        film.slam(film.at(along, 0.5, 0.1), lands)
    if film.time > 1:
        film.art(film.at(0.86, 0.34, -0.32), props.snail)


def fooled(film: Film) -> None:
    """Draw a frame of the film in which a player slams when there is no hat, and pays a card."""
    if film.time >= PAYING:
        _pay(film, props.hands_still)
        return
    film.card(film.at(0.24, 0.82), spot(RED), (0.4, 99))
    film.slam(film.at(0.74, 0.94), 1.1)
    if film.time > 1.5:
        film.art(film.at(0.52, 0.4, -0.26), teaching.judged, False)


def _pay(film: Film, why: Painter) -> None:
    """Draw a won card turning over and going under the deck, as a forfeit.

    The picture `why` stands beside the card, and shows the reason.
    """
    deck = film.at(0.84, 0.76)
    film.art(film.at(0.19, 0.72), why)
    film.art(film.at(0.65, 0.18), icons.arrow, palette.SOFT, 180 if film.tall else 90)
    place = film.at(0.49, 0.56).towards(in_pile(deck, 0.3), film.phase(PAYING + 1.6, 1.2))
    film.card(place, spot(TEAL), (-1, PAYING + 1.2))
    film.art(deck, teaching.deck)


def no_card(film: Film) -> None:
    """Draw a frame of the film which shows that a player who has won no cards pays nothing."""
    film.art(film.at(0.19, 0.76), cards.no_card)
    film.art(film.at(0.84, 0.76), teaching.deck)
    way = film.at(0.52, 0.52)
    if film.time > 3.2:
        film.art(way, icons.smile)
        return
    film.art(way.scaled(0.7), cards.card_with, -1)
    if film.time > 1:
        film.art(way, icons.barred)
