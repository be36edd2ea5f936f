"""A lively family's game with the real cards, turn by turn. The box has no say in it."""

from dataclasses import dataclass
from itertools import cycle

from chapomagic_pi.game.entries import Setup
from chapomagic_pi.settings.options import Options
from tests.families.lively import Game

# The parent, the youngest child, and any other child.
FORGETS, MISCOUNTS, UNEQUAL_MEMORY = (0.02, 0.15, 0.05), (0, 0.15, 0.05), (0.8, 0.55, 0.7)
TURN, TO_DRAW = (6_500, 11_000), 2_000  # ms. Turns that overrun bring the mean to 9 s.
PAUSES, PAUSE, PAUSE_WITHIN = 0.25, 180_000, 28  # no game has fewer than 28 turns
MAGIC_CARDS = (1, 7)  # for the youngest


@dataclass(frozen=True)
class Habits:
    """What sets one row's families apart."""

    scoring: str = "hold"
    literal: bool = False  # nobody knows the menu, and everybody waits to be told
    magic: bool = False
    players: int = 3
    card_missing: bool = False
    forgets: tuple[float, float, float] = FORGETS
    drums: bool = False
    fidgets: bool = False
    unequal: bool = False  # the children remember fewer of their cards than the parent does


class RealGame(Game):
    def __init__(self, seed, habits):
        self.options = Options(scoring=habits.scoring)
        super().__init__(seed, self.options, size=habits.players)
        self.parent, *children = self.people
        self.children = sorted(children, key=lambda seat: self.people[seat].age)
        self.miscounts = self._by_seat(MISCOUNTS)
        self._forgets = self._by_seat(habits.forgets)
        if habits.unequal:
            self.memory = self._by_seat(UNEQUAL_MEMORY)
        if habits.card_missing:
            self.cards.deck.pop()
        magic = self.random.randint(*MAGIC_CARDS) * habits.magic
        self.magic = self._by_seat((0, magic, 0))
        dealt = tuple(self.magic[seat] for seat in self.players) if magic else ()
        self.setup = Setup(self.players, self.players[0], self.options.cards, magic=dealt)
        pauses = self.random.random() < PAUSES
        self._pause_after = self.random.randrange(1, PAUSE_WITHIN) if pauses else None
        self._seats, self.turns, self.last_won = cycle(self.players), 0, 0

    def _by_seat(self, values):
        parent, youngest, other = values
        others = dict.fromkeys(self.children[1:], other)
        return {self.parent: parent, self.children[0]: youngest, **others}

    def next_turn(self, at):
        """Play a turn that begins at this time. Return its inputs, and when the next may begin."""
        self.now, self.inputs = at, []
        self.take_turn(next(self._seats))
        self.turns += 1
        over = max(at + self.random.uniform(*TURN), self.hands_free + TO_DRAW)
        return self.inputs, over + PAUSE * (self.turns == self._pause_after)

    def enter_card(self, seat):
        self.last_won = self.now
        if self.random.random() >= self._forgets[seat]:
            super().enter_card(seat)

    @property
    def hands_free(self):
        """When the latest turn and its presses are over."""
        return max(self.now, *self.free_at.values())

    def winners(self):
        """Play any turns that are left, and return who wins by the cardboard."""
        while self.cards.deck:
            self.next_turn(self.now)
        totals = {seat: len(won) + self.magic[seat] for seat, won in self.cards.won.items()}
        return {seat for seat, total in totals.items() if total == max(totals.values())}
