"""Before a coached game: the offer, the deal, looking and stacking, and one trial slam."""

from collections import Counter

from ...game.entries import Seat
from ...units import SECOND
from ..cues import Pressed
from ..input.inputs import CardPress, ItemTouch
from ..labels import Item, Prompt
from ..session import Session
from ..view import Briefed, Scene
from .leading import Leading
from .mode import Back, ToNewGame, Transition

STEPS = (Prompt.OFFER, Prompt.DEAL, Prompt.MEMORISE, Prompt.SLAM, Prompt.READY)
STRAGGLERS = 6 * SECOND  # how long a step waits for the others, once somebody is ready
HANDS_OFF = 3 * SECOND  # after the trial, so that none of its slams is a knock in the game


class Briefing(Leading):
    """A step ends when everybody has pressed, or a while after somebody has."""

    def __init__(self, session: Session, at: int, first: Seat) -> None:
        self._first = first
        self._ready: set[Seat] = set()
        self._behind: Counter[Seat] = Counter()  # answers to the step before that may yet come
        self._ends: int | None = None
        self._repeats = 0  # of this step
        super().__init__(session, at, Prompt.DEAL if session.wants_teaching else Prompt.OFFER)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.session.joined

    def goal(self, seat: Seat, at: int) -> Item | None:
        return Item.START if self.prompt is Prompt.OFFER and not self._ready else None

    def held(self, seat: Seat, at: int) -> Transition:
        return ToNewGame(self._first)

    def asked(self) -> tuple[Seat, ...]:
        """Never at the trial: a lamp does not invite a knock."""
        quiet = self.prompt in (Prompt.SLAM, Prompt.READY)
        return () if quiet else tuple(seat for seat in self.seats if seat not in self._ready)

    def unanswered(self, at: int) -> Transition | None:
        self._repeats += 1
        return super().unanswered(at)

    def tapped(self, seat: Seat, began: int, at: int) -> Transition | None:
        speech_ends = self.since + self.speech
        if self.prompt is Prompt.READY:
            self._ends = max(speech_ends, at + HANDS_OFF)
        elif self._behind[seat] and began < speech_ends and self.prompt is not Prompt.SLAM:
            self._behind[seat] -= 1
        elif began >= self.since and seat not in self._ready:
            self._ready.add(seat)
            if self._ready == set(self.seats) or self.prompt is Prompt.OFFER:
                return self._next(at)
            self._ends = max(speech_ends, at + STRAGGLERS)
        return None

    def card(self, press: CardPress) -> Transition | None:
        self.session.tell(Pressed(press.seat, may_knock=False))
        return self.tapped(press.seat, press.at, press.at)

    def pick(self, touch: ItemTouch) -> Transition | None:
        if touch.label is Item.NO and self.prompt is Prompt.OFFER:
            return ToNewGame(self._first)
        if touch.label is Item.YES and self.prompt is not Prompt.READY:
            self._ready = set(self.seats)
            return self._next(touch.at)
        return Back() if touch.label is Item.BACK else super().pick(touch)

    def timeout(self) -> int | None:
        return super().timeout() if self._ends is None or self.presses else self._ends

    def timed_out(self, at: int) -> Transition | None:
        return super().timed_out(at) if self._ends is None or self.presses else self._next(at)

    def _next(self, at: int) -> Transition | None:
        if self.prompt is STEPS[-1]:
            return ToNewGame(self._first, coached=True)
        # A slow child answers once for each time that the host has asked.
        self._behind = Counter(self.seats * (1 + self._repeats)) - Counter(self._ready)
        self._ready, self._repeats = set(), 0
        self.ask(STEPS[STEPS.index(self.prompt) + 1], at)
        self.since = at
        self._ends = at + self.speech if self.prompt is Prompt.READY else None
        return None

    def scene(self, now: int) -> Scene:
        return Briefed(self.prompt_since, self.prompt, tuple(sorted(self._ready)))
