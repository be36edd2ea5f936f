"""The players count their real cards all at once, from zero, with one press for each card.

When the presses stop, the host reads the numbers out. If the deck is empty and they add up, that
ends the game. Any other count leads to a question. Nothing is saved until a count is accepted.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ...game.ending import cards_to_win
from ...game.entries import Seat
from ...game.ledger import Ledger
from ...referee.game_in_hand import GameInHand
from ...referee.inputs import CardPress
from ...referee.mode import Press, PressLength
from ...referee.scenes import Scene
from ...referee.transitions import ToMenu, Transition
from ...referee.wire import Down, Up
from ...units import SECOND
from .. import questions
from ..inputs import ItemTouch
from ..labels import ForSeat, Item, SeatAction
from ..revising import accept_count, deck_is_empty
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..speech.asker import Asker
from ..speech.lines import Lines, number
from ..transitions import ToCount
from ..view import Count
from .calm import Calm
from .mode import HostMode

# How long the host waits after the last press, if the total has been reached and if it has not.
ALL_THERE, STILL_COUNTING = 2 * SECOND, 10 * SECOND
BEFORE_ASKING_AGAIN = 15 * SECOND


def calm_before_a_count(sitting: Sitting, game: Ledger, at: int, reason: Item) -> Calm:
    """Return the calm that shows the count's first numbers, and leads to counting."""
    ended_by_the_box = not game.running and not game.winners
    sitting.voice.play(tunes.DEAL)
    said = sitting.voice.say(Lines.CLOSE) if ended_by_the_box else at
    scene = Count(at, _scores(sitting.in_hand, game, {}), begun=False)
    return Calm(sitting, at, scene, said, then=ToCount(reason, counted={}))


def _scores(in_hand: GameInHand, game: Ledger, counted: Mapping[Seat, int]) -> dict[Seat, int]:
    """Return each seat's number in the count so far.

    A seat that has not pressed yet has zero, unless it is sitting out or has a faulty button. Such
    a seat keeps the score that the box had for it.
    """

    def can_count(seat: Seat) -> bool:
        wire, now = in_hand.wires.by_seat[seat], in_hand.now
        faulty = wire.fault(now, jam=in_hand.pace.stuck, missed_since=now)
        return seat in in_hand.players and not faulty

    return {
        seat: counted.get(seat, 0 if can_count(seat) else score)
        for seat, score in game.standing.scores.items()
    }


@dataclass
class CountPress(Press):
    """A press in a count, with what is needed to take its card off again."""

    after_dropout: bool = False
    before: int | None = None  # the seat's count before this press, if it had begun to count


class Counting(HostMode[CountPress]):
    """The mode in which the players count their won cards. Every press adds a card at once.

    The card is taken off again if the press opens the menu, or proves to come from a worn switch.
    """

    minds_slams = True

    def __init__(self, sitting: Sitting, game: Ledger, at: int, count: ToCount) -> None:
        super().__init__(sitting, at)
        self._game, self._reason, self._counted = game, count.reason, dict(count.counted or {})
        self._pressed_at = at
        self._read_out_by: int | None = None  # when the host will have read out the numbers
        self._asker = Asker(
            lambda: self.voice.say(Lines.COUNT, interrupt=True), BEFORE_ASKING_AGAIN
        )
        if not self._counted:  # asking in mid-count would make children count their cards twice
            self._asker.ask(at)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._game.standing.scores)

    @property
    def way_back(self) -> ToCount:
        return ToCount(self._reason, dict(self._counted))

    @property
    def _scores(self) -> dict[Seat, int]:
        return _scores(self.in_hand, self._game, self._counted)

    def down(self, press: Down) -> None:
        seat, before = press.seat, self._counted.get(press.seat)
        self.presses[seat] = CountPress(
            seat, press.at, after_dropout=press.after_dropout, before=before
        )
        self._set(seat, (before or 0) + 1, press.at)

    def released(self, press: CountPress, release: Up) -> Transition | None:
        self._pressed_at, opens_the_menu = release.at, press.length is PressLength.MENU
        worn_switch = release.rebound or (press.after_dropout and press.length > PressLength.SHORT)
        if opens_the_menu or worn_switch:
            del self._counted[press.seat]
            if press.before is not None:
                self._counted[press.seat] = press.before
        return ToMenu(press.seat, back=self.way_back) if opens_the_menu else None

    def card(self, press: CardPress) -> None:
        self._set(press.seat, self._counted.get(press.seat, 0) + 1, press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        match touch.label:
            case ForSeat(SeatAction.MORE | SeatAction.FEWER as action, seat) if seat in self.seats:
                step = 1 if action is SeatAction.MORE else -1
                self._set(seat, self._scores[seat] + step, touch.at)
        return super().pick(touch)

    def _set(self, seat: Seat, cards: int, at: int) -> None:
        """Set a seat's count, within the pack's size, play its note and stop any reading out."""
        if self._read_out_by is not None:
            self.voice.hush()
        self._counted[seat] = cards = min(max(cards, 0), self.in_hand.options.cards)
        self._pressed_at, self._read_out_by = at, None
        self.voice.play(tunes.COUNTING[min(cards, len(tunes.COUNTING) - 1)], seat)

    @property
    def _missing(self) -> int:
        """How many cards the count is short of the full total, which is negative for too many."""
        return cards_to_win(self._game, self.in_hand.options.cards) - sum(self._scores.values())

    def timer(self) -> int | None:
        if any(press.length < PressLength.LEAN for press in self.presses.values()):
            return None
        if not self._counted:
            return self._asker.due
        if self._read_out_by is not None:
            return self._read_out_by
        return self._pressed_at + (STILL_COUNTING if self._missing > 0 else ALL_THERE)

    def on_timer(self, at: int) -> Transition | None:
        """Take the count's next step, and return a transition, or None while the count goes on.

        If nobody has counted, the host asks again, and otherwise he reads out the numbers. After
        that, they are accepted if the deck is empty and they add up, and lead to a question if not.
        """
        scores = self._scores
        if not self._counted:
            self._asker.ask(at)
        elif self._read_out_by is None:
            numbers = (said for seat, cards in scores.items() for said in number(cards, seat))
            self._read_out_by = self.voice.say(*numbers)
        elif deck_is_empty(self._game, self._reason) and not self._missing:
            return accept_count(self.in_hand, self.voice, self._game, self._reason, scores)
        else:
            return questions.about_the_count(self.in_hand, self.way_back, scores)
        return None

    def scene(self, now: int) -> Scene:
        return Count(self.since, self._scores)
