"""Play with the dial, as in format 1 and in later formats with `scoring = "dial"`.

A press waits in `held` until it is known to be a knock. It is a knock at once if another seat
presses at about the same time, or else when it is released quickly. A press that is still in `held`
at a slow release is a choice on the dial.
"""

from dataclasses import dataclass

from ...game.entries import Knock, Missed, Seat, Won
from ...game.ledger import Ledger
from ...host.sitting.sitting import Sitting
from ...host.transitions import ToPlayAgain
from ...referee.rounds import close_round
from ...referee.transitions import ToMenu, Transition
from ...referee.wire import Down, Up
from .dial import Dialled, DialMode


class ToUndoKnock(ToMenu):
    """A request to open the page that asks what the latest round of knocks really was."""


@dataclass(frozen=True)
class LooseChoice:
    """A choice on the dial that another seat's press can still turn into a knock.

    It keeps the number of entries and the open round from before the choice, to restore them.
    """

    seat: Seat
    started: int
    entries: int
    round: dict[Seat, int]


class DialPlay(DialMode):
    """The mode of play in which a tap is a knock, and the dial enters cards and undoes entries."""

    def __init__(self, sitting: Sitting, game: Ledger, at: int) -> None:
        super().__init__(sitting, at)
        self._game = game
        self._round: dict[Seat, int] = {}  # each seat's first knock
        self._latest: dict[Seat, int] = {}  # each seat's latest knock, which is company too
        self._claim: LooseChoice | None = None
        self._pressed: dict[Seat, int] = {}
        self._echo_until: dict[Seat, int] = {}
        self._rest_until: int | None = None
        self._ended: int | None = None if game.deck else at

    @property
    def _over(self) -> bool:
        return self._ended is not None

    def down(self, press: Down) -> None:
        seat, at, pace = press.seat, press.at, self.pace
        self._pressed[seat] = at
        if seat in self._echo_until and at <= self._echo_until[seat]:
            return
        if self._rest_until is not None and at < self._rest_until:
            return
        if not self._over and seat not in self._round:
            self._take_back_claim(seat, at)
            # Copied, since a knock takes its press out of `held`.
            for dial in list(self.held.values()):
                self._knock(dial.seat, dial.since)
                self._knock(seat, at)
        self.hold(seat, at, *self._choices(at))
        if self._latest.get(seat) == at or any(
            other != seat and at - when <= pace.company for other, when in self._latest.items()
        ):
            self._knock(seat, at)
            self._judge_if_complete(at)

    def up(self, release: Up) -> Transition | None:
        seat, at = release.seat, release.at
        started = self._pressed.pop(seat, None)
        if started is not None and at - started < self.pace.short:
            self._echo_until[seat] = at + self.pace.echo
        return super().up(release)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        if self._over:
            return
        self._knock(seat, started)
        for dial in list(self.held.values()):
            if 0 <= dial.since - started <= self.pace.company:
                self._knock(dial.seat, dial.since)
        self._judge_if_complete(at)

    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        claim = LooseChoice(seat, started, len(self._game.entries), dict(self._round))
        if choice is Dialled.WON and list(self._round) == [seat]:
            self._clear_round()  # a fumbled hold
        elif self._round:
            self._close_round(at, hat=False)
        match choice:
            case Dialled.WON if self._game.deck:
                self.in_hand.amend(Won(seat))
                self._claim = claim
            case Dialled.MISSED:
                self.in_hand.amend(Missed(seat))
                self._claim = claim
            case Dialled.UNDO if self._game.entries:
                if isinstance(self._game.entries[-1], Knock):
                    return ToUndoKnock(seat)
                self.in_hand.amend(drop=1)
                self._claim, self._ended = None, None if self._game.deck else at
            case Dialled.MENU:
                return ToMenu(seat)
            case Dialled.AGAIN:
                return ToPlayAgain()
        return None

    def deadline(self) -> int | None:
        pace = self.pace
        if not self._game.deck and not self._over:
            return self._claim.started + pace.company if self._claim else self.since
        if not self._round:
            return None
        ends = max(self._round.values()) + pace.countdown
        return None if any(dial.since <= ends for dial in self.held.values()) else ends

    def on_deadline(self, at: int) -> None:
        if self._game.deck:
            self._close_round(at, hat=False)
            return
        self._clear_round()
        self.held.clear()
        self._ended = at

    def _choices(self, at: int) -> tuple[Dialled, ...]:
        """Return what the dial's four sectors choose for a press that begins at the time `at`."""
        if self._ended is None:
            first, second = Dialled.WON, Dialled.MISSED
        else:
            first = Dialled.AGAIN if at >= self._ended + self.pace.cheer else Dialled.NOTHING
            second = Dialled.NOTHING
        return first, second if self.options.follow_turns else first, Dialled.UNDO, Dialled.MENU

    def _take_back_claim(self, seat: Seat, at: int) -> None:
        """Turn another seat's latest choice into a knock, if this press follows it soon enough."""
        claim = self._claim
        if claim is None or seat == claim.seat or seat in claim.round:
            return
        self._claim = None
        if at - claim.started <= self.pace.company:
            self.in_hand.amend(drop=len(self._game.entries) - claim.entries)
            for knocker, when in [*claim.round.items(), (claim.seat, claim.started)]:
                self._count(knocker, when)

    def _knock(self, seat: Seat, at: int) -> None:
        self.held.pop(seat, None)
        self._count(seat, at)

    def _count(self, seat: Seat, at: int) -> None:
        """Record a knock by this seat at the time `at` in the open round."""
        self._round[seat] = min(at, self._round.get(seat, at))
        self._latest[seat] = max(at, self._latest.get(seat, at))

    def _judge_if_complete(self, at: int) -> None:
        if len(self._round) == len(self.seats):
            self._rest_until = max(self._round.values()) + self.pace.rest
            self.held.clear()
            self._close_round(at, hat=True)

    def _close_round(self, at: int, *, hat: bool) -> None:
        knocks, jam = self._round, self.pace.menu_until
        self._clear_round()
        close_round(self.in_hand, self._game, knocks, at, hat=hat, jam=jam)

    def _clear_round(self) -> None:
        self._round, self._latest, self._claim = {}, {}, None
