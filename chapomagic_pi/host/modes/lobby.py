"""Before a game: tap to join, tap again to be somebody else, and hold to start."""

from ...game.entries import ANIMALS, SEATS, Character, Seat
from ...referee.cues import Pressed
from ...referee.inputs import CardPress, ItemTouch
from ...referee.wire import Up
from ..labels import Item, Prompt, Topic
from ..sitting.sitting import Session
from ..speech import tunes
from ..speech.lines import Lines, Utterance
from ..view import GREETING, Gathering, Scene
from .mode import ToAsk, ToLesson, ToPrepare, ToSetUp, Transition
from .prompting import Prompting


class Lobby(Prompting):
    def __init__(self, session: Session, at: int, newcomer: Seat | None = None) -> None:
        self._greeted: dict[Seat, int] = {}  # when each seat's latest greeting ends
        self._last_played = session.past.seated
        self._released: dict[Seat, int] = {}
        self._newest: Seat | None = None
        super().__init__(session, at, _first_prompt(session), after=GREETING if newcomer else 0)
        if newcomer:
            self._greet(newcomer, at)
            self._released[newcomer] = at

    def goal(self, seat: Seat, at: int) -> Item | None:
        """A child who was asked to press, and presses for long, has only joined."""
        return Item.START if seat in self.session.joined else None

    def asked(self) -> tuple[Seat, ...]:
        joined = self.session.joined
        return joined if self.prompt is Prompt.START else tuple(s for s in SEATS if s not in joined)

    def unanswered(self, at: int) -> Transition | None:
        if (
            self.prompt is Prompt.ANYBODY
            and self.asker.times_asked
            and len(self.session.joined) > 1
        ):
            self.ask(Prompt.START, at)
            return None
        return super().unanswered(at)

    def up(self, release: Up) -> Transition | None:
        transition = super().up(release)
        self._released[release.seat] = release.at
        return transition

    def tapped(self, seat: Seat, began: int, at: int) -> Transition | None:
        """Nobody is to become another by accident."""
        session, released = self.session, self._released.get(seat)
        drumming = released is not None and began - released < session.pace.echo
        if session.to_set_up and not session.joined and began == session.woken_at:
            return ToSetUp()  # nobody was there when it asked
        if seat not in self._greeted:
            self._greet(seat, at)
        elif not drumming and began != session.woken_at and began >= self._greeted[seat]:
            session.become(seat, self._next_animal(seat))
            self._greet(seat, at)
        return None

    def _next_animal(self, seat: Seat) -> Character:
        """Those that others last played come last, since their records go with them."""
        others = [each for there, each in self._last_played.items() if there != seat]
        order, cast = sorted(ANIMALS, key=others.__contains__), self.session.cast
        place = order.index(cast[seat])
        return next(each for each in order[place:] + order[:place] if each not in cast.values())

    def _greet(self, seat: Seat, at: int) -> None:
        """Those who press together are named one after the other."""
        session, own = self.session, self._last_played.get(seat)
        if seat not in session.joined and own and own not in session.cast.values():
            session.become(seat, own)  # though another has stepped past it meanwhile
        session.join(seat)
        greeting_another = any(ends > at for ends in self._greeted.values())
        session.play(tunes.JOINING[session.cast[seat]])
        said = session.say(Utterance(Lines.SEATED, seat), interrupt=not greeting_another)
        self._greeted[seat] = max(said, at + GREETING)
        self.since, self._newest = at, seat
        self.ask(_first_prompt(self.session), at, after=self._greeted[seat] - at)

    def held(self, seat: Seat, at: int) -> Transition | None:
        return self._start(seat, at)

    def card(self, press: CardPress) -> Transition | None:
        self.session.tell(Pressed(press.seat, may_knock=False))
        transition = self.tapped(press.seat, press.at, press.at)
        self._released[press.seat] = press.at
        return transition

    def pick(self, touch: ItemTouch) -> Transition | None:
        return self._start(None, touch.at) if touch.label is Item.START else super().pick(touch)

    def _start(self, first: Seat | None, at: int) -> Transition | None:
        session = self.session
        if len(session.joined) < 2:
            return ToAsk(Topic.ALONE) if session.joined else None
        first = first or session.joined[0]
        if session.wants_teaching:
            return ToLesson(first)
        return ToAsk(Topic.LESSON, first) if session.may_need_teaching else ToPrepare()

    def scene(self, now: int) -> Scene:
        if self._newest and not self.asker.times_asked:
            return Gathering(self.since, self.prompt, self._newest)
        return Gathering(
            min(self.asker.asked_at, now) if self.asker.times_asked else self.since, self.prompt
        )


def _first_prompt(session: Session) -> Prompt:
    if len(session.joined) == len(SEATS):
        return Prompt.START
    return Prompt.ANYBODY if session.joined else Prompt.PRESS
