"""This module checks a sound card's own volume controls, which can silence the box."""

import os
import re
import subprocess

# Only these controls carry our sound. Others, such as a microphone's playback, are rightly off.
_STAGES = ("Master", "PCM", "Digital", "Playback", "DAC")  # the sound passes through all of these
_OUTLETS = ("Speaker", "Headphone", "Headset", "Lineout", "Line Out")  # any one of these is enough
LOWEST_DB, LOWEST_PERCENT = -40, 10


def too_quiet(device: str) -> str | None:
    """Return the name of a muted or very low volume control that silences this ALSA device.

    The result is None if there is no such control, or if the controls cannot be read.
    """
    controls = re.findall(r"(?m)^Simple mixer control '(.*)',\d+\n((?: .*\n)*)", _listing(device))
    playing = [(name, levels) for name, about in controls if (levels := _playback(about))]
    for name, levels in playing:
        if name in _STAGES and all(map(_is_low, levels)):
            return str(name)
    outlets = [(name, level) for name, levels in playing if name in _OUTLETS for level in levels]
    return outlets[0][0] if outlets and all(_is_low(level) for _, level in outlets) else None


def _listing(device: str) -> str:
    """Return what `amixer` prints about this device's controls, or "" if it cannot be asked."""
    if not (card := re.search(r"(?:CARD=|hw:(?!CARD=))(\w[\w-]*)", device)):
        return ""
    try:
        return subprocess.run(
            ["amixer", "-c", card[1], "scontents"],
            capture_output=True,
            check=False,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C"},
            timeout=2,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _playback(about: str) -> list[str]:
    """Return each channel's playback level, from amixer's description of one control.

    A level is text such as `Playback 14 [38%] [-23.00dB] [on]`.
    """
    levels = (line.partition(":")[2].partition("Capture")[0] for line in about.splitlines())
    return [level for level in levels if "[" in level]


def _is_low(level: str) -> bool:
    """Tell whether a channel's level, as amixer prints it, is muted or too low to be heard."""
    if "[off]" in level:
        return True
    if (decibels := re.search(r"\[(-?[\d.]+)dB\]", level)) and "[0%]" not in level:
        return float(decibels[1]) <= LOWEST_DB
    percent = re.search(r"\[(\d+)%\]", level)
    return percent is not None and int(percent[1]) <= LOWEST_PERCENT
