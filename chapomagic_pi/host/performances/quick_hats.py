"""Quick hats is a minute and a half of slamming at the rabbit's cards, to win stars."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from ...game.entries import Knock, Seat
from ...game.head_starts import REMEMBERED, head_starts
from ...game.verdict import judge
from ...referee.transitions import Transition
from ...units import MS, SECOND
from .. import questions
from ..acts import Act, Face
from ..cues import Finished
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..transitions import ToLobby
from ..view import RABBIT, RabbitsCards
from .performance import Performance, Step, Wants

PLAIN, LIKE_A_HAT = (Face.RED, Face.TEAL, Face.PLUM), (Face.CAKE, Face.DRUM)
FACE_DOWN_MS, FACE_UP, TO_KNOCK = (700, 2_300), 2 * SECOND, 3 * SECOND
# A lone child races the rabbit. He takes her usual time, less a share for each star of her lead.
# If she often slips, he lets her have a larger lead before he speeds up.
FIRST_GUESS, KEENNESS, FOR_EACH_SLIP, MOST_SLIPS = 1_000 * MS, 0.7, 0.4, 4


class QuickHats(Performance):
    """The mode in which the players race to knock at the rabbit's hats, for stars.

    A child who is alone races the rabbit.
    """

    def __init__(self, sitting: Sitting, at: int) -> None:
        seats = sitting.players
        self._stars = dict.fromkeys(seats if len(seats) > 1 else (*seats, RABBIT), 0)
        self._hats: list[Knock] = [*sitting.past.hats_of(sitting.cast)]
        self._knock_times: list[int] = []
        self._slips = 0  # hats missed, and knocks at nothing
        self._gains: dict[Seat, int] = {}  # the stars that each seat won at the latest hat
        self._slow: set[Seat] = set()  # whose next knock is still meant for the latest hat
        self._fined: set[Seat] = set()  # the seats that have lost a star at this card
        super().__init__(sitting, at)

    def _deck(self) -> list[Face]:
        """Return the shuffled cards for one go, of which about half are hats.

        The other cards are plain at first, and later most of them look a little like the hat.
        """
        random = self.sitting.random
        early = [Face.HAT] * 4 + random.choices(PLAIN, k=4)
        late = [Face.HAT] * 4 + random.choices(PLAIN, k=1) + random.choices(LIKE_A_HAT, k=5)
        return [*random.sample(early, len(early)), *random.sample(late, len(late)), Face.HAT]

    def script(self) -> Iterator[Step]:
        yield Step(Act.QUICK_RULES, (Face.HAT,), wait=SECOND)
        for card in self._deck():
            rabbit, self._fined = self._rabbits_time(), set()
            yield Step(
                Act.WATCH, (Face.DOWN,), wait=self.sitting.random.randint(*FACE_DOWN_MS) * MS
            )
            if card is Face.HAT:
                yield Step(Act.TURNED, (card,), wait=TO_KNOCK, wants=Wants.KNOCKS)
                self._award({seat: at - self.since for seat, at in self.knocks.items()}, rabbit)
                yield Step(Act.STARS, wait=SECOND)
                self._slow -= self.knocks.keys()
            else:
                yield Step(Act.TURNED, (card,), wait=FACE_UP)
                self._slow.clear()
        winners = self._winners()
        self.in_hand.tell(Finished(tuple(seat for seat in winners if seat != RABBIT)))
        yield Step(Act.RABBIT_WINS if winners == (RABBIT,) else Act.WINNERS, wait=6 * SECOND)

    def _winners(self) -> tuple[Seat, ...]:
        """Return the seats that have the most stars, which may include the rabbit's."""
        return tuple(s for s, stars in self._stars.items() if stars == max(self._stars.values()))

    def _rabbits_time(self) -> int | None:
        """Return the nanoseconds that the rabbit takes to knock, or None if he is not playing."""
        if RABBIT not in self._stars:
            return None
        lead = self._stars[self.seats[0]] - self._stars[RABBIT]
        usual = median([FIRST_GUESS, *self._knock_times])
        return round(
            usual * float(KEENNESS ** (lead - FOR_EACH_SLIP * min(self._slips, MOST_SLIPS)))
        )

    def knocked(self, seat: Seat, at: int) -> None:
        """Handle a seat's first press in this step, and take a star for a knock at no hat.

        A seat loses at most one star for each card, and never goes below zero. A late knock at the
        previous hat is free, and so is a press while the rules, the stars or the winners are shown.
        """
        super().knocked(seat, at)
        if self.step.wants is Wants.KNOCKS or self.step.act not in (Act.WATCH, Act.TURNED):
            return
        if seat in self._slow:
            self._slow.remove(seat)
        elif seat not in self._fined:
            self._fined.add(seat)
            self._slips += 1
            self._stars[seat] = max(self._stars[seat] - 1, 0)
            self.voice.play(tunes.REFUSED)

    def _award(self, times: dict[Seat, int], rabbit: int | None) -> None:
        """Give a star to everybody who knocked at the hat, and two to the fastest.

        Everybody in a dead heat with the fastest gets two as well. `times` and `rabbit` are the
        nanoseconds that the players and the rabbit took to knock. `rabbit` is None if he is not
        playing, and he wins nothing if he takes `TO_KNOCK` or longer.
        """
        self._slow = {*self.seats} - times.keys()
        self._knock_times += times.values()
        self._slips += len(self._slow)
        finish = self._finish(times) if len(times) > 1 else times
        if rabbit is not None and rabbit < TO_KNOCK:
            finish = {**finish, RABBIT: rabbit}
        resolutions = (0, *self.in_hand.equipment.resolutions)
        first = min(finish, key=finish.__getitem__, default=RABBIT)
        self._gains = {}
        for seat, time in finish.items():
            dead_heat = max(self.in_hand.options.tie, 1, resolutions[seat], resolutions[first])
            self._gains[seat] = 2 if time - finish[first] < dead_heat else 1
            self._stars[seat] += self._gains[seat]
        if times:
            self.voice.play(tunes.CHIME)

    def _finish(self, times: dict[Seat, int]) -> dict[Seat, int]:
        """Record this race, and return each seat's time with any head start allowed for."""
        credit = None
        if self.in_hand.options.head_starts:
            credit = head_starts(self._hats[-REMEMBERED:], self.seats, self.in_hand.pace.head_start)
        self._hats.append(judge(times, tuple(times), hat=True, tie=0, head_starts=credit))
        return self._hats[-1].finish

    def leave(self) -> Transition:
        return questions.quick_hats_again()

    def abandon(self) -> Transition:
        return ToLobby()

    def scene(self, now: int) -> RabbitsCards:
        act, gains = self.step.act, dict.fromkeys(self._fined, -1)
        if act is Act.STARS:
            gains = self._gains
        elif act in (Act.WINNERS, Act.RABBIT_WINS):
            gains = dict.fromkeys(self._winners(), 0)
        return replace(super().scene(now), stars=dict(self._stars), gains=gains)
