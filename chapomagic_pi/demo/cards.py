"""A simulated pack of real cards, moved as children move them. It knows nothing of the referee."""

from collections import deque
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..game.entries import HAND, Seat

COLOURS = ("red", "purple", "orange", "pink")


class CardSign(Enum):
    """The sign that a card bears besides its colour: none, the hat, or one of three symbols."""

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
    """Where every real card lies: in the deck, in a player's pile, or among a player's won cards.

    The piles and the deck list their top card first.
    """

    def __init__(self, players: tuple[Seat, ...], random: Random) -> None:
        self._random = random
        self.deck = deque(random.sample(PACK, len(PACK)))
        self.piles = {seat: [self.deck.popleft() for _ in range(HAND)] for seat in players}
        self.won: dict[Seat, list[Card]] = {seat: [] for seat in players}
        self.acted: set[CardSign] = set()  # the signs of the cards that have been played

    def forfeit(self, seat: Seat) -> None:
        """Put one of this seat's won cards under the deck, if the seat has any."""
        if self.won[seat]:
            self.deck.append(self.won[seat].pop())

    def finish_turn(self, seat: Seat, *, right: bool) -> None:
        """Play the seat's top card, draw a new card, and do what the played card's sign says.

        The seat wins the played card if its guess was `right`. Otherwise it goes under the deck.
        """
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
