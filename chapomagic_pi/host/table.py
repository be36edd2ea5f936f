"""The whole device as a pure machine: inputs and time go in; a view and cues come out.

A press is only known some time after its date: a start once it is confirmed, an end once the wire
has stayed open. So gestures queue by date, and nothing is acted on while a wire might still put
something before it. The machine steps through its own deadlines one by one, which makes the result
a function of the inputs' timestamps alone, however late or batched they come.
"""

from collections.abc import Collection, Iterator

from ..game.entries import Seat
from ..game.ledger import Ledger
from ..game.past import Past
from ..referee.cues import Cue
from ..referee.equipment import Equipment
from ..referee.inputs import CardPress, EncoderPress, Input, ItemTouch
from ..referee.wire import SLAM, Cancel, Down, State, Up
from ..referee.wires import Gesture
from ..settings.house_rules import HouseRules
from ..settings.options import Options
from ..troubles import Found
from ..units import SECOND
from .modes.bedtime import Bedtime
from .modes.mode import (
    Back,
    Mode,
    ToDozing,
    ToSavedGame,
    ToSetUp,
    ToUsbSetUp,
    Transition,
    Transitions,
)
from .sitting.sitting import Session, SpeechLength
from .view import View
from .view_builder import ViewBuilder
from .watchers.standstill import Standstill
from .watchers.untaught_devices import UntaughtDevices


