"""Outside play the host asks for one thing at a time, and asks again if nothing happens."""

from collections.abc import Iterator

from ...game.entries import Seat
from ...labelled import Line
from ...referee.cues import Pressed
from ...referee.mode import Press, PressLength
from ...referee.transitions import ToMenu, Transition
from ...referee.wire import Down, Up
from ...units import SECOND
from ..inputs import ItemTouch
from ..labels import Item, Prompt
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..speech.asker import Asker
from ..speech.lines import Lines
from ..speech.voice import Voice
from .mode import HostMode

SILENCE = 5 * SECOND


class Prompting(HostMode[Press]):
    """The base of the modes in which the host asks for one thing, and no press is a knock.

    A hold leads towards a game, and a longer hold opens the menu.
    """

    def __init__(self, sitting: Sitting, at: int, prompt: Prompt, *, after: int = 0) -> None:
        """Begin the mode at time `at`, and say the prompt `after` nanoseconds later."""
        super().__init__(sitting, at)
        self.ask(prompt, at, after=after)

    def goal(self, seat: Seat, at: int) -> Item | None:
        """Return the item that this seat chooses with a hold that begins now, or None if none."""
        raise NotImplementedError

    def held(self, seat: Seat, at: int) -> Transition | None:
        """Act on a hold that has earned what `goal` promised it, and return any transition."""
        raise NotImplementedError

    def tapped(self, seat: Seat, began: int, at: int) -> Transition | None:
        """Act on a press from `began` until `at` that has earned nothing by being held.

        A subclass may return a transition. By default nothing happens.
        """
        return None

    def asked(self) -> tuple[Seat, ...]:
        """Return the seats that the current prompt asks to press."""
        return self.sitting.players

    def lines(self) -> tuple[Line, ...]:
        """Return the lines that the host says for the current prompt."""
        return self.prompt.lines

    def silence_after(self, prompt: Prompt) -> int:
        """Return how many nanoseconds the host waits for an answer after saying this prompt."""
        return SILENCE

    def unanswered(self, at: int) -> Transition | None:
        """Say the prompt, which has fallen due for the first time or again."""
        self.asker.ask(at)
        return None

    def ask(self, prompt: Prompt, at: int, *, after: int = 0) -> None:
        """Make this the current prompt, and say it `after` nanoseconds from the time `at`.

        If nobody answers, the host says it at most three times.
        """
        self.prompt, self.asker = prompt, Asker(self._say_prompt, self.silence_after(prompt))
        self.asker.start(at + after)
        if not after:
            self.asker.ask(at)

    def _say_prompt(self) -> int:
        """Say the current prompt, and return the time when it will have been said."""
        greets = self.prompt is Prompt.PRESS and Lines.HELLO not in self.voice.lines_said
        hello = [Lines.HELLO] if greets else []
        return self.voice.say(*hello, *self.lines(), interrupt=True)

    def down(self, press: Down) -> None:
        self._wake(press.at)
        self.in_hand.tell(Pressed(press.seat, may_knock=False))
        self.presses[press.seat] = Press(press.seat, press.at, self.goal(press.seat, press.at))

    def pick(self, touch: ItemTouch) -> Transition | None:
        self._wake(touch.at)
        return super().pick(touch)

    def _wake(self, at: int) -> None:
        """Have the prompt said again soon if the host had given up, because somebody has come."""
        if self.asker.due is None and at >= self.asker.said_at:
            self.ask(self.prompt, at, after=SECOND)

    def lengthened(self, press: Press, at: int) -> None:
        if press.length is PressLength.LONG and press.goal:
            ask_to_let_go(self.voice)

    def released(self, press: Press, release: Up) -> Transition | None:
        if press.length is PressLength.MENU:
            return ToMenu(press.seat, back=self.way_back)
        if press.length is PressLength.LONG and press.goal:
            return self.held(press.seat, release.at)
        if press.length < PressLength.MENU and not release.rebound:
            return self.tapped(press.seat, press.since, release.at)
        return None

    def timer(self) -> int | None:
        answering = any(press.length < PressLength.LEAN for press in self.presses.values())
        return None if answering else self.asker.due

    def on_timer(self, at: int) -> Transition | None:
        return self.unanswered(at)

    def invited(self, now: int) -> tuple[Seat, ...]:
        speaking = self.asker.asked_at <= now < self.asker.said_at + self.voice.lateness
        return self.asked() if speaking and not self.presses else ()

    def view_changes(self) -> Iterator[int]:
        yield from super().view_changes()
        yield from (self.asker.asked_at, self.asker.said_at + self.voice.lateness)


def ask_to_let_go(voice: Voice) -> None:
    """Tell a player that the hold has lasted long enough, and that letting go will start play."""
    voice.play(tunes.CHOSEN)
    voice.say(Lines.LET_GO, interrupt=True)
