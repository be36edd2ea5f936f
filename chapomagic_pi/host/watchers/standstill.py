"""When play stalls and the real deck could be empty, one player is told how to end the game.

Only one player is told, because if all of them held their buttons together it would count as a hat.
The screen shows the hint first, and after a longer standstill the host says it.
"""

from itertools import pairwise
from statistics import median_low

from ...game.entries import Seat
from ...referee.scenes import News, Turn
from ...units import SECOND
from ..labels import Announcement
from ..sitting.sitting import Sitting
from ..speech.asker import Asker
from ..speech.lines import Lines, Utterance

# A card that was never entered, or a forfeit that was never paid, empties the real deck early.
# Six forgotten cards and the misread ones can add up to this.
UNENTERED = 12
# After this many rounds of knocks, the deck could be empty however few cards were entered.
KNOCKS = 4
STILL = 4 * SECOND  # how long nobody presses before the screen shows the hint
# The host's wait is measured in the table's usual gaps between entries, since wrong guesses are
# silent. The more cards the box has in its deck, the less likely the end, and the longer he waits.
# These were tuned with the benchmark's `endings` part. Shorter waits make more needless hints.
FEWEST_GAPS, CARDS_FOR_A_GAP = 1.5, 2
FIRST_GAP, SHORTEST, LONGEST = 10 * SECOND, 10 * SECOND, 170 * SECOND
TIMES = 2  # how often the host says the hint in one standstill


class Standstill:
    """Times the hint about ending the game, afresh after every press, entry and return to play."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._in_hand, self._activity = sitting, sitting.in_hand, sitting.activity
        self._latest: tuple[int, int] | None = None  # the last press's time, and how many entries
        self._asker: Asker | None = None  # while the real deck could be empty
        self._playing, self._resumed = False, 0  # `_resumed` is when play last began

    def follow(self) -> None:
        """Start, restart or cancel the wait for the hint, to suit the state of play.

        Call this whenever the table has acted.
        """
        in_hand, game, touched = self._in_hand, self._in_hand.game, self._activity.touched
        if in_hand.playing and not self._playing:
            self._resumed = in_hand.now
        self._playing = in_hand.playing
        if not (game and in_hand.playing and game.running and game.entries):
            self._latest = self._asker = None
        elif self._latest != (touched, len(game.entries)):
            self._latest, self._asker = (touched, len(game.entries)), None
            if game.deck <= UNENTERED or game.standing.knocks >= KNOCKS:
                wait = self._wait(game.deck)
                self._asker = Asker(self._tell, wait, TIMES)
                self._asker.start(max(touched, self._resumed) + wait)

    def _wait(self, deck: int) -> int:
        """Return the nanoseconds to wait before saying the hint, with this many cards left.

        The wait scales with the median gap between entries, and is longer when more cards are left.
        It is at least 10 seconds and at most 170.
        """
        gaps = (later - earlier for earlier, later in pairwise(self._in_hand.entered_at))
        wait = median_low([FIRST_GAP, *gaps]) * max(FEWEST_GAPS, deck / CARDS_FOR_A_GAP)
        return min(max(round(wait), SHORTEST), LONGEST)

    @property
    def due(self) -> int | None:
        """The time at which the host next says how to end the game, or None if he will not."""
        return self._asker.due if self._asker else None

    def ask(self) -> None:
        """Have the host say now how to end the game, and time any repeat.

        Call this only while `due` is not None.
        """
        assert self._asker
        self._asker.ask(self._in_hand.now)

    def _tell(self) -> int:
        """Tell the leader how to end the game, and return the time when that speech ends."""
        self._sitting.note_hint_about_the_end()
        return self._sitting.voice.say(Utterance(Lines.ASK_DECK, self._leader))

    @property
    def _leader(self) -> Seat:
        """The player who has the most cards or, in a tie, the first of those players."""
        assert self._in_hand.game
        return max(self._sitting.players, key=self._in_hand.game.totals.__getitem__)

    @property
    def shows_from(self) -> int:
        """The time from which the screen may show how to end the game, if nobody presses."""
        return self._activity.touched + STILL

    @property
    def scene(self) -> News | Turn | None:
        """The scene that shows how to end the game, or None if no hint is to be shown now."""
        if not self._asker or self._in_hand.now < self.shows_from:
            return None
        if self._asker.times_asked:
            return News(self._asker.asked_at, Announcement.HOW_TO_END, self._leader)
        return Turn(self.shows_from, may_end=self._leader)
