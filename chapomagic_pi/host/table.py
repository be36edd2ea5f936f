"""The table is the whole box without its hardware.

Inputs and the time go in, and a view and cues come out.
"""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from ..game.entries import Seat
from ..game.ledger import Ledger
from ..game.past import Past
from ..referee.equipment import Equipment
from ..referee.game_in_hand import GameInHand
from ..referee.inputs import CardPress, Input
from ..referee.referee import Referee
from ..referee.transitions import Transition
from ..referee.wire import Down
from ..referee.wires import Gesture
from ..settings.house_rules import HouseRules
from ..settings.memory import Memory
from ..settings.options import Options
from ..troubles import Found
from ..units import SECOND
from .cues import LeftOut
from .inputs import EncoderPress, ItemTouch
from .modes.mode import HostMode, NextMode
from .sitting.preferences import Preferences
from .sitting.sitting import Sitting
from .speech.voice import SpeechLength
from .transitions import Back, ToDozing, ToSavedGame, ToSetUp, ToUsbSetUp
from .view import View
from .view_builder import ViewBuilder
from .watchers.bedtime import Bedtime
from .watchers.standstill import Standstill
from .watchers.untaught_devices import UntaughtDevices


class Table(Referee[HostMode[Any]]):
    """The referee with the host around it.

    To the referee's work it adds the sitting, touches, the view and the three watchers, which act
    when time passes whatever the mode is.
    """

    def __init__(
        self,
        next_mode: NextMode,
        options: Options,
        now: int = 0,
        game: Ledger | None = None,
        *,
        past: Past | None = None,
        memory: Memory | None = None,
        equipment: Equipment | None = None,
        house_rules: HouseRules | None = None,
        undecided: Collection[str] = (),
        new_box: bool = False,
        switched_on: bool = False,
        seed: int = 0,
        speech_length: SpeechLength = lambda clip, language: 3 * SECOND,
    ) -> None:
        """Set up a table at time `now`, with the saved `game` if there is one.

        A box that was `switched_on`, and did not merely restart its program, asks before it carries
        on with a game that has no winners yet. `undecided` has the keys of the settings that nobody
        has chosen, and a `new_box` asks for its language and layout if they are among them. None
        for `past`, `memory`, `equipment` or `house_rules` stands for that class's defaults.
        """
        in_hand = GameInHand(options, now, equipment or Equipment())
        preferences = Preferences(
            in_hand, house_rules or HouseRules(), memory or Memory(), undecided, new_box=new_box
        )
        sitting = self._sitting = Sitting(in_hand, preferences, past or Past(), speech_length, seed)
        self._standstill, self._bedtime = Standstill(sitting), Bedtime(sitting)
        self._untaught = UntaughtDevices(sitting)
        self._view_builder = ViewBuilder(sitting, self._standstill)
        if game is not None:
            sitting.open(game, resumed=True, ask=switched_on)
        first_mode = next_mode(sitting, ToSetUp() if game is None else ToSavedGame(), now)
        super().__init__(in_hand, first_mode, partial(next_mode, sitting))
        self._standstill.follow()

    @property
    def memory(self) -> Memory:
        return self._sitting.preferences.memory

    @property
    def players(self) -> tuple[Seat, ...]:
        return self._sitting.players

    @property
    def findings(self) -> tuple[Found, ...]:
        """The troubles that the check-up has found with the box, which the menu shows."""
        return self._sitting.findings

    @findings.setter
    def findings(self, found: tuple[Found, ...]) -> None:
        self._bedtime.stay_up_while_unsaved()
        self._sitting.report(found)

    def wake_at(self) -> int | None:
        """Return the next time at which the game or its view changes without input, if any."""
        changes = (time for time in self._view_builder.changes(self._mode) if time > self.now)
        return min([*self._deadlines(), *changes], default=None)

    def equip(self, equipment: Equipment) -> None:
        """Tell the table which input devices the box has now.

        New equipment can change the rules, so the call is ignored while a press or a round is under
        way. The caller therefore has to repeat it.
        """
        in_hand = self._in_hand
        busy = self._mode.busy or self.confirming or self._wires.queue
        if equipment != in_hand.equipment and not busy:
            rules = (in_hand.scoring, in_hand.equipment.resolutions)
            self._sitting.preferences.equip(equipment)
            if in_hand.playing and rules != (in_hand.scoring, equipment.resolutions):
                in_hand.stop_play()
                self._go(Back(self._mode.scene(self.now)))

    def hold_speech(self, until: int) -> None:
        """Tell the table that the speaker can begin no sentence before this time."""
        self._sitting.voice.hold(until)

    def view(self) -> View:
        """Return all that the screen and the lamps are to show now."""
        return self._view_builder.view(self._mode)

    def _hear(self, heard: Input) -> None:
        """Pass an input to the referee, unless it is a USB press that the mode does not take.

        Such a press, and every release that an untaught device reports, goes to the watcher of
        untaught devices.
        """
        takes_them = self._mode.takes_encoder_presses
        if isinstance(heard, EncoderPress) and (heard.ended or not takes_them):
            self._untaught.hear(heard)
            return
        super()._hear(heard)
        if isinstance(heard, CardPress):
            self._sitting.activity.count_card_press(heard.seat)

    def _timer(self) -> int | None:
        """Return when the mode's timer is due. Outside play, it waits for words that are late."""
        due = super()._timer()
        return due if due is None or self._in_hand.playing else due + self._sitting.voice.lateness

    def _deadlines(self) -> Iterator[int]:
        """Yield the times at which the referee or one of the watchers next has to act."""
        yield from super()._deadlines()
        for due in (self._bedtime.due, self._standstill.due, self._untaught.due):
            if due is not None and due > self.now:
                yield due

    def _act(self) -> None:
        """Let the referee act, and then each watcher whose time has come.

        A watcher may have to wait, or be refused, while a press or a round is under way.
        """
        super()._act()
        if self._has_come(self._untaught.due) and self._untaught.admit(self._mode):
            self._acted = self.now
            self._sitting.stir(None, self.now, self.now)
            self._go(ToUsbSetUp(back=self._mode.way_back))
        self._standstill.follow()
        if self._has_come(self._standstill.due) and not self._mode.busy:
            self._standstill.ask()
        if self._has_come(self._bedtime.due) and not (self.confirming or self._wires.queue):
            self._acted = self.now
            self._bedtime.warned()
            self._go(ToDozing(self._mode.waking))

    def _has_come(self, due: int | None) -> bool:
        return due is not None and due <= self.now

    def _deliver(self, gesture: Gesture) -> Transition | None:
        """Hand a press, release or touch to the mode, and return the mode's transition, if any.

        It also notes that somebody is at the table. In a mode that has `is_at_the_table` set, it
        reports a press from an empty seat.
        """
        mode = self._mode
        self._sitting.stir(getattr(gesture, "seat", None), gesture.at, self._acted)
        match gesture:
            case ItemTouch():
                return mode.pick(gesture)
            case EncoderPress():
                return mode.encoder(gesture)
            case Down() | CardPress() if mode.is_at_the_table and gesture.seat not in mode.seats:
                self._sitting.activity.leave_out((gesture.seat, gesture.at))
                self._in_hand.tell(LeftOut(gesture.seat))
        return super()._deliver(gesture)

    def _go(self, transition: Transition) -> None:
        super()._go(transition)
        self._standstill.follow()
