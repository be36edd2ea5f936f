"""The times that the table acts on. The settings file explains each, with `_ms` after its name."""

from dataclasses import dataclass, field, fields, replace

from ..units import MS


@dataclass(frozen=True)
class Limits:
    """Of a time, in milliseconds."""

    low: float
    high: float
    playable: float  # less, though a trace may have it, can only be a slip in a file
    gentler: bool  # the gentle pace makes it half as long again


def time(
    default: int, low: float = 1, high: float = 600_000, *, playable: int = 0, gentler: bool = False
) -> int:
    """A field of `Timing`, given in milliseconds. With a `low` of 0 it can be turned off."""
    return field(default=default * MS, metadata={Limits: Limits(low, high, playable, gentler)})


def pause(default: int, *, gentler: bool = False) -> int:
    return time(default, 0, 60_000, playable=10, gentler=gentler)


@dataclass(frozen=True)
class Timing:
    """Declared in milliseconds, and held in nanoseconds."""

    confirm: int = time(3, 0.1, 200)
    noise: int = time(5, 0.1, 200)
    release: int = time(40, 0.1, 200)
    chatter: int = time(250, playable=10)
    rebound: int = time(30, 0, 400)
    rebound_gap: int = time(120, 0, 400)
    dropout: int = time(80, 0, 400)
    short: int = time(700, playable=100)
    echo: int = pause(400)
    company: int = time(1_500, playable=50)
    rest: int = pause(1_000)
    calm: int = pause(3_000)
    take_back: int = pause(2_500)
    countdown: int = time(3_000, playable=500, gentler=True)
    late: int = pause(13_000, gentler=True)
    too_late: int = pause(2_000)
    same_card: int = pause(1_000)
    head_start: int = pause(1_500)
    menu_hint: int = time(2_500, playable=50, gentler=True)
    menu_hold: int = time(4_000, playable=500, gentler=True)
    lean: int = time(8_000, playable=500, gentler=True)
    jam: int = time(5_000, playable=500, gentler=True)
    stuck: int = time(10_000, playable=500, gentler=True)
    cheer: int = pause(5_000)
    verdict: int = time(5_000, playable=500)
    menu_unused: int = time(10_000, playable=2_000, gentler=True)
    menu_idle: int = time(30_000, 2_000, gentler=True)
    dim: int = time(300_000, 1_000, 86_400_000)

    def gentler(self) -> "Timing":
        longer = (each.name for each in fields(self) if each.metadata[Limits].gentler)
        return replace(self, **{name: getattr(self, name) * 3 // 2 for name in longer})


TIMES: dict[str, Limits] = {each.name: each.metadata[Limits] for each in fields(Timing)}
