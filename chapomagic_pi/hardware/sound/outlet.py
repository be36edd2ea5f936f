"""This module opens the best sound card that works, and decides when to open one afresh.

Cards come and go, and so do televisions. pygame's mixer can have only one card open, so trying
another card interrupts the sound. That is why a try is made only when it is likely to help.
"""

import logging
import os
import time
from itertools import takewhile

import pygame

from ...audio.clips import open_mixer
from ...settings.options import Output
from .mixer import too_quiet
from .sdl import mix_without_python, still_playing
from .sound_cards import SoundCard, in_order, may_be_hdmi, sound_cards, ways_to_open, would_open
from .television import PICTURE_SETTLES

log = logging.getLogger(__name__)
LONGEST_WAIT_FOR_SILENCE = 6  # seconds
SYSTEM_DEFAULT = "default"


class Outlet:
    """Connects pygame's mixer to a sound card. It has no thread, and plays nothing itself.

    With `alsa` set, it chooses among the Pi's sound cards. Otherwise it uses the system's default.
    In both cases the device that is `named` in the settings, if there is one, is preferred.
    """

    def __init__(self, named: str, *, alsa: bool) -> None:
        self._named, self._alsa = [named] if named else [], alsa
        self._tried: dict[str, bool] = {}  # what `_prospects` gave when a card was last sought
        self._looks = 0  # how many checks have been made since the prospects changed
        self._picture_settles_at = 0.0
        self._unheard: set[str] = set()  # the unheard HDMI devices when the card was opened
        self.wanted: Output = "auto"  # the kind of card that the family has chosen
        self.is_open = False
        self.card = ""  # the device that was last opened
        self.opened_at = 0.0  # when a card was last opened, by `time.monotonic`
        self.to_television = False  # that device may be HDMI
        self.missing = False  # the last search found no card that would open
        self.too_quiet: str | None = None  # the name of a muted or very low control on the card

    def follow_picture(self, changed_at: float) -> None:
        """Note when a display was last opened or closed, in seconds of `time.monotonic`."""
        self._picture_settles_at = changed_at + PICTURE_SETTLES

    def waits_for_the_picture(self) -> float:
        """Return for how many seconds to put off opening, because HDMI's picture is still new.

        The result is 0 if a card is open, the best card is not HDMI or the picture has settled.
        """
        wait = self._picture_settles_at - time.monotonic()
        if self.is_open or wait <= 0:
            return 0
        devices = self._devices(cards := sound_cards())
        return wait if devices and self._is_hdmi(devices[0], cards) else 0

    def open(self) -> None:
        """Open the best sound card that works, or raise `pygame.error` if none does."""
        cards = sound_cards()
        self._unheard = _unheard(cards)
        reasons: dict[str, Exception] = {}
        ways = [(d, way) for d in self._devices(cards) for way in ways_to_open(d, cards)]
        for device, way in ways:
            try:
                self._open(way)
            except (pygame.error, NotImplementedError) as error:
                reasons[device] = error
                continue
            self.opened_at, self.to_television = time.monotonic(), self._is_hdmi(device, cards)
            self.is_open, self.card = True, device
            break
        self._tried, self.missing = self._prospects(cards), not self.is_open
        if self.missing:
            self.too_quiet = None
            told = "; ".join(f"{device}: {error}" for device, error in reasons.items())
            raise pygame.error(told or "there is no sound card")

    def check_volume(self) -> None:
        """Set `too_quiet` from the open card's own controls. This takes a moment."""
        self.too_quiet = too_quiet(self.card)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            pygame.mixer.quit()

    def is_due(self, *, sounding: bool) -> bool:
        """Check the sound cards, and tell whether a card should be opened afresh now.

        That is so if none is open, if ours has failed or if a better card may work. While the cards
        stay the same, tries that are likely to fail are made less and less often. `sounding` says
        whether a try would cut a sound short.
        """
        if not self.is_open and not self.missing:
            self._looks = 0
            return True
        cards = sound_cards()
        prospects = self._prospects(cards)
        gone = self.is_open and self.card not in self._devices(cards)
        self._looks = 0 if gone or prospects != self._tried else self._looks + 1
        hopeful = any(prospects.values())
        backed_off = self._looks.bit_count() <= 1  # true at checks 0, 1, 2, 4, 8 and so on
        if not self.is_open:
            # ALSA prints every failure, so hopeless cards are tried less and less often.
            return hopeful or backed_off or self._looks % 64 == 0
        if not still_playing():
            log.warning("the sound card %s has stopped", self.card)
            return True
        if self._looks == 0 or self._lost_its_clock(cards, sounding):
            return True
        if hopeful and backed_off and sounding:  # a second try at a better card waits for silence
            self._looks -= 1
            return False
        return hopeful and backed_off

    def _open(self, device: str) -> None:
        """Open pygame's mixer on this device, or raise `pygame.error`."""
        if self._alsa:
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")  # or SDL tries PulseAudio first
        if self._alsa or device != SYSTEM_DEFAULT:
            os.environ["AUDIODEV"] = device
        open_mixer()
        mix_without_python()

    def _devices(self, cards: list[SoundCard]) -> list[str]:
        """Return the names of the sound devices to try, with the best first."""
        if not self._alsa:
            return self._named or [SYSTEM_DEFAULT]
        found = in_order(cards, self.wanted)
        # The device in the settings file comes first, unless the menu has picked a kind of output.
        return self._named + found if self.wanted == "auto" else found + self._named

    def _is_hdmi(self, device: str, cards: list[SoundCard]) -> bool:
        return self._alsa and may_be_hdmi(device, cards)

    def _prospects(self, cards: list[SoundCard]) -> dict[str, bool]:
        """Map each device that ranks above the open sound card to whether it looks usable.

        If no card is open, every device is included.
        """
        ready = {card.device: not (card.unheard or card.taken) for card in cards}
        better = takewhile(lambda d: not self.is_open or d != self.card, self._devices(cards))
        return {d: ready[d] if d in ready else self._alsa and would_open(d) for d in better}

    def _lost_its_clock(self, cards: list[SoundCard], sounding: bool) -> bool:
        """Tell whether the HDMI sound card must be reopened now, because the picture has changed.

        The vc4 driver works out HDMI's audio clock from the picture's clock, and does so only when
        the card is opened. A television that goes off or comes on counts at once. A display that
        has opened or closed counts after `PICTURE_SETTLES`, or up to `LONGEST_WAIT_FOR_SILENCE`
        later if a sound is playing. The result is False if the open card is not HDMI.
        """
        if not self.to_television:
            return False
        if _unheard(cards) != self._unheard:  # a television has gone off, or come on
            return True
        wait = LONGEST_WAIT_FOR_SILENCE if sounding else 0
        return self.opened_at < self._picture_settles_at <= time.monotonic() - wait


def _unheard(cards: list[SoundCard]) -> set[str]:
    """Return the names of the HDMI devices whose screen is off or has no speakers."""
    return {card.device for card in cards if card.unheard}
