"""Closes a round of knocks with a verdict, and chooses the scene that shows the result."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..game.entries import Knock, Seat
from ..game.ledger import Ledger
from ..units import SECOND
from .cues import CameLate, Judged, Voided
from .game_in_hand import GameInHand, Round
from .scenes import Countdown, Deal, News, Refund, Scene, Turn, Verdict, Void

REFUND = 5 * SECOND // 2  # how long the screen shows that a forfeit is given back


def close_round(
    in_hand: GameInHand, game: Ledger, knocks: Mapping[Seat, int], at: int, *, hat: bool, jam: int
) -> Verdict | Void:
    """Judge a round of knocks, enter the verdict in the ledger, and return the scene to show.

    If a player's button is faulty, or has been down for `jam` nanoseconds, the round is void and
    nothing is entered.
    """
    if void := _void(in_hand, knocks, at, jam):
        return void
    in_hand.amend(in_hand.judge(knocks, hat=hat))
    return _announce(in_hand, game, at)


def completed_by(in_hand: GameInHand, game: Ledger, late: Round, since: int) -> Round | None:
    """Return the earlier round that these late knocks complete, or None if they complete none.

    The earlier round must be the ledger's last entry, and must not have begun before the time
    `since`. The late knocks must follow it soon enough, and the two rounds together must hold every
    player exactly once.
    """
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
    """Replace the last verdict, of false knocks, with a verdict that the card was the hat.

    `knocks` holds both those earlier knocks and the late ones. Return the scene to show. If a
    button is faulty, the scene says that the round is void, and the earlier verdict stands.
    """
    if void := _void(in_hand, knocks, at, in_hand.pace.jam):
        return void
    repaid, false_knocks = in_hand.payers(game, -1), game.entries[-1]
    assert isinstance(false_knocks, Knock)
    in_hand.amend(in_hand.judge(knocks, hat=True), drop=1)
    in_hand.tell(CameLate(false_knocks.at_fault))
    return after_refund(repaid, _announce(in_hand, game, at))


def after_refund(seats: tuple[Seat, ...], news: Verdict | News) -> Scene:
    """Return a scene in which these seats get a forfeit back before `news` is shown.

    With no seats, return `news` itself.
    """
    return Refund(news.since, seats, replace(news, since=news.since + REFUND)) if seats else news


def _void(in_hand: GameInHand, knocks: Mapping[Seat, int], at: int, jam: int) -> Void | None:
    """Declare the round void if a player's button is faulty, and return the scene that says so.

    A button that has been down for `jam` nanoseconds is faulty too. Return None if all is well.
    """
    # A knock that went unheard matters if it was recent enough to have been part of this round.
    doubt = min(knocks.values()) - in_hand.pace.countdown
    for seat in in_hand.players:
        if fault := in_hand.wires.by_seat[seat].fault(at, jam=jam, missed_since=doubt):
            in_hand.tell(Voided(seat, fault))
            return Void(at, seat, fault)
    return None


def _announce(in_hand: GameInHand, game: Ledger, at: int) -> Verdict:
    """Leave a cue for the verdict that was just entered, and return the scene that shows it."""
    knock, payers = game.entries[-1], in_hand.payers(game, -1)
    assert isinstance(knock, Knock)
    doubted = not knock.hat and (len(knock.order), len(in_hand.players)) == (2, 3)
    in_hand.tell(Judged(knock, payers, doubted))
    return Verdict(at, knock, payers, doubted)


def scene_in_play(in_hand: GameInHand, knocks: Mapping[Seat, int], news: Scene, now: int) -> Scene:
    """Return the scene to show during play.

    That is the countdown if `knocks` holds an open round, or else `news` while it is fresh, or else
    the plain scene between turns. A `Deal` stays fresh for as long as it is the news.
    """
    if knocks:
        latest = max(knocks.values())
        return Countdown(latest, latest + in_hand.pace.countdown, tuple(sorted(knocks)))
    if isinstance(news, Refund):
        return news if now < news.then.since else scene_in_play(in_hand, knocks, news.then, now)
    stale = news.since + in_hand.pace.verdict
    return news if isinstance(news, Deal) or now < stale else Turn(stale)


def news_changes(in_hand: GameInHand, news: Scene) -> Iterator[int]:
    """Yield the times at which the scene `news` gives way to another scene by itself."""
    if isinstance(news, Refund):
        news = news.then
        yield news.since
    yield news.since + in_hand.pace.verdict
