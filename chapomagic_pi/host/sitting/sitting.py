"""The sitting knows who is at the table, what they have played and what they were offered."""

from collections.abc import Mapping
from random import Random

from ...game.entries import Character, Entry, Seat
from ...game.ledger import Ledger
from ...game.past import Past
from ...referee.cues import GameAccepted
from ...referee.game_in_hand import GameInHand
from ...troubles import Found
from ..cues import Afresh, GameClosed, GameOpened, NewSitting
from ..speech.lines import Lines
from ..speech.voice import SpeechLength, Voice
from .activity import Activity
from .cups import BREAK, Cups
from .preferences import Preferences


class Sitting:
    """The state that the host's modes share. It opens and closes the referee's games.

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
        self._seated: tuple[Seat, ...] = ()  # the seats that have joined, while there is no game
        self._hinted_with: list[Entry] | None = None  # the entries at the last hint about the end
        self.findings: tuple[Found, ...] = ()
        self.asks_to_carry_on = False
        self.wants_teaching = False  # the lesson is to come before the next game
        self.help_offered = False

    # Seats

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that are in the game or, between games, those that have joined."""
        return self.in_hand.players or self._seated

    @property
    def cast(self) -> Mapping[Seat, Character]:
        """The character that each seat plays, in this game or, between games, in the next."""
        if game := self.in_hand.game:
            return game.standing.cast
        return {seat: self.past.seated[seat] for seat in self._seated}

    def join(self, *seats: Seat) -> None:
        """Seat these players for the next game, each as the animal that last sat there.

        If no animal has sat there, or another seat now has that animal, the seat gets a free one.
        """
        for seat in seats:
            others = {other: each for other, each in self.past.seated.items() if other != seat}
            self.become(seat, self.past.animal_for(seat, others))
        self._seated = tuple(sorted({*self._seated, *seats}))

    def leave(self, *seats: Seat) -> None:
        """Leave these players out of the next game."""
        self._seated = tuple(seat for seat in self._seated if seat not in seats)

    def become(self, seat: Seat, animal: Character) -> None:
        """Make this animal the character of this seat for the next game."""
        self.past = self.past.seating({seat: animal})

    # Games

    def open(self, game: Ledger, *, resumed: bool, ask: bool = False) -> None:
        """Put this game on the table, in place of any other.

        A `resumed` game is a saved one, and begins a new sitting. With `ask`, the host will ask
        whether to carry on with it, unless it already has winners.
        """
        self.close()
        self.in_hand.take_up(game)
        self.in_hand.remember_hats(self.past.hats_before(game))
        self.asks_to_carry_on = ask and not game.winners
        self.preferences.stop_setting_up()
        if resumed:
            self._begin_afresh()
        self.in_hand.tell(GameOpened(game.setup, resumed))
        if resumed:  # after a power cut, the trace can end before or after the last save
            self.in_hand.snapshot()
        if resumed and game.running and not ask:
            self.carry_on()
        elif not self.asks_to_carry_on:
            self.in_hand.tell(GameAccepted())

    def carry_on(self) -> int:
        """Welcome the family back to its game, and return the time when that speech ends."""
        self.asks_to_carry_on = False
        self.in_hand.tell(GameAccepted())
        return self.voice.say(Lines.CARRY_ON)

    def close(self) -> None:
        """Put away any open game, and add it to the records. Its players stay seated."""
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
        """Forget this character's records and cups.

        A finished game that is still on the table is put away first, so that it is forgotten too.
        """
        if self.in_hand.game and self.in_hand.game.winners:
            self.close()
        self.past, game = self.past.afresh(character), self.in_hand.game
        self.in_hand.remember_hats(self.past.hats_before(game) if game else ())
        self.cups.forget(character)
        self.in_hand.tell(Afresh(character))

    # Presses and findings

    def stir(self, seat: Seat | None, at: int, acted: int) -> None:
        """Note a press or touch at time `at`, and begin a new sitting if it ends a long break.

        `seat` is None for a touch, and `acted` is the time that the table has reached.
        """
        if at - self.activity.touched >= BREAK:
            self._begin_afresh()
            self.in_hand.tell(NewSitting())
        self.activity.stir(seat, at, acted, dims_after=self.in_hand.pace.dim)

    def _begin_afresh(self) -> None:
        """Begin a new sitting, with no cups and with no offer of help made yet."""
        self.cups.begin(self.in_hand.game)
        self.help_offered = False

    def report(self, findings: tuple[Found, ...]) -> None:
        """Replace the list of troubles that the check-up has found with the box."""
        self.findings = findings

    # Offers and hints

    def note_offer_of_help(self) -> None:
        """Note that the host has offered help, so that he does not again in this sitting."""
        self.help_offered = True

    def note_hint_about_the_end(self) -> None:
        """Note that the host has just told the players how to end the game."""
        assert self.in_hand.game is not None
        self._hinted_with = list(self.in_hand.game.entries)

    @property
    def hinted_at_the_end(self) -> bool:
        """Whether the host has told how to end the game, and nothing has been entered since."""
        return self.in_hand.game is not None and self.in_hand.game.entries == self._hinted_with

    @property
    def may_need_teaching(self) -> bool:
        """Whether a seated character has never played, and the lesson may be offered."""
        new = any(map(self.past.is_new, self.cast.values()))
        return new and self.in_hand.options.offer_practice

    def want_teaching(self, wanted: bool) -> None:
        """Set whether the lesson is to be given, without asking, before the next game."""
        self.wants_teaching = wanted
