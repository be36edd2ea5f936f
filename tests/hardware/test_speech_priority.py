"""A clip is started at the priority of SDL's audio thread, which has to wait for that."""

import os

import pygame
import pytest

from chapomagic_pi.audio.clips import any_mixer
from chapomagic_pi.audio.lengths import VOICES
from chapomagic_pi.hardware.sound.mouth import Mouth


@pytest.mark.parametrize("allowed", [-20, -5])
def test_a_clip_starts_urgently_if_that_is_allowed(monkeypatch, allowed):
    niceness, started = [-5], []

    def set_priority(which, who, value):
        if value < allowed:
            raise PermissionError
        niceness.append(value)

    monkeypatch.setattr(os, "getpriority", lambda which, who: niceness[-1])
    monkeypatch.setattr(os, "setpriority", set_priority)
    monkeypatch.setattr(pygame.mixer.music, "play", lambda: started.append(niceness[-1]))
    with any_mixer():
        mouth = Mouth()
        mouth.begin([next(VOICES.glob("en/*.ogg"))], 1)
        mouth.go_on()
    assert started == [allowed]
    assert niceness[-1] == -5
