"""In the lobby, a tap joins the game, another tap changes the animal, and a hold starts."""

from ...game.entries import ANIMALS, SEATS, Character, Seat
from ...referee.cues import Pressed
from ...referee.inputs import CardPress
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ...referee.wire import Up
from .. import questions
from ..inputs import ItemTouch
from ..labels import Item, Prompt
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..speech.lines import Lines, Utterance
from ..transitions import ToLesson, ToPrepare, ToSetUp
from ..view import GREETING, Gathering
from .prompting import Prompting


class Lobby(Prompting):
    """The mode in which the players take their seats and choose their animals before a game."""

    def __init__(self, sitting: Sitting, at: int, newcomer: Seat | None = None) -> None:
        self._greeted: dict[Seat, int] = {}  # when each seat's latest greeting ends
        self._last_played = sitting.past.seated
        self._released: dict[Seat, int] = {}
        self._newest: Seat | None = None
        super().__init__(sitting, at, _first_prompt(sitting), after=GREETING if newcomer else 0)
        if newcomer:
            self._greet(newcomer, at)
            self._released[newcomer] = at

    def goal(self, seat: Seat, at: int) -> Item | None:
        """Return *Start* as what a hold earns if this seat has joined, and otherwise None.

        A child who was asked to press, and presses for a long time, has therefore only joined.
        """
        return Item.START if seat in self.sitting.players else None

    def asked(self) -> tuple[Seat, ...]:
        joined = self.sitting.players
        return joined if self.prompt is Prompt.START else tuple(s for s in SEATS if s not in joined)

    def unanswered(self, at: int) -> Transition | None:
        """Repeat the prompt or, once nobody else joins two or more players, ask them to start."""
        if (
            self.prompt is Prompt.ANYBODY
            and self.asker.times_asked
            and len(self.sitting.players) > 1
        ):
            self.ask(Prompt.START, at)
            return None
        return super().unanswered(at)

    def up(self, release: Up) -> Transition | None:
        transition = super().up(release)
        self._released[release.seat] = release.at
        return transition

    def tapped(self, seat: Seat, began: int, at: int) -> Transition | None:
        """Greet the player who tapped or, if that has been done, give the seat its next animal.

        So that nobody changes animal by accident, a tap changes nothing if it is part of a
        drumming, wakes the screen or comes during the greeting. The result is None, unless the tap
        wakes an empty new box that has unanswered questions. It then leads back to them.
        """
        sitting, released = self.sitting, self._released.get(seat)
        drumming = released is not None and began - released < self.in_hand.pace.echo
        woke_the_table = began == sitting.activity.woken_at
        if sitting.preferences.to_set_up and not sitting.players and woke_the_table:
            return ToSetUp()  # nobody was there when the new box asked its questions
        if seat not in self._greeted:
            self._greet(seat, at)
        elif not drumming and not woke_the_table and began >= self._greeted[seat]:
            sitting.become(seat, self._next_animal(seat))
            self._greet(seat, at)
        return None

    def _next_animal(self, seat: Seat) -> Character:
        """Return the next animal to offer this seat, of those that no player has.

        Animals that somebody else played last time are offered last, since their records go with
        them.
        """
        others = [each for there, each in self._last_played.items() if there != seat]
        order, cast = sorted(ANIMALS, key=others.__contains__), self.sitting.cast
        place = order.index(cast[seat])
        return next(each for each in order[place:] + order[:place] if each not in cast.values())

    def _greet(self, seat: Seat, at: int) -> None:
        """Seat this player, play the animal's tune and say its name.

        Players who press together are named one after the other.
        """
        sitting, own = self.sitting, self._last_played.get(seat)
        if seat not in sitting.players and own and own not in sitting.cast.values():
            sitting.become(seat, own)  # even if another player has tried that animal meanwhile
        sitting.join(seat)
        greeting_another = any(ends > at for ends in self._greeted.values())
        self.voice.play(tunes.JOINING[sitting.cast[seat]])
        said = self.voice.say(Utterance(Lines.SEATED, seat), interrupt=not greeting_another)
        self._greeted[seat] = max(said, at + GREETING)
        self.since, self._newest = at, seat
        self.ask(_first_prompt(self.sitting), at, after=self._greeted[seat] - at)

    def held(self, seat: Seat, at: int) -> Transition | None:
        return self._start(seat, at)

    def card(self, press: CardPress) -> Transition | None:
        self.in_hand.tell(Pressed(press.seat, may_knock=False))
        transition = self.tapped(press.seat, press.at, press.at)
        self._released[press.seat] = press.at
        return transition

    def pick(self, touch: ItemTouch) -> Transition | None:
        return self._start(None, touch.at) if touch.label is Item.START else super().pick(touch)

    def _start(self, first: Seat | None, at: int) -> Transition | None:
        """Return the transition towards a game, or None if nobody is seated.

        A lone player is offered Quick hats. Others get the lesson if they asked for it, are offered
        it if they may need it, and otherwise go on to deal. `first` begins the lesson, and None
        stands for the first seated player.
        """
        sitting = self.sitting
        if len(sitting.players) < 2:
            return questions.alone() if sitting.players else None
        first = first or sitting.players[0]
        if sitting.wants_teaching:
            return ToLesson(first)
        return questions.offer_the_lesson(first) if sitting.may_need_teaching else ToPrepare()

    def scene(self, now: int) -> Scene:
        if self._newest and not self.asker.times_asked:
            return Gathering(self.since, self.prompt, self._newest)
        return Gathering(
            min(self.asker.asked_at, now) if self.asker.times_asked else self.since, self.prompt
        )


def _first_prompt(sitting: Sitting) -> Prompt:
    """Return the prompt with which the lobby begins, for the seats that are taken.

    It asks for a press if nobody is seated, for the start if every seat is taken, and otherwise
    whether anybody else is playing.
    """
    if len(sitting.players) == len(SEATS):
        return Prompt.START
    return Prompt.ANYBODY if sitting.players else Prompt.PRESS
