"""This module lists ALSA's sound cards, and decides in which order to try them.

ALSA's own default, card 0, is often wrong. On a Pi 3 or 4 it is the jack, so the screen's speakers
would be silent. On a Zero 2 W or Pi 5 it is HDMI, so a USB card would never be tried.
"""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ...settings.options import Output

CARDS, DEVICES = Path("/proc/asound/cards"), Path("/dev/snd")
DRM, SOUND = Path("/sys/class/drm"), Path("/sys/class/sound")
EDID_BLOCK, CTA_EXTENSION, BASIC_AUDIO, AUDIO_DATA = 128, 0x02, 0x40, 1
Kind = Output | Literal["gamepad", "virtual"]
# An added card comes first, since nobody adds a card to leave it silent. A gamepad's card comes
# late, since it feeds only the gamepad's headset socket.
_BEST_FIRST = ("usb", "hdmi", "jack", "unheard", "gamepad", "virtual")


class SoundCard(NamedTuple):
    """Describes a sound card that can play, and what might keep it from being heard."""

    device: str  # ALSA's name for the card
    kind: Kind
    unheard: bool = False  # it is an HDMI port whose screen is off or has no speakers
    taken: bool = False  # a program is using it (perhaps ours), or we may not open it yet


def sound_cards() -> list[SoundCard]:
    """Return every ALSA sound card that can play sound, or [] if the cards cannot be listed.

    Each is named as a `sysdefault` device, which converts to the format that HDMI needs. A `plughw`
    device may not.
    """
    with suppress(OSError):
        listed = re.findall(r"(?m)^ *(\d+) \[(\S+) *\]:(.*)", CARDS.read_text(errors="replace"))
        return [
            SoundCard(f"sysdefault:CARD={name}", _kind(n, name, about), _unheard(name), _taken(n))
            for n, name, about in listed
            if any(DEVICES.glob(f"pcmC{n}D*p"))
        ]
    return []


def may_be_hdmi(device: str, cards: list[SoundCard]) -> bool:
    """Tell whether this device may lead to a television. Any name that is not a card's may."""
    return not any(card.device == device and card.kind != "hdmi" for card in cards)


def ways_to_open(device: str, cards: list[SoundCard]) -> list[str]:
    """Return the ALSA names by which to try opening this device, with the quickest first.

    A listed card that is not HDMI is first opened directly and in stereo. In mono, the jack's
    shortest buffer lasts twice as long, and SDL wakes every millisecond because ALSA has nothing to
    convert. The device's own name comes last, for a card that has no stereo or is being shared.
    """
    if may_be_hdmi(device, cards):
        return [device]
    hardware = device.replace("sysdefault:", "hw:")
    return [f'plug:{{SLAVE={{type plug slave {{pcm "{hardware}" channels 2}}}}}}', device]


def _kind(number: str, name: str, about: str) -> Kind:
    """Classify a sound card by its number, name and description in /proc/asound/cards.

    A card that is not recognised counts as "usb".
    """
    if "USB-Audio" in about:
        # Sony's gamepads are known by name, since their card can be listed before their buttons.
        return "gamepad" if "Wireless Controller" in about or _has_joystick(number) else "usb"
    if "hdmi" in f"{name} {about}".lower():
        return "hdmi"
    if re.search("Headphones|bcm2835", f"{name} {about}"):
        return "jack"
    if re.match(r" *(Loopback|Dummy|UAC\d_Gadget|PC-Speaker|pcmtest)\b", about):
        return "virtual"
    return "usb"  # an I2S board is an added card too, so it ranks with USB


def _has_joystick(number: str) -> bool:
    """Tell whether the USB device of this sound card also has joystick or gamepad buttons.

    Only BTN_JOYSTICK and BTN_GAMEPAD count, so a speaker with volume keys is no gamepad.
    """
    usb = SOUND / f"card{number}/device/.."
    with suppress(OSError):
        inputs = [*usb.glob("*:*/input/*/modalias"), *usb.glob("*:*/*:*/input/*/modalias")]
        return any(re.search("[k,]1[23]0,", path.read_text()) for path in inputs)
    return False


def _unheard(name: str) -> bool:
    """Tell whether the named sound card is an HDMI port with no screen on, or with no speakers.

    An HDMI card is always listed, and it opens on any HDMI screen, with speakers or without. If the
    screen's state cannot be read, the result is False.
    """
    if port := re.fullmatch(r"vc4hdmi(\d?)", name):
        for connector in DRM.glob(f"card*-HDMI-A-{int(port[1] or 0) + 1}"):
            with suppress(OSError):
                off = (connector / "status").read_text().strip() == "disconnected"
                return off or not _has_speakers((connector / "edid").read_bytes())
    return False


def _has_speakers(edid: bytes) -> bool:
    """Tell whether a screen's description of itself, its EDID, says that it can play sound.

    As in the kernel's `drm_detect_monitor_audio`, either basic audio or a list of formats counts.
    """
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
    """Tell whether this sound card is fully in use, or we have no permission to open it."""
    if not any(os.access(path, os.W_OK) for path in DEVICES.glob(f"pcmC{number}D*p")):
        return True
    with suppress(OSError):
        streams = [path.read_text() for path in CARDS.parent.glob(f"card{number}/pcm0p/*/status")]
        return bool(streams) and "closed\n" not in streams
    return False


def would_open(device: str) -> bool:
    """Tell whether an ALSA device that is not a kernel card, such as `bluealsa`, opens just now.

    No file shows that, so `aplay` is asked to play nothing on it. This leaves our open card alone.
    """
    command = ["aplay", "--nonblock", "--file-type=raw", "--format=cd", "-D", device, os.devnull]
    try:
        return subprocess.run(command, capture_output=True, timeout=2).returncode == 0
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return False


def in_order(cards: list[SoundCard], wanted: Output) -> list[str]:
    """Return the sound cards' device names in the order in which to try them.

    The `wanted` kind comes first even if it seems to have no speakers, since a screen can describe
    itself wrongly.
    """

    def rank(card: SoundCard) -> tuple[bool, int]:
        return card.kind != wanted, _BEST_FIRST.index("unheard" if card.unheard else card.kind)

    return [card.device for card in sorted(cards, key=rank)]
