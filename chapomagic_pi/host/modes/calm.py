"""Play and counting begin calmly, so that children who are still pressing do no harm."""

from ...game.entries import Seat
from ...game.ledger import Ledger
from ...referee.cues import Pressed
from ...referee.inputs import CardPress
from ...referee.mode import Press, PressLength
from ...referee.scenes import Scene
from ...referee.transitions import ToMenu, Transition
from ...referee.wire import Down, State, Up
from ...units import SECOND
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..speech.lines import Lines, Utterance
from ..speech.voice import Voice
from ..transitions import Back
from .mode import HostMode

HANDS_UP = 2 * SECOND  # how long nobody must have pressed before the calm ends
LONGEST = 15 * SECOND  # the longest that presses can make the calm last


def start_lines(game: Ledger) -> tuple[Utterance, ...]:
    """Return the utterances that open a game: who has magic cards, and who starts."""
    magic = (Utterance(Lines.MAGIC, seat) for seat in game.magic)
    return (*magic, Utterance(Lines.STARTS, game.setup.first))


def announce_start(voice: Voice, game: Ledger) -> int:
    """Say who has magic cards and who starts, and return the time when that will be over."""
    voice.play(tunes.DEAL)
    return voice.say(*start_lines(game), interrupt=True)


class Calm(HostMode[Press]):
    """The mode that waits until the host has finished speaking and nobody is pressing.

    No press counts meanwhile, but a long hold still opens the menu. Presses can make the calm last
    at most 15 seconds, and a stuck button is not waited for.
    """

    def __init__(
        self, sitting: Sitting, at: int, scene: Scene, said: int, then: Transition
    ) -> None:
        """Show `scene` until at least the time `said`, and then take the transition `then`."""
        super().__init__(sitting, at)
        self._scene, self._said, self._then, self._stirred = scene, said, then, at
        self.is_at_the_table = isinstance(then, Back)
        wires = (self.in_hand.wires.by_seat[seat] for seat in self.seats)
        self._down = {wire.seat: wire.started for wire in wires if wire.state is State.DOWN}
        self.in_hand.snapshot()

    @property
    def way_back(self) -> Transition:
        return self._then

    def down(self, press: Down) -> None:
        self._down[press.seat] = press.at
        self.presses[press.seat] = Press(press.seat, press.at)
        self.in_hand.tell(Pressed(press.seat, may_knock=False))

    def up(self, release: Up) -> Transition | None:
        self._down.pop(release.seat, None)
        self._stirred = release.at
        return super().up(release)

    def released(self, press: Press, release: Up) -> Transition | None:
        opens = press.length is PressLength.MENU
        return ToMenu(press.seat, back=self._then) if opens else None

    def cancel(self, seat: Seat) -> None:
        super().cancel(seat)
        self._down.pop(seat, None)

    def card(self, press: CardPress) -> None:
        self._stirred = press.at

    def timer(self) -> int:
        """Return the time at which the calm ends, unless there is another press."""
        stuck = (since + self.in_hand.pace.stuck for since in self._down.values())
        hands_up = max([self._stirred + HANDS_UP, *stuck])
        return max(self._said, min(hands_up, self.since + LONGEST))

    def on_timer(self, at: int) -> Transition:
        return self._then

    def scene(self, now: int) -> Scene:
        return self._scene

    def turn(self) -> Seat | None:
        game = self.in_hand.game
        return game.setup.first if game and self.is_at_the_table and not game.entries else None
