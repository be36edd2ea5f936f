"""The settings: their names, defaults and limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated, Any, NamedTuple, get_type_hints

from ..errors import UserError
from ..game.entries import ANIMALS, Character
from ..text import quoted
from ..units import MS
from . import checks
from .checks import Check, one_of
from .house_rules import HouseRules
from .options import SETTINGS, Options
from .setting import Setting
from .timing import TIMES

FORMATS = (1, 2)


class Pins(NamedTuple):
    buttons: Annotated[tuple[int, ...], checks.pins(4)] = (5, 6, 20, 21)
    lamps: Annotated[tuple[int, ...], checks.pins(0, 4)] = (12, 13, 16, 26)
    switch: Annotated[str, one_of("normally-open", "normally-closed")] = "normally-open"
    pull: Annotated[str, one_of("up", "down")] = "up"
    lamps_active: Annotated[str, one_of("high", "low")] = "high"
    card_buttons: Annotated[tuple[int, ...], checks.pins(0, 4)] = ()

    @property
    def wired(self) -> dict[str, tuple[int, ...]]:
        """Every pin in use, by the key that sets it."""
        return {
            "pins.buttons": self.buttons,
            "pins.lamps": self.lamps,
            "pins.card_buttons": self.card_buttons,
        }


class DisplaySettings(NamedTuple):
    driver: Annotated[str, one_of("auto", "kmsdrm", "framebuffer")] = "auto"
    device: Annotated[str, checks.text] = ""
    rotation: Annotated[int, one_of(0, 90, 180, 270)] = 0


class TouchSettings(NamedTuple):
    """How a touch must be moved to lie under the finger, in this order, on the turned picture."""

    swap_axes: Annotated[bool, one_of(True, False)] = False
    flip_x: Annotated[bool, one_of(True, False)] = False
    flip_y: Annotated[bool, one_of(True, False)] = False


class SoundSettings(NamedTuple):
    enabled: Annotated[bool, one_of(True, False)] = True
    device: Annotated[str, checks.text] = ""


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
    house_rules: HouseRules = field(default_factory=HouseRules)
    pins: Pins = field(default_factory=Pins)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    touch: TouchSettings = field(default_factory=TouchSettings)
    sound: SoundSettings = field(default_factory=SoundSettings)
    names: Mapping[Character, str] = field(default_factory=dict)  # the family's own
    stated: frozenset[str] = field(default=frozenset(), compare=False)  # the keys that were set


class Unplayable(UserError):
    pass


def _format(value: Any) -> int:
    if type(value) is not int or value not in FORMATS:
        raise ValueError(
            f"from 1 to {max(FORMATS)} (a higher one needs a newer release of chapomagic-pi)"
        )
    return value


def _declared(setting: Setting[Any]) -> Check:
    if type(setting.default) is int:
        return checks.whole(min(setting.values), max(setting.values))
    return one_of(*setting.values)


def _annotated(kind: type) -> dict[str, Check]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


_SECTIONS: dict[str, Any] = {
    "pins": Pins,
    "display": DisplaySettings,
    "touch": TouchSettings,
    "sound": SoundSettings,
}
CHECKS: dict[str, Check] = {
    "format": _format,
    **{setting.key: _declared(setting) for setting in SETTINGS},
    "tie_ms": checks.milliseconds(0, 1_000),
    **_annotated(HouseRules),
    **{
        f"{section}.{name}": check
        for section, kind in _SECTIONS.items()
        for name, check in _annotated(kind).items()
    },
    **{f"timing.{name}_ms": checks.milliseconds(it.low, it.high) for name, it in TIMES.items()},
}
SLOWEST_CONFIRMATION, TIME_TO_LET_GO = 100, 100
_RISING = ("confirm", "short", "menu_hold", "lean")


def settings_from(
    values: Mapping[str, Any], source: object, base: Options | None = None
) -> Settings:
    """Check values named by their dotted keys, and lay them over `base` or the defaults.

    `source` starts every message.
    """
    sections: dict[str, dict[str, Any]] = {}
    for key, value in values.items():
        if key not in CHECKS:
            raise UserError(f"{source}: {quoted(key)} is not a setting{_suggestion(key)}")
        section, _, name = key.rpartition(".")
        try:
            sections.setdefault(section, {})[name.removesuffix("_ms")] = CHECKS[key](value)
        except ValueError as error:
            raise UserError(f"{source}: {key} must be {error}, not {quoted(value)}") from None
    top = sections.get("", {})
    top.pop("format", 1)
    house_rules = HouseRules(**{name: top.pop(name) for name in HouseRules._fields if name in top})
    times = sections.get("timing", {})
    base = base or Options()
    if times.get("menu_hold", base.timing.menu_hold) < base.timing.short + TIME_TO_LET_GO * MS:
        times.setdefault("short", 500 * MS)  # the default when such a file was written
    settings = Settings(
        replace(base, **top, timing=replace(base.timing, **times)),
        house_rules,
        **{section: kind(**sections.get(section, {})) for section, kind in _SECTIONS.items()},
    )
    _check_together(settings, source)
    return settings


def names_from(values: Mapping[str, Any], source: object) -> dict[Character, str]:
    """From values named `names.fox` and so on. An empty name is no name."""
    names = {}
    for key, value in values.items():
        try:
            names[Character(key.partition(".")[2])] = checks.name(value)
        except ValueError as error:
            raise UserError(
                f"{source}: {quoted(key)} must be {error}, not {quoted(value)}"
            ) from None
    return {character: name for character, name in names.items() if name}


def check_playable(settings: Settings, source: object) -> None:
    """Not for a trace, which must replay with whatever times it was recorded with."""
    timing = settings.options.timing
    for name, limits in TIMES.items():
        time, least = getattr(timing, name), limits.playable
        if 0 < time < least * MS:
            raise Unplayable(
                f"{source}: timing.{name}_ms is {time / MS:g} thousandths of a second, which "
                f"cannot be played; it must be at least {least}, and five seconds is written 5000"
            )
    if timing.confirm > SLOWEST_CONFIRMATION * MS:
        raise Unplayable(
            f"{source}: timing.confirm_ms must be at most {SLOWEST_CONFIRMATION}, "
            "or a slam is never noticed"
        )
    for earlier, later in pairwise(_RISING[1:]):
        if getattr(timing, later) - getattr(timing, earlier) < TIME_TO_LET_GO * MS:
            raise Unplayable(
                f"{source}: timing.{later}_ms must be at least {TIME_TO_LET_GO} more than "
                f"timing.{earlier}_ms, or nobody can let go in time"
            )


def option_values(options: Options) -> dict[str, Any]:
    """The reverse of `settings_from`, for the table's own options."""
    values = {key: getattr(options, key) for key in CHECKS if hasattr(options, key)}
    times = {f"timing.{name}_ms": getattr(options.timing, name) / MS for name in TIMES}
    return {**values, "tie_ms": options.tie / MS, **times}


def _check_together(settings: Settings, source: object) -> None:
    used: dict[int, str] = {}
    for key, pins in settings.pins.wired.items():
        for pin in pins:
            if pin in used:
                raise UserError(f"{source}: {key} has pin {pin}, already in {used[pin]}")
            used[pin] = key
    timing = settings.options.timing
    for earlier, later in pairwise(_RISING):
        if getattr(timing, earlier) >= getattr(timing, later):
            raise UserError(f"{source}: timing.{later}_ms must be more than timing.{earlier}_ms")


def _suggestion(key: str) -> str:
    from difflib import get_close_matches

    keys = (*CHECKS, *(f"names.{animal}" for animal in ANIMALS))
    by_name = {known.rpartition(".")[2]: known for known in keys}
    for close in get_close_matches(key.rpartition(".")[2][:50], by_name, 1):
        section = by_name[close].rpartition(".")[0]
        where = f"under [{section}]" if section else "above the first [section]"
        return f"; did you mean {close}, {where}?"
    return ""
