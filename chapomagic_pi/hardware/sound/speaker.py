"""The sound card. A thread keeps one open, since it can be slow, late or absent, and speaks.

Tunes are started by the caller, so that they never wait for a clip to load.
"""

import logging
import os
import time
from collections import deque
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from threading import Condition, Thread

import pygame

from ...audio.bell import samples
from ...audio.clips import Clips, log_said, open_mixer
from ...audio.lengths import read_lengths, speech_length
from ...audio.recordings import Recordings
from ...audio.speech_queue import QueuedSpeech, SpeechQueue
from ...host.speech.sounds import GAINS, TRACKS, Hush, PlayTune, Sound, Speak
from ...host.speech.tunes import TUNES, Tune
from ...settings.options import Output
from ...settings.settings import SoundSettings
from ...troubles import Found
from ...units import SECOND
from .mixer import too_quiet
from .mouth import Mouth
from .sound_cards import SoundCard, in_order, sound_cards, still_playing

log = logging.getLogger(__name__)
LOOK_SECONDS = 3
LISTEN_SECONDS = 0.015  # for the end of a sentence's part
STALE_TUNE_SECONDS = 2  # after that it is no longer news
# A display sets its mode with its first frame, which is a little after it opens.
MODE_SET_SECONDS = 2
LONGEST_WAIT_FOR_SILENCE = 6  # seconds
SYSTEM_DEFAULT = "default"


