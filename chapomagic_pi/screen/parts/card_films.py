"""These short films show what to do with the cards.

Each function draws the one frame that belongs to `film.time`, which is in seconds. The rabbit is
the player in them, because it is nobody's turn.
"""

import math
from collections.abc import Sequence

from ...game.entries import SEATS
from ..art import cards, host, icons, palette, props, teaching
from ..art.pen import Art, picture, polar
from ..art.teaching import PLUM, RED, TEAL, spot
from .film import Film, in_pile

_HAND = (RED, TEAL, PLUM)
_DRAWN = (226, 96, 190)  # The card to watch has a back of this colour, which no symbol has.


def shuffle(film: Film) -> None:
    """Draw a frame of the film in which the deck is cut in two and shuffled back together."""
    cut = film.phase(0.3, 0.6)
    for layer in range(8):
        apart = cut - film.phase(1.2 + 0.2 * layer, 0.45)
        film.card(film.at(0.5 + (0.3 if layer % 2 else -0.3) * apart, 0.74, 0.105 - 0.03 * layer))


def deal(film: Film) -> None:
    """Draw a frame of the film in which three cards are dealt to each player.

    If fewer than two players have joined, the cards are dealt to the first two seats.
    """
    players = film.stage.view.players
    seats = players if len(players) > 1 else SEATS[:2]
    deck, room = film.at(0.12, 0.62), 0.74 / len(seats)
    size = min(room * 1.85, 0.5)
    film.art(deck, teaching.deck)
    for place, seat in enumerate(seats):
        film.stage.canvas.show(
            film.at(0.26 + room * (place + 0.5), size, -0.25), film.stage.face(seat)
        )
    for number in range(3 * len(seats)):
        nth, place = divmod(number, len(seats))
        end = film.at(0.26 + room * (place + 0.5), size * 0.72, 0.21)
        end = end.moved((nth - 1) * end.side * 0.3, 0)
        if flown := film.phase(0.4 + number * 1.4 / len(seats), 0.5):
            film.card(end.towards(deck, 1 - flown))


def memorise(film: Film) -> None:
    """Draw a frame of the film in which three cards are looked at and then stacked face down.

    Each card keeps its number, to show that the order must not change.
    """
    if film.time < 3:
        film.art(
            film.at(0.2 + 0.3 * (film.phase(1, 0.4) + film.phase(2, 0.4)), 0.34, -0.33), icons.eye
        )
    size = 0.55 if film.tall else 0.66
    for depth in reversed(range(3)):
        stacked = film.at(0.4 + 0.1 * depth, size, 0.04 + 0.05 * depth)
        place = film.at(0.2 + 0.3 * depth, size, 0.14).towards(stacked, film.phase(4.4, 1))
        film.card(place, spot(_HAND[depth]), (-1, 3.1 + 0.4 * depth))
        film.art(place.part(0.56, 0.7, 0.86, 1), teaching.order, depth + 1)
    if film.time > 5.5:
        film.art(film.at(0.84, 0.36), teaching.judged, True)


def stack(film: Film, fronts: Sequence[Art | None]) -> None:
    """Draw a frame of the film in which the rabbit's cards slide into a pile, the first on top.

    `fronts` are the pictures on the cards, which stay in sight. A card whose front is None lies
    face down.
    """
    size, stacked = 0.55 if film.tall else 0.68, film.phase(1.8, 1)
    places = [
        film.at(0.2 + 0.3 * depth, size, 0.15).towards(
            film.at(0.345 + 0.155 * depth, size, 0.09 + 0.03 * depth), stacked
        )
        for depth in range(len(fronts))
    ]
    for depth, (place, front) in reversed([*enumerate(zip(places, fronts, strict=True))]):
        film.card(place, front)
        film.art(place.part(0.56, 0.7, 0.86, 1), teaching.order, depth + 1)
    if stacked == 1:
        top = places[0]
        film.art(top.moved(0.05 * top.side, -0.55 * top.side).scaled(0.5), teaching.finger)
    else:
        film.art(film.at(0.5, 0.34, -0.33), icons.eye)


def name(film: Film) -> None:
    """Draw a frame of the film in which the rabbit names a colour and turns his top card over."""
    film.art(film.at(0.18, 0.72, 0.12), host.peeking)
    if film.time > 0.5:
        film.art(film.at(0.45, 0.52, -0.22), icons.bubble, RED)
    pile = film.at(0.73, 0.72, -0.06)
    film.pile(in_pile(pile, 1), 2)
    film.card(pile, spot(RED), (1.9, 99))


def keep(film: Film) -> None:
    """Draw a frame of the film in which a rightly named card is kept.

    A wrongly named card follows, and goes under the deck.
    """
    table, deck, kept = (
        film.at(0.57, 0.54, 0.18),
        film.at(0.85, 0.68, 0.12),
        film.at(0.32, 0.54, 0.22),
    )
    film.art(film.at(0.15, 0.56, 0.1), host.peeking)
    film.art(film.at(0.33, 0.42, -0.28), icons.bubble, RED)
    if film.time < 3.3:
        film.card(table.towards(kept, film.phase(2)), spot(RED), (0.6, 99))
    else:
        film.card(table.towards(in_pile(deck, 0.4), film.phase(5.4, 1)), spot(TEAL), (3.9, 5.2))
    film.art(deck, teaching.deck)
    if 1 < film.time < 3.3 or film.time > 4.3:
        film.art(film.at(0.57, 0.36, -0.3), teaching.judged, film.time < 3.3)


