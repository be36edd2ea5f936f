"""The referee's main loop, in which inputs and time go in and cues come out.

The package's docstring explains why gestures wait in a queue. `Referee._act` empties that queue,
and `Referee._in_doubt` decides when it must wait.
"""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from ..game.ledger import Ledger
from ..settings.options import Options
from .cues import Cue
from .game_in_hand import GameInHand
from .inputs import CardPress, HostInput, Input
from .mode import Mode
from .transitions import Transition
from .wire import SLAM, Cancel, Down, State, Up
from .wires import Gesture

M = TypeVar("M", bound=Mode[Any])


class Referee(Generic[M]):
    """Hands each gesture and each deadline to the current mode, in the order of their dates."""

    def __init__(
        self, in_hand: GameInHand, mode: M, next_mode: Callable[[Transition, int], M]
    ) -> None:
        """Start refereeing `in_hand` in the given mode.

        `next_mode` is called with each transition and its time, and returns the mode to go to.
        """
        self._in_hand, self._mode, self._next_mode = in_hand, mode, next_mode
        self._acted = in_hand.now  # the date of the latest thing that a mode was handed
        # A card input at the head of the queue, which waits to see whether a slam follows.
        self._coming: CardPress | None = None
        self._wires = in_hand.wires
        self._each_wire = tuple(self._wires.by_seat.values())

    @property
    def mode(self) -> M:
        return self._mode

    def feed(self, heard: Input) -> None:
        """Move the clock on to an input's date, take the input in, and act on what is certain.

        Feed inputs in the order of their dates. An input that arrives late still keeps its date.
        """
        self.advance(heard.at)
        self._hear(heard)
        self._act()

    def stop(self) -> None:
        """End any stretch of play, because the box is being switched off."""
        self._in_hand.stop_play()

    @property
    def now(self) -> int:
        return self._in_hand.now

    @property
    def game(self) -> Ledger | None:
        return self._in_hand.game

    @property
    def options(self) -> Options:
        return self._in_hand.options

    @property
    def playing(self) -> bool:
        """Tell whether play is under way, so that a press can be a knock or a won card."""
        return self._in_hand.playing

    @property
    def confirming(self) -> bool:
        """Tell whether some button has had an edge that may be about to prove a press."""
        return any(wire.state is State.BURST for wire in self._each_wire)

    def advance(self, now: int) -> None:
        """Move the clock on to `now`, and act on each deadline on the way.

        The caller must already have fed every input that is dated up to `now`.
        """
        while (due := self.next_deadline()) is not None and due <= now:
            self._in_hand.advance(due)
            self._wires.expire(self.now)
            self._act()
        self._in_hand.advance(now)

    def next_deadline(self) -> int | None:
        """Return the next time at which something happens without any input, if there is one."""
        return min(self._deadlines(), default=None)

    def settle(self) -> None:
        """Run the clock on through every deadline, until nothing more happens without an input."""
        while (due := self.next_deadline()) is not None:
            self.advance(due)

    def take_cues(self) -> list[Cue]:
        """Return the cues that have gathered since the last call, oldest first, and forget them."""
        return self._in_hand.take_cues()

    def _waits_for_a_slam(self, card: CardPress) -> bool:
        """Tell whether this card input must wait, because its seat may still slam just after it.

        It waits until `SLAM` has passed, and while a press that began by then is unproven. It never
        waits if its seat takes no part in the mode. Otherwise, the first call for a card input also
        tells the mode that the card is coming.
        """
        if card.seat not in self._mode.seats:
            return False
        if self._coming is not card:
            self._mode.card_coming(card)
        wire, sure = self._wires.by_seat[card.seat], card.at + SLAM
        waits = self.now <= sure or (wire.state is State.BURST and wire.started <= sure)
        self._coming = card if waits else None
        return waits

    def _in_doubt(self, at: int, press: bool = False) -> bool:
        """Tell whether a player's wire might still report a press or release dated by `at`.

        If `press` is true, the thing that waits is a new press. A release that is not yet sure then
        counts only if the mode asks for that.
        """
        for wire in self._each_wire:
            if wire.seat not in self._mode.seats:
                continue
            if wire.state is State.BURST and wire.started <= at:
                return True
            # Not waiting for other hands to lift is what lets a verdict come at once.
            lifting = wire.releasing and wire.last_edge <= at
            if lifting and (not press or self._mode.presses_wait_for(wire)):
                return True
        return False

    def _hear(self, heard: Input) -> None:
        self._in_hand.hear(heard)

    def _timer(self) -> int | None:
        """Return the time at which the mode's timer is due, or None if it has none."""
        return self._mode.timer()

    def _deadlines(self) -> Iterator[int]:
        """Yield the coming deadlines of the wires, of the mode and of a waiting card input."""
        yield from self._wires.deadlines()
        # If the mode's time is overdue, it waits for a wire, whose deadline was yielded above.
        due = _earlier(self._mode.next_lengthening(), self._timer())
        if due is not None and due > self.now:
            yield due
        if self._coming and (sure := self._coming.at + SLAM + 1) > self.now:
            yield sure

    def _act(self) -> None:
        """Hand the mode each queued gesture and each timer that is due, in the order of dates.

        Stop as soon as a wire might still report something earlier than the next of them.
        """
        queue = self._wires.queue
        while True:
            mode, first = self._mode, queue[0] if queue else None
            due = _earlier(lengthening := mode.next_lengthening(), self._timer())
            if due is not None and due <= self.now and (first is None or due < first.at):
                if self._in_doubt(due):
                    return
                at = self._acted = max(self._acted, due)
                lengthens = lengthening is not None and lengthening <= at
                transition = mode.lengthen(at) if lengthens else mode.on_timer(at)
            elif first is not None and not self._in_doubt(first.at, isinstance(first, Down)):
                if isinstance(first, CardPress) and mode.minds_slams:
                    if self._wires.by_seat[first.seat].slammed_near(first.at):
                        self._coming = None
                        mode.card_coming(None)
                        del queue[0]
                        continue
                    if self._waits_for_a_slam(first):
                        return
                self._acted = max(self._acted, queue.pop(0).at)
                transition = self._deliver(first)
            else:
                return
            if transition is not None:
                self._go(transition)

    def _deliver(self, gesture: Gesture) -> Transition | None:
        """Call the mode's method for this gesture, and return any transition that results.

        The host's inputs are ignored, and so are the gestures of seats that the mode does not have.
        """
        mode = self._mode
        if isinstance(gesture, HostInput) or gesture.seat not in mode.seats:
            return None
        match gesture:
            case Down():
                mode.down(gesture)
            case Up():
                return mode.up(gesture)
            case Cancel():
                mode.cancel(gesture.seat)
            case CardPress():
                return mode.card(gesture)
        return None

    def _go(self, transition: Transition) -> None:
        """Change to the mode that this transition leads to."""
        self._mode = self._next_mode(transition, self._acted)
        self._acted = max(self._acted, self._mode.since)


def _earlier(one: int | None, other: int | None) -> int | None:
    """Return the earlier of two times, where None means never."""
    return other if one is None else one if other is None else min(one, other)
