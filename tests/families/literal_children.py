"""Children who know nothing of the box or the game, and do what the host's English words say.

They see the cardboard, each other and the rabbit's cards, but no caption or lamp. Beyond
`ON_HEARING`, each knows who is the youngest, what the children wish for, and when a line that calls
an animal is meant for them.
"""

from collections import deque
from itertools import count
from random import Random

from chapomagic_pi.demo.cards import PACK, CardSign
from chapomagic_pi.host.acts import Act, Face
from chapomagic_pi.host.labels import HelpSlide, Item, Prompt
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.settings.options import SCORING
from chapomagic_pi.units import SECOND
from tests.families.counting_children import ANSWERS, Counter
from tests.families.room import BELL

HOLD_FOR_A_CARD = SCORING.line("hold")
KEEP = Act.KEEP_IT.line
GLANCE = 0.25  # seconds between looks at something that they are waiting for


class Child:
    """One who `meddles` also obeys what is meant for another, unless it would cost her a card."""

    def __init__(self, seat, cards, room, *, youngest, pace, together, meddles):
        self.seat, self.cards, self.room, self.youngest = seat, cards, room, youngest
        self._pace, self._together, self._meddles = pace, together, meddles
        self._only_her_own = set(_ONLY_HER_OWN)
        self._called = self._will_begin = False
        self.pile, self.won, self.habits = [], [], set()
        self.wishes, self.ignores = set(), set()
        self.speaks = None  # her only language, if she does not follow them all
        self.has_animal = self._just_kept = self.had_won_at_the_hat = False
        self._down_until = self._offered = None
        self._chores, self._busy = deque(), False
        self.counter = Counter(self)

    def hear(self, line, to):
        if to not in (None, self.seat) and (not self._meddles or line in self._only_her_own):
            return
        if line is Lines.ASK_DECK and not self.cards.deck:
            self._only_her_own.add(line)  # all holding is a hat, so she tries that only once
        if line in self.ignores:
            self.ignores.remove(line)
            return
        self.counter.hear(line)
        if line in ON_HEARING:
            ON_HEARING[line](self, line)

    def see(self, faces):
        if faces == (Face.HAT,) and HelpSlide.SLAM.line in self.habits:
            self.do(self.press())

    def reaction(self):
        """Up to the median five-year-old's 1.4 s, or if slow around it."""
        if self._together:
            return 0.5 + self.cards.random.uniform(0, 0.02)
        return self.cards.random.uniform(*((1, 1.8) if self._pace > 1 else (0.3, 1.4)))

    def takes(self, seconds):
        """For anything that is done with cards."""
        return seconds * self._pace * self.cards.random.uniform(0.7, 1.3)

    def do(self, chore):
        """One thing after another."""
        self._chores.append(chore)
        if not self._busy:
            self._busy = True
            self.room.begin(self._work(), self.reaction())

    def _work(self):
        while self._chores:
            yield from self._chores.popleft()
        self._busy = False

    @property
    def idle(self):
        return not self._busy

    # Hands

    def press(self, seconds=0.15):
        self.room.button(self.seat, True)
        yield seconds
        self.room.button(self.seat, False)
        yield 0.45

    def keep_down(self, until):
        """An arm tires after twelve seconds."""
        self._down_until = until
        self.room.button(self.seat, True)
        for _ in range(120):
            if self._down_until is None:
                yield self.reaction()
                break
            yield 0.1
        self._down_until = None
        self.room.button(self.seat, False)
        yield 0.45

    # What a line can make a child do

    def learn(self, line):
        self.habits.add(line)

    def tap(self, _):
        self.do(self.press())

    def hold(self, _):
        self.do(self.press(1.5))

    def tap_if_nameless(self, _):
        if not self.has_animal:
            self.do(self.press())

    def take_animal(self, _):
        self.has_animal = True

    def keep_down_if_youngest(self, _):
        if self.youngest:
            self.do(self.keep_down(Lines.LET_GO))

    def begin_if_youngest(self, _):
        if self.youngest and not self._will_begin:
            self._will_begin = True
            self.room.begin(self._begin_when_ready())

    def _begin_when_ready(self):
        while not (self.cards.dealt and self.cards.still) and not self.cards.begun:
            yield GLANCE
        yield GLANCE  # in which the others see it too
        self._will_begin = False
        if not self.cards.begun:
            self.do(self.keep_down(Lines.LET_GO))

    def guess(self, _):
        """At the rabbit's hidden card."""
        self._called = self.cards.random.random() < self.cards.luck

    def guess_the_easy_one(self, _):
        self._called = True

    def learn_to_slam(self, _):
        self.learn(HelpSlide.SLAM.line)

    def shuffle(self, _):
        self.do(self.cards.shuffle(self))

    def keep_down_if_wished(self, line):
        if line in self.wishes:
            self.do(self.keep_down(Lines.LET_GO))

    def keep_down_if_the_deck_is_empty(self, _):
        if not self.cards.deck:
            self.do(self.keep_down(Lines.MENU_READY))

    def let_go(self, line):
        if line is self._down_until is Lines.MENU_READY:  # the menu is hers
            self.wishes |= {Item.DECK_EMPTY.line, Item.YES.line}
        if line in (self._down_until, Lines.LET_GO, Lines.MENU_READY):
            self._down_until = None

    def hold_again_if_owed(self, _):
        if self._down_until is BELL:
            self._down_until = None
            self.do(self.keep_down(BELL))

    def deal(self, _):
        self.do(self.cards.deal(self))

    def memorise(self, line):
        self.learn(line)
        self.do(self._look())

    def _look(self):
        yield self.takes(4)

    def go_first(self, _):
        self.cards.begin(self)

    def pay(self, _):
        if self.won:
            self.cards.deck.append(self.won.pop())

    def pay_if_she_had_one(self, line):
        """A card that she has won since the hat, while the host was talking, is not meant."""
        if self.had_won_at_the_hat:
            self.pay(line)

    def take_back(self, _):
        if self.cards.deck:
            self.won.append(self.cards.deck.pop())

    def consider(self, line):
        """Whoever wishes for something holds at that item, and taps at any other."""
        self._offered = line
        if Lines.HOW_TO_CHOOSE not in self.habits:
            return
        if line is Item.TEACH.line:
            self._answer(True)
        elif self.counter.is_asked(line):
            self._answer(line is self.counter.answer)
        elif Item.YES.line in self.wishes:
            self._answer(line in self.wishes)

    def _answer(self, yes):
        """Being told how, while she is doing it, is still one answer."""
        if self.idle:
            self.do(self.press(1.5) if yes else self.press())

    def learn_to_choose(self, line):
        self.learn(line)
        self.consider(self._offered)

    def take_turn(self):
        """Each step waits until it has been taught."""
        cards = self.cards
        yield from self._taught(Act.MY_GUESS.line)
        yield self.takes(2)
        if cards.turned:
            yield max(cards.beat - (self.room.now - cards.turned[-1]) / SECOND, 0)
        cards.turned.append(self.room.now)
        card, right = self.pile.pop(0), cards.random.random() < 0.7
        if card.mark is CardSign.HAT:
            cards.hats += 1
            for child in cards.children:
                child.had_won_at_the_hat = bool(child.won)
                if HelpSlide.SLAM.line in child.habits:
                    child.do(child.press())
            yield 0.1
            while not self.idle:
                yield GLANCE
        yield from self._taught(KEEP if right else Act.MY_MISS.line)
        yield self.takes(1.5)
        (self.won if right else cards.deck).append(card)
        self._just_kept = right and not cards.forget()
        if self._just_kept:
            self.do(self._claim())
            while not self.idle:
                yield GLANCE
        yield from self._taught(Act.MY_DRAW.line)
        yield self.takes(2.5)
        self._just_kept = False
        between = card.mark is CardSign.BLUE and HelpSlide.BLUE.line in self.habits
        self.pile.insert(1 if between else len(self.pile), cards.deck.popleft())
        if card.mark is CardSign.GREEN and HelpSlide.GREEN.line in self.habits:
            cards.random.shuffle(self.pile)
        if card.mark is CardSign.YELLOW and HelpSlide.YELLOW.line in self.habits:
            cards.pass_left()

    def _taught(self, line):
        """A child who missed a step copies it from another who did not."""
        while not any(line in child.habits for child in self.cards.children):
            yield GLANCE

    def learn_to_claim(self, line):
        """It is about the rabbit's card too, if she has just named it."""
        self.learn(line)
        self._just_kept, self._called = self._called, False
        if self._just_kept:
            self.do(self._claim())

    def _claim(self):
        if self._just_kept and HOLD_FOR_A_CARD in self.habits:
            self._just_kept = False
            yield from self.keep_down(BELL)
        elif self._just_kept and HelpSlide.BUTTON.line in self.habits:
            self._just_kept = False
            self.room.small_button(self.seat)


