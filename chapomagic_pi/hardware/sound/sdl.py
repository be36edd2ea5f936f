"""This module makes the calls into SDL that pygame does not offer.

It finds SDL through pygame's own mixer module, so it reaches the very copy that pygame uses. That
works on Linux and macOS. On Windows the calls are not found, and the sound plays without them.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

SDL_AUDIO_PLAYING, SDL_DEVICE_IDS = 1, range(1, 17)
AUDIO_THREADS_NICENESS = -20


def mix_without_python() -> None:
    """Stop SDL's audio thread from ever waiting for Python. Call this after opening the mixer.

    pygame asks SDL to call it at the end of each sound, and that call takes the interpreter's lock.
    If Python is busy for longer than the card's buffers last, about 23 ms, the sound breaks up. The
    call only serves `Channel.queue` and `Channel.set_endevent`, which therefore no longer work.
    """
    with suppress(OSError, AttributeError):
        ctypes.CDLL(pygame.mixer.__file__).Mix_ChannelFinished(None)


@contextmanager
def as_urgent_as_the_mixer() -> Iterator[None]:
    """Give this thread the priority of SDL's audio thread inside the `with` block, if it may.

    Use this around slow work that holds the mixer's lock. The audio thread waits for that lock, so
    the sound would break up if the work had to share a CPU with the drawing.
    """
    usual = None
    with suppress(OSError, AttributeError):
        before = os.getpriority(os.PRIO_PROCESS, 0)  # on Linux, 0 means the calling thread
        os.setpriority(os.PRIO_PROCESS, 0, AUDIO_THREADS_NICENESS)
        usual = before
    try:
        yield
    finally:
        if usual is not None:
            os.setpriority(os.PRIO_PROCESS, 0, usual)


def still_playing() -> bool:
    """Tell whether SDL is still playing on its sound card. If SDL cannot be asked, assume so.

    SDL gives a card up after one failed write, and pygame has no call that reports this.
    """
    try:
        status = ctypes.CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    except (OSError, AttributeError):
        return True
    return any(status(device) == SDL_AUDIO_PLAYING for device in SDL_DEVICE_IDS)
