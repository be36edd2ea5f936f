"""A box in a room: presses go in, and out come what is heard to its end and the rabbit's cards."""

import heapq
from functools import cache
from itertools import count
from types import SimpleNamespace

from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips, joined
from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.audio.speech_queue import SpeechQueue
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.sounds import Hush, PlayTune, Speak
from chapomagic_pi.host.table import Table
from chapomagic_pi.host.view import RabbitsCards
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import CardPress, Edge
from chapomagic_pi.referee.scenes import Countdown
from chapomagic_pi.units import SECOND

BELL = "the bell"


@cache
def length(utterance, language, take=0):
    """Of the real clips. The mixer must be open."""
    samples = joined(*Clips(None).parts(Speak(utterance, language, take, 0)))
    return round(len(samples) / 2 / RATE * SECOND)


class Room:
    """It speaks as `Speaker` does, and runs the listeners' generators, which yield seconds."""

    def __init__(self, options, card_buttons=False, undecided=(), decided=False):
        """Unless the scoring is `decided`, the box chooses it by its buttons."""
        self._options, self._undecided = options, undecided if decided else ("scoring", *undecided)
        self._equipment = Equipment(card_buttons=frozenset(SEATS if card_buttons else ()))
        self.now, self._agenda, self._order = 0, [], count()
        self.listeners, self.heard, self.cut_short, self.cues = [], [], [], []
        self.said_in_a_round, self._shown = [], ()
        self.switch_on(None, Past(records={}))

    def switch_on(self, game, past):
        equipment, undecided = self._equipment, self._undecided
        self.table = Table(
            next_mode,
            self._options,
            self.now,
            game,
            past=past,
            equipment=equipment,
            undecided=undecided,
            new_box=game is None,
            switched_on=True,
            speech_length=speech_length,
        )
        self._commentator, self._to_say, self._saying = Commentator(), SpeechQueue(), None

    def button(self, seat, closed):
        self.table.feed(Edge(self.now, seat, closed))

    def small_button(self, seat):
        self.table.feed(CardPress(self.now, seat))

    def begin(self, doing, after=0):
        heapq.heappush(self._agenda, (self.now + round(after * SECOND), next(self._order), doing))

    def run(self, until, seconds=3_600):
        end = self.now + seconds * SECOND
        while not until():
            self._sound()
            first = self._to_say.first
            speech = self._saying.ends if self._saying else first and first.due
            times = (self.table.next_deadline(), speech, self._agenda and self._agenda[0][0])
            self.now = max(self.now, min([end, *(time for time in times if isinstance(time, int))]))
            assert self.now < end, f"stuck after {[each.name for each in self.heard[-12:]]}"
            self.table.advance(self.now)
            if self._saying and self._saying.ends <= self.now:
                utterance, language, self._saying = (
                    self._saying.utterance,
                    self._saying.language,
                    None,
                )
                self.heard.append(utterance)
                self._tell(utterance.line, utterance.seat, language)
            if self._agenda and self._agenda[0][0] <= self.now:
                doing = heapq.heappop(self._agenda)[-1]
                if (pause := next(doing, None)) is not None:
                    self.begin(doing, pause)

    def _tell(self, line, to=None, language=None):
        for listener in self.listeners:
            if not language or listener.speaks in (None, language):
                listener.hear(line, to)

    def _show(self, faces):
        if faces != self._shown:
            self._shown = faces
            for listener in self.listeners:
                listener.see(faces)

    def _sound(self):
        cues = self.table.take_cues()
        self.cues += cues
        if self.table.playing and not (cues or self._saying):  # the rabbit turns cards in silence
            sounds, view = [], None
        else:
            view = self.table.view()
            sounds = self._commentator.sounds(cues, view, self.now)
            self._show(view.scene.cards if isinstance(view.scene, RabbitsCards) else ())
        for sound in sounds:
            match sound:
                case PlayTune(tune=tunes.CHIME):
                    self._tell(BELL)
                case Speak():
                    self._to_say.add(sound, self.now, None)
                case Hush(only):
                    self._to_say.hush(sound)
                    if self._saying and not only:
                        self.cut_short.append(self._saying.utterance)
                        self._saying = None
        if not self._saying and (turn := self._to_say.take(self.now)):
            speech = turn.speech
            take = speech.take % len(speech.utterance.line.wordings)
            ends = self.now + length(speech.utterance, speech.language, take)
            self._saying = SimpleNamespace(
                utterance=speech.utterance, ends=ends, language=speech.language
            )
        if self._saying and view and isinstance(view.scene, Countdown):
            self.said_in_a_round.append(self._saying.utterance)
