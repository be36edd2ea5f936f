"""The sentences that wait to be said, and the rules that decide when each one begins.

Sentences are said in the order in which they were asked for. None begins before its delay is
over, and one that has to wait for longer than its patience after that is dropped.

The queue has no clock and makes no sound. Its owner tells it the time, takes a sentence whenever
the last one has ended, and cuts off the one that is being said when everything is hushed.
"""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..host.speech.sounds import Hush, Speak
from ..units import SECOND

MOST_WAITING = 30  # One more pushes the oldest out. An ending can have 21 sentences.
Extra = TypeVar("Extra")


@dataclass(frozen=True)
class QueuedSpeech(Generic[Extra]):
    speech: Speak
    due: int  # the earliest time at which it may begin
    extra: Extra  # whatever else the owner needs to say it, such as the volume


class SpeechQueue(Generic[Extra]):
    """Times are in nanoseconds, unless the owner counts another number of ticks to a second."""

    def __init__(self, ticks_per_second: int = SECOND) -> None:
        self._ticks_per_second = ticks_per_second
        self._waiting: deque[QueuedSpeech[Extra]] = deque(maxlen=MOST_WAITING)

    @property
    def first(self) -> QueuedSpeech[Extra] | None:
        """The sentence whose turn is next, whether or not it is due yet."""
        return self._waiting[0] if self._waiting else None

    def add(self, speech: Speak, now: int, extra: Extra) -> None:
        self._waiting.append(QueuedSpeech(speech, now + self._ticks(speech.delay), extra))

    def hush(self, hush: Hush) -> None:
        """Drop every copy of the sentence that the hush names, or everything if it names none."""
        kept = [each for each in self._waiting if hush.only and each.speech.utterance != hush.only]
        self._waiting = deque(kept, MOST_WAITING)

    def take(self, now: int) -> QueuedSpeech[Extra] | None:
        """Remove the first sentence if it is due, and return it unless it has waited too long."""
        first = self.first
        if not first or now < first.due:
            return None
        self._waiting.popleft()
        return first if now < first.due + self._ticks(first.speech.patience) else None

    def _ticks(self, nanoseconds: int) -> int:
        return nanoseconds * self._ticks_per_second // SECOND