_ONLY_HER_OWN = (
    Lines.SEATED,
    Lines.TAKES_BACK,
    Lines.LAST,
    Lines.LAST_NO_CARD,
    Lines.PAYS,
    Lines.NO_CARD,
)
_HABITS = (Act.MY_GUESS.line, Act.MY_MISS.line, Act.MY_DRAW.line, KEEP, HelpSlide.SLAM.line)
_SIGNS = (HelpSlide.YELLOW.line, HelpSlide.GREEN.line, HelpSlide.BLUE.line)
_MENU = (Item.PLAY_ON, Item.DECK_EMPTY, Item.TAKE_BACK, Item.PAUSE, Item.GROWN_UPS, Item.BACK)
_SETTING_UP = (Item.FLAT, Item.UPRIGHT, Item.TEACH, Item.KNOW_IT, Item.CARRY_ON, Item.NEW_GAME)
_YES_OR_NO = (Item.YES, Item.NO, Item.NOT_NOW, Item.NEVER)
_ITEMS = (*ANSWERS, *(item.line for item in (*_MENU, *_SETTING_UP, *_YES_OR_NO)))
ON_HEARING = {
    Prompt.PRESS.line: Child.tap,
    Lines.SEATED: Child.take_animal,
    Prompt.ANYBODY.line: Child.tap_if_nameless,
    Prompt.START.line: Child.keep_down_if_youngest,
    Lines.LET_GO: Child.let_go,
    Lines.MENU_READY: Child.let_go,
    Act.YOUR_GUESS.line: Child.guess,
    Act.EASY_CARD.line: Child.guess_the_easy_one,
    Act.MISSED_THE_HAT.line: Child.learn_to_slam,
    Prompt.SHUFFLE.line: Child.shuffle,
    HelpSlide.DEAL.line: Child.deal,
    Prompt.DEAL.line: Child.deal,
    HelpSlide.MEMORISE.line: Child.memorise,
    Prompt.BEGIN.line: Child.begin_if_youngest,
    Lines.STARTS: Child.go_first,
    **dict.fromkeys((*_HABITS, *_SIGNS), Child.learn),
    HOLD_FOR_A_CARD: Child.learn_to_claim,
    HelpSlide.BUTTON.line: Child.learn_to_claim,
    BELL: Child.let_go,
    Lines.HOLD_AGAIN: Child.hold_again_if_owed,
    **dict.fromkeys((Lines.LAST, Lines.PAYS, Lines.NO_CARD), Child.pay),
    Lines.LAST_NO_CARD: Child.pay_if_she_had_one,
    Lines.TAKES_BACK: Child.take_back,
    Prompt.AGAIN.line: Child.keep_down_if_wished,
    Lines.THIS_LANGUAGE: Child.hold,
    Lines.ASK_DECK: Child.keep_down_if_the_deck_is_empty,
    Lines.HOW_TO_CHOOSE: Child.learn_to_choose,
    **dict.fromkeys(_ITEMS, Child.consider),
}


