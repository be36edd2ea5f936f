"""At the table: tells knocks from cards, runs the round and writes the ledger.

`Play._meaning` decides what a press is when it begins. docs/rules.md gives the same table in words.

For example, with three players and the default times:

    0.0 s  Fox presses, alone. It is UNDECIDED: a knock if she lets go, and a card if she holds.
    0.7 s  She is still down, so it becomes a CARD, which is entered and chimes. It is a `HeldCard`
           until she is up and `take_back` has passed.
    1.0 s  Owl presses. So soon after, that is a KNOCK, and shows that hers was one too. Her card is
           taken back, and the round has both knocks, hers dated 0.0 s.
    1.4 s  Bear presses, which is a KNOCK. Everybody has knocked, so it was the hat, and Bear pays.
           For `rest` every press is IGNORED, and until `calm` none is a knock.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..game.entries import Entry, Knock, Seat, Won
from ..units import SECOND
from .cues import CardSettled, CardWon, HoldAgain, PaidAlready, Pressed
from .equipment import CardInput
from .game_in_hand import GameInHand, Round
from .inputs import CardPress
from .mode import Mode, Press, PressLength
from .rounds import close_as_one_hat, close_round, completed_by, news_changes, scene_in_play
from .scenes import (
    Gauge,
    Goal,
    Headline,
    News,
    NoCard,
    Refund,
    Scene,
    Turn,
    Verdict,
    Void,
    WhyNoCard,
)
from .transitions import ToEnd, ToMenu, Transition
from .wire import Down, Up

HEAVY_HAND = 2 * SECOND  # a knock that stays down longer than this was perhaps meant for a card
EXPLANATION = 5 * SECOND // 2  # how long it shows


class Meaning(Enum):
    IGNORED = auto()
    NOTHING = auto()  # though it can still open the menu
    CARD_IF_HELD = auto()
    UNDECIDED = auto()  # a knock if it ends in time, else a card
    KNOCK = auto()
    CARD = auto()  # what an undecided or held press has become


@dataclass
class PlayPress(Press):
    meaning: Meaning = Meaning.NOTHING
    round: Round | None = None  # that it knocked in
    why: WhyNoCard | None = None  # it will win no card, and that has yet to be shown


@dataclass
class HeldCard:
    """A held card that is not settled yet, and what to restore if it was a knock after all."""

    press: PlayPress
    closed: Round
    kept: int  # how many of the ledger's entries it left alone
    replaced: tuple[Entry, ...]  # the one after those, if `closed` may have completed it
    evidence: Round | None  # of that one
    hat_at: int | None
    contestable: bool = True


class Play(Mode[PlayPress]):
    minds_slams = True

    def __init__(self, in_hand: GameInHand, at: int) -> None:
        super().__init__(in_hand, at)
        assert in_hand.game is not None
        self._game, self._scoring = in_hand.game, in_hand.scoring
        self._news: Scene = Turn(at)
        self._round = Round()
        self._held_cards: list[HeldCard] = []
        self._hat_at: int | None = None  # the last knock of the latest complete round
        self._too_late: dict[Seat, int] = {}  # when a seat was made to pay for never knocking
        self._released: dict[Seat, int] = {}
        self._long_released: dict[Seat, int] = {}
        self._last_card: dict[Seat, int] = {}
        self._no_card: NoCard | None = None
        self._coming: CardPress | None = None
        self._waiting: list[CardPress] = []  # for the open round to be judged

    def _meaning(self, seat: Seat, at: int) -> Meaning:
        """The first line that fits."""
        pace, knocks = self.in_hand.pace, self._round.knocks

        def within(length: int, since: int | None) -> bool:
            return since is not None and at - since < length

        drumming = not knocks and self._is_drumming(seat, at)
        dropout = within(pace.echo, self._long_released.get(seat))
        no_knock = within(pace.calm, self._hat_at) or seat in knocks or drumming
        lines = (
            (within(pace.rest, self._hat_at), Meaning.IGNORED),
            (within(pace.too_late, self._too_late.get(seat)), Meaning.IGNORED),
            (no_knock and (dropout or self._scoring != "hold"), Meaning.NOTHING),
            (no_knock, Meaning.CARD_IF_HELD),
            (self._scoring != "hold", Meaning.KNOCK),
            (self._contested(seat, at) is not None, Meaning.KNOCK),
            (bool(self._undecided()), Meaning.KNOCK),
            (within(pace.company + 1, max(knocks.values(), default=None)), Meaning.KNOCK),
            (len(knocks) == len(self.seats) - 1 > 1, Meaning.KNOCK),
        )
        return next((meaning for fits, meaning in lines if fits), Meaning.UNDECIDED)

    def _is_drumming(self, seat: Seat, at: int) -> bool:
        return seat in self._released and at - self._released[seat] < self.in_hand.pace.echo

    def _cut_short(self, at: int) -> None:
        """Play never waits for a verdict to finish showing."""
        if isinstance(self._news, Verdict | Refund) and self._news.since < at:
            self._news = Turn(at)

    def down(self, press: Down) -> None:
        seat, at = press.seat, press.at
        meaning = self._meaning(seat, at)
        new = self.presses[seat] = PlayPress(seat, at, meaning=meaning)
        new.why, self._no_card = self._why_no_card(new), None
        if meaning is Meaning.IGNORED:
            new.may_open_menu = False
            return
        self.in_hand.tell(Pressed(seat, may_knock=meaning in (Meaning.KNOCK, Meaning.UNDECIDED)))
        if not self._is_drumming(seat, at):
            self._cut_short(at)
        if meaning is Meaning.KNOCK:
            if held := self._contested(seat, at):
                self._reopen(held)
            self._knock(new, *self._undecided())
            self._judge_if_complete(at)
        elif meaning is not Meaning.NOTHING and self._game.deck:
            new.goal = Goal.CARD

    def up(self, release: Up) -> Transition | None:
        press, transition = self.presses.get(release.seat), super().up(release)
        self._released[release.seat] = release.at
        if press is None or press.length > PressLength.SHORT:  # a hand from the menu was held too
            self._long_released[release.seat] = release.at
        return transition

    def released(self, press: PlayPress, release: Up) -> Transition | None:
        if press.meaning is Meaning.UNDECIDED:
            self._knock(press)
            self._judge_if_complete(release.at)
        elif press.length is PressLength.MENU and press.may_open_menu:
            return ToMenu(press.seat, scored=press.meaning is Meaning.CARD)
        return None

    def lengthened(self, press: PlayPress, at: int) -> None:
        if press.length is PressLength.LONG:
            if press.meaning in (Meaning.UNDECIDED, Meaning.CARD_IF_HELD):
                self._win_by_holding(press, at)
        elif press.length is PressLength.MENU and press.may_open_menu:
            self._withdraw(press, at)

    def cancel(self, seat: Seat) -> None:
        press = self.presses.pop(seat, None)
        if press and press.round is self._round and list(self._round.knocks) == [seat]:
            self._round = Round()

    def card_coming(self, press: CardPress | None) -> None:
        self._coming = press if press and self._takes(press) else None
        if self._coming:
            self.in_hand.tell(CardWon(self._coming.seat))

    def card(self, card: CardPress) -> Transition | None:
        self._coming, knocks = None, self._round.knocks.values()
        if knocks and card.at - max(knocks) < self.in_hand.pace.company:
            self._waiting.append(card)
            return None
        return self._enter(card)

    def timer(self) -> int | None:
        explanations = map(self._explained_at, self.presses.values())
        times = (*map(self._settles_at, self._held_cards), self._closes_at(), *explanations)
        if self._waiting and not self._round.knocks:
            return self._waiting[0].at
        return min((time for time in times if time is not None), default=None)

    def on_timer(self, at: int) -> Transition | None:
        if self._waiting and not self._round.knocks:
            return self._enter(self._waiting.pop(0))
        for held in self._held_cards:
            if (due := self._settles_at(held)) is not None and due <= at:
                self._held_cards.remove(held)
                return self._settle(held.press.seat)
        if (due := self._closes_at()) is not None and due <= at:
            self._close(at)
        for press in self.presses.values():
            if (due := self._explained_at(press)) is not None and due <= at:
                self._explain(press, at)
        return None

    @property
    def busy(self) -> bool:
        return self.knocking or bool(self._held_cards and not self._game.deck)

    @property
    def knocking(self) -> bool:
        return bool(self._round.knocks or self._undecided())

    def scene(self, now: int) -> Scene:
        if self._coming and not self._round.knocks:
            return News(self._coming.at, Headline.WON, self._coming.seat)
        return scene_in_play(self.in_hand, self._round.knocks, self._news, now)

    def gauge(self, now: int) -> Gauge | None:
        shown = self._no_card
        return super().gauge(now) or (shown if shown and now < shown.since + EXPLANATION else None)

    def unsure_card(self) -> Seat | None:
        return self._coming.seat if self._coming else None

    def view_changes(self) -> Iterator[int]:
        yield from super().view_changes()
        yield from news_changes(self.in_hand, self._news)
        if self._no_card:
            yield self._no_card.since + EXPLANATION

    # Holds that win nothing

    def _why_no_card(self, press: PlayPress) -> WhyNoCard | None:
        if press.meaning is Meaning.IGNORED:
            return WhyNoCard.TOO_SOON
        if press.meaning is not Meaning.NOTHING:
            return None
        won = self._last_card.get(press.seat)
        just_won = won is not None and press.since - won < self.in_hand.pace.menu_hold
        return WhyNoCard.SAME_CARD if just_won else WhyNoCard.TOO_QUICK

    def _explained_at(self, press: PlayPress) -> int | None:
        if press.why is WhyNoCard.KNOCK:  # one that is alone is on its way to the menu
            return None if press.may_open_menu else press.since + HEAVY_HAND
        return press.since + self.in_hand.pace.short if press.why else None

    def _explain(self, press: PlayPress, at: int) -> None:
        why, press.why, card_input = press.why, None, self.in_hand.card_input
        if why is None or card_input is None:
            return
        holding = card_input is CardInput.HOLD
        again = (
            holding and why not in (WhyNoCard.SAME_CARD, WhyNoCard.NO_DECK) and not self.knocking
        )
        self._no_card = NoCard(press.seat, at, why if holding else card_input, again)
        if again:
            self.in_hand.tell(HoldAgain(press.seat))

    # Rounds

    def _undecided(self) -> list[PlayPress]:
        return [press for press in self.presses.values() if press.meaning is Meaning.UNDECIDED]

    def _knock(self, *presses: PlayPress) -> None:
        knocks = self._round.knocks
        for press in presses:
            press.meaning, press.goal, press.round = Meaning.KNOCK, None, self._round
            press.why = WhyNoCard.KNOCK
            knocks[press.seat] = min(press.since, knocks.get(press.seat, press.since))
        # A hand that is down beside another seat's knock is in a race, not after the menu.
        for press in self.presses.values():
            raced = knocks if press.round is self._round else [each.seat for each in presses]
            press.may_open_menu &= all(seat == press.seat for seat in raced)

    def _judge_if_complete(self, at: int) -> None:
        if len(self._round.knocks) == len(self.seats):
            self._hat_at = max(self._round.knocks.values())
            for press in self.presses.values():
                if press.meaning is Meaning.CARD_IF_HELD:  # it was drumming
                    press.meaning, press.goal, press.may_open_menu = Meaning.IGNORED, None, False
                    press.why = WhyNoCard.TOO_SOON
            self._close(at)

    def _closes_at(self) -> int | None:
        knocks = self._round.knocks
        if not knocks:
            return None
        for press in self.presses.values():
            lone = list(knocks) == [press.seat] and press.length < PressLength.MENU
            if lone or press.meaning is Meaning.UNDECIDED:
                return None
        return max(knocks.values()) + self.in_hand.pace.countdown

    def _close(self, at: int) -> None:
        in_hand, round, self._round = self.in_hand, self._round, Round()
        if earlier := completed_by(in_hand, self._game, round, self.since):
            self._join(earlier, round, at)
            return
        silent = [seat for seat in self.seats if seat not in round.knocks]
        hat = not silent or len(round.knocks) > 2
        self._no_card = None
        self._news = close_round(
            in_hand, self._game, round.knocks, at, hat=hat, jam=in_hand.pace.jam
        )
        if isinstance(self._news, Verdict):
            self._entered(round)
            self._too_late = dict.fromkeys(silent if hat else (), at)

    def _join(self, earlier: Round, late: Round, at: int) -> None:
        ruled = self._game.entries[-1]
        if isinstance(ruled, Knock) and ruled.hat:
            self.in_hand.tell(PaidAlready())
            self._news = News(at, Headline.PAID_ALREADY, *late.knocks)
            return
        whole = Round(earlier.knocks | late.knocks)
        self._news = close_as_one_hat(self.in_hand, self._game, whole.knocks, at)
        if not isinstance(self._news, Void):
            self._entered(whole)
            self._hat_at = max(whole.knocks.values())

    def _entered(self, evidence: Round | None) -> None:
        """A held card can be contested only while its entries are the ledger's last."""
        for held in self._held_cards:
            held.contestable = False
        if evidence:
            self.in_hand.keep_evidence(len(self._game.entries) - 1, evidence)

    # Cards

    def _takes(self, card: CardPress) -> bool:
        last = self._last_card.get(card.seat)
        same_card = last is not None and card.at - last < self.in_hand.pace.same_card
        return self._scoring != "off" and not same_card and self._game.deck > 0

    def _enter(self, card: CardPress) -> Transition | None:
        if not self._takes(card):
            return None
        if self._round.knocks:
            self._close(card.at)
        if not self._score(card.seat, card.at):
            return None
        if press := self.presses.get(card.seat):  # one card, though the button is held for it too
            press.goal = press.why = None
            if press.meaning in (Meaning.UNDECIDED, Meaning.CARD_IF_HELD):
                press.meaning = Meaning.NOTHING
        return self._settle(card.seat)

    def _score(self, seat: Seat, at: int) -> bool:
        if not self._game.deck:
            return False
        self.in_hand.amend(Won(seat))
        self._entered(None)
        self._last_card[seat], self._no_card = at, None
        self._cut_short(at)
        if not isinstance(self._news, Verdict | Refund):  # one that this card has brought about
            self._news = News(at, Headline.WON, seat)
        return True

    def _win_by_holding(self, press: PlayPress, at: int) -> None:
        seat, closed, entries = press.seat, self._round, self._game.entries
        press.meaning, press.goal = Meaning.NOTHING, None
        if not self._game.deck:
            press.why = WhyNoCard.NO_DECK
            return
        earlier = completed_by(self.in_hand, self._game, closed, self.since)
        kept = len(entries) - 1 if earlier else len(entries)
        held = HeldCard(press, closed, kept, tuple(entries[kept:]), earlier, self._hat_at)
        if earlier or set(closed.knocks) - {seat}:
            self._close(at)
        else:
            self._round = Round()  # a lone knocker who then holds had only fumbled
        if self._score(seat, at):
            self.in_hand.tell(CardWon(seat))
        press.meaning = Meaning.CARD
        self._held_cards.append(held)

    def _contested(self, seat: Seat, at: int) -> HeldCard | None:
        """Another seat's card, if a press now shows that its hold was a knock."""
        held = self._held_cards[-1] if self._held_cards else None
        if not held or not held.contestable or seat in (held.press.seat, *held.closed.knocks):
            return None
        return held if at - held.press.since <= self.in_hand.pace.take_back else None

    def _reopen(self, held: HeldCard) -> None:
        self._held_cards.remove(held)
        self.in_hand.amend(*held.replaced, drop=len(self._game.entries) - held.kept)
        if held.evidence:
            self.in_hand.keep_evidence(held.kept, held.evidence)
        self._hat_at = held.hat_at
        self._round.knocks |= held.closed.knocks
        self._too_late = {}
        self._knock(held.press)

    def _settles_at(self, held: HeldCard) -> int | None:
        if self.presses.get(held.press.seat) is held.press:
            return None
        return held.press.since + self.in_hand.pace.take_back

    def _settle(self, seat: Seat) -> Transition | None:
        self.in_hand.tell(CardSettled(seat, self._game.deck))
        return None if self._game.deck or self._held_cards else ToEnd()

    def _withdraw(self, press: PlayPress, at: int) -> None:
        """The hand is after the menu, or is leaning, so what it did on the way does not count."""
        seat, entries = press.seat, self._game.entries
        if press.round is self._round:
            self._round = Round()
        elif press.meaning is Meaning.CARD:
            self._held_cards = [held for held in self._held_cards if held.press is not press]
            later = entries[len(entries) - entries[::-1].index(Won(seat)) :]
            self.in_hand.amend(*later, drop=len(later) + 1)
            self._entered(None)
            self._news = News(at, Headline.UNDONE, seat)
