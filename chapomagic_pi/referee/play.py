"""The mode of play, which tells knocks from won cards, runs each round and writes the ledger.

One button does two jobs. A knock says "I saw the hat", and a hold says "I won a card". They look
the same when they begin, and an excited child often leaves her hand down after a knock. So other
seats' presses are evidence too: everybody knocks at a hat, but only one player wins a card.

`Play._meaning` decides what a press is when it begins. A lone press stays undecided until it ends
or has lasted long enough for a card. Even then the card stays a `HeldCard` for a while, so that it
can be taken back if another seat's press shows that the hold was a knock.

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
EXPLANATION = 5 * SECOND // 2  # how long the screen shows why a hold won no card


class Meaning(Enum):
    """What a press counts as during play. The meaning can change while the hand is down."""

    IGNORED = auto()  # it makes no sound, and cannot even open the menu
    NOTHING = auto()  # it is neither a knock nor a card, but can still open the menu
    CARD_IF_HELD = auto()  # it cannot be a knock, but wins a card if it lasts
    UNDECIDED = auto()  # it is a knock if it ends in time, and otherwise wins a card
    KNOCK = auto()
    CARD = auto()  # it was UNDECIDED or CARD_IF_HELD, and has lasted long enough


@dataclass
class PlayPress(Press):
    """A press during play, with what it counts as so far."""

    meaning: Meaning = Meaning.NOTHING
    round: Round | None = None  # the round in which this press is a knock
    why: WhyNoCard | None = None  # why it will win no card, until that has been shown


@dataclass
class HeldCard:
    """A card won by a hold that may yet prove to be a knock, with all that is needed to undo it."""

    press: PlayPress
    closed: Round  # the round that was open until the card was won
    kept: int  # how many of the ledger's entries the card left alone
    replaced: tuple[Entry, ...]  # the verdict after those, if `closed` may have completed it
    evidence: Round | None  # the round behind that verdict
    hat_at: int | None  # the value of `Play._hat_at` before the card
    contestable: bool = True  # false once the ledger has changed again


class Play(Mode[PlayPress]):
    """The mode in which presses are knocks and won cards.

    At most one round is open at a time. It is judged at once when everybody has knocked, and
    otherwise when its countdown ends or somebody wins a card. Play ends with `ToEnd` when the
    deck's last card is settled, or with `ToMenu` when a hold opens the menu.
    """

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
        self._released: dict[Seat, int] = {}  # when each seat last let go
        self._long_released: dict[Seat, int] = {}  # when each seat last let go of a hold
        self._last_card: dict[Seat, int] = {}  # when each seat last won a card
        self._no_card: NoCard | None = None
        self._coming: CardPress | None = None  # a card input that a slam may yet cancel
        self._waiting: list[CardPress] = []  # card inputs that wait for the round's verdict

    def _meaning(self, seat: Seat, at: int) -> Meaning:
        """Decide what a press counts as when this seat begins it at the time `at`."""
        pace, knocks = self.in_hand.pace, self._round.knocks

        def within(length: int, since: int | None) -> bool:
            return since is not None and at - since < length

        drumming = not knocks and self._is_drumming(seat, at)
        dropout = within(pace.echo, self._long_released.get(seat))
        no_knock = within(pace.calm, self._hat_at) or seat in knocks or drumming
        # The first line that fits decides. A press that fits none is undecided.
        lines = (
            # Hands are still slamming from the hat.
            (within(pace.rest, self._hat_at), Meaning.IGNORED),
            # This seat has just paid for never knocking, and its knock has come after all.
            (within(pace.too_late, self._too_late.get(seat)), Meaning.IGNORED),
            # The press cannot be a knock. It is no card either if it may be the rest of a hold
            # whose switch dropped out, or if cards are not won by holding.
            (no_knock and (dropout or self._scoring != "hold"), Meaning.NOTHING),
            (no_knock, Meaning.CARD_IF_HELD),
            # If cards are not won by holding, there is nothing to tell a knock from.
            (self._scoring != "hold", Meaning.KNOCK),
            # The press has company: another seat's new card, undecided press or recent knock.
            (self._contested(seat, at) is not None, Meaning.KNOCK),
            (bool(self._undecided()), Meaning.KNOCK),
            (within(pace.company + 1, max(knocks.values(), default=None)), Meaning.KNOCK),
            # Of three or four players, only this one has not knocked yet.
            (len(knocks) == len(self.seats) - 1 > 1, Meaning.KNOCK),
        )
        return next((meaning for fits, meaning in lines if fits), Meaning.UNDECIDED)

    def _is_drumming(self, seat: Seat, at: int) -> bool:
        """Tell whether a press at `at` comes so soon after the seat let go that it is drumming."""
        return seat in self._released and at - self._released[seat] < self.in_hand.pace.echo

    def _cut_short(self, at: int) -> None:
        """Take any earlier verdict off the screen, since play never waits for it to be shown."""
        if isinstance(self._news, Verdict | Refund) and self._news.since < at:
            self._news = Turn(at)

    def down(self, press: Down) -> None:
        """Decide what a new press means, and add it to the round at once if it is a knock."""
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
        """Handle a release, and remember its time so that drumming and dropouts are recognised."""
        press, transition = self.presses.get(release.seat), super().up(release)
        self._released[release.seat] = release.at
        # A press that is not followed began before play, in the menu, so it was a hold too.
        if press is None or press.length > PressLength.SHORT:
            self._long_released[release.seat] = release.at
        return transition

    def released(self, press: PlayPress, release: Up) -> Transition | None:
        """Count an undecided press as a knock when it ends, or open the menu after a long hold.

        Return `ToMenu` if the press has the length MENU and may open the menu, and otherwise None.
        """
        if press.meaning is Meaning.UNDECIDED:
            self._knock(press)
            self._judge_if_complete(release.at)
        elif press.length is PressLength.MENU and press.may_open_menu:
            return ToMenu(press.seat, scored=press.meaning is Meaning.CARD)
        return None

    def lengthened(self, press: PlayPress, at: int) -> None:
        """Give a card to a press that has become a hold, or undo one that goes on to the menu.

        Only an UNDECIDED or CARD_IF_HELD press gets a card, and only while the deck has cards.
        """
        if press.length is PressLength.LONG:
            if press.meaning in (Meaning.UNDECIDED, Meaning.CARD_IF_HELD):
                self._win_by_holding(press, at)
        elif press.length is PressLength.MENU and press.may_open_menu:
            self._withdraw(press, at)

    def cancel(self, seat: Seat) -> None:
        """Forget this seat's press, and drop the open round if that press was its only knock."""
        press = self.presses.pop(seat, None)
        if press and press.round is self._round and list(self._round.knocks) == [seat]:
            self._round = Round()

    def card_coming(self, press: CardPress | None) -> None:
        """Chime and show a card input at once, or stop showing it if `press` is None.

        An input that would win no card is treated as None.
        """
        self._coming = press if press and self._takes(press) else None
        if self._coming:
            self.in_hand.tell(CardWon(self._coming.seat))

    def card(self, card: CardPress) -> Transition | None:
        """Enter the card that a card input claims, or let it wait if a knock has only just come.

        Return `ToEnd` if the game's last card was entered, and otherwise None. An input that would
        win no card enters nothing.
        """
        self._coming, knocks = None, self._round.knocks.values()
        if knocks and card.at - max(knocks) < self.in_hand.pace.company:
            self._waiting.append(card)
            return None
        return self._enter(card)

    def timer(self) -> int | None:
        """Return when play must next enter or settle a card, close the round or explain a hold.

        Return None if none of these is pending.
        """
        explanations = map(self._explained_at, self.presses.values())
        times = (*map(self._settles_at, self._held_cards), self._closes_at(), *explanations)
        if self._waiting and not self._round.knocks:
            return self._waiting[0].at
        return min((time for time in times if time is not None), default=None)

    def on_timer(self, at: int) -> Transition | None:
        """Do what is due: enter or settle a card, close the round, or explain a hold.

        Return `ToEnd` if the game's last card was settled, and otherwise None.
        """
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
        """Return why a new IGNORED or NOTHING press cannot win a card, or None for any other."""
        if press.meaning is Meaning.IGNORED:
            return WhyNoCard.TOO_SOON
        if press.meaning is not Meaning.NOTHING:
            return None
        won = self._last_card.get(press.seat)
        just_won = won is not None and press.since - won < self.in_hand.pace.menu_hold
        return WhyNoCard.SAME_CARD if just_won else WhyNoCard.TOO_QUICK

    def _explained_at(self, press: PlayPress) -> int | None:
        """Return when to show why this press wins no card, or None if that is not to be shown."""
        if press.why is WhyNoCard.KNOCK:  # a lone knock that stays down is on its way to the menu
            return None if press.may_open_menu else press.since + HEAVY_HAND
        return press.since + self.in_hand.pace.short if press.why else None

    def _explain(self, press: PlayPress, at: int) -> None:
        """Show why this press won no card, and ask for another hold if that would win the card.

        Nothing is shown if no scores are kept. If cards are not won by holding, the screen shows
        how to enter a card instead.
        """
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
        """Add these presses to the open round as knocks, each dated at its start."""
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
        """Close the open round as a hat if every player has now knocked."""
        if len(self._round.knocks) == len(self.seats):
            self._hat_at = max(self._round.knocks.values())
            for press in self.presses.values():
                if press.meaning is Meaning.CARD_IF_HELD:  # this hand was drumming at the hat
                    press.meaning, press.goal, press.may_open_menu = Meaning.IGNORED, None, False
                    press.why = WhyNoCard.TOO_SOON
            self._close(at)

    def _closes_at(self) -> int | None:
        """Return when the open round's countdown ends, or None if no round is open or it must wait.

        The round waits for an undecided press. It also waits while a lone knocker's hand is down,
        because that hand may be on its way to the menu.
        """
        knocks = self._round.knocks
        if not knocks:
            return None
        for press in self.presses.values():
            lone = list(knocks) == [press.seat] and press.length < PressLength.MENU
            if lone or press.meaning is Meaning.UNDECIDED:
                return None
        return max(knocks.values()) + self.in_hand.pace.countdown

    def _close(self, at: int) -> None:
        """Judge the open round, or join it to the previous round if its knocks were only late.

        The card counts as the hat if everybody knocked, or if three of four did. If a button is
        faulty, the round is void and nothing is entered.
        """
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
        """Treat a round of late knocks and the earlier round that they complete as one hat.

        If the earlier round was already judged a hat, its verdict stands and nobody pays twice. If
        a button is faulty, the late round is void and the earlier verdict stands too.
        """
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
        """Note that the ledger has changed, and keep the round behind a new verdict, if given.

        `evidence` is None if the change was not a verdict. Earlier held cards can no longer become
        knocks, since their entries are no longer the last.
        """
        for held in self._held_cards:
            held.contestable = False
        if evidence:
            self.in_hand.keep_evidence(len(self._game.entries) - 1, evidence)

    # Cards

    def _takes(self, card: CardPress) -> bool:
        """Tell whether this card input would win a card.

        It would not if no scores are kept, the deck is empty, or the seat has only just won a card.
        """
        last = self._last_card.get(card.seat)
        same_card = last is not None and card.at - last < self.in_hand.pace.same_card
        return self._scoring != "off" and not same_card and self._game.deck > 0

    def _enter(self, card: CardPress) -> Transition | None:
        """Close any open round, and then enter and settle the card that a card input claims.

        Return `ToEnd` if that was the last card. An input that `_takes` refuses does nothing.
        """
        if not self._takes(card):
            return None
        if self._round.knocks:
            self._close(card.at)
        if not self._score(card.seat, card.at):
            return None
        # The seat may be holding its big button for the same card, which must not count twice.
        if press := self.presses.get(card.seat):
            press.goal = press.why = None
            if press.meaning in (Meaning.UNDECIDED, Meaning.CARD_IF_HELD):
                press.meaning = Meaning.NOTHING
        return self._settle(card.seat)

    def _score(self, seat: Seat, at: int) -> bool:
        """Enter a won card for this seat and show it. Return False if the deck is empty."""
        if not self._game.deck:
            return False
        self.in_hand.amend(Won(seat))
        self._entered(None)
        self._last_card[seat], self._no_card = at, None
        self._cut_short(at)
        # If this card has just closed a round, that round's verdict stays on the screen.
        if not isinstance(self._news, Verdict | Refund):
            self._news = News(at, Headline.WON, seat)
        return True

    def _win_by_holding(self, press: PlayPress, at: int) -> None:
        """Enter a card for a press that has been held long enough, after closing any open round.

        The card is remembered as a `HeldCard`, so that all of this can be undone.
        """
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
        """Return another seat's held card if a press by `seat` at `at` shows it was a knock.

        Only the latest held card can be returned, and only within `take_back` of the start of its
        hold. Return None if the ledger has changed since, or `seat` knocked in the round that the
        card closed.
        """
        held = self._held_cards[-1] if self._held_cards else None
        if not held or not held.contestable or seat in (held.press.seat, *held.closed.knocks):
            return None
        return held if at - held.press.since <= self.in_hand.pace.take_back else None

    def _reopen(self, held: HeldCard) -> None:
        """Take back a held card, reopen the round that it closed, and count its hold as a knock."""
        self._held_cards.remove(held)
        self.in_hand.amend(*held.replaced, drop=len(self._game.entries) - held.kept)
        if held.evidence:
            self.in_hand.keep_evidence(held.kept, held.evidence)
        self._hat_at = held.hat_at
        self._round.knocks |= held.closed.knocks
        self._too_late = {}
        self._knock(held.press)

    def _settles_at(self, held: HeldCard) -> int | None:
        """Return when this held card becomes final, or None while its hand is still down."""
        if self.presses.get(held.press.seat) is held.press:
            return None
        return held.press.since + self.in_hand.pace.take_back

    def _settle(self, seat: Seat) -> Transition | None:
        """Report that this seat's card is final, and return `ToEnd` if it was the game's last.

        Return None while the deck has cards, or another held card has yet to settle.
        """
        self.in_hand.tell(CardSettled(seat, self._game.deck))
        return None if self._game.deck or self._held_cards else ToEnd()

    def _withdraw(self, press: PlayPress, at: int) -> None:
        """Undo the knock or card that a press made before it became a hold for the menu.

        A hand that is only leaning on its button has its knock or card undone in the same way.
        """
        seat, entries = press.seat, self._game.entries
        if press.round is self._round:
            self._round = Round()
        elif press.meaning is Meaning.CARD:
            self._held_cards = [held for held in self._held_cards if held.press is not press]
            later = entries[len(entries) - entries[::-1].index(Won(seat)) :]
            self.in_hand.amend(*later, drop=len(later) + 1)
            self._entered(None)
            self._news = News(at, Headline.UNDONE, seat)
