"""Films of what is done with the buttons, and of who pays for it."""

from ..art import cards, host, icons, palette, props, teaching
from ..art.pen import Painter
from ..art.teaching import HAT, PLUM, RED, TEAL, spot
from .film import Film, in_pile

PAYING = 3.0  # the films of a forfeit show no hat and no knock from this time on
BEAT = 1.2  # seconds between the presses of a count


def slam(film: Film) -> None:
    """Whatever colour was said."""
    start, colour = (0, RED) if film.time < 3 else (3, TEAL)
    film.card(film.at(0.36, 0.86), HAT, (start + 0.7, 99))
    film.art(film.at(0.095, 0.36, -0.2), icons.bubble, colour)
    film.slam(film.at(0.76, 0.9), start + 1.4)


def hold(film: Film, times: int) -> None:
    _won(film)
    film.stage.gesture(film.at(0.74, 0.96), film.since, hold=True, times=times)


def touch(film: Film) -> None:
    _won(film)
    panel = film.at(0.75, 0.9, 0 if film.tall else 0.04).band(0.55, 1)
    film.stage.canvas.plate(panel, palette.FELT_DARK, palette.SOFT)
    face, middle, card = panel.scaled(0.92).columns(3)
    film.art(face, host.peeking)
    if film.tap(middle.sized(panel.height * 1.1, panel.height * 1.1), 1.2):
        film.art(card, cards.card_with, 1)


def press(film: Film, *, key: bool) -> None:
    _won(film)
    keys = film.at(0.71, 0.8)
    film.art(keys, teaching.small_button, key, 1.2 <= film.time < 1.8)
    tip = keys.moved(0 if key else 0.28 * keys.side, 0.21 * keys.side).scaled(0.54)
    if film.tap(tip, 1.2):
        film.art(keys.part(0, 0.05, 0.36, 0.41), cards.card_with, 1)


def count(film: Film) -> None:
    """With each press, one more of the won cards has its number."""
    presses = [0.5 + BEAT * card for card in range(3)]
    for card, colour in enumerate((PLUM, TEAL, RED)):
        counted = film.phase(presses[card] - 0.2, 0.2)
        place = film.at(0.13 + 0.2 * card, 0.5, 0.12 - 0.2 * counted)
        film.card(place, spot(colour))
        if film.time >= presses[card]:
            film.art(film.at(0.13 + 0.2 * card, 0.26, 0.33), teaching.order, card + 1)
    film.slam(film.at(0.82, 0.74), presses[min(int(film.time / BEAT), 2)])


def _won(film: Film) -> None:
    film.art(film.at(0.19, 0.7), teaching.won)
    film.art(film.at(0.43, 0.18), icons.arrow, palette.SOFT, 180 if film.tall else 90)


def forfeit(film: Film) -> None:
    if film.time >= PAYING:
        _pay(film, teaching.slowest)
        return
    film.card(film.at(0.12, 0.6), HAT)
    for along, lands in ((0.38, 0.6), (0.62, 0.8), (0.86, 2.1)):
        film.slam(film.at(along, 0.5, 0.1), lands)
    if film.time > 1:
        film.art(film.at(0.86, 0.34, -0.32), props.snail)


def fooled(film: Film) -> None:
    if film.time >= PAYING:
        _pay(film, props.hands_still)
        return
    film.card(film.at(0.24, 0.82), spot(RED), (0.4, 99))
    film.slam(film.at(0.74, 0.94), 1.1)
    if film.time > 1.5:
        film.art(film.at(0.52, 0.4, -0.26), teaching.judged, False)


def _pay(film: Film, why: Painter) -> None:
    """A card that was won turns over, and goes under the deck."""
    deck = film.at(0.84, 0.76)
    film.art(film.at(0.19, 0.72), why)
    film.art(film.at(0.65, 0.18), icons.arrow, palette.SOFT, 180 if film.tall else 90)
    place = film.at(0.49, 0.56).towards(in_pile(deck, 0.3), film.phase(PAYING + 1.6, 1.2))
    film.card(place, spot(TEAL), (-1, PAYING + 1.2))
    film.art(deck, teaching.deck)


def no_card(film: Film) -> None:
    """Nothing comes out of an empty place, and all is well."""
    film.art(film.at(0.19, 0.76), cards.no_card)
    film.art(film.at(0.84, 0.76), teaching.deck)
    way = film.at(0.52, 0.52)
    if film.time > 3.2:
        film.art(way, icons.smile)
        return
    film.art(way.scaled(0.7), cards.card_with, -1)
    if film.time > 1:
        film.art(way, icons.barred)
