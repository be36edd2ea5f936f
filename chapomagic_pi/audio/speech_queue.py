"""This module queues the sentences that wait to be said, and decides when each may begin.

Sentences are said in the order in which they were asked for. No sentence begins before its delay is
over, and a sentence that then has to wait for longer than its patience is dropped.

The queue has no clock and makes no sound. Its owner tells it the time, takes a sentence whenever
the last has ended, and cuts off the sentence that is being said when everything is hushed.
"""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..host.speech.sounds import Hush, Speak
from ..units import SECOND

# When the queue is full, a new sentence pushes the oldest out. An ending can have 21 sentences.
MOST_WAITING = 30
Extra = TypeVar("Extra")


@dataclass(frozen=True)
class QueuedSpeech(Generic[Extra]):
    speech: Speak
    due: int  # the earliest time at which it may begin
    extra: Extra  # whatever else the owner needs to say it, such as the volume


class SpeechQueue(Generic[Extra]):
    """Holds the sentences that wait to be said, and releases each in turn once it is due.

    Times are in nanoseconds, unless `ticks_per_second` gives another unit.
    """

    def __init__(self, ticks_per_second: int = SECOND) -> None:
        self._ticks_per_second = ticks_per_second
        self._waiting: deque[QueuedSpeech[Extra]] = deque(maxlen=MOST_WAITING)

    @property
    def first(self) -> QueuedSpeech[Extra] | None:
        """Return the next sentence in the queue, due or not, or None if the queue is empty."""
        return self._waiting[0] if self._waiting else None

    def add(self, speech: Speak, now: int, extra: Extra) -> None:
        """Queue a sentence, to be due once its delay has passed. `extra` is kept for the caller.

        If `MOST_WAITING` sentences are waiting already, the oldest is dropped.
        """
        self._waiting.append(QueuedSpeech(speech, now + self._ticks(speech.delay), extra))

    def hush(self, hush: Hush) -> None:
        """Drop every copy of the sentence that `hush` names, or all sentences if it names none."""
        kept = [each for each in self._waiting if hush.only and each.speech.utterance != hush.only]
        self._waiting = deque(kept, MOST_WAITING)

    def take(self, now: int) -> QueuedSpeech[Extra] | None:
        """Remove the first sentence if it is due, and return it unless it has waited too long.

        Return None if the queue is empty, if the sentence is not due yet, or if it has waited too
        long.
        """
        first = self.first
        if not first or now < first.due:
            return None
        self._waiting.popleft()
        return first if now < first.due + self._ticks(first.speech.patience) else None

    def _ticks(self, nanoseconds: int) -> int:
        return nanoseconds * self._ticks_per_second // SECOND
