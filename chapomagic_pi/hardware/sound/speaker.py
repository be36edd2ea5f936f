"""This module plays the game's tunes and speech on the best sound card that works.

A card can be slow to open, late to appear or absent, so a thread keeps a card open. The same thread
does the speaking. Tunes are started in the caller's thread, so that they never wait for a clip to
load.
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
LOOK_SECONDS = 3  # between two checks of the sound cards
LISTEN_SECONDS = 0.015  # between two checks of whether a sentence's part has ended
STALE_TUNE_SECONDS = 2  # a tune that has waited this long for a card is dropped
# A display sets its mode with its first frame, which is a little after it opens.
MODE_SET_SECONDS = 2
LONGEST_WAIT_FOR_SILENCE = 6  # seconds
SYSTEM_DEFAULT = "default"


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
        self._tried: dict[str, bool] = {}  # what `_prospects` gave when a card was last sought
        self._looks = 0  # how many checks have been made since the prospects changed
        self._opened_at = self._mode_set_at = 0.0
        self._unheard: set[str] = set()  # the unheard HDMI devices when the card was opened
        self._thread: Thread | None = None
        self.card = ""  # the device that was last opened
        self.missing = False  # the last search found no card that would open
        self.too_quiet: str | None = None  # the name of a muted or very low control on the card
        self.unusable: tuple[Found, ...] = ()  # the family's recordings that cannot be played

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

    def start(self, on_change: Callable[[], None]) -> None:
        """Start the thread that opens a sound card and speaks, if sound is enabled.

        `on_change` is called from another thread when the card or its troubles change, and when the
        family's recordings have been checked.
        """
        if self._settings.enabled:
            self._thread = Thread(target=self._run, args=[on_change], name="speaker", daemon=True)
            self._thread.start()

    def follow(self, output: Output, *, resting: bool, display_changed_at: float = 0) -> None:
        """Tell the speaker which output is chosen, and whether the box is resting.

        The sound card is closed while the box rests, since an open card wakes the process for every
        buffer. `display_changed_at` is when a display was last opened or closed, in seconds of
        `time.monotonic`. An HDMI card must be reopened after that.
        """
        self._mode_set_at = display_changed_at + MODE_SET_SECONDS
        if (output, resting) != (self._output, self._resting):
            with self._news:
                self._output, self._resting, self._look_at = output, resting, 0
                self._news.notify()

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
        """Return the names of the sound devices to try, with the best first.

        With `alsa` set, the list is empty if there are no cards, even if the settings name a
        device.
        """
        named = [self._settings.device] if self._settings.device else []
        if not self._alsa:
            return named or [SYSTEM_DEFAULT]
        found = in_order(cards, self._output)
        if not found:
            return []
        # The device in the settings file comes first, unless the menu has picked a kind of output.
        return named + found if self._output == "auto" else found + named

    def _shut(self) -> None:
        """Stop speaking and close the sound card, if a card is open."""
        with self._news:
            was_open, self._tunes = bool(self._tunes), {}
        if was_open:
            self._mouth.hush()
            pygame.mixer.quit()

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
        return self.missing, self.card, self.too_quiet

    def _look(self) -> None:
        """Close the sound card if the box is resting, and otherwise see that the best is open."""
        with self._news:
            resting, self._look_at = self._resting, time.monotonic() + LOOK_SECONDS
        if resting:
            self._shut()
            self._tried = {}  # so that waking tries every card afresh
        else:
            self._keep_open()

    def _prospects(self, cards: list[SoundCard]) -> dict[str, bool]:
        """Map each device that ranks above the open sound card to whether it looks usable.

        If no card is open, every device is included.
        """
        ready = {card.device for card in cards if not (card.unheard or card.taken)}
        better = takewhile(lambda d: not self._tunes or d != self.card, self._devices(cards))
        return {device: device in ready for device in better}

    def _keep_open(self) -> None:
        """Open a sound card afresh if none is open, ours has failed or a better card may work.

        While the cards stay the same, tries that are likely to fail are made less and less often.
        """
        cards = sound_cards()
        prospects = self._prospects(cards)
        gone = bool(self._tunes) and self.card not in self._devices(cards)
        self._looks = 0 if gone or prospects != self._tried else self._looks + 1
        hopeful = any(prospects.values())
        backed_off = self._looks.bit_count() <= 1  # true at checks 0, 1, 2, 4, 8 and so on
        if not self._tunes:
            # ALSA prints every failure, so hopeless cards are tried less and less often.
            due = not self.missing or hopeful or backed_off or self._looks % 64 == 0
        elif not still_playing():
            log.warning("the sound card %s has stopped", self.card)
            due = True
        elif self._lost_its_clock(cards):
            due = True
        else:
            # Trying a better card closes the open card, so a second try waits for silence.
            due = self._looks == 0 or (hopeful and backed_off)
            if due and self._looks and self._sounding():
                self._looks, due = self._looks - 1, False
        if due:
            self._reopen()

    def _sounding(self) -> bool:
        """Tell whether speech or a tune is playing at this moment."""
        return self._mouth.busy or pygame.mixer.get_busy()

    def _lost_its_clock(self, cards: list[SoundCard]) -> bool:
        """Tell whether the HDMI sound card must be reopened now, because the picture has changed.

        The vc4 driver works out HDMI's audio clock from the picture's clock, and does so only when
        the card is opened. A television that goes off or comes on counts at once. A display that
        has opened or closed counts after `MODE_SET_SECONDS`, or up to `LONGEST_WAIT_FOR_SILENCE`
        later if a sound is playing. The result is False if ALSA is not in use, or if the open card
        is listed as another kind than HDMI.
        """
        if not self._alsa or any(c.device == self.card and c.kind != "hdmi" for c in cards):
            return False
        if _unheard(cards) != self._unheard:  # a television has gone off, or come on
            return True
        wait = LONGEST_WAIT_FOR_SILENCE if self._sounding() else 0
        return self._opened_at < self._mode_set_at <= time.monotonic() - wait

    def _reopen(self) -> None:
        """Close the sound card and open the best that works, setting `missing` if none does."""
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
        """Carry on with the speech that is due, or sleep until there is something to do."""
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
        """Begin the first queued sentence, unless it has been hushed or has waited too long."""
        parts = clips.parts(first.speech)  # this looks at files, so the lock is not held
        with self._news:
            hushed_meanwhile = self._to_say.first is not first
            if hushed_meanwhile or not self._to_say.take(time.monotonic_ns()):
                return
            self._mouth.begin(parts, GAINS[first.extra])
        log_said(first.speech)


def _unheard(cards: list[SoundCard]) -> set[str]:
    """Return the names of the HDMI devices whose screen is off or has no speakers."""
    return {card.device for card in cards if card.unheard}


def _start(track: int, sound: pygame.mixer.Sound, volume: int) -> None:
    sound.set_volume(GAINS[volume])
    pygame.mixer.Channel(track).play(sound)
