"""Who is crowned, and when the host asks about the deck, as lively families play a whole pack.

They count when asked, answer the question about the deck once it is empty, and say so if the box
ends while there is still one: by the menu only if it has not asked.
They correct nothing else, and never miscount.
"""

from dataclasses import replace
from random import Random

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import Setup
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.lines import Line
from chapomagic_pi.settings.options import Options
from chapomagic_pi.table.cues import CountBegan, Finished, Said
from chapomagic_pi.table.input.equipment import Equipment
from chapomagic_pi.table.input.inputs import Edge
from chapomagic_pi.table.labels import Item
from chapomagic_pi.table.modes.calm import WORDS
from chapomagic_pi.table.table import Table
from chapomagic_pi.table.transitions import next_mode
from chapomagic_pi.table.view import Asking, Count
from chapomagic_pi.units import MS, SECOND
from tests.bench.lively import HOLDS_AFTER_NO_CHIME, Game, without_menus

PATIENCE = 600  # seconds, after which a silent box has crowned nobody
WAYS = {
    "hold": {"scoring": "hold"},
    "touch": {"scoring": "touch"},
    "off": {"scoring": "off"},
    "touch, 1 in 20 forgotten": {"scoring": "touch", "forgets": 0.05},
    "hold, 1 to 6 never entered": {"scoring": "hold", "unentered": 6},
    "touch, 1 to 6 never entered": {"scoring": "touch", "unentered": 6},
}


class WholePack(Game):
    """`turns` has the time at which each is over, and the won cards and the deck by then."""

    def __init__(self, seed, options, forgets, unentered):
        self.lapses, self.forgets, self.turns, self.kept = Random(f"lapses {seed}"), forgets, [], 0
        how_many = self.lapses.randint(1, unentered) if unentered else 0
        self.unentered = self.lapses.sample(range(28), how_many)  # no game has fewer won cards
        super().__init__(seed, options, 999, HOLDS_AFTER_NO_CHIME)

    def take_turn(self, seat):
        super().take_turn(seat)
        scores = {who: len(won) for who, won in self.cards.won.items()}
        self.turns.append((round(self.now * MS), scores, len(self.cards.deck)))

    def enter_card(self, seat):
        self.last_card = round(self.now * MS)
        if self.kept not in self.unentered and self.lapses.random() >= self.forgets:
            super().enter_card(seat)
        self.kept += 1


class Family(Hands):
    def __init__(self, seed, scoring, forgets=0, unentered=0):
        options = Options(scoring=scoring)
        super().__init__(options)
        self.real = real = WholePack(seed, options, forgets, unentered)
        ledger = Ledger(Setup(real.players, real.players[0], options.cards))
        self._wants_the_menu = self._stopped = False
        self.table = Table(self._mode, options, 0, ledger, equipment=Equipment(touch_screen=True))
        self._lost = 0  # the time for which the box has held the game up
        self.questions = self.counts = self.early = 0
        self.needless = self.delay = None

    def _mode(self, *transition):
        return (next_mode if self._wants_the_menu else without_menus)(*transition)

    def _listen(self):
        for cue in self.table.take_cues():
            self.questions += isinstance(cue, Said) and any(
                each.line is Line.ASK_DECK for each in cue.sentences
            )
            self._stopped |= isinstance(cue, CountBegan | Finished)

    def _until(self, at):
        self.now = max(self.now, at)
        self.table.advance(self.now)
        self._listen()

    def play(self):
        inputs = self.real.inputs[::-1]
        for over, scores, deck in self.real.turns:
            while inputs and (not deck or inputs[-1].at < over):
                self._press(inputs.pop())
            if not deck:
                break
            self._until(over + self._lost)
            if self._stopped:
                self._play_on(scores)
                self._lost = self.now - over
        self._end(scores)
        return self

    def _press(self, heard):
        """When the box stops, hands come up, and the turn is finished with the cardboard alone."""
        self._until(heard.at + self._lost)
        if not self._stopped or (isinstance(heard, Edge) and not heard.closed):
            self.table.feed(replace(heard, at=self.now))

    def _play_on(self, scores):
        self.early += 1
        for seat in scores:
            self.plan(Edge(self.now, seat, False))
        if isinstance(self.wait(6_000).view.scene, Count):
            self._count(scores, Item.CARDS_LEFT)
        if not self.table.game.running:
            self._say(Item.CARDS_LEFT)
            self._count(scores, Item.CARDS_LEFT)
        assert self.table.game.running
        self.wait(WORDS / MS)._listen()
        self._stopped = False

    def _end(self, scores):
        ended = self.real.last_card + self._lost
        self._until(ended)
        self.needless = self.questions
        while not self._stopped and self.questions == self.needless:
            if self.now >= ended + PATIENCE * SECOND:
                self.delay = PATIENCE
                return
            self._until(min(self.table.next_deadline() or 2**63, ended + PATIENCE * SECOND))
        if not self._stopped:
            self.delay = (self.now - ended) / SECOND
            self._say(Item.DECK_EMPTY)
        if isinstance(self.wait(2_000).view.scene, Count):
            self._count(scores, Item.DECK_EMPTY)

    def _say(self, item):
        self._wants_the_menu = True
        self.menu(self.real.players[0]).choose(item)
        self._wants_the_menu = False

    def _count(self, scores, of_the_deck):
        self.counts += 1
        self._wants_the_menu = True
        if isinstance(self.count(*scores.values()).done().view.scene, Asking):
            self.choose(of_the_deck)
        self._wants_the_menu = False

    @property
    def right(self):
        scores = self.real.turns[-1][1]
        return self.table.game.winners == tuple(
            seat for seat, score in scores.items() if score == max(scores.values())
        )


def summary(games, **way):
    found = []
    for seed in range(games):
        family = Family(seed, **way).play()
        found.append((family.right, family.counts, family.early, family.needless, family.delay))
    right, counts, early, needless, delays = zip(*found, strict=True)
    delays = [delay for delay in delays if delay is not None]
    return {
        "right": sum(right) / games,
        "counted": sum(map(bool, counts)) / games,
        "early": sum(map(bool, early)) / games,
        "asked": len(delays) / games,
        "longest_s": max(delays, default=0),
        "late": sum(delay > limit(way["scoring"]) for delay in delays) / games,
        "needless": sum(needless) / games,
    }


def limit(scoring):
    """Seconds from the real end to the question."""
    return 180 if scoring == "off" else 60


def endings(_, options):
    return {name: summary(options.games, **way) for name, way in WAYS.items()}
