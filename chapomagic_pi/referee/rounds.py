"""How a round of knocks is closed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..game.entries import Knock, Seat
from ..game.ledger import Ledger
from ..host.sitting.sitting import Round, Session
from ..host.view import Countdown, Deal, News, Refund, Scene, Turn, Verdict, Void
from ..units import SECOND
from .cues import CameLate, Judged, Voided

REFUND = 5 * SECOND // 2  # how long it shows


def close_round(
    session: Session, game: Ledger, knocks: Mapping[Seat, int], at: int, *, hat: bool, jam: int
) -> Verdict | Void:
    if void := _void(session, knocks, at, jam):
        return void
    session.amend(session.judge(knocks, hat=hat))
    return _announce(session, game, at)


def completed_by(session: Session, game: Ledger, late: Round, since: int) -> Round | None:
    """The latest entry's round, if it is of this stretch of play and these knocks complete it."""
    earlier = session.evidence.get(len(game.entries) - 1)
    if not (session.pace.late and late.knocks and earlier and isinstance(game.entries[-1], Knock)):
        return None
    times = earlier.knocks.values()
    in_time = min(times) >= since and min(late.knocks.values()) - max(times) < session.pace.late
    everybody_once = tuple(sorted([*earlier.knocks, *late.knocks])) == session.joined
    return earlier if in_time and everybody_once else None


def close_as_one_hat(session: Session, game: Ledger, knocks: Mapping[Seat, int], at: int) -> Scene:
    """In place of the latest entry, which is some of these knocks taken for false ones."""
    if void := _void(session, knocks, at, session.pace.jam):
        return void
    repaid, false_knocks = session.payers(game, -1), game.entries[-1]
    assert isinstance(false_knocks, Knock)
    session.amend(session.judge(knocks, hat=True), drop=1)
    session.tell(CameLate(false_knocks.at_fault))
    return after_refund(repaid, _announce(session, game, at))


def after_refund(seats: tuple[Seat, ...], news: Verdict | News) -> Scene:
    return Refund(news.since, seats, replace(news, since=news.since + REFUND)) if seats else news


def _void(session: Session, knocks: Mapping[Seat, int], at: int, jam: int) -> Void | None:
    """If a player's button is faulty, or has been down for `jam`."""
    # A knock that went unheard could have been any time that would have joined this round.
    doubt = min(knocks.values()) - session.pace.countdown
    for seat in session.joined:
        if fault := session.wires.by_seat[seat].fault(at, jam=jam, missed_since=doubt):
            session.tell(Voided(seat, fault))
            return Void(at, seat, fault)
    return None


def _announce(session: Session, game: Ledger, at: int) -> Verdict:
    knock, payers = game.entries[-1], session.payers(game, -1)
    assert isinstance(knock, Knock)
    doubted = not knock.hat and (len(knock.order), len(session.joined)) == (2, 3)
    session.tell(Judged(knock, payers, doubted))
    return Verdict(at, knock, payers, doubted)


def scene_in_play(session: Session, knocks: Mapping[Seat, int], news: Scene, now: int) -> Scene:
    """The countdown of an open round, or else the latest news while it is fresh."""
    if knocks:
        latest = max(knocks.values())
        return Countdown(latest, latest + session.pace.countdown, tuple(sorted(knocks)))
    if isinstance(news, Refund):
        return news if now < news.then.since else scene_in_play(session, knocks, news.then, now)
    stale = news.since + session.pace.verdict
    return news if isinstance(news, Deal) or now < stale else Turn(stale)


def news_changes(session: Session, news: Scene) -> Iterator[int]:
    if isinstance(news, Refund):
        news = news.then
        yield news.since
    yield news.since + session.pace.verdict
