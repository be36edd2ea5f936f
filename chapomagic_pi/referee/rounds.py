"""How a round of knocks is closed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..game.entries import Knock, Seat
from ..game.ledger import Ledger
from ..units import SECOND
from .cues import CameLate, Judged, Voided
from .game_in_hand import GameInHand, Round
from .scenes import Countdown, Deal, News, Refund, Scene, Turn, Verdict, Void

REFUND = 5 * SECOND // 2  # how long it shows


def close_round(
    in_hand: GameInHand, game: Ledger, knocks: Mapping[Seat, int], at: int, *, hat: bool, jam: int
) -> Verdict | Void:
    if void := _void(in_hand, knocks, at, jam):
        return void
    in_hand.amend(in_hand.judge(knocks, hat=hat))
    return _announce(in_hand, game, at)


def completed_by(in_hand: GameInHand, game: Ledger, late: Round, since: int) -> Round | None:
    """The latest entry's round, if it is of this stretch of play and these knocks complete it."""
    earlier = in_hand.evidence.get(len(game.entries) - 1)
    if not (in_hand.pace.late and late.knocks and earlier and isinstance(game.entries[-1], Knock)):
        return None
    times = earlier.knocks.values()
    in_time = min(times) >= since and min(late.knocks.values()) - max(times) < in_hand.pace.late
    everybody_once = tuple(sorted([*earlier.knocks, *late.knocks])) == in_hand.players
    return earlier if in_time and everybody_once else None


def close_as_one_hat(
    in_hand: GameInHand, game: Ledger, knocks: Mapping[Seat, int], at: int
) -> Scene:
    """In place of the latest entry, which is some of these knocks taken for false ones."""
    if void := _void(in_hand, knocks, at, in_hand.pace.jam):
        return void
    repaid, false_knocks = in_hand.payers(game, -1), game.entries[-1]
    assert isinstance(false_knocks, Knock)
    in_hand.amend(in_hand.judge(knocks, hat=True), drop=1)
    in_hand.tell(CameLate(false_knocks.at_fault))
    return after_refund(repaid, _announce(in_hand, game, at))


def after_refund(seats: tuple[Seat, ...], news: Verdict | News) -> Scene:
    return Refund(news.since, seats, replace(news, since=news.since + REFUND)) if seats else news


def _void(in_hand: GameInHand, knocks: Mapping[Seat, int], at: int, jam: int) -> Void | None:
    """If a player's button is faulty, or has been down for `jam`."""
    # A knock that went unheard could have been any time that would have joined this round.
    doubt = min(knocks.values()) - in_hand.pace.countdown
    for seat in in_hand.players:
        if fault := in_hand.wires.by_seat[seat].fault(at, jam=jam, missed_since=doubt):
            in_hand.tell(Voided(seat, fault))
            return Void(at, seat, fault)
    return None


def _announce(in_hand: GameInHand, game: Ledger, at: int) -> Verdict:
    knock, payers = game.entries[-1], in_hand.payers(game, -1)
    assert isinstance(knock, Knock)
    doubted = not knock.hat and (len(knock.order), len(in_hand.players)) == (2, 3)
    in_hand.tell(Judged(knock, payers, doubted))
    return Verdict(at, knock, payers, doubted)


def scene_in_play(in_hand: GameInHand, knocks: Mapping[Seat, int], news: Scene, now: int) -> Scene:
    """The countdown of an open round, or else the latest news while it is fresh."""
    if knocks:
        latest = max(knocks.values())
        return Countdown(latest, latest + in_hand.pace.countdown, tuple(sorted(knocks)))
    if isinstance(news, Refund):
        return news if now < news.then.since else scene_in_play(in_hand, knocks, news.then, now)
    stale = news.since + in_hand.pace.verdict
    return news if isinstance(news, Deal) or now < stale else Turn(stale)


def news_changes(in_hand: GameInHand, news: Scene) -> Iterator[int]:
    if isinstance(news, Refund):
        news = news.then
        yield news.since
    yield news.since + in_hand.pace.verdict
