"""Lists every line that the host can say, wherever it is declared."""

from collections.abc import Iterator
from typing import Any

from ..game.entries import SHAPES
from ..game.feats import Feat
from ..game.good_news import GoodNews
from ..labelled import Labelled, Saying
from ..lines import NAMES, NUMBERS, Line, Sentence
from ..settings.options import SETTINGS
from ..settings.setting import Setting
from ..table import labels
from ..table.acts import Act

LABELS: tuple[Labelled, ...] = tuple(
    label
    for kind in (Feat, GoodNews, Act, *vars(labels).values())
    if isinstance(kind, type) and issubclass(kind, Labelled)
    for label in kind
)


def every_line() -> Iterator[Line | Saying]:
    yield from NAMES.values()
    yield from (*Line, *NUMBERS)
    declared: tuple[Labelled | Setting[Any], ...] = (*LABELS, *SETTINGS)
    yield from dict.fromkeys(line for each in declared for line in each.sayings)


def recording_names() -> Iterator[str]:
    for line in every_line():
        yield line.clip
        if line.addressed:
            yield from (Sentence(line, seat).name for seat in SHAPES)
