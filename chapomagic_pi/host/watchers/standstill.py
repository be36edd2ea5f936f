"""When play stops and the real deck could be empty, one player learns how to end the game.

It is one player, because if all of them held together it would be a hat. First the screen shows
it, and at a longer standstill the host says it.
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
# After this many rounds of knocks it could be empty however few cards were entered.
KNOCKS = 4
STILL = 4 * SECOND  # before the screen shows it
# The host's wait is measured in the table's usual gaps between entries, since wrong guesses are
# silent. The more cards the box has in its deck, the less likely the end, and the longer he waits.
# These were tuned with the benchmark's `endings` part. Shorter waits make more needless hints.
FEWEST_GAPS, CARDS_FOR_A_GAP = 1.5, 2
FIRST_GAP, SHORTEST, LONGEST = 10 * SECOND, 10 * SECOND, 170 * SECOND
TIMES = 2


class Standstill:
    """Times the hint about ending the game, afresh after every press, entry and return to play."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._in_hand, self._activity = sitting, sitting.in_hand, sitting.activity
        self._latest: tuple[int, int] | None = None  # the last press's time, and how many entries
        self._asker: Asker | None = None  # while the real deck could be empty
        self._playing, self._resumed = False, 0  # `_resumed` is when play last began

    def follow(self) -> None:
        """Call this whenever the table has acted."""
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
        gaps = (later - earlier for earlier, later in pairwise(self._in_hand.entered_at))
        wait = median_low([FIRST_GAP, *gaps]) * max(FEWEST_GAPS, deck / CARDS_FOR_A_GAP)
        return min(max(round(wait), SHORTEST), LONGEST)

    @property
    def due(self) -> int | None:
        return self._asker.due if self._asker else None

    def ask(self) -> None:
        assert self._asker
        self._asker.ask(self._in_hand.now)

    def _tell(self) -> int:
        self._sitting.note_hint_about_the_end()
        return self._sitting.voice.say(Utterance(Lines.ASK_DECK, self._leader))

    @property
    def _leader(self) -> Seat:
        """The player who is ahead, or the first of those who are."""
        assert self._in_hand.game
        return max(self._sitting.players, key=self._in_hand.game.totals.__getitem__)

    @property
    def shows_from(self) -> int:
        return self._activity.touched + STILL

    @property
    def scene(self) -> News | Turn | None:
        """What to show in place of the bare deck, if anything."""
        if not self._asker or self._in_hand.now < self.shows_from:
            return None
        if self._asker.times_asked:
            return News(self._asker.asked_at, Announcement.HOW_TO_END, self._leader)
        return Turn(self.shows_from, may_end=self._leader)
