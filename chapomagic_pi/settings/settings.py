"""Gathers every setting, gives each key its check, and builds `Settings` from a file's values.

A dotted key names a setting together with its section of the file, as "pins.buttons" does.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Annotated, Any, NamedTuple, get_type_hints

from ..game.entries import ANIMALS, Character
from ..text import quoted
from ..units import MS
from . import checks
from .checks import Check, one_of
from .house_rules import HouseRules
from .options import SETTINGS, Options
from .setting import Setting
from .timing import TIMES

FORMATS = (1, 2, 3)
NAMES, PINS = "names", "pins"


class Pins(NamedTuple):
    """How the buttons and lamps are wired. Each list has BCM pin numbers for seats 1 to 4."""

    buttons: Annotated[tuple[int, ...], checks.pins(4)] = (5, 6, 20, 21)
    lamps: Annotated[tuple[int, ...], checks.pins(0, 4)] = (12, 13, 16, 26)
    switch: Annotated[str, one_of("normally-open", "normally-closed")] = "normally-open"
    pull: Annotated[str, one_of("up", "down")] = "up"
    lamps_active: Annotated[str, one_of("high", "low")] = "high"
    card_buttons: Annotated[tuple[int, ...], checks.pins(0, 4)] = ()

    @property
    def wired(self) -> dict[str, tuple[int, ...]]:
        """The pins in use, grouped by the dotted key that sets them."""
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
    """The corrections that bring a touch under the finger.

    They are applied in this order, to the picture as it is after any rotation.
    """

    swap_axes: Annotated[bool, one_of(True, False)] = False
    flip_x: Annotated[bool, one_of(True, False)] = False
    flip_y: Annotated[bool, one_of(True, False)] = False


class SoundSettings(NamedTuple):
    enabled: Annotated[bool, one_of(True, False)] = True
    device: Annotated[str, checks.text] = ""


@dataclass(frozen=True)
class Settings:
    """Everything that the settings file can set, with defaults for what it leaves out."""

    options: Options = field(default_factory=Options)
    house_rules: HouseRules = field(default_factory=HouseRules)
    pins: Pins = field(default_factory=Pins)
    display: DisplaySettings = field(default_factory=DisplaySettings)
    touch: TouchSettings = field(default_factory=TouchSettings)
    sound: SoundSettings = field(default_factory=SoundSettings)
    names: Mapping[Character, str] = field(default_factory=dict)  # the family's names for animals
    stated: frozenset[str] = field(default=frozenset(), compare=False)  # the keys that were set


def _declared(setting: Setting[Any]) -> Check:
    """Return the check that accepts exactly the values which this menu setting declares."""
    if type(setting.default) is int:
        return checks.whole(min(setting.values), max(setting.values))
    return one_of(*setting.values)


def _annotated(kind: type) -> dict[str, Check]:
    """Return the check in each field's `Annotated` type, by the name of the field."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


