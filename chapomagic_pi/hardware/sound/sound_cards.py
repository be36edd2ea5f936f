"""ALSA's cards, in the order in which to try them.

Its own default is card 0. That is the jack on a Pi 3 or 4, so the screen's speakers are silent, and
HDMI on a Zero 2 W or Pi 5, so a USB card is never tried.
"""

import ctypes
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from ...settings.options import Output

CARDS, DEVICES = Path("/proc/asound/cards"), Path("/dev/snd")
DRM, SOUND = Path("/sys/class/drm"), Path("/sys/class/sound")
EDID_BLOCK, CTA_EXTENSION, BASIC_AUDIO, AUDIO_DATA = 128, 0x02, 0x40, 1
Kind = Output | Literal["gamepad", "virtual"]
# Nobody adds a card to leave it silent, but a gamepad's only feeds its headset socket.
_BEST_FIRST = ("usb", "hdmi", "jack", "unheard", "gamepad", "virtual")
SDL_AUDIO_PLAYING, SDL_DEVICE_IDS = 1, range(1, 17)


class SoundCard(NamedTuple):
    device: str  # ALSA's name for it
    kind: Kind
    unheard: bool = False  # HDMI with no screen on, or one with no speakers
    taken: bool = False  # by any program, ours too, or not yet ours to open


def sound_cards() -> list[SoundCard]:
    """Those that can play. `sysdefault` converts to what HDMI needs, which `plughw` may not."""
    with suppress(OSError):
        listed = re.findall(r"(?m)^ *(\d+) \[(\S+) *\]:(.*)", CARDS.read_text(errors="replace"))
        return [
            SoundCard(f"sysdefault:CARD={name}", _kind(n, name, about), _unheard(name), _taken(n))
            for n, name, about in listed
            if any(DEVICES.glob(f"pcmC{n}D*p"))
        ]
    return []


def _kind(number: str, name: str, about: str) -> Kind:
    if "USB-Audio" in about:
        # Sony's are known by name, since their card can be listed before their buttons are.
        return "gamepad" if "Wireless Controller" in about or _has_joystick(number) else "usb"
    if "hdmi" in f"{name} {about}".lower():
        return "hdmi"
    if re.search("Headphones|bcm2835", f"{name} {about}"):
        return "jack"
    if re.match(r" *(Loopback|Dummy|UAC\d_Gadget|PC-Speaker|pcmtest)\b", about):
        return "virtual"
    return "usb"  # I2S counts as added too


def _has_joystick(number: str) -> bool:
    """Has the card's USB device a BTN_JOYSTICK or BTN_GAMEPAD? A speaker's volume keys are not."""
    usb = SOUND / f"card{number}/device/.."
    with suppress(OSError):
        inputs = [*usb.glob("*:*/input/*/modalias"), *usb.glob("*:*/*:*/input/*/modalias")]
        return any(re.search("[k,]1[23]0,", path.read_text()) for path in inputs)
    return False


def _unheard(name: str) -> bool:
    """An HDMI card is always listed, and opens on any HDMI screen, with speakers or without."""
    if port := re.fullmatch(r"vc4hdmi(\d?)", name):
        for connector in DRM.glob(f"card*-HDMI-A-{int(port[1] or 0) + 1}"):
            with suppress(OSError):
                off = (connector / "status").read_text().strip() == "disconnected"
                return off or not _has_speakers((connector / "edid").read_bytes())
    return False


def _has_speakers(edid: bytes) -> bool:
    """As the kernel's `drm_detect_monitor_audio` has it: basic audio, or a list of formats."""
    for start in range(EDID_BLOCK, len(edid) - EDID_BLOCK + 1, EDID_BLOCK):
        tag, _, timings_at, flags = edid[start : start + 4]
        if tag != CTA_EXTENSION:
            continue
        if flags & BASIC_AUDIO:
            return True
        data = edid[start + 4 : start + min(timings_at, EDID_BLOCK - 1)]
        while data:
            kind, length = divmod(data[0], 32)
            if kind == AUDIO_DATA:
                return True
            data = data[1 + length :]
    return False


def _taken(number: str) -> bool:
    if not any(os.access(path, os.W_OK) for path in DEVICES.glob(f"pcmC{number}D*p")):
        return True
    with suppress(OSError):
        streams = [path.read_text() for path in CARDS.parent.glob(f"card{number}/pcm0p/*/status")]
        return bool(streams) and "closed\n" not in streams
    return False


def in_order(cards: list[SoundCard], wanted: Output) -> list[str]:
    """The kind that was asked for comes first even if unheard, since a screen can be wrong."""

    def rank(card: SoundCard) -> tuple[bool, int]:
        return card.kind != wanted, _BEST_FIRST.index("unheard" if card.unheard else card.kind)

    return [card.device for card in sorted(cards, key=rank)]


def still_playing() -> bool:
    """SDL gives a card up after one failed write, and pygame has no call to tell of it."""
    try:
        status = ctypes.CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    except (OSError, AttributeError):
        return True
    return any(status(device) == SDL_AUDIO_PLAYING for device in SDL_DEVICE_IDS)
