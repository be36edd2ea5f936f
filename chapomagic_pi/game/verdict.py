"""Who pays for a round of knocks."""

from collections.abc import Mapping, Sequence

from .entries import Knock, Seat


def judge(knocks: Mapping[Seat, int], players: Sequence[Seat], *, hat: bool, tie: int) -> Knock:
    """Judge knocks by their times alone. Equal times are listed by seat, but never split by it."""
    order = tuple(sorted(knocks, key=lambda seat: (knocks[seat], seat)))
    after = tuple(knocks[seat] - knocks[order[0]] for seat in order)
    silent = [seat for seat in players if seat not in knocks]
    if not hat:
        at_fault = sorted(order)
    elif silent:
        at_fault = silent
    elif after[-1] - after[-2] < max(tie, 1):
        at_fault = []
    else:
        at_fault = [order[-1]]
    return Knock(hat, order, after, tuple(at_fault))


def other_verdict(knock: Knock, players: Sequence[Seat], *, tie: int) -> Knock:
    """The same knocks, had the card been the other kind."""
    knocks = dict(zip(knock.order, knock.after, strict=True))
    return judge(knocks, players, hat=not knock.hat, tie=tie)