class Speaker:
    def __init__(
        self, settings: SoundSettings, *, alsa: bool, recordings: Path | None = None
    ) -> None:
        self._settings, self._alsa, self._recordings = settings, alsa, recordings
        self._own = Recordings(None)  # until the thread has listed the folder
        read_lengths()  # now, so that `speech_length` never has to open a file
        self._news = Condition()
        self._tunes: dict[Tune, pygame.mixer.Sound] = {}  # empty while no card is open
        self._to_play: deque[tuple[float, PlayTune, int]] = deque(maxlen=TRACKS)
        self._to_say: SpeechQueue[int] = SpeechQueue()  # each sentence waits with its volume
        self._mouth = Mouth()
        self._output: Output = "auto"
        self._resting = self._closing = False
        self._look_at = 0.0
        self._tried: dict[str, bool] = {}  # the prospects when a card was last sought
        self._looks = 0  # since they changed
        self._opened_at = self._mode_set_at = 0.0
        self._unheard: set[str] = set()  # when the card was opened
        self._thread: Thread | None = None
        self.card = ""  # the one that was last opened
        self.missing = False  # looked for, and not found
        self.too_quiet: str | None = None  # a control of that card's that was muted or very low
        self.unusable: tuple[Found, ...] = ()

    @property
    def silent(self) -> bool:
        return self.missing or not self._settings.enabled

    @property
    def busy(self) -> bool:
        """Is anything still to be heard?"""
        with self._news:
            return bool(self._to_play or self._to_say.first) or self._mouth.busy

    def speech_length(self, clip: str, language: str) -> int:
        """Return the nanoseconds that a clip takes to say, without waiting for anything.

        A family's recording counts instead of the shipped clip once it is ready. The name of a
        whole sentence for one seat, such as `last-heart`, gives 0 unless they have recorded it.
        """
        return self._own.length(clip) or speech_length(clip, language)

    def start(self, on_change: Callable[[], None]) -> None:
        if self._settings.enabled:
            self._thread = Thread(target=self._run, args=[on_change], name="speaker", daemon=True)
            self._thread.start()

    def follow(self, output: Output, *, resting: bool, display_changed_at: float = 0) -> None:
        """An open card wakes the process for every buffer, so it is closed while resting."""
        self._mode_set_at = display_changed_at + MODE_SET_SECONDS
        if (output, resting) != (self._output, self._resting):
            with self._news:
                self._output, self._resting, self._look_at = output, resting, 0
                self._news.notify()

    def play(self, sound: Sound, volume: int) -> None:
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
        """The first card that works."""
        reasons, cards = [], sound_cards()
        self._opened_at, self._unheard = time.monotonic(), _unheard(cards)
        for device in self._devices(cards):
            if self._alsa:
                os.environ.setdefault("SDL_AUDIODRIVER", "alsa")  # or SDL tries PulseAudio first
            if self._alsa or device != SYSTEM_DEFAULT:
                os.environ["AUDIODEV"] = device
            try:
                open_mixer()
            except (pygame.error, NotImplementedError) as error:
                reasons.append(f"{device}: {error}")
                continue
            pygame.mixer.set_num_channels(TRACKS)
            tunes = {tune: pygame.mixer.Sound(buffer=samples(tune)) for tune in TUNES}
            with self._news:
                self._tunes, self.card = tunes, device
                while self._to_play:
                    asked, sound, volume = self._to_play.popleft()
                    if time.monotonic() < asked + STALE_TUNE_SECONDS:
                        _start(sound.track, tunes[sound.tune], volume)
            self._tried = self._prospects(cards)
            self.too_quiet = too_quiet(device)
            return
        self._tried = self._prospects(cards)
        raise pygame.error("; ".join(reasons) or "there is no sound card")

    def _devices(self, cards: list[SoundCard]) -> list[str]:
        named = [self._settings.device] if self._settings.device else []
        if not self._alsa:
            return named or [SYSTEM_DEFAULT]
        found = in_order(cards, self._output)
        if not found:
            return []
        # The file's device comes first unless the menu has picked a kind.
        return named + found if self._output == "auto" else found + named

    def _shut(self) -> None:
        with self._news:
            was_open, self._tunes = bool(self._tunes), {}
        if was_open:
            self._mouth.hush()
            pygame.mixer.quit()

    def _run(self, on_change: Callable[[], None]) -> None:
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
        return self.missing, self.card, self.too_quiet

    def _look(self) -> None:
        with self._news:
            resting, self._look_at = self._resting, time.monotonic() + LOOK_SECONDS
        if resting:
            self._shut()
            self._tried = {}  # so that waking tries every card afresh
        else:
            self._keep_open()

    def _prospects(self, cards: list[SoundCard]) -> dict[str, bool]:
        """The devices that are better than the open one, and whether each looks as if it works."""
        ready = {card.device for card in cards if not (card.unheard or card.taken)}
        better = takewhile(lambda d: not self._tunes or d != self.card, self._devices(cards))
        return {device: device in ready for device in better}

    def _keep_open(self) -> None:
        cards = sound_cards()
        prospects = self._prospects(cards)
        gone = bool(self._tunes) and self.card not in self._devices(cards)
        self._looks = 0 if gone or prospects != self._tried else self._looks + 1
        hopeful, backed_off = any(prospects.values()), self._looks.bit_count() <= 1
        if not self._tunes:
            # ALSA prints every failure, so hopeless cards are tried less and less often.
            due = not self.missing or hopeful or backed_off or self._looks % 64 == 0
        elif not still_playing():
            log.warning("the sound card %s has stopped", self.card)
            due = True
        elif self._lost_its_clock(cards):
            due = True
        else:
            # To try a better card is to close this one, so a second try waits for silence.
            due = self._looks == 0 or (hopeful and backed_off)
            if due and self._looks and self._sounding():
                self._looks, due = self._looks - 1, False
        if due:
            self._reopen()

    def _sounding(self) -> bool:
        return self._mouth.busy or pygame.mixer.get_busy()

    def _lost_its_clock(self, cards: list[SoundCard]) -> bool:
        """vc4 works HDMI's audio clock out from the picture's, and only as the card is opened."""
        if not self._alsa or any(c.device == self.card and c.kind != "hdmi" for c in cards):
            return False
        if _unheard(cards) != self._unheard:  # a television has gone off, or come on
            return True
        wait = LONGEST_WAIT_FOR_SILENCE if self._sounding() else 0
        return self._opened_at < self._mode_set_at <= time.monotonic() - wait

    def _reopen(self) -> None:
        self._shut()
        card = "" if self.missing else self.card
        try:
            self.open()
            if self.card != card:
                log.info("sound is on: %s", self.card)
        except pygame.error as error:
            self.too_quiet = None
            if not self.missing:
                log.warning("no sound (%s); playing on, and still looking", error)
        self.missing = not self._tunes

    def _say_or_wait(self, clips: Clips) -> None:
        if self._mouth.busy:
            self._mouth.go_on()
        with self._news:
            now, first = time.monotonic(), self._to_say.first if self._tunes else None
            due = first.due / SECOND if first else self._look_at
            if self._mouth.busy:
                first, due = None, now + LISTEN_SECONDS
            if due > now and not self._closing:
                asleep = self._resting and self._look_at > now
                self._news.wait(None if asleep else min(due, self._look_at) - now)
                return
        if first and due <= now:
            self._say(first, clips)

    def _say(self, first: QueuedSpeech[int], clips: Clips) -> None:
        parts = clips.parts(first.speech)  # this looks at files, so the lock is not held
        with self._news:
            hushed_meanwhile = self._to_say.first is not first
            if hushed_meanwhile or not self._to_say.take(time.monotonic_ns()):
                return
            self._mouth.begin(parts, GAINS[first.extra])
        log_said(first.speech)


def _unheard(cards: list[SoundCard]) -> set[str]:
    return {card.device for card in cards if card.unheard}


def _start(track: int, sound: pygame.mixer.Sound, volume: int) -> None:
    sound.set_volume(GAINS[volume])
    pygame.mixer.Channel(track).play(sound)