_SECTIONS: dict[str, Any] = {
    PINS: Pins,
    "display": DisplaySettings,
    "touch": TouchSettings,
    "sound": SoundSettings,
}
CHECKS: dict[str, Check] = {
    "format": one_of(*FORMATS),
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
SECTIONS = (*_SECTIONS, "timing", NAMES)
_NAME_CHECKS = {f"{NAMES}.{animal}": checks.name for animal in ANIMALS}
KEY_NAMED = {key.rpartition(".")[2]: key for key in (*CHECKS, *_NAME_CHECKS)}
SLOWEST_CONFIRMATION, TIME_TO_LET_GO = 100, 100  # in milliseconds
_RISING = (  # Each row has a time, a time that must be longer, and the least gap in milliseconds.
    ("confirm", "short", 0),
    ("short", "menu_hold", TIME_TO_LET_GO),
    ("menu_hold", "lean", TIME_TO_LET_GO),
)


def checked(key: str, value: Any) -> Any:
    """Check a value for a dotted key, and return the value as the program holds it.

    If the key or the value is wrong, raise a ValueError that explains it to a parent.
    """
    check: Check | None = CHECKS.get(key, _NAME_CHECKS.get(key))
    if check is None:
        raise ValueError(f"{quoted(key)} is not a setting{_suggestion(key)}")
    try:
        held = check(value)
    except ValueError as error:
        raise ValueError(f"{key} must be {error}, not {quoted(value)}") from None
    section, _, name = key.removesuffix("_ms").rpartition(".")
    if section == "timing" and 0 < held < (least := TIMES[name].playable) * MS:
        raise ValueError(
            f"{key} is {value:g} thousandths of a second, which cannot be played; "
            f"it must be at least {least}, and five seconds is written 5000"
        )
    if name == "confirm" and value > SLOWEST_CONFIRMATION:
        raise ValueError(
            f"{key} must be at most {SLOWEST_CONFIRMATION}, or a slam is never noticed"
        )
    for pin in held if isinstance(held, tuple) else ():
        if held.count(pin) > 1:
            raise ValueError(f"{key} has pin {pin} twice")
    return held


def settings_from(values: Mapping[str, Any], **defaults: object) -> Settings:
    """Build `Settings` from values that are named by their dotted keys.

    A key that `values` lacks is taken from `defaults`, or else has its usual default. Raise
    ValueError if a setting's name or value is wrong.
    """
    sections: dict[str, dict[str, Any]] = {name: {} for name in ("", *SECTIONS)}
    for key, value in {**defaults, **values}.items():
        section, _, name = key.rpartition(".")
        sections[section][name.removesuffix("_ms")] = checked(key, value)
    top, times, usual = sections[""], sections["timing"], Options()
    top.pop("format", None)
    house_rules = HouseRules(**{name: top.pop(name) for name in HouseRules._fields if name in top})
    if times.get("menu_hold", usual.timing.menu_hold) < usual.timing.short + TIME_TO_LET_GO * MS:
        times.setdefault("short", 500 * MS)  # the default when such a file was written
    return Settings(
        replace(usual, **top, timing=replace(usual.timing, **times)),
        house_rules,
        **{section: kind(**sections[section]) for section, kind in _SECTIONS.items()},
        names={Character(animal): name for animal, name in sections[NAMES].items() if name},
        stated=frozenset(values),
    )


def conflict(values: Mapping[str, Any]) -> tuple[str, str] | None:
    """Find two values that do not go together, and return the key that must give way and why.

    Return None if there is no conflict. A pin may be used twice, or times may be out of order.
    """
    settings = settings_from(values)
    used: dict[int, str] = {}
    for key, pins in settings.pins.wired.items():
        for pin in pins:
            if used.setdefault(pin, key) != key:
                default = "" if key in values else " by default"
                return key, f"{key} has pin {pin}{default}, already in {used[pin]}"
    for earlier, later, gap in _RISING:
        if not _rises(values, earlier, later, gap):
            keys = f"timing.{later}_ms", f"timing.{earlier}_ms"
            stated = [key for key in keys if key in values]
            at_fault = (
                key
                for key in stated
                if _rises({k: v for k, v in values.items() if k != key}, earlier, later, gap)
            )
            by = f"at least {gap} " if gap else ""
            return next(at_fault, stated[0]), f"{keys[0]} must be {by}more than {keys[1]}"
    return None


def _rises(values: Mapping[str, Any], earlier: str, later: str, gap: int) -> bool:
    """Tell whether the time `later` is longer than `earlier`, by at least `gap` milliseconds."""
    timing = settings_from(values).options.timing
    return bool(getattr(timing, later) - getattr(timing, earlier) >= max(gap * MS, 1))


def option_values(options: Options) -> dict[str, Any]:
    """Return the options by dotted key, as a settings file has them, with times in milliseconds."""
    values = {key: getattr(options, key) for key in CHECKS if hasattr(options, key)}
    times = {f"timing.{name}_ms": getattr(options.timing, name) / MS for name in TIMES}
    return {**values, "tie_ms": options.tie / MS, **times}


def likely_key(key: str) -> str:
    """Return the real key that a mistyped or misplaced key is most like, or "" if none is close."""
    if key in CHECKS:
        return key
    close = get_close_matches(key.rpartition(".")[2][:50], KEY_NAMED, 1)
    return KEY_NAMED[close[0]] if close else ""


def _suggestion(key: str) -> str:
    """Return the "did you mean" ending of the message about an unknown key, or ""."""
    section, _, name = likely_key(key).rpartition(".")
    where = f"under [{section}]" if section else "above the first [section]"
    return f"; did you mean {name}, {where}?" if name else ""
