"""A lively family's presses in one game, with the habits that can mislead the box.

Knock times are recorded ones (see reactions.py). The habits and every other time are assumptions.
"""

from itertools import cycle
from random import Random

from chapomagic_pi.demo.cards import Cardboard, CardSign
from chapomagic_pi.game.entries import SEATS, Won
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.referee.inputs import CardPress, Edge
from chapomagic_pi.units import MS
from tests.families.reactions import NEVER_PRESSED, family

HAND_LEFT_DOWN, DRUMS, SLAPS_AGAIN = 0.25, 0.15, 0.08
FOOLED, FOLLOWS = 0.03, 0.15
HOLDS_ON, TAPS_FOR_A_CARD = 0.08, 0.06
HOLDS_AFTER_NO_CHIME = 0.75  # of those taps
KNOCKS_LATE = 0.8  # of the times when one of two or three has never knocked at a hat
REBOUND, DROPOUT = 0.03, 0.02
RIGHT = 0.75


class Game:
    """One game's inputs, and the entries that it truly had. Times are in ms."""

    def __init__(self, seed, options, holds_again=HOLDS_AFTER_NO_CHIME, size=None):
        self.random = random = Random(seed)
        self.scoring, self.holds_again = options.scoring, holds_again
        self.chime, self.countdown = options.pace.short / MS, options.pace.countdown / MS
        seats = random.sample(SEATS, size or random.randint(2, 4))
        self.people = dict(zip(seats, family(random, len(seats)), strict=True))
        self.players = tuple(sorted(seats))
        self.cards = Cardboard(self.players, random)
        self.inputs, self.truth, self.free_at, self.now = [], [], dict.fromkeys(seats, 0), 3_000
        self.memory = dict.fromkeys(seats, RIGHT)

    def play(self, entries):
        turns = cycle(self.players)
        while self.cards.deck and len(self.truth) < entries:
            self.take_turn(next(turns))
            self.now += self.random.uniform(3_000, 6_000)  # to draw, look, and name the next colour
        self.inputs.sort(key=lambda heard: heard.at)
        return self

    def take_turn(self, seat):
        between = self.random.uniform
        hat = self.cards.piles[seat][0].mark is CardSign.HAT
        if knocks := self.race() if hat else self.false_knocks():
            times = {who: round(self.slam(who, at) * MS) for who, at in knocks.items()}
            verdict = judge(times, self.players, hat=hat, tie=MS)
            self.truth.append(verdict)
            self.now = max(knocks.values())
            for loser in verdict.at_fault:
                self.cards.forfeit(loser)
                if hat and loser in knocks and self.does(loser, SLAPS_AGAIN):
                    self.press(loser, self.now + between(500, 2_500), between(60, 200))
            self.now += between(1_000, 2_500)
        self.now += between(1_000, 2_500)
        right = self.random.random() < self.memory[seat]
        self.cards.finish_turn(seat, right=right)
        if right:
            self.truth.append(Won(seat))
            self.enter_card(seat)

    def race(self):
        random, knocks, missed = self.random, {}, []
        for seat, person in self.people.items():
            if person.does(random, NEVER_PRESSED[person.age]):
                missed.append(seat)
            else:
                knocks[seat] = self.now + person.reaction_ms(random)
        for seat in missed:  # half of them wake up at the others' noise
            if knocks and random.random() < 0.5:
                knocks[seat] = max(knocks.values()) + self.people[seat].reaction_ms(random)
        silent = [seat for seat in missed if seat not in knocks]
        if len(silent) == 1 and len(self.people) <= 3 and random.random() < KNOCKS_LATE:
            wrong_verdict = max(knocks.values()) + self.countdown
            knocks[silent[0]] = wrong_verdict + random.uniform(300, 3_800)
        return knocks

    def false_knocks(self):
        def at(seat, since):
            return since + self.people[seat].reaction_ms(self.random)

        fooled = {seat: at(seat, self.now) for seat in self.people if self.does(seat, FOOLED)}
        others = [seat for seat in self.people if fooled and seat not in fooled]
        return fooled | {s: at(s, min(fooled.values())) for s in others if self.does(s, FOLLOWS)}

    def slam(self, seat, at):
        between, at = self.random.uniform, max(at, self.free_at[seat])
        down = self.does(seat, HAND_LEFT_DOWN)
        self.press(seat, at, between(600, 2_000) if down else between(60, 200))
        if self.does(seat, DRUMS):
            for _ in range(self.random.randint(1, 3)):
                self.press(seat, self.free_at[seat] + between(0, 200), between(50, 150))
        return at

    def enter_card(self, seat):
        between = self.random.uniform
        taps, holds_on = self.does(seat, TAPS_FOR_A_CARD), self.does(seat, HOLDS_ON)
        if self.scoring == "touch":
            self.inputs.append(CardPress(round(self.now * MS), seat))
        if self.scoring in ("touch", "off"):
            return
        if taps:
            self.press(seat, self.now, between(80, 400))
            if self.random.random() >= self.holds_again:
                return
            self.now = self.free_at[seat] + between(500, 2_000)
        length = between(2_000, 4_000) if holds_on else self.chime + between(200, 1_000)
        self.press(seat, self.now, length)

    def press(self, seat, at, length):
        at = max(at, self.free_at[seat])
        times = [at, at + length]
        if length > 500 and self.random.random() < DROPOUT:
            opens = at + self.random.uniform(10, length - 70)
            times[1:1] = [opens, opens + 60]
        if self.random.random() < REBOUND:
            times += [at + length + 50, at + length + 60]
        self.inputs += [Edge(round(t * MS), seat, n % 2 == 0) for n, t in enumerate(times)]
        self.free_at[seat] = times[-1] + 80

    def does(self, seat, share):
        return self.people[seat].does(self.random, share)
