"""How a family plays with the box, and how it ends the game. Times are in ms.

A parent who knows the menu reads the screen. Literal children act only on sentences that they have
heard to the end. Every time and habit here is an assumption, and docs/benchmark.md lists them.
"""

from random import Random

from chapomagic_pi.units import MS
from tests.families.box import Box
from tests.families.real_game import RealGame

TO_OBEY, TO_NOTICE, TO_READ = (500, 2_000), (2_000, 4_000), (600, 1_200)
TAP, HOLD, MENU_HOLD, LONGEST_HOLD = (60, 200), (900, 1_500), (4_300, 4_900), 10_000
EACH_CARD = (900, 1_500)
DRUMS_AFTER, DRUMS_FOR, BETWEEN_BEATS = (0, 2_000), (2_000, 8_000), (250, 450)
FIDGETS, FIDGETS_AFTER, MOST_FIDGETS = 0.25, (1_000, 5_000), 3
PATIENCE = 600_000  # after which the family gives up, and nobody has been crowned
SETTLES_DOWN = 10_000  # before play goes on after an interruption
MOST_ITEMS = 8  # that children listen to before they take their second choice


def name_of(scene):
    return type(scene).__name__


class Family:
    CALLS_FOR_A_COUNT = ("count",)
    QUESTIONS = ("cards-missing", "too-many", "ask-count")

    def __init__(self, seed, habits):
        self.habits, self.random = habits, Random(f"ending {seed}")
        self.game = RealGame(seed, habits)
        self.box = Box(self.game.options, self.game.setup)
        self.calls = {*self.CALLS_FOR_A_COUNT, *self.QUESTIONS, "winner"}
        self.counts_began = []  # places among the host's sentences
        self.stopped_early = False

    def some(self, times):
        return self.random.uniform(*times)

    # The game

    def play(self):
        """Play a whole game. Return when the deck ran out, or None if the box ended it first."""
        ended = self._take_turns()
        self._hear_out()
        return ended

    def _take_turns(self):
        box, game = self.box, self.game
        box.wait(SETTLES_DOWN)
        while True:
            inputs, over = game.next_turn(box.now)
            for heard in inputs:
                box.plan(heard)
            if not game.cards.deck:
                return self._end()
            if call := box.listen(self.calls, over - box.now):
                self.stopped_early = True
                box.stop_pressing()
                if not self._go_on_after(call):
                    return None
                box.wait(over - box.now)

    def _go_on_after(self, call):
        """The box has ended the game too soon. Return whether the family gets to play on."""
        gives_up = self.box.now + PATIENCE
        while call and self.box.now < gives_up:
            if call.clip == "winner" and self.habits.literal:
                return False
            self._obey(call)
            counted = call.clip in self.CALLS_FOR_A_COUNT
            call = self.box.listen(self.calls, PATIENCE if counted else SETTLES_DOWN)
        self.counts_began.clear()
        return call is None

    def _end(self):
        box, game = self.box, self.game
        ended = game.last_won
        for seat in game.children if self.habits.drums else ():
            self._drum(seat, max(ended + self.some(DRUMS_AFTER), game.free_at[seat]))
        box.wait(game.hands_free - box.now)
        if not self.habits.literal:
            box.wait(self.some(TO_NOTICE))
            self._choose_by_eye()
        while call := box.listen({*self.calls, "ask-deck"}, ended + PATIENCE - box.now):
            if call.clip == "winner":
                break
            if call.clip != "ask-deck" or call.end > ended * MS:
                self._obey(call)
        return ended

    def _drum(self, seat, at):
        stops = at + self.some(DRUMS_FOR)
        while at < stops:
            self.box.press(seat, at, self.some(TAP))
            at += self.some(BETWEEN_BEATS)

    def _obey(self, call):
        if call.clip in self.CALLS_FOR_A_COUNT:
            self.counts_began.append(self.box.said.index(call))
            self.count(call)
        elif not self.habits.literal:
            self._choose_by_eye()
        elif call.clip == "ask-deck":
            self._hold_until_told(call.seat)
        else:
            self._choose_by_ear(self.game.children[-1])

    # Counting

    def count(self, call):
        """Everybody presses once for each card."""
        for seat in self.game.players:
            at = self.tap_out(seat, self.cards_found(seat))
            for after in self.fidgets(seat):
                self.box.press(seat, at + after, self.some(TAP))

    def tap_out(self, seat, cards):
        """Plan one press for each card, and return the time of the last."""
        at = self.box.now + self.some(TO_OBEY)
        for card in range(cards):
            at += self.some(EACH_CARD) if card else 0
            self.box.press(seat, at, self.some(TAP))
        return at

    def cards_found(self, seat):
        slips = self.random.random() < self.game.miscounts[seat]
        return max(len(self.game.cards.won[seat]) + slips * self.random.choice((-1, 1)), 0)

    def fidgets(self, seat):
        """Return how long after her count a player makes each idle press."""
        if not self.habits.fidgets or seat == self.game.parent or self.random.random() >= FIDGETS:
            return []
        first, presses = self.some(FIDGETS_AFTER), self.random.randint(1, MOST_FIDGETS)
        return [first + press * max(BETWEEN_BEATS) for press in range(presses)]

    def _counted_the_same_twice(self):
        """Has the host read out the latest count's numbers after an earlier count too?"""
        readings = []
        for place, spoken in enumerate(self.box.said):
            if place in self.counts_began:
                readings.append({})
            elif readings and spoken.seat and spoken.clip[0].isdigit():
                readings[-1][spoken.seat] = spoken.clip
        return bool(readings) and readings[-1] in readings[:-1]

    # Menus and questions

    def _wanted(self):
        """Return the clips of the items that the family would choose, with the best first."""
        if self.game.cards.deck:
            return ["cards-left"]
        sure = ["count-right"] if self._counted_the_same_twice() else []
        return ["deck-empty", *sure, "count-again", "play-on", "back"]

    def _press(self, seat, times):
        length = self.some(times)
        self.box.press(seat, self.box.now, length)
        self.box.wait(length)

    def _choose_by_eye(self):
        """The parent opens the menu if he has to, taps along to his item, and holds."""
        box, parent = self.box, self.game.parent
        gives_up, chosen = box.now + PATIENCE, False
        while box.now < gives_up:
            scene = box.screen
            if name_of(scene) in ("Choosing", "Asking"):
                box.wait(self.some(TO_READ))
                chosen = self._work(box.screen)
            elif name_of(scene) == "Count":
                return
            elif (name_of(scene) == "Finish") != bool(self.game.cards.deck):
                return  # the box agrees with the real deck
            else:
                box.wait(self.some(TO_READ) if chosen else 0)
                self._press(parent, MENU_HOLD)
            box.wait(200)  # for the screen to answer

    def _work(self, page):
        """Tap or hold on this page, and return whether it was a hold."""
        clips = [item.line.clip if hasattr(item, "line") else None for item in page.items]
        wanted = next((clip for clip in self._wanted() if clip in clips), None)
        holds = clips[page.selected] == wanted
        self._press(self.game.parent, HOLD if holds else TAP)
        return holds

    def _hold_until_told(self, seat):
        box = self.box
        box.wait(self.some(TO_OBEY))
        box.set_button(seat, down=True)
        told = box.listen({"menu-ready", *self.calls}, LONGEST_HOLD)
        box.wait(self.some(TO_OBEY) if told else 0)
        box.set_button(seat, down=False)
        if told and told.clip == "menu-ready":
            self._choose_by_ear(seat)
        elif told:  # the box has ended the game by itself meanwhile
            box.hear_again(told)

    def _choose_by_ear(self, seat):
        """She hears the host out. She holds if the item that he read is true, and else she taps."""
        wanted = [clip for clip in self._wanted() if clip not in ("play-on", "back")]
        for tries in range(2 * MOST_ITEMS):
            since = self.box.now
            self._hear_out()
            said = [each for each in self.box.said if each.whole and each.end > since * MS]
            items = [each.clip for each in said if each.clip != "how-to-choose"]
            if not items:
                return
            item = items[-1]
            holds_out = item == "count-again" and "count-right" in wanted and tries < MOST_ITEMS
            if item in wanted and not holds_out:
                self._press(seat, HOLD)
                return
            self._press(seat, TAP)

    def _hear_out(self):
        """Wait until the host has been silent for as long as it takes to obey."""
        box, silence = self.box, self.some(TO_OBEY)
        box.wait(min(TO_OBEY))
        while (left := box.said[-1].end / MS + silence - box.now) > 0.001:
            box.wait(left)
