"""Who wins a family's twenty games, and what the host says in them.

The box is switched off after every four. Every skill is an assumption. The players hold for their
cards, pay when the box says so, and never press by mistake except when a plain card fools them.
"""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import cycle
from random import Random
from statistics import mean, median
from typing import NamedTuple

from chapomagic_pi.demo.cards import Cardboard, CardSign
from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.cues import GameOpened
from chapomagic_pi.host.speech.feats import Feat
from chapomagic_pi.host.speech.good_news import GoodNews
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.referee.cues import Amendment, Heard, Judged
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS
from tests.families.ears import Ears
from tests.families.lively import FOLLOWS, FOOLED
from tests.families.reactions import Person


class Player(NamedTuple):
    hands: Person
    memory: float


SIX, EIGHT = Player(Person(5, 0.5), 0.55), Player(Person(7, 0.3), 0.7)
PARENT = Player(Person(9, 0.27, 1 / 3), 0.8)
FAMILIES = {
    2: {"six-year-old": SIX, "parent": PARENT},
    3: {"six-year-old": SIX, "brother": EIGHT, "parent": PARENT},
    4: {"six-year-old": SIX, "brother": EIGHT, "parent": PARENT, "other parent": PARENT},
}
HER = SEATS[0]
GAMES, SITTING, LOADED, WARM_UP, GROWS_AFTER = 20, 4, 16, 5, 10
GOOD = {Lines.CARD.clip, *(each.line.clip for each in (*GoodNews, *Feat))}


def earliest_in_1_2(verdict):
    """That release's words waited at least for the verdict's tune, which lasted this long."""
    if verdict.payers:
        return (790 if verdict.knock.hat else 920) * MS
    return (480 if verdict.knock.at_fault else 680) * MS


def obey(cards, scores):
    """Pay, or take a card back when the box has taken two false knocks for one late hat."""
    for seat, score in scores.items():
        while len(cards.won[seat]) > score:
            cards.forfeit(seat)
    for seat, score in scores.items():
        while len(cards.won[seat]) < score:
            cards.won[seat].append(cards.deck.pop())


class VerdictTimer(Ears):
    """These ears also note how much later than in release 1.2 each verdict's words begin."""

    def forget(self):
        super().forget()
        self.lateness = []

    def listen(self, cues, table):
        verdict = next((cue for cue in cues if isinstance(cue, Judged)), None)
        self._begin_by = verdict and table.now + earliest_in_1_2(verdict)
        super().listen(cues, table)

    def _add(self, speech, now):
        self._queue.add(speech, now, self._begin_by)
        self._begin_by = None  # only the verdict's first sentence is timed

    def _take(self, now):
        if (begin_by := self._queue.first.extra) is not None:
            self.lateness.append(now - begin_by)
        return super()._take(now)


class FamilySitting(Hands):
    def __init__(self, earlier, helps, listening):
        """The store loads the latest games, and the records of them all."""
        records = reduce(Past.after, earlier, Past(records={})).records
        past = replace(reduce(Past.after, earlier[-LOADED:], Past()), records=records)
        super().__init__(Options(magic_cards=helps, head_starts=helps), past=past)
        self.ears = VerdictTimer(len(earlier)) if listening else None
        self._first = None

    def wait(self, ms):
        """The host hears of everything at the moment when it happens."""
        end = self.now + round(ms * MS)
        while True:
            steps = [end]
            if self.ears:
                steps += [self.table.next_deadline() or end, *(e.at for e in self._planned)]
            super().wait(max(min(steps) - self.now, 0) / MS)
            cues = [c for c in self.table.take_cues() if not isinstance(c, Heard | Amendment)]
            for cue in cues:
                if isinstance(cue, GameOpened):
                    self._first = cue.setup.first
            if self.ears and cues:
                self.ears.listen(cues, self.table)
            if self.now >= end:
                return self

    def play(self, players, random):
        seats, began = tuple(players), self.now
        if self.table.game:
            self.begin(HER)
        else:
            self.start(*seats)
        game, cards, first = self.table.game, Cardboard(seats, random), seats.index(self._first)
        for seat in cycle(seats[first:] + seats[:first]):
            over = self.now + round(random.uniform(10_000, 14_000) * MS)
            self._knock(players, cards.piles[seat][0].mark is CardSign.HAT, random)
            obey(cards, game.standing.scores)
            if not cards.deck:
                break
            right = random.random() < players[seat].memory
            cards.finish_turn(seat, right=right)
            if right:
                self.slam(seat, 1_000)
            self.wait((over - self.now) / MS)
            if not cards.deck:
                break
        self.done().wait(25_000)  # for the cheering and the praise
        assert game.winners, "the box and the cardboard disagree"
        return game, self._heard(self.now - began)

    def _knock(self, players, hat, random):
        hands = {seat: player.hands for seat, player in players.items()}
        knocks = {
            s: h.reaction_ms(random) for s, h in hands.items() if hat or h.does(random, FOOLED)
        }
        if knocks:
            first = min(knocks.values())
            for seat, each in hands.items():
                if seat not in knocks and each.does(random, FOLLOWS):
                    knocks[seat] = first + each.reaction_ms(random)
        passed = 0
        for seat in sorted(knocks, key=knocks.get):
            self.wait(knocks[seat] - passed).slam(seat)
            passed = knocks[seat]
        self.wait(4_000 if knocks else 2_000)

    def _heard(self, length):
        if not (ears := self.ears):
            return None
        ears.until(self.now)
        lines = [(spoken.speech.utterance.line, spoken.speech.take) for spoken in ears.said]
        heard = {
            "sentences": Counter(line.wordings[take % len(line.wordings)] for line, take in lines),
            "good": sum(spoken.seat == HER and spoken.clip in GOOD for spoken in ears.said),
            "share": sum(spoken.end - spoken.start for spoken in ears.said) / length,
            "verdicts": len(ears.lateness),
            "late": sum(late > 0 for late in ears.lateness),
        }
        ears.forget()
        return heard


