"""A table whose host is heard through the real clips. The mixer must be open."""

from typing import NamedTuple

from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips
from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.audio.mixdown import arrange
from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.speech.lines import Utterance
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS, SECOND
from tests.players import Players


class Spoken(NamedTuple):
    utterance: Utterance
    begins: int
    ends: int
    whole: bool  # it was not cut short

    @property
    def name(self):
        return self.utterance.name


class Listeners(Players):
    """The host is told of each cue when it is due, as the daemon tells him."""

    def __init__(self, past=None, recordings=None, memory=None, **options):
        own = Recordings(recordings).wait()

        def length(clip, language):
            return own.length(clip) or speech_length(clip, language)

        Hands.__init__(self, Options(**options), past=past, memory=memory, speech_length=length)
        self._commentator, self._clips, self._sounds = Commentator(), Clips(own), []
        self.live = []  # each time at which play began, or stopped again
        self._listen()

    def wait(self, ms):
        end = self.now + round(ms * MS)
        while True:
            inputs = (heard.at for heard in self._planned)
            step = min(end, self.table.next_deadline() or end, *inputs)
            super().wait(max(step - self.now, 0) / MS)
            self._listen()
            if self.now >= end:
                return self

    def _listen(self):
        table = self.table
        for sound in self._commentator.sounds(table.take_cues(), self.view, self.now, table.game):
            self._sounds.append((self.now, sound, table.options.volume))
        if table.playing != len(self.live) % 2:
            self.live.append(self.now)

    def heard(self, since=0):
        """Return all that the host has begun to say since then, or has yet to say."""
        spoken = (
            Spoken(
                piece.sound.utterance,
                piece.start * SECOND // RATE,
                piece.end * SECOND // RATE,
                whole=piece.end - piece.start == len(piece.pcm) // 2,
            )
            for piece in arrange(self._sounds, self._clips)
            if isinstance(piece.sound, Speak)
        )
        return [each for each in spoken if each.begins >= since - MS]

    def heard_in_play(self):
        """Return every sentence of which any part was said while a press could be a knock."""
        stretches = list(zip(self.live[::2], [*self.live[1::2], self.now], strict=False))
        return [
            each
            for each in self.heard()
            if any(each.begins < stop and start + MS < each.ends for start, stop in stretches)
        ]
