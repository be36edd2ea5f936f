"""The baselines' sound: each seat's note, played by pygame's mixer with its default buffer.

The mixer has the product's rate, notes and other advantages, so only the buffer differs.
"""

import os

import pygame

from chapomagic_pi.audio.bell import RATE, samples
from chapomagic_pi.hardware.sound.sdl import mix_without_python
from chapomagic_pi.hardware.sound.sound_cards import sound_cards, ways_to_open
from chapomagic_pi.host.speech.tunes import SEAT


class Chimes:
    """Plays on the sound card of this name, or plays nothing if no card is named."""

    def __init__(self, card: str = "") -> None:
        self.notes: dict[int, pygame.mixer.Sound] = {}
        if not card:
            return
        quickest = ways_to_open(f"sysdefault:CARD={card}", sound_cards())[0]
        os.environ.update(SDL_AUDIODRIVER="alsa", AUDIODEV=quickest)
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        mix_without_python()
        for seat, tune in enumerate(SEAT, 1):
            self.notes[seat] = pygame.mixer.Sound(buffer=samples(tune))

    def play(self, seat: int) -> None:
        if self.notes:
            pygame.mixer.Channel(seat).play(self.notes[seat])
