"""What really happened: the other ways to take the latest presses, likeliest first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...game.entries import Entry, Knock, Seat, Won
from ...game.ledger import Ledger
from ...settings.options import CARDS
from ...units import SECOND
from ..labels import Reading
from ..session import Round, Session

TOGETHER = 16 * SECOND  # rounds further apart were at different cards


@dataclass(frozen=True)
class Correction:
    reading: Reading
    drop: int
    added: tuple[Entry, ...] = ()


def corrections(session: Session, game: Ledger) -> list[Correction]:
    if not game.entries:
        return []
    offers = [*_other_readings(session, game), Correction(Reading.NOTHING, 1)]
    return [offer for offer in offers if game.allows(*offer.added, drop=offer.drop)]


def _other_readings(session: Session, game: Ledger) -> Iterator[Correction]:
    latest, cards, last = game.entries[-1], session.scoring != "off", len(game.entries) - 1
    presses = session.evidence.get(last, Round())
    match latest:
        case Won(seat):
            yield from _hat_before_the_card(session, game, latest, presses)
            if session.scoring == "hold":
                yield Correction(Reading.FALSE_KNOCK, 1, (session.judge({seat: 0}, hat=False),))
        case Knock(hat=False, order=order):
            if cards and len(order) == 1:
                yield Correction(Reading.CARD, 1, (Won(order[0]),))
            yield _one_hat(session, game, last, _times(latest))
        case Knock(hat=True, order=order):
            yield Correction(Reading.NO_HAT, 1, (session.other_verdict(latest),))
            if cards and presses.long:
                short = {s: at for s, at in presses.knocks.items() if s not in presses.long}
                false = [session.judge(short, hat=False)] if short else []
                won = [Won(seat) for seat in order if seat in presses.long]
                yield Correction(Reading.CARD, 1, (*false, *won))


def _hat_before_the_card(
    session: Session, game: Ledger, card: Won, held: Round
) -> Iterator[Correction]:
    """After false knocks, a hold from a seat that had not knocked may have been the last knock."""
    last = len(game.entries) - 1
    before = game.entries[last - 1] if last else None
    if not isinstance(before, Knock) or before.hat:
        return
    hat = _one_hat(session, game, last - 1, _times(before))
    silent = (
        seat
        for knock in hat.added
        if isinstance(knock, Knock)
        for seat in knock.at_fault
        if seat not in knock.order
    )
    gap = _gap(session, last - 1)
    if card.seat in silent and held.knocks and gap is not None and gap < TOGETHER:
        yield _one_hat(session, game, last, {card.seat: 0})
    else:
        yield replace(hat, added=(*hat.added, card))


def _one_hat(session: Session, game: Ledger, first: int, knocks: dict[Seat, int]) -> Correction:
    """These knocks, of the entry at `first`, as a hat with the rounds before that belong to it."""
    while first and isinstance(earlier := game.entries[first - 1], Knock):
        gap = _gap(session, first - 1)
        adds_somebody = bool(set(earlier.order) - set(knocks))
        if gap is None:  # the box has been off since
            belongs, gap = adds_somebody, session.pace.countdown
        else:
            belongs = gap < (TOGETHER if adds_somebody else TOGETHER // 2)
        if belongs and earlier.hat and not set(earlier.order) & set(knocks):
            return Correction(Reading.HAT, len(game.entries) - first)  # that hat was right
        if earlier.hat or not belongs:
            break
        later = {seat: earlier.after[-1] + gap + at for seat, at in knocks.items()}
        knocks, first = later | _times(earlier), first - 1
    return Correction(Reading.HAT, len(game.entries) - first, (session.judge(knocks, hat=True),))


def _gap(session: Session, position: int) -> int | None:
    """From the last press behind that entry to the first behind the next, if both are known."""
    earlier, later = (session.evidence.get(at) for at in (position, position + 1))
    return min(later.knocks.values()) - max(earlier.knocks.values()) if earlier and later else None


def _times(knock: Knock) -> dict[Seat, int]:
    return dict(zip(knock.order, knock.after, strict=True))


def correct(session: Session, game: Ledger, correction: Correction) -> None:
    cards = game.standing.cards
    session.amend(*correction.added, drop=correction.drop)
    restored = game.standing.cards
    if restored != cards == session.options.cards and restored in CARDS.values:
        session.choose(CARDS.key, restored)  # what is undone had changed the setting too
