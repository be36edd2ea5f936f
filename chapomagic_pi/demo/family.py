"""A simulated family, who play a whole game with real cards on switches that bounce."""

from random import Random
from typing import NamedTuple

from ..game.entries import SEATS, Seat
from ..game.ledger import CLEAR_LEAD
from ..referee.inputs import Edge
from ..settings.options import Options
from ..units import MS
from .cards import COLOURS, Cardboard, CardSign


class SimulatedGame(NamedTuple):
    """The edges that a simulated game made on the buttons, and where its cards really ended up."""

    edges: list[Edge]
    cards: Cardboard  # the truth, against which the referee can be checked


def simulate(seed: int | None) -> SimulatedGame:
    """Simulate one whole game, from the lobby to any count. The same seed gives the same game."""
    return _Family(Random(seed)).play()


class _Family:
    """Two to four simulated players, who record each edge that their presses make."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._players = tuple(sorted(random.sample(SEATS, random.randint(2, 4))))
        self._cards = Cardboard(self._players, random)
        self._memory = {seat: random.uniform(0.55, 0.85) for seat in self._players}
        self._edges: list[Edge] = []
        self._now = 1_500 * MS

    def play(self) -> SimulatedGame:
        players = self._players
        for seat in players:
            self._now = self._press(seat, self._now, 80, 250) + self._between(400, 900)
        turn = self._random.randrange(len(players))
        self._hold(players[turn], 900, 1_700)
        self._now += self._between(24_000, 25_000)  # they shuffle, deal, look and stack
        self._hold(players[turn], 900, 1_700)
        self._now += self._between(5_000, 5_500)
        while self._cards.deck:
            self._take_turn(players[turn])
            turn = (turn + 1) % len(players)
        *_, second, first = sorted(map(len, self._cards.won.values()))
        if first - second < CLEAR_LEAD:
            self._count()
        return SimulatedGame(sorted(self._edges, key=lambda edge: edge.at), self._cards)

    def _count(self) -> None:
        """Count the won cards: all players press at the same time, once for each of their cards."""
        for seat, won in self._cards.won.items():
            at = self._now + self._between(5_000, 6_000)
            for _ in won:
                at = self._press(seat, at, 80, 250) + self._between(400, 900)

    def _take_turn(self, seat: Seat) -> None:
        """Play this seat's turn: the guess, any knocks, and a hold for the card if it is won."""
        random, card = self._random, self._cards.piles[seat][0]
        remembers = random.random() < self._memory[seat]
        right = (card.colour if remembers else random.choice(COLOURS)) == card.colour
        if card.mark is CardSign.HAT:
            self._race()
        elif random.random() < 0.08:
            self._false_knock()
        self._cards.finish_turn(seat, right=right)
        if right:  # now and then a child holds on long after the chime
            self._hold(seat, *((2_000, 3_500) if random.random() < 0.08 else (900, 1_800)))
        else:
            self._now += self._between(1_000, 2_000)

    def _race(self) -> None:
        """Make everybody knock at a hat, often only milliseconds apart, and make the last pay.

        Nobody pays if the last two knocks are a dead heat.
        """
        spread = self._random.choice((4, 30, 400, 900))
        times = {seat: self._now + self._between(0, spread) for seat in self._players}
        for seat, at in times.items():
            hand_stays_down = self._random.random() < 0.15
            end = self._press(seat, at, *((600, 1_400) if hand_stays_down else (50, 200)))
            if not hand_stays_down and self._random.random() < 0.15:
                self._press(seat, end + self._between(90, 200), 50, 120)  # drumming
        *_, before_last, last = sorted(times, key=times.__getitem__)
        if times[last] - times[before_last] >= Options().tie:
            self._cards.forfeit(last)
        self._now = times[last] + self._between(3_000, 4_000)

    def _false_knock(self) -> None:
        """Make one or two players knock at a card that is not the hat, and pay for it."""
        most = min(len(self._players) - 1, 2)  # more would look like the hat
        fooled = self._random.sample(self._players, self._random.randint(1, most))
        for seat in fooled:
            self._press(seat, self._now + self._between(0, 400), 50, 200)
            self._cards.forfeit(seat)
        # Wait so long that a false knock at the next card cannot be a late knock at this one.
        self._now += self._between(12_500, 13_500)

    def _hold(self, seat: Seat, shortest: int, longest: int) -> None:
        """Hold a button for `shortest` to `longest` milliseconds, and then let a pause go by."""
        self._now = self._press(seat, self._now, shortest, longest) + self._between(2_000, 2_800)

    def _press(self, seat: Seat, at: int, shortest: int, longest: int) -> int:
        """Record a bouncing press that lasts for `shortest` to `longest` milliseconds.

        The press begins at `at`, and the time of its end is returned. Both are in nanoseconds.
        """
        end = at + self._between(shortest, longest)
        for time, closed in ((at, True), (end, False)):
            for bounce in range(2 * self._random.randint(0, 3) + 1):
                self._edges.append(Edge(time, seat, closed != bounce % 2))
                time += self._between(0.02, 1.2)
        return end

    def _between(self, shortest: float, longest: float) -> int:
        """Return a random time between two limits that are given in milliseconds.

        The result is in nanoseconds, rounded to a whole microsecond.
        """
        return round(self._random.uniform(shortest, longest) * 1_000) * 1_000
