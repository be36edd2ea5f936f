"""This module makes the calls into SDL that pygame does not offer.

It finds SDL through pygame's own mixer module, so it reaches the very copy that pygame uses. That
works on Linux and macOS. On Windows the calls are not found, and the sound plays without them.
"""

import ctypes
from contextlib import suppress

import pygame

SDL_AUDIO_PLAYING, SDL_DEVICE_IDS = 1, range(1, 17)


def mix_without_python() -> None:
    """Stop SDL's audio thread from ever waiting for Python. Call this after opening the mixer.

    pygame asks SDL to call it at the end of each sound, and that call takes the interpreter's lock.
    If Python is busy for longer than the card's buffers last, about 23 ms, the sound breaks up. The
    call only serves `Channel.queue` and `Channel.set_endevent`, which therefore no longer work.
    """
    with suppress(OSError, AttributeError):
        ctypes.CDLL(pygame.mixer.__file__).Mix_ChannelFinished(None)


def still_playing() -> bool:
    """Tell whether SDL is still playing on its sound card. If SDL cannot be asked, assume so.

    SDL gives a card up after one failed write, and pygame has no call that reports this.
    """
    try:
        status = ctypes.CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    except (OSError, AttributeError):
        return True
    return any(status(device) == SDL_AUDIO_PLAYING for device in SDL_DEVICE_IDS)
