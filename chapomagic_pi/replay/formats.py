"""All that differs from one trace format to another.

A released format never changes, so its defaults are spelled out here and not taken from `Options`.
A new format is one more entry. A setting that comes with it goes into `lacks` of the older ones,
and into their defaults with the value that keeps them playing as they did.
"""

from dataclasses import dataclass, replace

from ..settings.defaults import Defaults
from ..settings.options import Options
from ..settings.timing import Timing
from ..storage.traces import FORMAT
from ..table.modes.mode import Rules
from ..table.rules import rules_without_menus
from ..units import MS
from .legacy import format_1


@dataclass(frozen=True)
class Format:
    number: int
    rules: Rules
    defaults: Defaults
    contacts: tuple[str, ...]
    directives: tuple[str, ...]
    lacks: frozenset[str] = frozenset()  # the settings that came later
    other_directives_are_comments: bool = False
    has_characters: bool = False


_TIMING_2 = Timing(
    confirm=3 * MS,
    noise=5 * MS,
    release=40 * MS,
    chatter=250 * MS,
    rebound=30 * MS,
    rebound_gap=120 * MS,
    dropout=80 * MS,
    short=500 * MS,
    echo=400 * MS,
    company=1_500 * MS,
    rest=1_000 * MS,
    calm=3_000 * MS,
    take_back=2_500 * MS,
    countdown=3_000 * MS,
    late=0,
    too_late=2_000 * MS,
    same_card=1_000 * MS,
    head_start=1_500 * MS,
    menu_hint=2_500 * MS,
    menu_hold=4_000 * MS,
    lean=8_000 * MS,
    jam=5_000 * MS,
    stuck=10_000 * MS,
    cheer=5_000 * MS,
    verdict=5_000 * MS,
    menu_unused=10_000 * MS,
    menu_idle=30_000 * MS,
    dim=300_000 * MS,
    won_until=2_000 * MS,
    missed_until=3_000 * MS,
    undo_until=4_000 * MS,
    menu_until=5_000 * MS,
)
_OPTIONS_2 = Options(
    language="en",
    volume=2,
    voice=True,
    speaker="auto",
    scoring="hold",
    follow_turns=True,
    head_starts=False,
    gentle=False,
    cards=40,
    layout="flat",
    offer_practice=True,
    tie=1 * MS,
    animals=False,
    timing=_TIMING_2,
)
_DIAL_2 = replace(
    _OPTIONS_2, scoring="dial", timing=replace(_TIMING_2, rest=1_500 * MS, countdown=4_000 * MS)
)
_DIAL_1 = replace(_DIAL_2, timing=replace(_DIAL_2.timing, chatter=100 * MS, rebound_gap=0))
_OPTIONS_3 = replace(
    _OPTIONS_2, animals=True, timing=replace(_TIMING_2, short=700 * MS, late=8_000 * MS)
)
_DIRECTIVES_1 = ("format", "settings", "game", "entry", "stop", "late", "lost", "stuck")

FORMATS = {
    1: Format(
        number=1,
        rules=format_1.rules,
        defaults=Defaults(_DIAL_1, _DIAL_1),
        contacts=("closed", "open"),
        directives=_DIRECTIVES_1,
        lacks=frozenset({"scoring", "head_starts", "timing.rebound_gap_ms", "timing.late_ms"}),
        other_directives_are_comments=True,
    ),
    2: Format(
        number=2,
        rules=rules_without_menus,
        defaults=Defaults(_OPTIONS_2, _DIAL_2, dial_can_be_implied=True),
        contacts=("closed", "open", "card"),
        directives=(*_DIRECTIVES_1, "resting", "earlier", "ruled"),
        lacks=frozenset({"timing.late_ms"}),
    ),
    3: Format(
        number=3,
        rules=rules_without_menus,
        defaults=Defaults(_OPTIONS_3, replace(_DIAL_2, animals=True), dial_can_be_implied=True),
        contacts=("closed", "open", "card"),
        directives=(*_DIRECTIVES_1, "resting", "earlier", "ruled", "unplugged", "resolution"),
        has_characters=True,
    ),
}
UNMARKED = FORMATS[1]  # of a trace with no @format line
CURRENT = FORMATS[FORMAT]
