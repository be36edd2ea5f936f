"""This module plays the game's tunes and speech on the best sound card that works.

A card can be slow to open, late to appear or absent, so a thread keeps a card open. The same thread
does the speaking. Tunes are started in the caller's thread, so that they never wait for a clip to
load.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread

import pygame

from ...audio.bell import samples
from ...audio.clips import Clips, log_said
from ...audio.lengths import read_lengths, speech_length
from ...audio.recordings import Recordings
from ...audio.speech_queue import QueuedSpeech, SpeechQueue
from ...host.speech.sounds import GAINS, TRACKS, Hush, PlayTune, Sound, Speak
from ...host.speech.tunes import TUNES, Tune
from ...settings.options import Output
from ...settings.settings import SoundSettings
from ...troubles import Found
from ...units import SECOND
from .mouth import Mouth
from .outlet import Outlet
from .television import DEAF_AT_FIRST, STAYS_OPEN, faint_noise

log = logging.getLogger(__name__)
LOOK_SECONDS = 3  # between two checks of the sound cards
LISTEN_SECONDS = 0.015  # between two checks of whether a sentence's part has ended
# A tune that has waited this long for a card is dropped, or it would seem to answer a later press.
STALE_TUNE_SECONDS = 1
LONGEST_OPENING_SECONDS = 10  # the host waits no longer for a card that is slow to open
A_MOMENT = SECOND // 10
NOISE_TRACK = TRACKS  # the track after the last that the host uses


class Speaker:
    """Plays the sounds that the host asks for, without making the main loop wait.

    Call `start` once, `follow` regularly and `play` for each sound. With `alsa` set, the speaker
    chooses among the Pi's sound cards. Otherwise it uses the device in the settings, or the
    system's default. `recordings` is the folder of the family's own recordings, or None to use no
    such folder.
    """

    def __init__(
        self, settings: SoundSettings, *, alsa: bool, recordings: Path | None = None
    ) -> None:
        self._settings, self._recordings = settings, recordings
        self._outlet = Outlet(settings.device, alsa=alsa)
        self._own = Recordings(None)  # until the thread has listed the folder
        read_lengths()  # now, so that `speech_length` never has to open a file
        self._news = Condition()
        self._tunes: dict[Tune, pygame.mixer.Sound] = {}  # empty while no card is open
        self._to_play: deque[tuple[float, PlayTune, int]] = deque(maxlen=TRACKS)
        self._to_say: SpeechQueue[int] = SpeechQueue()  # each sentence waits with its volume
        self._mouth = Mouth()
        self._resting = self._closing = False
        self._asleep = False  # the card has been closed for the box's rest
        self._look_at = 0.0
        self._followed_at = time.monotonic()  # when the box last woke, rested or changed its output
        self._thread: Thread | None = None
        self.unusable: tuple[Found, ...] = ()  # the family's recordings that cannot be played

    @property
    def card(self) -> str:
        """The name of the device that was last opened, or "" if none has been."""
        return self._outlet.card

    @property
    def missing(self) -> bool:
        """Tell whether the last search found no sound card that would open."""
        return self._outlet.missing

    @property
    def too_quiet(self) -> str | None:
        """The name of a muted or very low control on the sound card, or None if there is none."""
        return self._outlet.too_quiet

    @property
    def silent(self) -> bool:
        """Tell whether sound is off in the settings, or the last search opened no sound card."""
        return self.missing or not self._settings.enabled

    @property
    def busy(self) -> bool:
        """Tell whether a sentence is being said, or any sentence or tune is waiting to begin."""
        with self._news:
            return bool(self._to_play or self._to_say.first) or self._mouth.busy

    def speech_length(self, clip: str, language: str) -> int:
        """Return the nanoseconds that a clip takes to say, without waiting for anything.

        A family's recording counts instead of the shipped clip once the recording is ready. The
        name of a whole sentence for one seat, such as `last-heart`, gives 0 unless the family has
        recorded it.
        """
        return self._own.length(clip) or speech_length(clip, language)

    def speech_wait(self) -> int:
        """Return for how many nanoseconds, at least, no sentence can begin. It is usually 0.

        While a card is about to be opened, the answer is a moment each time. It is 0 if the box is
        silent or resting, since there is then nothing to wait for.
        """
        now = time.monotonic()
        if self._tunes:
            return max(round((self._speaks_from - now) * SECOND), 0)
        expected = not (self.silent or self._resting)
        return A_MOMENT if expected and now < self._followed_at + LONGEST_OPENING_SECONDS else 0

    @property
    def _speaks_from(self) -> float:
        """The earliest time at which a sentence may begin on the open card."""
        return self._outlet.opened_at + (DEAF_AT_FIRST if self._outlet.to_television else 0)

    def start(self, on_change: Callable[[], None]) -> None:
        """Start the thread that opens a sound card and speaks, if sound is enabled.

        `on_change` is called from another thread when a card is opened or its troubles change, and
        when the family's recordings have been checked.
        """
        if self._settings.enabled:
            self._thread = Thread(target=self._run, args=[on_change], name="speaker", daemon=True)
            self._thread.start()

    def follow(self, output: Output, *, resting: bool) -> None:
        """Tell the speaker which output is chosen, and whether the box is resting.

        The sound card is closed while the box rests, since an open card wakes the process for every
        buffer. A television's card is closed only after `STAYS_OPEN` seconds of rest.
        """
        if (output, resting) != (self._outlet.wanted, self._resting):
            with self._news:
                self._outlet.wanted, self._resting, self._look_at = output, resting, 0
                self._followed_at = time.monotonic()
                self._news.notify()

    def follow_picture(self, changed_at: float) -> None:
        """Tell the speaker when a display was last opened or closed, by `time.monotonic`.

        HDMI's sound is not opened until the new picture has settled, and is reopened if it is open.
        """
        self._outlet.follow_picture(changed_at)

    def play(self, sound: Sound, volume: int) -> None:
        """Start a tune, queue a sentence or hush the speech, and return at once.

        `volume` is an index into `GAINS`. Nothing is played at volume 0. While no card is open, a
        tune waits for at most `STALE_TUNE_SECONDS`, and is then dropped.
        """
        with self._news:
            match sound:
                case PlayTune(track, tune) if volume and self._tunes:
                    _start(track, self._tunes[tune], volume)
                case PlayTune() if volume:  # the card is being opened
                    self._to_play.append((time.monotonic(), sound, volume))
                case Speak() if volume:
                    self._to_say.add(sound, time.monotonic_ns(), volume)
                    self._news.notify()
                case Hush(only):
                    self._to_say.hush(sound)
                    if self._tunes and not only:
                        self._mouth.hush()

    def close(self) -> None:
        with self._news:
            self._closing = True
            self._news.notify()
        if self._thread:
            self._thread.join(2)
        self._shut()

    def open(self) -> None:
        """Open the best sound card that works, or raise `pygame.error` if none does."""
        self._outlet.open()
        pygame.mixer.set_num_channels(NOISE_TRACK + 1)
        if self._outlet.to_television:
            noise = pygame.mixer.Sound(buffer=faint_noise())
            pygame.mixer.Channel(NOISE_TRACK).play(noise, loops=-1)
        tunes = {tune: pygame.mixer.Sound(buffer=samples(tune)) for tune in TUNES}
        with self._news:
            self._tunes = tunes
            while self._to_play:
                asked, sound, volume = self._to_play.popleft()
                if time.monotonic() < asked + STALE_TUNE_SECONDS:
                    _start(sound.track, tunes[sound.tune], volume)
        self._outlet.check_volume()

    def _shut(self) -> None:
        """Stop speaking and close the sound card, if a card is open."""
        with self._news:
            self._tunes = {}
        if self._outlet.is_open:
            self._mouth.hush()
            self._outlet.close()

    def _run(self, on_change: Callable[[], None]) -> None:
        """Keep a sound card open and say the queued sentences, until the speaker is closed."""

        def tell(unusable: tuple[Found, ...]) -> None:
            self.unusable = unusable
            on_change()

        self._own = Recordings(self._recordings, tell)
        clips, told = Clips(self._own), self._state()
        while not self._closing:
            try:
                if time.monotonic() >= self._look_at:
                    self._look()
                if told != self._state():
                    told = self._state()
                    on_change()
                self._say_or_wait(clips)
            except Exception:  # no game is worth stopping for a sound
                log.exception("a sound has failed, and is skipped")
                with self._news:
                    self._to_say.hush(Hush())
                    self._news.wait(LOOK_SECONDS)

    def _state(self) -> object:
        return self.missing, self.card, self.too_quiet, self._outlet.opened_at

    def _look(self) -> None:
        """Close the sound card if the box has rested long enough, or else keep the best open."""
        with self._news:
            now, stays_open = time.monotonic(), STAYS_OPEN if self._outlet.to_television else 0
            self._asleep = self._resting and now >= self._followed_at + stays_open
            self._look_at = now + LOOK_SECONDS
        if self._asleep:
            self._shut()
        elif wait := self._outlet.waits_for_the_picture():
            with self._news:
                self._look_at = min(self._look_at, time.monotonic() + wait)
        elif self._outlet.is_due(sounding=self._sounding()):
            self._reopen()

    def _sounding(self) -> bool:
        """Tell whether speech or a tune is playing at this moment."""
        playing = (pygame.mixer.Channel(track).get_busy() for track in range(TRACKS))
        return bool(self._tunes) and (self._mouth.busy or any(playing))

    def _reopen(self) -> None:
        """Close the sound card and open the best that works, and log any change."""
        self._shut()
        was_missing, card = self.missing, self.card
        try:
            self.open()
            if was_missing or self.card != card:
                log.info("sound is on: %s", self.card)
        except pygame.error as error:
            if not was_missing:
                log.warning("no sound (%s); playing on, and still looking", error)

    def _say_or_wait(self, clips: Clips) -> None:
        """Carry on with the speech that is due, or sleep until there is something to do."""
        if self._mouth.busy:
            self._mouth.go_on()
        with self._news:
            now, first = time.monotonic(), self._to_say.first if self._tunes else None
            due = max(first.due / SECOND, self._speaks_from) if first else self._look_at
            if self._mouth.busy:
                first, due = None, now + LISTEN_SECONDS
            if due > now and not self._closing:
                asleep = self._asleep and self._look_at > now
                self._news.wait(None if asleep else min(due, self._look_at) - now)
                return
        if first and due <= now:
            self._say(first, clips)

    def _say(self, first: QueuedSpeech[int], clips: Clips) -> None:
        """Begin the first queued sentence, unless it has been hushed or has waited too long."""
        parts = clips.parts(first.speech)  # this looks at files, so the lock is not held
        with self._news:
            hushed_meanwhile = self._to_say.first is not first
            if hushed_meanwhile or not self._to_say.take(time.monotonic_ns()):
                return
            self._mouth.begin(parts, GAINS[first.extra])
        log_said(first.speech)


def _start(track: int, sound: pygame.mixer.Sound, volume: int) -> None:
    sound.set_volume(GAINS[volume])
    pygame.mixer.Channel(track).play(sound)