def draw(film: Film) -> None:
    """Draw a frame of the film in which the rabbit takes a new card and puts it under his pile."""
    _draw(film, 2)
    film.art(film.at(0.9, 0.36, 0.3 if film.tall else -0.32), host.peeking)


def _draw(film: Film, depth: int) -> None:
    """Show a card that is taken off the deck, looked at, and slid into a pile of three.

    `depth` is where the card ends up: 0 is the top of the pile, and 2 is the bottom.
    """
    deck, pile = film.at(0, 0.68, 0.15), film.at(0.7, 0.54, 0.07)
    levels = [pile.moved(0.27 * pile.side * level, 0.14 * pile.side * level) for level in range(3)]
    if film.tall:
        levels = [level.moved(-0.5 * pile.side, 0.2 * pile.side) for level in levels]
    film.art(deck, teaching.deck)
    top = deck.moved(0, -0.09 * deck.side).sized(pile.side, pile.side)
    place = top.towards(film.at(0.46, 0.54, 0.16), film.phase(0.4))
    place = place.towards(levels[depth], film.phase(3.7, 1.1))
    lifted = film.phase(3.2, 0.5) - film.phase(4.8, 0.5)
    for level in reversed(range(3)):
        if level == depth:
            film.card(place, spot(TEAL), (1.4, 3.1), _DRAWN)
        else:
            above = level < depth
            film.card(levels[level].moved(0, -0.25 * pile.side * lifted * above))
    if 1.2 < film.time < 3.1:
        film.art(film.at(0.46, 0.38, -0.31), icons.eye)


def blue(film: Film) -> None:
    """Draw a frame of the blue symbol's film, in which the new card goes between the other two.

    A barred eye shows that the player may not look at the pile.
    """
    film.art(film.at(0.18, 0.3, -0.35), cards.symbol, palette.BLUE)
    _draw(film, 1)
    film.art(film.at(0.9, 0.34, 0.32 if film.tall else -0.32), teaching.no_looking)


def symbol(film: Film) -> None:
    """Draw a frame of the film which shows that a player draws first, and then obeys a symbol."""
    pile, sign = film.at(0.39, 0.42, 0.08), film.at(0.82, 0.64, 0.14)
    film.art(film.at(0.12, 0.52, 0.16), teaching.deck)
    drawn = film.at(0.12, 0.42, 0.11).towards(in_pile(pile, 2), film.phase(0.7, 1.4))
    film.card(drawn, back=_DRAWN)
    film.pile(pile, 2)
    film.art(film.at(0.26, 0.26, -0.34), teaching.order, 1)
    if film.time < 2.8:
        film.card(sign, picture(cards.symbol, palette.YELLOW))
        return
    film.art(film.at(0.6, 0.18, 0.14), icons.arrow, palette.SOFT, 180 if film.tall else 90)
    film.art(film.at(0.82, 0.26, -0.34), teaching.order, 2)
    colours = (palette.YELLOW, palette.GREEN, palette.BLUE)
    film.art(sign, cards.symbol, colours[min(int((film.time - 2.8) / 1.2), 2)])


def yellow(film: Film) -> None:
    """Draw a frame of the yellow symbol's film, in which every pile is passed to the left.

    The players then look at their new cards.
    """
    film.art(film.at(0.15, 0.52), cards.symbol, palette.YELLOW)
    if film.time > 3.4:
        _look(film)
        return
    table = film.at(0.66, 1)
    film.art(table.scaled(0.26), icons.round_trip, palette.YELLOW)
    for seat in SEATS:
        place = table.moved(*polar(0, 0, table.side * 0.33, 90 * (seat + 1 + film.phase(0.8, 1.8))))
        for depth in (1, 0, -1):
            film.card(
                in_pile(place.scaled(0.28), depth), back=_DRAWN if seat == 1 else palette.FELT
            )


def green(film: Film) -> None:
    """Draw a frame of the green symbol's film, in which a pile is shuffled and then looked at."""
    film.art(film.at(0.15, 0.52), cards.symbol, palette.GREEN)
    if film.time > 3.4:
        _look(film)
        return
    mixed = sum(film.phase(start, 0.9) for start in (0.4, 1.3, 2.2))
    for number in range(3):
        angle = math.tau * (number + 2 * mixed) / 3
        film.card(film.at(0.66 + 0.17 * math.sin(angle), 0.54, 0.18 * math.cos(angle)))


def _look(film: Film) -> None:
    """Draw three cards that turn face up under an eye, to show that a player may look at them."""
    film.art(film.at(0.66, 0.4, -0.3), icons.eye)
    for number, colour in enumerate(_HAND):
        film.card(film.at(0.44 + 0.22 * number, 0.54, 0.18), spot(colour), (4, 99))


def winner(film: Film) -> None:
    """Draw a frame of the film in which the deck runs out and the most cards win the crown."""
    deck = film.at(0.14, 0.64)
    if film.time < 1.75:
        film.art(deck, teaching.deck, 5 - int(film.time / 0.35))
    else:
        film.art(deck, cards.deck, 0)
    for across, count in ((-0.22, 5), (0.26, 2)):
        for number in range(min(count, int((film.time - 1.4) / 0.35))):
            film.card(film.at(0.39 + 0.085 * number, 0.42, across), spot(_HAND[number % 3]))
    if film.time > 3.6:
        film.art(film.at(0.9, 0.38, -0.22), props.crown)
