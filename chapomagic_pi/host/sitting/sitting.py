"""The sitting: who is at the table, what they have played, and what the host has offered them."""

from collections.abc import Mapping
from random import Random

from ...game.entries import Character, Entry, Seat
from ...game.ledger import Ledger
from ...game.past import Past
from ...referee.game_in_hand import GameInHand
from ...troubles import Found
from ..cues import Afresh, GameClosed, GameOpened, NewSitting
from ..speech.lines import Lines
from ..speech.voice import SpeechLength, Voice
from .activity import Activity
from .cups import BREAK, Cups
from .preferences import Preferences


class Sitting:
    """What the host's modes share. It opens and closes the games that the referee has in hand.

    Other code changes it only through its methods, which leave a cue for whatever must be saved.
    """

    def __init__(
        self,
        in_hand: GameInHand,
        preferences: Preferences,
        past: Past,
        speech_length: SpeechLength,
        seed: int,
    ) -> None:
        self.in_hand, self.preferences, self.past = in_hand, preferences, past
        self.voice = Voice(in_hand, lambda: self.cast, speech_length)
        self.activity, self.cups, self.random = Activity(in_hand.now), Cups(), Random(seed)
        self._seated: tuple[Seat, ...] = ()  # between games
        self._hinted_with: list[Entry] | None = None  # the entries when he told how to end the game
        self.findings: tuple[Found, ...] = ()
        self.asks_to_carry_on = False
        self.wants_teaching = False  # before the next game
        self.help_offered = False

    # Seats

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that are in the game or, between games, those that have joined."""
        return self.in_hand.players or self._seated

    @property
    def cast(self) -> Mapping[Seat, Character]:
        if game := self.in_hand.game:
            return game.standing.cast
        return {seat: self.past.seated[seat] for seat in self._seated}

    def join(self, *seats: Seat) -> None:
        """Seat these players for the next game, each as the animal that last sat there."""
        for seat in seats:
            others = {other: each for other, each in self.past.seated.items() if other != seat}
            self.become(seat, self.past.animal_for(seat, others))
        self._seated = tuple(sorted({*self._seated, *seats}))

    def leave(self, *seats: Seat) -> None:
        """Leave these players out of the next game."""
        self._seated = tuple(seat for seat in self._seated if seat not in seats)

    def become(self, seat: Seat, animal: Character) -> None:
        self.past = self.past.seating({seat: animal})

    # Games

    def open(self, game: Ledger, *, resumed: bool, ask: bool = False) -> None:
        """Put this game on the table. With `ask`, the host first asks whether to carry on."""
        self.close()
        self.in_hand.take_up(game)
        self.in_hand.remember_hats(self.past.hats_before(game))
        self.asks_to_carry_on = ask and not game.winners
        self.preferences.stop_setting_up()
        if resumed:
            self._begin_afresh()
        self.in_hand.tell(GameOpened(game.setup, resumed))
        if resumed and game.running and not ask:
            self.carry_on()

    def carry_on(self) -> int:
        """Welcome the family back to its game, and return when that will have been said."""
        self.asks_to_carry_on = False
        return self.voice.say(Lines.CARRY_ON)

    def close(self) -> None:
        """Put away the game, if there is one. Its players stay seated."""
        self._seated = self.players
        if game := self.in_hand.game:
            self.in_hand.stop_play()
            self.in_hand.tell(GameClosed())
            self.past = self.past.after(game)
            self.cups.add(game)
        self.in_hand.take_up(None)
        self.activity.leave_out(None)
        self._hinted_with, self.asks_to_carry_on = None, False
        self.join(*self._seated)  # the players of an old game have no animals yet

    def start_afresh(self, character: Character) -> None:
        """Forget this character's records, with any game that is over and still on the table."""
        if self.in_hand.game and self.in_hand.game.winners:
            self.close()
        self.past, game = self.past.afresh(character), self.in_hand.game
        self.in_hand.remember_hats(self.past.hats_before(game) if game else ())
        self.cups.forget(character)
        self.in_hand.tell(Afresh(character))

    # Presses and findings

    def stir(self, seat: Seat | None, at: int, acted: int) -> None:
        """Somebody pressed at that time, and the table has got as far as `acted`."""
        if at - self.activity.touched >= BREAK:
            self._begin_afresh()
            self.in_hand.tell(NewSitting())
        self.activity.stir(seat, at, acted, dims_after=self.in_hand.pace.dim)

    def _begin_afresh(self) -> None:
        self.cups.begin(self.in_hand.game)
        self.help_offered = False

    def report(self, findings: tuple[Found, ...]) -> None:
        self.findings = findings

    # Offers and hints

    def note_offer_of_help(self) -> None:
        self.help_offered = True

    def note_hint_about_the_end(self) -> None:
        assert self.in_hand.game is not None
        self._hinted_with = list(self.in_hand.game.entries)

    @property
    def hinted_at_the_end(self) -> bool:
        """Has the host told how to end the game, with no entry since?"""
        return self.in_hand.game is not None and self.in_hand.game.entries == self._hinted_with

    @property
    def may_need_teaching(self) -> bool:
        new = any(map(self.past.is_new, self.cast.values()))
        return new and self.in_hand.options.offer_practice

    def want_teaching(self, wanted: bool) -> None:
        self.wants_teaching = wanted
