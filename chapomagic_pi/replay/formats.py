"""Lists all that differs from one trace format to another. A released format never changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..host.modes.mode import NextMode
from ..settings.options import Options
from ..storage.traces import FORMAT
from . import format_4
from .legacy import format_1, formats_2_and_3
from .legacy.settings import options_1, options_2, options_3


@dataclass(frozen=True)
class Format:
    """What one version of the trace format may contain, and the rules by which it is replayed."""

    number: int
    rules: NextMode
    options: Callable[[Mapping[str, Any]], Options]  # reads the keys of `@settings`
    contacts: tuple[str, ...]  # the words that a row's contact column may hold
    directives: tuple[str, ...]
    lacks: frozenset[str] = frozenset()  # the settings that only later formats have
    other_directives_are_comments: bool = False
    has_characters: bool = False
    counts_close_games: bool = False
    has_lobby: bool = True  # whether rows may begin in the lobby, with no @game before them


_DIRECTIVES_1 = ("format", "settings", "game", "entry", "stop", "late", "lost", "stuck")
_DIRECTIVES_3 = (*_DIRECTIVES_1, "resting", "earlier", "ruled", "unplugged", "resolution")

FORMATS = {
    1: Format(
        number=1,
        rules=format_1.rules,
        options=options_1,
        contacts=("closed", "open"),
        directives=_DIRECTIVES_1,
        lacks=frozenset({"scoring", "head_starts", "timing.rebound_gap_ms", "timing.late_ms"}),
        other_directives_are_comments=True,
    ),
    2: Format(
        number=2,
        rules=formats_2_and_3.rules_2,
        options=options_2,
        contacts=("closed", "open", "card"),
        directives=(*_DIRECTIVES_1, "resting", "earlier", "ruled"),
        lacks=frozenset({"timing.late_ms"}),
    ),
    3: Format(
        number=3,
        rules=formats_2_and_3.rules_3,
        options=options_3,
        contacts=("closed", "open", "card"),
        directives=_DIRECTIVES_3,
        has_characters=True,
    ),
    4: Format(
        number=4,
        rules=format_4.next_mode,
        options=format_4.options,
        contacts=("closed", "open", "card"),
        directives=_DIRECTIVES_3,
        has_characters=True,
        counts_close_games=True,
        has_lobby=False,
    ),
}
UNMARKED = FORMATS[1]  # the format of a trace with no @format line
CURRENT = FORMATS[FORMAT]
