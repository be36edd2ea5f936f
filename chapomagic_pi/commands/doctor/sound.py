"""Checks the sound card, its mixer and the family's recordings."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pygame

from ...audio.recordings import Recordings
from ...hardware import systemd
from ...hardware.health import DeviceHealth
from ...hardware.sound.mixer import too_quiet
from ...hardware.sound.speaker import Speaker
from ...host.commentary.commentator import Commentator
from ...paths import NAME
from ...settings.options import VOLUME
from ...settings.settings import Settings
from ...troubles import Found, Trouble
from .finding import Finding, told


def check_sound(settings: Settings, report: DeviceHealth | None, test: bool) -> Iterator[Finding]:
    """Check that a sound card works and is loud enough. With `test`, play the sound test on it.

    Nothing is checked or played if the settings switch sound off. `report` is the running service's
    health. If it is None, this command opens a card itself.
    """
    if not settings.sound.enabled:
        yield Finding("sound", "switched off in the settings")
        return
    try:
        card = report.sound_card if report else _try_a_card(settings, test)
        if report and not report.sound:
            raise pygame.error("the service has no sound card")
    except pygame.error as error:
        fix = "add a USB or I2S sound card, or set `enabled = false` under [sound]"
        yield Finding("sound", str(error), fix)
        return
    heard = "; if you heard nothing, pick another Speaker in the menu's Settings" if test else ""
    if report and test and not systemd.signal_unit(NAME, "USR1"):
        yield Finding("sound", "the service cannot be asked to play", "use sudo")
    else:
        yield Finding("sound", f"{'the service ' if report else ''}plays on {card}{heard}")
    if control := too_quiet(card):
        yield told("mixer", Found(Trouble.QUIET, control), "Or turn this one up with `alsamixer`")


def _try_a_card(settings: Settings, test: bool) -> str:
    """Open a sound card and return its name, first playing the sound test if `test` is true.

    Raise pygame.error if no card can be opened.
    """
    with closing(Speaker(settings.sound, alsa=True)) as speaker:
        speaker.follow(settings.options.speaker, resting=False)
        speaker.open()
        if test:
            speaker.start(lambda: None)
            for sound in Commentator.sound_check(settings.options.language):
                speaker.play(sound, settings.house_rules.capped(VOLUME.default))
            while speaker.busy and not speaker.missing:
                time.sleep(0.1)
    return speaker.card


def check_recordings(folder: Path) -> Iterator[Finding]:
    """Count the family's usable recordings in `folder`, and warn of each that cannot be used."""
    recordings = Recordings(folder).wait()
    yield Finding("recordings", f"{len(recordings.usable)} can be used in {folder}")
    yield from (told("recordings", found) for found in recordings.unusable)
