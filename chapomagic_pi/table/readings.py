"""What really happened: the other ways to take the latest presses, likeliest first."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..game.entries import Entry, Knock, Won
from ..game.ledger import IllegalEntry, Ledger
from ..game.verdict import judge, other_verdict
from .labels import Reading
from .session import Round, Session


@dataclass(frozen=True)
class Correction:
    reading: Reading
    drop: int
    added: tuple[Entry, ...] = ()


def corrections(session: Session, game: Ledger) -> list[Correction]:
    if not game.entries:
        return []
    offers = [*_other_readings(session, game), Correction(Reading.NOTHING, 1)]
    return [offer for offer in offers if _fits(game, offer)]


def _other_readings(session: Session, game: Ledger) -> Iterator[Correction]:
    players, tie = session.joined, session.options.tie
    latest, cards = game.entries[-1], session.scoring != "off"
    presses = session.evidence.get(len(game.entries) - 1, Round())
    match latest:
        case Won(seat) if session.scoring in ("hold", "dial"):
            before = game.entries[-2] if presses.knocks else None
            if isinstance(before, Knock) and not before.hat:  # the hold closed that round
                hat = judge(presses.knocks, players, hat=True, tie=tie)
                yield Correction(Reading.HAT, 2, (hat,))
            yield Correction(
                Reading.FALSE_KNOCK, 1, (judge({seat: 0}, players, hat=False, tie=tie),)
            )
        case Knock(hat=False, order=order):
            if cards and len(order) == 1:
                yield Correction(Reading.CARD, 1, (Won(order[0]),))
            yield Correction(Reading.HAT, 1, (other_verdict(latest, players, tie=tie),))
        case Knock(hat=True, order=order):
            yield Correction(Reading.NO_HAT, 1, (other_verdict(latest, players, tie=tie),))
            if cards and presses.long:
                short = {s: at for s, at in presses.knocks.items() if s not in presses.long}
                false = [judge(short, players, hat=False, tie=tie)] if short else []
                won = [Won(seat) for seat in order if seat in presses.long]
                yield Correction(Reading.CARD, 1, (*false, *won))


def _fits(game: Ledger, correction: Correction) -> bool:
    try:
        Ledger(game.setup, [*game.entries[: -correction.drop], *correction.added])
    except IllegalEntry:
        return False
    return True
