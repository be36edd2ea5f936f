"""A pack of cardboard, and the rules as children play them. It knows nothing of the referee."""

from collections import deque
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..game.entries import HAND, Seat

COLOURS = ("red", "purple", "orange", "pink")


class CardSign(Enum):
    PLAIN = auto()
    HAT = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()


class Card(NamedTuple):
    colour: str
    mark: CardSign


# An assumption: the rules sheet gives neither the colours nor how many cards bear each mark.
_EACH_COLOUR = (
    [CardSign.PLAIN] * 5 + [CardSign.HAT] * 2 + [CardSign.YELLOW, CardSign.GREEN, CardSign.BLUE]
)
PACK = tuple(Card(colour, mark) for colour in COLOURS for mark in _EACH_COLOUR)


class Cardboard:
    """Piles and the deck have their top card first."""

    def __init__(self, players: tuple[Seat, ...], random: Random) -> None:
        self._random = random
        self.deck = deque(random.sample(PACK, len(PACK)))
        self.piles = {seat: [self.deck.popleft() for _ in range(HAND)] for seat in players}
        self.won: dict[Seat, list[Card]] = {seat: [] for seat in players}
        self.acted: set[CardSign] = set()

    def forfeit(self, seat: Seat) -> None:
        if self.won[seat]:
            self.deck.append(self.won[seat].pop())

    def finish_turn(self, seat: Seat, *, right: bool) -> None:
        """Keep or return the top card, draw, and act on its symbol."""
        pile = self.piles[seat]
        card = pile.pop(0)
        (self.won[seat] if right else self.deck).append(card)
        pile.insert(1 if card.mark is CardSign.BLUE else len(pile), self.deck.popleft())
        if card.mark is CardSign.GREEN:
            self._random.shuffle(pile)
        elif card.mark is CardSign.YELLOW:
            piles = list(self.piles.values())
            self.piles = dict(zip(self.piles, piles[-1:] + piles[:-1], strict=True))
        self.acted.add(card.mark)
