"""This module makes the calls into SDL that pygame does not offer.

It finds SDL through pygame's own mixer module, so it reaches the very copy that pygame uses. That
works on Linux and macOS. On Windows the calls are not found, and the sound plays without them.
"""

import ctypes

import pygame

SDL_AUDIO_PLAYING, SDL_DEVICE_IDS = 1, range(1, 17)


def still_playing() -> bool:
    """Tell whether SDL is still playing on its sound card. If SDL cannot be asked, assume so.

    SDL gives a card up after one failed write, and pygame has no call that reports this.
    """
    try:
        status = ctypes.CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    except (OSError, AttributeError):
        return True
    return any(status(device) == SDL_AUDIO_PLAYING for device in SDL_DEVICE_IDS)
