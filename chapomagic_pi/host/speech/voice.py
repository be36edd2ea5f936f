"""A mode uses the voice to have the host speak, and to learn when he will have finished."""

from collections.abc import Callable, Mapping

from ...game.entries import Character, Seat
from ...labelled import Line
from ...referee.game_in_hand import GameInHand
from ...units import MS
from ..cues import Played, Said
from . import tunes
from .lines import Utterance

SpeechLength = Callable[[str, str], int]  # gives the nanoseconds of a clip in a language
BREATH = 300 * MS  # the pause that is allowed after the host's last word


class Voice:
    """Leaves cues for the host's words and tunes.

    The table cannot hear the speaker, so it adds up the clips' lengths to know when they end.
    Those times assume that the speaker is ready. If it holds the words back, as it does while a
    television's sound comes on, `lateness` says by how much they will be out.
    """

    def __init__(
        self,
        in_hand: GameInHand,
        cast: Callable[[], Mapping[Seat, Character]],
        speech_length: SpeechLength,
    ) -> None:
        self._in_hand, self._cast, self._speech_length = in_hand, cast, speech_length
        self._quiet_from = self._tune_ends = in_hand.now  # these ignore the commentator's sounds
        self._held_until = in_hand.now
        self.lateness = 0  # how much later the host will finish than `say` last said
        self.lines_said: set[Line] = set()

    def hold(self, until: int) -> None:
        """Note that the speaker can begin no sentence before this time."""
        since = max(self._held_until, self._in_hand.now)
        if since < min(until, self._quiet_from + self.lateness):  # he still has something to say
            self.lateness += until - since
        self._held_until = max(self._held_until, until)

    def hush(self) -> None:
        """Stop the host in mid-word, and drop all that he still had to say."""
        self.say(interrupt=True)

    def say(self, *lines: Utterance | Line, interrupt: bool = False) -> int:
        """Have the host say these lines, and return the time at which he will have said them.

        He waits for any tune from `play` to end, and for his earlier lines unless he is to
        interrupt them. The time includes a short breath, and leaves out whatever the commentator
        adds.
        """
        utterances = tuple(
            each if isinstance(each, Utterance) else Utterance(each) for each in lines
        )
        self._in_hand.tell(Said(utterances, interrupt))
        self.lines_said.update(each.line for each in utterances)
        begins = max(self._in_hand.now, self._tune_ends)
        really_begins = max(begins, self._held_until)
        if not interrupt:
            begins = max(begins, self._quiet_from)
            really_begins = max(really_begins, self._quiet_from + self.lateness)
        self.lateness = really_begins - begins
        self._quiet_from = begins + sum(map(self.time_to_say, utterances))
        return self._quiet_from + BREATH

    def time_to_say(self, utterance: Utterance) -> int:
        """Return how many nanoseconds the host needs to say this utterance."""
        length, language = self._speech_length, self._in_hand.options.language
        parts = sum(length(part.clip, language) for part in utterance.among(self._cast()).parts)
        return max(parts, length(utterance.name, language))  # a family may have recorded it whole

    def play(self, tune: tunes.Tune, seat: Seat | None = None) -> None:
        """Have this tune played now. With a `seat`, it sounds on that seat's own track."""
        self._in_hand.tell(Played(tune, seat))
        self._tune_ends = max(self._tune_ends, self._in_hand.now + tunes.length(tune))
