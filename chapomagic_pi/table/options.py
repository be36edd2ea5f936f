"""The settings that the table itself acts on."""

from dataclasses import dataclass, replace

from ..units import MS

LANGUAGES = ("en", "fr", "de", "es")
LAYOUTS = ("flat", "upright")
LOUDEST = 3
FEWEST_CARDS = 13  # four hands and one card to win
MOST_CARDS = 99


@dataclass(frozen=True)
class Timing:
    """In nanoseconds. The settings file explains each, under its name with `_ms` added."""

    confirm: int = 3 * MS
    noise: int = 5 * MS
    release: int = 40 * MS
    chatter: int = 100 * MS
    short: int = 500 * MS
    echo: int = 400 * MS
    company: int = 1_500 * MS
    rest: int = 1_500 * MS
    countdown: int = 4_000 * MS
    won_until: int = 2_000 * MS
    missed_until: int = 3_000 * MS
    undo_until: int = 4_000 * MS
    menu_until: int = 5_000 * MS
    stuck: int = 10_000 * MS
    cheer: int = 5_000 * MS
    verdict: int = 5_000 * MS
    menu_idle: int = 30_000 * MS
    dim: int = 300_000 * MS

    def gentler(self) -> "Timing":
        """Half as long again for each dial stop and the countdown."""
        names = ("countdown", "won_until", "missed_until", "undo_until", "menu_until", "stuck")
        return replace(self, **{name: getattr(self, name) * 3 // 2 for name in names})


@dataclass(frozen=True)
class Options:
    cards: int = 40
    follow_turns: bool = True
    gentle: bool = False
    volume: int = 2
    layout: str = "flat"
    language: str = "en"
    tie: int = 1 * MS
    timing: Timing = Timing()

    @property
    def pace(self) -> Timing:
        """The times in force."""
        return self.timing.gentler() if self.gentle else self.timing
