"""Decides who is at fault in a round of knocks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .entries import Knock, Seat


def judge(
    knocks: Mapping[Seat, int],
    players: Sequence[Seat],
    *,
    hat: bool,
    tie: int,
    head_starts: Mapping[Seat, int] | None = None,
    resolutions: Sequence[int] = (0, 0, 0, 0),
) -> Knock:
    """Return the verdict on a round, given the time of each seat's knock.

    If the card was no hat, everybody who knocked is at fault. At a hat, any players who never
    knocked are at fault, or else the last to knock once head starts are counted.

    Nobody is at fault if the last two are closer than `tie`, or than the resolution of either
    button. `resolutions` has, by seat, the least margin that its button can decide. Equal times are
    listed in seat order, but a seat's number never decides. All times are in nanoseconds.
    """
    order = tuple(sorted(knocks, key=lambda seat: (knocks[seat], seat)))
    after = tuple(knocks[seat] - knocks[order[0]] for seat in order)
    silent = tuple(seat for seat in players if seat not in knocks)
    if not hat or silent:
        return Knock(hat, order, after, silent if hat else tuple(sorted(order)))
    credit = tuple((head_starts or {}).get(seat, 0) for seat in order)
    race = Knock(hat, order, after, (), credit if any(credit) else ())
    last_two = tuple(race.finish)[-2:]
    if race.deciding_margin < max(tie, 1, *(resolutions[seat - 1] for seat in last_two)):
        return race
    return replace(race, at_fault=tuple(race.finish)[-1:])
