"""These modes follow a game. A hold plays again, and a tap leads to the lobby."""

from collections.abc import Iterator

from ...game.entries import SEATS, Seat
from ...game.ledger import Ledger
from ...referee.game_in_hand import GameInHand
from ...referee.inputs import CardPress
from ...referee.scenes import Scene
from ...referee.transitions import Transition
from ..cues import Finished
from ..inputs import ItemTouch
from ..labels import Item, Prompt
from ..sitting.sitting import Sitting
from ..speech.feats import praises
from ..speech.lines import Lines, Utterance, number
from ..speech.voice import Voice
from ..transitions import ToLobby, ToPlayAgain
from ..view import PRAISE, Finish
from .prompting import Prompting


def naming(winners: tuple[Seat, ...]) -> list[Utterance]:
    """Return the utterances with which the host names these winners."""
    shared = [Utterance(Lines.SHARED_WIN)] if len(winners) > 1 else []
    return shared + [Utterance(Lines.WINNER, seat) for seat in winners]


def announce_winners(voice: Voice, in_hand: GameInHand, game: Ledger) -> int:
    """Add any magic cards to the scores aloud, and have the winners cheered.

    Return the time at which the host will have finished adding, or now if nobody has magic cards.
    """
    said = in_hand.now
    for seat, cards in game.magic.items():
        total = number(game.totals[seat])
        said = voice.say(Utterance(Lines.ADD_MAGIC, seat), *number(cards), Lines.THAT_MAKES, *total)
    in_hand.tell(Finished(game.winners))
    return said


class Ending(Prompting):
    """The mode that cheers the winners, praises each player and then offers another game."""

    def __init__(self, sitting: Sitting, game: Ledger, at: int, summed: int) -> None:
        """Begin the ending of this game at time `at`.

        The cheering is timed from `summed`, when the host will have added up the magic cards.
        """
        self._game, self._summed = game, summed
        sharing = sum(map(sitting.voice.time_to_say, naming(game.winners)[:-1]))
        self._cheered = summed + sharing + sitting.in_hand.pace.cheer
        praised = self._cheered - at + PRAISE * len(game.standing.cast)
        super().__init__(sitting, at, Prompt.AGAIN, after=praised)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def goal(self, seat: Seat, at: int) -> Item | None:
        return Item.AGAIN if at >= self._cheered and seat in self.sitting.players else None

    def held(self, seat: Seat, at: int) -> Transition:
        return ToPlayAgain()

    def tapped(self, seat: Seat, began: int, at: int) -> Transition | None:
        """Return the transition to the lobby, or None if the tap began during the cheering.

        The lobby greets this seat, since a new player may have it.
        """
        return ToLobby(seat) if began >= self._cheered else None

    def pick(self, touch: ItemTouch) -> Transition | None:
        again = touch.label is Item.AGAIN and touch.at >= self._cheered
        return ToPlayAgain() if again else super().pick(touch)

    def scene(self, now: int) -> Scene:
        game, again = self._game, now >= self._cheered
        good_words = praises(game, self.sitting.past.records or {})
        times, adding = (self.since, self._summed, self._cheered), now < self._summed
        return Finish(*times, game.winners, good_words, again, adding)

    def view_changes(self) -> Iterator[int]:
        yield from super().view_changes()
        yield from (self._summed, self._cheered)


class SwitchedOnAfterAGame(Prompting):
    """The mode that shows a finished game's result when the box starts or wakes up.

    A hold plays again. Other players may have come, so a tap opens a lobby with the seats emptied.
    """

    def __init__(self, sitting: Sitting, game: Ledger, at: int) -> None:
        self._game = game
        super().__init__(sitting, at, Prompt.PRESS)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    def asked(self) -> tuple[Seat, ...]:
        return SEATS

    def goal(self, seat: Seat, at: int) -> Item | None:
        return Item.AGAIN if seat in self.sitting.players else None

    def held(self, seat: Seat, at: int) -> Transition:
        return ToPlayAgain()

    def tapped(self, seat: Seat, began: int, at: int) -> Transition:
        return ToLobby(seat, emptied=True)

    def card(self, press: CardPress) -> Transition:
        return ToLobby(press.seat, emptied=True)

    def scene(self, now: int) -> Scene:
        since = self.asker.asked_at
        return Finish(since, since, since, self._game.winners, (), again=True, earlier=True)