def family(seed, players, *, helps=True, listening=False, grows=False):
    """Each ledger, and what was heard. If she `grows`, they stop when her magic cards do."""
    random, games, heard = Random(seed), [], []
    players = dict(zip(SEATS, players, strict=False))
    for number in range(GAMES):
        if number % SITTING == 0:
            sitting = FamilySitting(games, helps, listening)
        if grows and number == GROWS_AFTER:
            players[HER] = PARENT
        game, words = sitting.play(players, random)
        games.append(game)
        heard.append(words)
        if grows and number >= GROWS_AFTER and not game.magic.get(HER):
            break
    return games, heard


def wins(families, names):
    """A shared win is split."""
    games = [game for games, _ in families for game in games[WARM_UP:]]
    return {
        name: mean((seat in game.winners) / len(game.winners) for game in games)
        for seat, name in zip(SEATS, names, strict=False)
    }


def speech(families):
    heard = [game for _, games in families for game in games]
    different = [len(set().union(*(g["sentences"] for g in games))) for _, games in families]
    return {
        "good": mean(game["good"] for game in heard),
        "different": min(different),
        "repeats": median(max(game["sentences"].values()) for game in heard),
        "share": mean(game["share"] for game in heard),
        "verdicts": sum(game["verdicts"] for game in heard),
        "late": sum(game["late"] for game in heard),
    }


def three(count, *, helps):
    """Listening trebles the time, so with the helps on only every fifth family is listened to."""
    names, every = FAMILIES[3], 5 if helps else 1
    families = [
        family(n, names.values(), helps=helps, listening=n % every == 0) for n in range(count)
    ]
    games = [game for games, _ in families for game in games]
    hats = [entry for game in games for entry in game.entries if getattr(entry, "hat", False)]
    return {
        "wins": wins(families, names),
        "last": mean(HER in hat.at_fault for hat in hats),
        "magic": mean(g.magic.get(HER, 0) for games, _ in families for g in games[WARM_UP:]),
        **speech(families[::every]),
    }


def other_size(count, size):
    return wins([family(n, FAMILIES[size].values()) for n in range(count)], FAMILIES[size])


def equals(count):
    """The mean magic cards of each of three players who are all like the brother."""
    games = [game for seed in range(count) for game in family(seed, [EIGHT] * 3)[0]]
    return mean(sum(game.magic.values()) / 3 for game in games)


def outgrown(count):
    """For each family, the games that she plays as well as the parent before she is dealt none."""
    found = []
    for seed in range(count):
        games = family(seed, FAMILIES[3].values(), grows=True)[0][GROWS_AFTER:]
        found.append(next((n for n, g in enumerate(games) if not g.magic.get(HER)), len(games)))
    return found


def twenty_games(_, options):
    count = max(options.games // GAMES, 1)
    return {
        "on": three(count, helps=True),
        "off": three(count, helps=False),
        "sizes": {size: other_size(count, size) for size in (2, 4)},
        "equals": equals(count),
        "outgrown": outgrown(count),
    }
