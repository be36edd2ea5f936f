"""At the table: tells knocks from holds, runs the round and writes the ledger.

A press waits in `held` until it is known to be a knock: at once if it has company, else at a
quick release. Whatever is still held at a slow release is a choice on the dial.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..game.entries import Knock, Missed, Seat, Won
from ..game.ledger import Ledger
from ..game.verdict import judge
from .cues import Tone
from .mode import Mode, Move, Place, dial_stops
from .session import Session
from .view import Countdown, Deal, Finish, Pick, Scene, Stop, Turn, Verdict, Void


class Claim(NamedTuple):
    """A choice that company can still turn into a knock, and what to restore if it does."""

    seat: Seat
    started: int
    entries: int
    round: dict[Seat, int]


class Play(Mode):
    def __init__(self, session: Session, game: Ledger, at: int, news: Scene | None = None) -> None:
        super().__init__(session, at)
        self._game = game
        self._news = news or Turn(at)
        self._round: dict[Seat, int] = {}  # each seat's first knock
        self._latest: dict[Seat, int] = {}  # and its latest, which is company too
        self._claim: Claim | None = None
        self._pressed: dict[Seat, int] = {}
        self._echo_until: dict[Seat, int] = {}
        self._rest_until: int | None = None
        self._ended: int | None = None if game.deck else at

    @property
    def _over(self) -> bool:
        return self._ended is not None

    def down(self, seat: Seat, at: int) -> None:
        pace = self.session.pace
        self._pressed[seat] = at
        if seat in self._echo_until and at <= self._echo_until[seat]:
            return
        if self._rest_until is not None and at < self._rest_until:
            return
        self.session.sound(Tone.SEAT, seat)
        if not self._over and seat not in self._round:
            self._take_back_claim(seat, at)
            # Copied, since a knock takes its press out of `held`.
            for dial in list(self.held.values()):
                self._knock(dial.seat, dial.since)
                self._knock(seat, at)
        self.hold(seat, at, self._stops(at))
        if self._latest.get(seat) == at or any(
            other != seat and at - when <= pace.company for other, when in self._latest.items()
        ):
            self._knock(seat, at)
            self._judge_if_complete(at)

    def up(self, seat: Seat, at: int) -> Move | None:
        started = self._pressed.pop(seat, None)
        if started is not None and at - started < self.session.pace.short:
            self._echo_until[seat] = at + self.session.pace.echo
        return super().up(seat, at)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        if self._over:
            return
        self._knock(seat, started)
        for dial in list(self.held.values()):
            if 0 <= dial.since - started <= self.session.pace.company:
                self._knock(dial.seat, dial.since)
        self._judge_if_complete(at)

    def chose(self, seat: Seat, pick: Pick, started: int, at: int) -> Move | None:
        claim = Claim(seat, started, len(self._game.entries), dict(self._round))
        self._news = Turn(at, pick, seat)
        if pick is Pick.WON and list(self._round) == [seat]:
            self._clear_round()  # a fumbled hold
        elif self._round:
            self._close_round(at, hat=False)
        match pick:
            case Pick.WON if self._game.deck:
                self.session.amend(Won(seat))
                self.session.sound(Tone.WON)
                self._claim = claim
            case Pick.MISSED:
                self.session.amend(Missed(seat))
                self.session.sound(Tone.MISSED)
                self._claim = claim
            case Pick.UNDO if self._game.entries:
                if isinstance(self._game.entries[-1], Knock):
                    return Move(Place.WHAT_HAPPENED, seat)
                self.session.amend(drop=1)
                self.session.sound(Tone.UNDO)
                self._claim, self._ended = None, None if self._game.deck else at
            case Pick.MENU:
                return Move(Place.MENU, seat)
            case Pick.AGAIN:
                return Move(Place.LOBBY)
            case _:
                self._news = Turn(at)
                self.session.sound(Tone.REFUSED)
        return None

    def timeout(self) -> int | None:
        pace = self.session.pace
        if not self._game.deck and not self._over:
            return self._claim.started + pace.company if self._claim else self.since
        if not self._round:
            return None
        ends = max(self._round.values()) + pace.countdown
        return None if any(dial.since <= ends for dial in self.held.values()) else ends

    def timed_out(self, at: int) -> None:
        if self._game.deck:
            self._close_round(at, hat=False)
            return
        self._clear_round()
        self.held.clear()
        self._ended = at
        self.session.sound(Tone.FANFARE)

    def scene(self, now: int) -> Scene:
        pace, game = self.session.pace, self._game
        if self._ended is not None:
            again = now >= self._ended + pace.cheer
            return Finish(self._ended, game.winners, game.fastest, game.standing.closest, again)
        if self._round:
            latest = max(self._round.values())
            return Countdown(latest, latest + pace.countdown, tuple(sorted(self._round)))
        news_ends = self._news.since + pace.verdict
        return self._news if isinstance(self._news, Deal) or now < news_ends else Turn(news_ends)

    def scene_changes(self) -> Iterator[int]:
        yield self._news.since + self.session.pace.verdict
        if self._ended is not None:
            yield self._ended + self.session.pace.cheer

    def _stops(self, at: int) -> tuple[Stop, ...]:
        pace, follow_turns = self.session.pace, self.session.options.follow_turns
        if self._ended is None:
            first, second = Pick.WON, Pick.MISSED
        else:
            first = Pick.AGAIN if at >= self._ended + pace.cheer else Pick.NOTHING
            second = Pick.NOTHING
        return dial_stops(pace, first, second if follow_turns else first, Pick.UNDO, Pick.MENU)

    def _take_back_claim(self, seat: Seat, at: int) -> None:
        claim = self._claim
        if claim is None or seat == claim.seat or seat in claim.round:
            return
        self._claim = None
        if at - claim.started <= self.session.pace.company:
            self.session.amend(drop=len(self._game.entries) - claim.entries)
            for knocker, when in [*claim.round.items(), (claim.seat, claim.started)]:
                self._count(knocker, when)

    def _knock(self, seat: Seat, at: int) -> None:
        self.held.pop(seat, None)
        self._count(seat, at)

    def _count(self, seat: Seat, at: int) -> None:
        self._round[seat] = min(at, self._round.get(seat, at))
        self._latest[seat] = max(at, self._latest.get(seat, at))

    def _judge_if_complete(self, at: int) -> None:
        if len(self._round) == len(self.seats):
            self._rest_until = max(self._round.values()) + self.session.pace.rest
            self.held.clear()
            self._close_round(at, hat=True)

    def _close_round(self, at: int, *, hat: bool) -> None:
        session, knocks = self.session, self._round
        self._clear_round()
        # A knock that went unheard could have been any time that would have joined this round.
        doubt = min(knocks.values()) - session.pace.countdown
        for seat in self.seats:
            line = session.lines[seat]
            if fault := line.fault(at, jam=session.pace.menu_until, missed_since=doubt):
                self._news = void = Void(at, seat, fault)
                session.cues.append(void)
                session.sound(Tone.VOID)
                return
        session.amend(judge(knocks, self.seats, hat=hat, tie=session.options.tie))
        self._news = announce_verdict(session, self._game, at)

    def _clear_round(self) -> None:
        self._round, self._latest, self._claim = {}, {}, None


def announce_verdict(session: Session, game: Ledger, at: int) -> Verdict:
    """Sound the ledger's latest entry, a knock, and give its scene."""
    knock, forfeits = game.entries[-1], game.standing.forfeits
    assert isinstance(knock, Knock)
    if not knock.at_fault:
        session.sound(Tone.DEAD_HEAT)
    elif not forfeits:
        session.sound(Tone.NO_CARD)
    else:
        session.sound(Tone.LAST if knock.hat else Tone.FALSE_KNOCK)
    return Verdict(at, knock, forfeits)