class Cards:
    """The children round their pack.

    `pace` multiplies the time that they take with cards, and `beat` is the least seconds from one
    turned card to the next.
    """

    def __init__(self, room, seats, seed, *, pace=1, beat=0, together=False, meddles=False):
        self.room, self.random, self.beat = room, Random(seed), beat
        self.luck = 0.7  # at guessing the rabbit's card
        self.forgets = 0  # the share of their won cards that they never tell the box of
        youngest = self.random.choice(seats)
        manner = {"pace": pace, "together": together, "meddles": meddles}
        self.children = room.listeners = [
            Child(s, self, room, youngest=together or meddles or s == youngest, **manner)
            for s in seats
        ]
        self.put_away()

    def put_away(self):
        self.deck = deque(self.random.sample(PACK, len(PACK)))
        self.playing, self._game, self._dealing = None, None, False
        self.turned, self.hats = [], 0  # when each card was turned, and how many were hats
        for child in self.children:
            child.pile, child.won, child.wishes = [], [], set()

    def forget(self):
        return bool(self.forgets) and self.random.random() < self.forgets

    @property
    def dealt(self):
        return len(self.deck) < len(PACK)

    @property
    def begun(self):
        return self._game is not None

    def shuffle(self, child):
        yield child.takes(3)

    def deal(self, dealer):
        if not self._dealing:
            self._dealing = True
            yield dealer.takes(2 * len(self.children))
            for child in self.children:
                child.pile = [self.deck.popleft() for _ in range(3)]
        while not self.dealt:
            yield GLANCE

    def pass_left(self):
        piles = [child.pile for child in self.children]
        for child, pile in zip(self.children, piles[-1:] + piles[:-1], strict=True):
            child.pile = pile

    def begin(self, first):
        if not self._game:
            self._game = self._turns(first)
            self.room.begin(self._game)

    def stop(self):
        self._game.close()

    def _turns(self, first):
        for turn in count(self.children.index(first)):
            while not (self.dealt and self.deck and self.still):
                yield GLANCE
            self.playing = self.children[turn % len(self.children)]
            yield from self.playing.take_turn()
            self.playing = None

    @property
    def still(self):
        return all(child.idle for child in self.children)

    @property
    def scores(self):
        return {child.seat: len(child.won) for child in self.children}
