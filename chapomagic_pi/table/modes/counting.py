"""Counting the real cards. Each player works their own number, and it never closes by itself.

One button has to go both ways. Taps count up, and then swing round the box's number ever more
widely, so whoever taps on comes to any number. A tap after a hold turns round at once.
"""

from copy import deepcopy
from dataclasses import dataclass, field, replace

from ...game.entries import Recount, Seat
from ...game.ledger import Ledger
from ...settings.options import CARDS
from ...units import SECOND
from ..cues import CountBegan, CountConfirmed, Counted, CountOwed, TooMany
from ..input.inputs import CardPress, ItemTouch
from ..input.wire import Down, Up
from ..labels import ForSeat, Item, SeatAction, Topic
from ..session import Session
from ..view import Count, Scene
from .holding import Holding, Press, PressLength
from .mode import Back, ToAsk, ToCount, ToMenu, Transition

SWINGS = (3, -3, 8, -8)  # from the box's number, where the taps turn round
SECOND_THOUGHTS = 4 * SECOND  # once everybody has held
REMINDER, REMINDERS = 40 * SECOND, 3


@dataclass
class Number:
    value: int
    most: int
    turns: list[int] = field(default_factory=list)
    step: int = 1
    confirmed: bool = False

    @property
    def next_step(self) -> int:
        if self.value in (0, self.most):
            return -1 if self.value else 1
        turning = self.confirmed or self.turns[:1] == [self.value]
        return -self.step if turning else self.step

    def tap(self) -> None:
        step = self.next_step
        if step != self.step:
            del self.turns[: len(self.turns) if self.confirmed else 1]
        self.step = step
        self.add(step)

    def add(self, step: int) -> None:
        self.value, self.confirmed = min(max(self.value + step, 0), self.most), False


class Counting(Holding[Press]):
    def __init__(self, session: Session, game: Ledger, at: int, asked: ToCount) -> None:
        super().__init__(session, at)
        self._game, self._about, self._worked, self._reminded = game, asked.about, at, 0
        self._blank = session.scoring == "off" and not game.counted
        self._numbers = {
            seat: Number(0, game.standing.cards)
            if self._blank
            else Number(score, game.standing.cards, [score + swing for swing in SWINGS])
            for seat, score in game.standing.scores.items()
        }
        self._before_tap: dict[Seat, Number] = {}
        session.tell(CountBegan(close=not (game.running or self._about), blank=self._blank))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._numbers)

    @property
    def waking(self) -> Transition:
        return ToCount(self._about)

    def down(self, press: Down) -> None:
        self._worked = press.at
        if not press.after_dropout:
            self._before_tap.pop(press.seat, None)
        self.presses[press.seat] = Press(press.seat, press.at, Item.DONE)

    def lengthened(self, press: Press, at: int) -> None:
        if press.seat in self._before_tap:  # that was no tap, but this hold dropping out
            self._numbers[press.seat] = self._before_tap.pop(press.seat)
        number = self._numbers[press.seat]
        if press.length is PressLength.LONG and not number.confirmed:
            number.confirmed = True
            self.session.tell(CountConfirmed(press.seat, number.value))

    def released(self, press: Press, release: Up) -> Transition | None:
        self._worked = release.at
        if press.length is PressLength.SHORT and not release.rebound:
            self._before_tap[press.seat] = deepcopy(self._numbers[press.seat])
            self._tap(press.seat)
        return ToMenu(press.seat) if press.length is PressLength.MENU else None

    def card(self, press: CardPress) -> None:
        self._worked = press.at
        self._tap(press.seat)

    def _tap(self, seat: Seat) -> None:
        self._numbers[seat].tap()
        self.session.tell(Counted(seat, self._numbers[seat].value))

    def pick(self, touch: ItemTouch) -> Transition | None:
        self._worked = touch.at
        match touch.label:
            case ForSeat(SeatAction.MORE | SeatAction.FEWER as action, seat) if seat in self.seats:
                self._numbers[seat].add(1 if action is SeatAction.MORE else -1)
                self.session.tell(Counted(seat, self._numbers[seat].value))
            case Item.DONE:
                return self._done()
        return super().pick(touch)

    @property
    def _owing(self) -> list[Seat]:
        """Nobody waits for a player who is sitting out, or for a faulty button."""
        wires, now, stuck = self.session.wires.by_seat, self.session.now, self.session.pace.stuck
        able = (
            s for s in self.session.joined if not wires[s].fault(now, jam=stuck, missed_since=now)
        )
        return [seat for seat in able if not self._numbers[seat].confirmed]

    @property
    def _all_held(self) -> bool:
        return not self._owing and any(number.confirmed for number in self._numbers.values())

    def timeout(self) -> int | None:
        if any(press.length < PressLength.LEAN for press in self.presses.values()):
            return None
        if self._all_held:
            return self._worked + SECOND_THOUGHTS
        return self._worked + REMINDER if self._reminded < REMINDERS else None

    def timed_out(self, at: int) -> Transition | None:
        if self._all_held:
            return self._done()
        self._worked, self._reminded = at, self._reminded + 1
        self.session.tell(CountOwed(tuple(self._owing)))
        return None

    def _done(self) -> Transition | None:
        scores = tuple(number.value for number in self._numbers.values())
        if entry := recount(self._game, scores, self._about):
            if entry.final and not (self._about or self._game.standing.final):
                # Cards are missing, so the box may have ended the game too early.
                self.session.amend(replace(entry, final=False))
                return ToAsk(Topic.DECK)
            self.session.amend(entry)
            return Back()
        for number in self._numbers.values():
            number.confirmed, number.step, number.turns = False, -1, []
        self.session.tell(TooMany())
        return None

    def scene(self, now: int) -> Scene:
        numbers = self._numbers.items()
        return Count(
            self.since,
            {seat: number.value for seat, number in numbers},
            {seat: number.next_step for seat, number in numbers if not number.confirmed},
        )


def recount(game: Ledger, scores: tuple[int, ...], about: Item | None) -> Recount | None:
    """`about` is what the family has said of the real deck. None if there are too many cards."""
    standing = game.standing
    cards, left = standing.cards, standing.pool - sum(scores)
    if about is Item.CARDS_LEFT:
        # With none left over, this pack has more cards than the box was told.
        return Recount(scores, cards + (left == 0)) if left >= 0 else None
    if about is Item.DECK_EMPTY or not game.deck:
        cards += max(-left, 0)
        return Recount(scores, cards, final=left > 0) if cards <= max(CARDS.values) else None
    if standing.stopped:
        return Recount(scores, cards + max(1 - left, 0))
    return Recount(scores, cards) if left >= 0 else None