class Table:
    def __init__(
        self,
        next_mode: Transitions,
        options: Options,
        now: int = 0,
        game: Ledger | None = None,
        *,
        past: Past | None = None,
        equipment: Equipment | None = None,
        house_rules: HouseRules | None = None,
        undecided: Collection[str] = (),
        new_box: bool = False,
        switched_on: bool = False,
        seed: int = 0,
        speech_length: SpeechLength = lambda clip, language: 3 * SECOND,
    ) -> None:
        """A box that was `switched_on`, and did not merely restart, asks before it carries on."""
        self._next_mode = next_mode
        self._acted = now
        self._session = Session(
            options,
            now,
            past or Past(),
            equipment or Equipment(),
            house_rules or HouseRules(),
            undecided=undecided,
            new_box=new_box,
            seed=seed,
            speech_length=speech_length,
        )
        self._standstill, self._untaught = Standstill(self._session), UntaughtDevices(self._session)
        self._view_builder = ViewBuilder(self._session, self._standstill)
        self._bedtime = Bedtime(self._session)
        self._coming: CardPress | None = None  # it heads the queue, and waits for a slam
        self._wires = self._session.wires
        self._each_wire = tuple(self._wires.by_seat.values())
        if game is not None:
            self._session.open(game, resumed=True, ask=switched_on)
        self._mode = next_mode(self._session, ToSetUp() if game is None else ToSavedGame(), now)
        self._standstill.follow()

    @property
    def now(self) -> int:
        return self._session.now

    @property
    def game(self) -> Ledger | None:
        return self._session.game

    @property
    def players(self) -> tuple[Seat, ...]:
        return self._session.joined

    @property
    def options(self) -> Options:
        return self._session.options

    @property
    def findings(self) -> tuple[Found, ...]:
        """What is wrong with the box, which the menu shows."""
        return self._session.findings

    @findings.setter
    def findings(self, found: tuple[Found, ...]) -> None:
        self._bedtime.stay_up_while_unsaved()
        self._session.report(found)

    @property
    def playing(self) -> bool:
        """Can a press be a knock or a card?"""
        return self._session.playing

    @property
    def confirming(self) -> bool:
        """Is a press about to be confirmed?"""
        return any(wire.state is State.BURST for wire in self._each_wire)

    @property
    def halted(self) -> bool:
        """Have the transitions run out, as a replay's do at a menu?"""
        return type(self._mode) is Mode

    def feed(self, heard: Input) -> None:
        """Take inputs in the order of their dates. One that is late still keeps its date."""
        self.advance(heard.at)
        if isinstance(heard, EncoderPress) and (
            heard.ended or not self._mode.takes_encoder_presses
        ):
            self._untaught.hear(heard)
        else:
            self._session.hear(heard)
        self._act()

    def advance(self, now: int) -> None:
        """Every input dated up to `now` has been fed."""
        while (due := self.next_deadline()) is not None and due <= now:
            self._session.advance(due)
            self._wires.expire(self.now)
            self._act()
        self._session.advance(now)

    def next_deadline(self) -> int | None:
        """When the game next changes without any input."""
        return min(self._deadlines(), default=None)

    def wake_at(self) -> int | None:
        """When the game or its view next changes without any input."""
        changes = (time for time in self._view_builder.changes(self._mode) if time > self.now)
        return min([*self._deadlines(), *changes], default=None)

    def settle(self) -> None:
        """Run the clock on until nothing is pending."""
        while (due := self.next_deadline()) is not None:
            self.advance(due)

    def equip(self, equipment: Equipment) -> None:
        """Call it again and again: it can change the rules, so it waits for a quiet moment."""
        session = self._session
        busy = self._mode.busy or self.confirming or self._wires.queue
        if equipment != session.equipment and not busy:
            rules = (session.scoring, session.equipment.resolutions)
            session.equip(equipment)
            if session.playing and rules != (session.scoring, equipment.resolutions):
                session.pause()
                self._go(Back(self._mode.scene(self.now)))

    def stop(self) -> None:
        """The device is being switched off."""
        self._session.pause()

    def take_cues(self) -> list[Cue]:
        return self._session.take_cues()

    def view(self) -> View:
        return self._view_builder.view(self._mode)

    def _deadlines(self) -> Iterator[int]:
        yield from self._wires.deadlines()
        # A timer that is overdue is waiting for a wire, whose deadline is above.
        if (timer := self._mode.timer()) is not None and timer > self.now:
            yield timer
        sure = self._coming.at + SLAM + 1 if self._coming else None
        for due in (self._bedtime.due, self._standstill.due, self._untaught.due, sure):
            if due is not None and due > self.now:
                yield due

    def _act(self) -> None:
        self._hand_over()
        due = self._untaught.due
        if due is not None and due <= self.now and self._untaught.admit(self._mode):
            self._acted = self.now
            self._session.stir(None, self.now, self.now)
            self._go(ToUsbSetUp(back=self._mode.way_back))
        self._standstill.follow()
        due = self._standstill.due
        if due is not None and due <= self.now and not self._mode.busy:
            self._standstill.ask()
        due = self._bedtime.due
        if due is not None and due <= self.now and not (self.confirming or self._wires.queue):
            self._acted = self.now
            self._bedtime.warned()
            self._go(ToDozing(self._mode.waking))

    def _hand_over(self) -> None:
        """Hand the mode, in order, every gesture and timer that nothing can now come before."""
        queue = self._wires.queue
        while True:
            timer = self._mode.timer()
            first = queue[0] if queue else None
            if timer is not None and timer <= self.now and (first is None or timer < first.at):
                if self._in_doubt(timer):
                    return
                self._acted = max(self._acted, timer)
                transition = self._mode.on_timer(self._acted)
            elif first is not None and not self._in_doubt(first.at, isinstance(first, Down)):
                if isinstance(first, CardPress) and self._mode.minds_slams:
                    if self._wires.by_seat[first.seat].slammed_near(first.at):
                        self._coming = None
                        self._mode.card_coming(None)
                        del queue[0]
                        continue
                    if self._waits_for_a_slam(first):
                        return
                self._acted = max(self._acted, queue.pop(0).at)
                self._session.stir(getattr(first, "seat", None), first.at, self._acted)
                transition = self._deliver(first)
            else:
                return
            if transition is not None:
                self._go(transition)

    def _waits_for_a_slam(self, card: CardPress) -> bool:
        if card.seat not in self._mode.seats:
            return False
        if self._coming is not card:
            self._mode.card_coming(card)
        wire, sure = self._wires.by_seat[card.seat], card.at + SLAM
        waits = self.now <= sure or (wire.state is State.BURST and wire.started <= sure)
        self._coming = card if waits else None
        return waits

    def _in_doubt(self, at: int, press: bool = False) -> bool:
        """Might a wire that counts still date something at or before `at`?"""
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

    def _deliver(self, gesture: Gesture) -> Transition | None:
        mode = self._mode
        match gesture:
            case ItemTouch():
                return mode.pick(gesture)
            case EncoderPress():
                return mode.encoder(gesture)
            case _ if gesture.seat not in mode.seats:
                if isinstance(gesture, Down | CardPress) and mode.is_at_the_table:
                    self._session.leave_out(gesture.seat, gesture.at)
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
        self._mode = self._next_mode(self._session, transition, self._acted)
        self._acted = max(self._acted, self._mode.since)
        self._standstill.follow()
