"""The whole device as a pure machine: inputs and time go in; a view and cues come out.

A press is only known some time after its date: a start once it is confirmed, an end once the line
has stayed open. So touches queue by date, and nothing is acted on while a line might still put
something before it. The machine steps through its own deadlines one by one, which makes the result
a function of the inputs' timestamps alone, however late or batched they come.
"""

from bisect import insort
from collections.abc import Iterator

from ..game.entries import Seat, Setup
from ..game.ledger import Ledger
from .cues import Closing, Cue, Heard, Opening, PowerOff, Tone
from .inputs import Edge, Input, Loss, Stuck
from .line import Change, Line, State, Touch
from .lobby import Lobby
from .menu import Farewell, Menu
from .menus import main_menu, what_happened
from .mode import Mode, Move, Place
from .options import Options
from .play import Play, announce_verdict
from .session import Session
from .view import Choosing, Deal, Pick, View


class Table:
    def __init__(self, options: Options, now: int = 0, game: Ledger | None = None) -> None:
        self.now = self._acted = self._touched = now
        self._session = Session(options)
        self._lines = tuple(self._session.lines.values())
        # Lines that are due together go in this order, so that no seat is ever ahead by its number.
        self._as_heard: dict[Seat, Line] = {}
        self._queue: list[Touch] = []
        self._mode: Mode = Lobby(self._session, now)
        if game is not None:
            self._open(game, resumed=True)

    @property
    def game(self) -> Ledger | None:
        return self._session.game

    @property
    def options(self) -> Options:
        return self._session.options

    @property
    def confirming(self) -> bool:
        """Is a press about to be confirmed?"""
        return any(line.state is State.BURST for line in self._lines)

    def feed(self, heard: Input) -> None:
        """Take inputs in the order of their dates. One that is late still keeps its date."""
        self.advance(heard.at)
        self._apply(heard)
        self._act()

    def advance(self, now: int) -> None:
        """Every input dated up to `now` has been fed."""
        while (due := min(self._deadlines(), default=None)) is not None and due <= now:
            self.now = max(self.now, due)
            for line in self._as_heard.values():
                if line.deadline is not None and line.deadline <= self.now:
                    self._enqueue(line.expire())
            self._act()
        self.now = max(self.now, now)

    def wake_at(self) -> int | None:
        """When the game or its view next changes without any input."""
        changes = (time for time in self._view_changes() if time > self.now)
        return min([*self._deadlines(), *changes], default=None)

    def settle(self) -> None:
        """Run the clock on until nothing is pending."""
        while (due := min(self._deadlines(), default=None)) is not None:
            self.advance(due)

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
        marked = game and game.deck and session.options.follow_turns
        scene = self._mode.scene(now)
        testing = isinstance(scene, Choosing) and scene.topic is Pick.BUTTON_TEST
        return View(
            scene=scene,
            options=session.options,
            players=session.joined,
            scores=game.standing.scores if game else {},
            deck=game.deck if game else session.options.cards,
            turn=game.standing.turn if game and marked else None,
            dial=self._mode.dial(),
            down=tuple(line.seat for line in self._lines if line.state is State.DOWN),
            faults=faults,
            health=tuple(line.health for line in self._lines if testing),
            dimmed=now >= self._touched + pace.dim,
        )

    def _apply(self, heard: Input) -> None:
        self._session.cues.append(Heard(heard, self.now))
        self._as_heard.pop(heard.seat, None)
        line = self._as_heard[heard.seat] = self._session.lines[heard.seat]
        if isinstance(heard, Edge):
            self._enqueue(line.edge(heard.at, heard.closed))
        elif isinstance(heard, Loss):
            self._enqueue(line.lose(heard.at, heard.until))
        else:
            self._enqueue(line.stick(heard.at))

    def _enqueue(self, touch: Touch | None) -> None:
        if touch is not None:
            insort(self._queue, touch, key=lambda queued: queued.at)

    def _deadlines(self) -> Iterator[int]:
        for line in self._lines:
            if line.deadline is not None:
                yield line.deadline
        # A timer that is overdue is waiting for a line, whose deadline is above.
        if (timer := self._mode.timer()) is not None and timer > self.now:
            yield timer

    def _view_changes(self) -> Iterator[int]:
        pace = self._session.pace
        yield from self._mode.scene_changes()
        yield self._touched + pace.dim
        for line in self._lines:
            if line.state is State.DOWN:
                yield line.started + pace.stuck
            if line.unheard:
                yield line.unheard[0] + pace.countdown

    def _act(self) -> None:
        """Hand the mode, in order, every touch and timer that nothing can now come before."""
        while True:
            timer = self._mode.timer()
            touch = self._queue[0] if self._queue else None
            if timer is not None and timer <= self.now and (touch is None or timer < touch.at):
                if self._in_doubt(timer):
                    return
                self._acted = max(self._acted, timer)
                move = self._mode.on_timer(self._acted)
            elif touch is not None and not self._in_doubt(touch.at, touch.change is Change.DOWN):
                self._acted = max(self._acted, self._queue.pop(0).at)
                move = self._deliver(touch)
            else:
                return
            if move is not None:
                self._go(move)

    def _in_doubt(self, at: int, press: bool = False) -> bool:
        """Might a line that counts still date something at or before `at`?"""
        for line in self._lines:
            if line.seat not in self._mode.seats:
                continue
            if line.state is State.BURST and line.started <= at:
                return True
            if line.releasing and line.last_edge <= at:
                # A press means the same before or after another hand lifts, unless that hand is
                # choosing on the dial. Not waiting here is what lets a verdict come at once.
                long = line.last_edge - line.started >= self._session.pace.short
                if not press or (long and line.seat in self._mode.held):
                    return True
        return False

    def _deliver(self, touch: Touch) -> Move | None:
        self._touched = self._acted
        if touch.seat not in self._mode.seats:
            return None
        if touch.change is Change.UP:
            return self._mode.up(touch.seat, touch.at)
        if touch.change is Change.DOWN:
            self._mode.down(touch.seat, touch.at)
        else:
            self._mode.cancel(touch.seat)
        return None

    def _go(self, move: Move) -> None:
        session, game, at = self._session, self._session.game, self._acted
        match move.to:
            case Place.NEW_GAME:
                self._deal(move.seat)
            case Place.MENU:
                self._mode = Menu(session, at, move.seat, main_menu(session))
            case Place.POWER_OFF:
                session.cues.append(PowerOff(move.seat))
                self._mode = Farewell(session, at)
            case Place.WHAT_HAPPENED if game:
                self._mode = Menu(session, at, move.seat, what_happened(session, game))
            case Place.CORRECTED if game:
                self._mode = Play(session, game, at, announce_verdict(session, game, at))
            case Place.BACK if game:
                self._mode = Play(session, game, at)
            case _:
                if game:
                    session.cues.append(Closing(at))
                session.game = None
                self._mode = Lobby(session, at)

    def _deal(self, first: Seat) -> None:
        self._open(Ledger(Setup(self._session.joined, first, self.options.cards)), resumed=False)
        self._session.sound(Tone.DEAL)
        # Start from clean lines, so that the game's trace needs nothing from the lobby.
        self._queue.clear()
        for line in self._lines:
            closed = line.closed
            line.reset()
            if closed:
                self._apply(Stuck(self.now, line.seat))

    def _open(self, game: Ledger, *, resumed: bool) -> None:
        session, now = self._session, self.now
        session.game, session.joined = game, game.setup.players
        session.cues.append(Opening(now, self.options, game.setup, tuple(game.entries), resumed))
        self._acted = now
        self._mode = Play(session, game, now, Deal(now, resumed))
