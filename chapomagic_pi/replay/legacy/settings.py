"""Reads the `@settings` line of trace formats 1 to 3, with each format's own defaults.

The keys and defaults are spelled out here, so that today's settings are free to change.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any

from ...languages import LANGUAGES
from ...settings import checks
from ...settings.options import Options
from ...settings.timing import Limits, Timing, time
from ...text import quoted

Values = Mapping[str, Any]


@dataclass(frozen=True)
class OldTiming(Timing):
    """Today's timings, plus the length of hold at which each of the dial's four sectors ends."""

    won_until: int = time(2_000, gentler=True)
    missed_until: int = time(3_000, gentler=True)
    undo_until: int = time(4_000, gentler=True)
    menu_until: int = time(5_000, gentler=True)


@dataclass(frozen=True)
class OldOptions(Options):
    """Today's options, plus whether the dial is used and whether the box follows the turns."""

    dial: bool = False
    follow_turns: bool = True


_SWITCH = checks.one_of(True, False)
_KEYS: dict[str, tuple[Any, checks.Check]] = {
    "language": ("en", checks.one_of(*LANGUAGES)),  # a new one needs no new format
    "volume": (2, checks.whole(0, 3)),
    "voice": (True, _SWITCH),
    "speaker": ("auto", checks.one_of("auto", "usb", "hdmi", "jack")),
    "scoring": ("hold", checks.one_of("hold", "touch", "off", "dial")),
    "follow_turns": (True, _SWITCH),
    "head_starts": (False, _SWITCH),
    "gentle": (False, _SWITCH),
    "cards": (40, checks.whole(13, 99)),
    "layout": ("flat", checks.one_of("flat", "upright")),
    "offer_practice": (True, _SWITCH),
    "tie_ms": (1, checks.milliseconds(0, 1_000)),
}
# The default of each time, in milliseconds.
_TIMES = {
    "confirm": 3,
    "noise": 5,
    "release": 40,
    "chatter": 250,
    "rebound": 30,
    "rebound_gap": 120,
    "dropout": 80,
    "short": 500,
    "echo": 400,
    "company": 1_500,
    "rest": 1_000,
    "calm": 3_000,
    "take_back": 2_500,
    "countdown": 3_000,
    "late": 0,
    "too_late": 2_000,
    "same_card": 1_000,
    "head_start": 1_500,
    "jam": 5_000,
    "stuck": 10_000,
    "menu_hint": 2_500,
    "menu_hold": 4_000,
    "lean": 8_000,
    "cheer": 5_000,
    "verdict": 5_000,
    "menu_unused": 10_000,
    "menu_idle": 30_000,
    "won_until": 2_000,
    "missed_until": 3_000,
    "undo_until": 4_000,
    "menu_until": 5_000,
    "dim": 300_000,
}
_LIMITS = {each.name: each.metadata[Limits] for each in fields(OldTiming)}
_KEYS |= {
    f"timing.{name}_ms": (ms, checks.milliseconds(_LIMITS[name].low, _LIMITS[name].high))
    for name, ms in _TIMES.items()
}
_DIAL = {"scoring": "dial", "timing.rest_ms": 1_500, "timing.countdown_ms": 4_000}
# In these two lists, each time must be longer than the time before it.
_RISING = ("confirm", "short", "menu_hold", "lean")
_RISING_ON_THE_DIAL = ("confirm", "short", "won_until", "missed_until", "undo_until", "menu_until")


def options_1(given: Values) -> OldOptions:
    """Return the options that these `@settings` values mean in format 1.

    Raise `ValueError` for an unknown key or an invalid value.
    """
    return _options({**_DIAL, "timing.chatter_ms": 100, "timing.rebound_gap_ms": 0, **given})


def options_2(given: Values) -> OldOptions:
    """Return the options that these `@settings` values mean in format 2.

    Raise `ValueError` for an unknown key or an invalid value.
    """
    return _options({**_DIAL, **given} if _ask_for_the_dial(given) else given)


def options_3(given: Values) -> OldOptions:
    """Return the options that these `@settings` values mean in format 3.

    Raise `ValueError` for an unknown key or an invalid value.
    """
    if _ask_for_the_dial(given):
        return options_2(given)
    return _options({"timing.short_ms": 700, "timing.late_ms": 8_000, **given})


def _ask_for_the_dial(given: Values) -> bool:
    """Tell whether these settings mean that the game was played with the dial.

    They do if they name the dial as the scoring, or name no scoring but set up the dial.
    """
    if "scoring" in given:
        return bool(given["scoring"] == "dial")
    return bool(given.get("follow_turns")) or any(key.endswith("_until_ms") for key in given)


def _options(given: Values) -> OldOptions:
    """Check these settings, fill in the defaults, and return the options or raise `ValueError`."""
    for key in sorted(given.keys() - _KEYS.keys()):
        raise ValueError(f"@settings: {quoted(key)} is not a setting")
    values = {}
    for key, (default, check) in _KEYS.items():
        try:
            values[key.removeprefix("timing.").removesuffix("_ms")] = check(given.get(key, default))
        except ValueError as error:
            raise ValueError(
                f"@settings: {key} must be {error}, not {quoted(given[key])}"
            ) from None
    times = {name: values.pop(name) for name in _TIMES}
    if dial := values["scoring"] == "dial":
        values["scoring"] = "hold"
    for earlier, later in pairwise(_RISING_ON_THE_DIAL if dial else _RISING):
        if times[earlier] >= times[later]:
            raise ValueError(f"@settings: timing.{later}_ms must be more than timing.{earlier}_ms")
    return OldOptions(**values, dial=dial, timing=OldTiming(**times))
