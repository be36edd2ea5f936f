"""The whole device as a pure machine: inputs and time go in; a view and cues come out.

A press is only known some time after its date: a start once it is confirmed, an end once the line
has stayed open. So gestures queue by date, and nothing is acted on while a line might still put
something before it. The machine steps through its own deadlines one by one, which makes the result
a function of the inputs' timestamps alone, however late or batched they come.
"""

from collections.abc import Iterator

from ..game.entries import Seat
from ..game.ledger import Ledger
from ..game.past import Past
from ..settings.house_rules import HouseRules
from ..settings.options import Options
from ..units import SECOND
from .cues import Cue
from .evening import BREAK
from .input.equipment import Equipment
from .input.inputs import CardPress, EncoderPress, Input, ItemTouch
from .input.line import Cancel, Down, State, Up
from .input.wires import Gesture
from .labels import Just, Reading, Topic
from .menu.readings import corrections
from .modes.bedtime import WARNING
from .modes.mode import Back, Mode, Rules, ToDozing, ToLobby, ToSavedGame, Transition
from .session import Session
from .troubles import Found, Trouble
from .view import Choosing, Deal, Goodbye, News, Scene, Sleepy, Turn, Verdict, View

HINT = 3 * SECOND
OFFERS_AFTER = 1 * SECOND  # of a verdict, by when the slamming hands have left the screen


