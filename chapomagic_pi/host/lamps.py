"""This module decides which buttons' lamps are lit.

In a game the lamps only tell what has happened, and never invite a knock.
"""

from ..game.entries import SEATS, Seat
from ..referee.scenes import Countdown, Deal, Headline, News, NoCard, Refund, Turn, Verdict, Void
from ..units import MS, SECOND
from .labels import Announcement
from .usb_roles import Role
from .view import AskingForButton, Finish, Gathering, Goodbye, RabbitsCards, Sleepy, View

STEADY = 200 * MS  # the least time between a lamp's changes, which allows 2.5 flashes a second
BLINK = 500 * MS
SWEEP_STEP = 300 * MS
SWEEP_EVERY = 10 * SECOND


def wanted(view: View) -> frozenset[Seat]:
    """Return the seats whose lamps this view calls for, before any blinking or flash limit."""
    if view.gauge and not isinstance(view.gauge, NoCard):
        return frozenset([view.gauge.seat])
    match view.scene:
        case Sleepy() | Goodbye() | Void():
            return frozenset()
        case _ if view.dimmed:
            return frozenset()
        case Gathering():
            return frozenset(view.players)
        case News(headline=Headline.WON | Announcement.JOINED, seat=seat) if seat and not view.turn:
            return frozenset([seat])
        case Deal() | Turn() | News():
            return frozenset([view.turn] if view.turn else [])
        case Countdown(knocked=seats) | Refund(seats=seats) | Finish(winners=seats, adding=False):
            return frozenset(seats)
        case RabbitsCards(seat=seat) if seat:
            return frozenset([seat])
        case AskingForButton(role=Role(seat)):
            return frozenset([seat])
        case Verdict(knock=knock):
            return frozenset(knock.at_fault)
    return frozenset(view.down)


class LampPlan:
    """Decides from moment to moment which lamps are lit, and keeps them under the flash limit.

    It blinks the lamps of the players who are asked to press, and it reports a missing screen or
    speaker with a sweep along the lamps.
    """

    def __init__(self, now: int) -> None:
        self._began = now
        self._changed = dict.fromkeys(SEATS, now - STEADY)
        self._lit: frozenset[Seat] = frozenset()
        self.wake_at: int | None = None

    def lit(self, view: View, now: int, *, no_screen: bool, no_sound: bool) -> frozenset[Seat]:
        """Return the seats whose lamps are lit now, and set `wake_at` to their next change.

        `wake_at` is None if no change is due. Without a screen, a sweep runs from the first seat to
        the last every `SWEEP_EVERY`. If only the sound is missing, a sweep runs the other way,
        once, just after the start. Sweeps show only in the lobby, between rounds and after a game.
        """
        want, wakes = wanted(view), []
        lap, into = divmod(now - self._began, SWEEP_EVERY)
        quiet = isinstance(view.scene, Gathering | Deal | Turn | News | Finish) and not view.gauge
        sweeping = quiet and (no_screen or (no_sound and lap == 0))
        if view.invited and not sweeping:
            blink, into_it = divmod(now - self._began, BLINK)
            want = want - {*view.invited} if blink % 2 else want | {*view.invited}
            wakes.append(now - into_it + BLINK)
        if sweeping:
            step = (into - SECOND) // SWEEP_STEP
            if 0 <= step < len(SEATS):
                want ^= {SEATS[step] if no_screen else SEATS[-1 - step]}
            due = SECOND + SWEEP_STEP * max(step + 1, 0) if step < len(SEATS) else SWEEP_EVERY
            wakes.append(now - into + due)
        for seat in want ^ self._lit:
            if now >= self._changed[seat] + STEADY:
                self._lit ^= {seat}
                self._changed[seat] = now
            else:
                wakes.append(self._changed[seat] + STEADY)
        self.wake_at = min(wakes, default=None)
        return self._lit
