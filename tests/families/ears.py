"""What the host says and when, from the product's own host and speech queue, with no sound card."""

from dataclasses import dataclass

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.audio.speech_queue import SpeechQueue
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.speech.sounds import Hush, Speak


@dataclass
class Spoken:
    speech: Speak
    start: int
    end: int
    whole: bool = True  # False if it was cut short

    @property
    def clip(self):
        return self.speech.utterance.line.clip

    @property
    def seat(self):
        return self.speech.utterance.seat


class Ears:
    """Each line lasts as long as its longest wording. `said` has every sentence that has begun."""

    def __init__(self, games_begun=0):
        self._commentator, self._queue, self._free_at = Commentator(games_begun), SpeechQueue(), 0
        self.forget()

    def forget(self):
        self.said = []

    def listen(self, cues, table):
        """Give the host these cues, and queue the sentences that he answers with."""
        now = table.now
        self.until(now)
        for sound in self._commentator.sounds(cues, table.view(), now, table.game):
            if isinstance(sound, Speak):
                self._add(sound, now)
            elif isinstance(sound, Hush):
                self._queue.hush(sound)
                if not sound.only and self.said and self._free_at > now:
                    self._free_at = self.said[-1].end = now
                    self.said[-1].whole = False

    @property
    def next_start(self):
        first = self._queue.first
        return first and max(first.due, self._free_at)

    def until(self, now):
        while (start := self.next_start) is not None and start <= now:
            if taken := self._take(start):
                parts, language = taken.speech.utterance.parts, taken.speech.language
                self._free_at = start + sum(speech_length(part.clip, language) for part in parts)
                self.said.append(Spoken(taken.speech, start, self._free_at))

    def _add(self, speech, now):
        self._queue.add(speech, now, None)

    def _take(self, now):
        return self._queue.take(now)