class Table:
    def __init__(
        self,
        rules: Rules,
        options: Options,
        now: int = 0,
        game: Ledger | None = None,
        *,
        past: Past | None = None,
        equipment: Equipment | None = None,
        house_rules: HouseRules | None = None,
        scoring_open: bool = False,
    ) -> None:
        self._rules = rules
        self._acted = self._touched = self._bedtime = now
        self._session = Session(
            options,
            now,
            past or Past(),
            equipment or Equipment(),
            house_rules or HouseRules(),
            scoring_open=scoring_open,
        )
        self._hint: News | None = None
        self._wires = self._session.wires
        self._lines = tuple(self._wires.lines.values())
        if game is not None:
            self._session.open(game, resumed=True)
        self._mode = rules(self._session, ToLobby() if game is None else ToSavedGame(), now)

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
        if Found(Trouble.UNSAVED) in self._session.findings:
            self._bedtime = max(self._bedtime, self.now)  # the wait begins once all is saved
        self._session.findings = found

    @property
    def confirming(self) -> bool:
        """Is a press about to be confirmed?"""
        return any(line.state is State.BURST for line in self._lines)

    @property
    def halted(self) -> bool:
        """Have the rules run out, as a replay's do at a menu?"""
        return type(self._mode) is Mode

    def feed(self, heard: Input) -> None:
        """Take inputs in the order of their dates. One that is late still keeps its date."""
        self.advance(heard.at)
        self._session.hear(heard)
        self._act()

    def advance(self, now: int) -> None:
        """Every input dated up to `now` has been fed."""
        while (due := self.next_deadline()) is not None and due <= now:
            self._session.now = max(self.now, due)
            self._wires.expire(self.now)
            self._act()
        self._session.now = max(self.now, now)

    def next_deadline(self) -> int | None:
        """When the game next changes without any input."""
        return min(self._deadlines(), default=None)

    def wake_at(self) -> int | None:
        """When the game or its view next changes without any input."""
        changes = (time for time in self._view_changes() if time > self.now)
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
        cues, self._session.cues = self._session.cues, []
        return cues

    def view(self) -> View:
        session, game, now = self._session, self._session.game, self.now
        pace = session.pace
        faults = {
            line.seat: fault
            for line in self._lines
            if (fault := line.fault(now, jam=pace.stuck, missed_since=now - pace.countdown))
        }
        scene = self._mode.scene(now)
        if self._hint and now < self._hint.since + HINT and isinstance(scene, Deal | Turn):
            scene = self._hint
        tip = session.coach and session.coach.tip(now)
        coached = session.coach and session.coach.has_begun
        if coached and isinstance(scene, Deal):  # by now it may be another player's turn
            scene = Turn(scene.since)
        if tip and isinstance(scene, Deal | Turn | News):
            scene = tip
        testing = isinstance(scene, Choosing) and scene.topic is Topic.BUTTON_TEST
        scored = game and (session.scoring != "off" or not game.deck)
        cast, wins = session.cast, session.evening.wins(game)
        return View(
            scene=scene,
            options=session.options,
            scoring=session.scoring,
            in_game=game is not None,
            players=session.joined,
            cast=cast,
            seats=tuple(game.standing.scores) if game else session.joined,
            scores=game.standing.scores if game and scored else {},
            deck=game.deck if game else session.options.cards,
            turn=None if coached else self._mode.turn(),
            gauge=self._mode.gauge(now),
            knocking=self._mode.knocking,
            invited=self._mode.invited(now),
            down=tuple(line.seat for line in self._lines if line.state is State.DOWN),
            faults=faults,
            health=tuple(line.health for line in self._lines if testing),
            card_presses=dict(session.card_presses) if testing else {},
            evening={seat: wins[each] for seat, each in cast.items() if wins[each]},
            equipment=session.equipment,
            card_lesson=session.card_lesson,
            troubled=bool(session.findings),
            offers=self._offers(scene),
            dimmed=now >= self._touched + pace.dim and not isinstance(scene, Sleepy | Goodbye),
        )

    def _offers(self, scene: Scene) -> tuple[Reading, ...]:
        session, game = self._session, self._session.game
        if not (game and session.equipment.touch_screen and isinstance(scene, Verdict)):
            return ()
        if self.now < scene.since + OFFERS_AFTER or game.entries[-1:] != [scene.knock]:
            return ()
        return tuple(offer.reading for offer in corrections(session, game))

    def _deadlines(self) -> Iterator[int]:
        yield from self._wires.deadlines()
        # A timer that is overdue is waiting for a line, whose deadline is above.
        if (timer := self._mode.timer()) is not None and timer > self.now:
            yield timer
        for due in (self._coach_due(), self._doze_due()):
            if due is not None and due > self.now:
                yield due

    def _doze_due(self) -> int | None:
        """A game that could not be saved would be lost, so then the box stays on."""
        minutes = self._session.house_rules.power_off_minutes
        if not minutes or Found(Trouble.UNSAVED) in self.findings:
            return None
        return max(self._touched, self._bedtime) + minutes * 60 * SECOND - WARNING

    def _coach_due(self) -> int | None:
        session = self._session
        quiet = session.playing and session.game and session.game.deck and not self._mode.knocking
        hands_up = all(
            line.state is not State.DOWN for line in self._lines if line.seat in session.joined
        )
        return session.coach.due if session.coach and quiet and hands_up else None

    def _view_changes(self) -> Iterator[int]:
        pace = self._session.pace
        yield from self._mode.view_changes()
        yield self._touched + pace.dim
        if self._session.coach and (ends := self._session.coach.tip_ends):
            yield ends
        if self._hint:
            yield self._hint.since + HINT
        if self._session.equipment.touch_screen and isinstance(
            scene := self._mode.scene(self.now), Verdict
        ):
            yield scene.since + OFFERS_AFTER
        for line in self._lines:
            if line.state is State.DOWN:
                yield line.started + pace.stuck
            if line.unheard:
                yield line.unheard[0] + pace.countdown

    def _act(self) -> None:
        self._hand_over()
        coach, due = self._session.coach, self._coach_due()
        if coach and due is not None and due <= self.now:
            self._session.tell(coach.tell(self.now))
        due = self._doze_due()
        if due is not None and due <= self.now and not (self.confirming or self._wires.queue):
            self._acted, self._bedtime = self.now, self.now + WARNING
            self._go(ToDozing())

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
                if first.at - self._touched >= BREAK:
                    self._session.evening.begin(self.game)
                if first.at - self._touched >= self._session.pace.dim:
                    self._session.woken_at = first.at
                self._touched = self._acted = max(self._acted, queue.pop(0).at)
                transition = self._deliver(first)
            else:
                return
            if transition is not None:
                self._go(transition)

    def _in_doubt(self, at: int, press: bool = False) -> bool:
        """Might a line that counts still date something at or before `at`?"""
        for line in self._lines:
            if line.seat not in self._mode.seats:
                continue
            if line.state is State.BURST and line.started <= at:
                return True
            # Not waiting for other hands to lift is what lets a verdict come at once.
            lifting = line.releasing and line.last_edge <= at
            if lifting and (not press or self._mode.presses_wait_for(line)):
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
                if isinstance(gesture, Down | CardPress) and self._session.playing:
                    self._hint = News(gesture.at, Just.NOT_PLAYING, gesture.seat)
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
        self._mode = self._rules(self._session, transition, self._acted)
        self._acted = max(self._acted, self._mode.since)
