"""This module lists every line that the host can say, wherever the line is declared."""

from collections.abc import Iterator
from typing import Any

from ..game.entries import SHAPES
from ..host import labels, questions
from ..host.acts import Act
from ..host.declaring_questions import Question
from ..host.speech.feats import Feat
from ..host.speech.good_news import GoodNews
from ..host.speech.lines import NAMES, NUMBERS, Lines, Utterance
from ..labelled import Labelled, Line
from ..referee.scenes import Goal, Headline, WhyNoCard
from ..settings.options import SETTINGS
from ..settings.setting import Setting

LABELS: tuple[Labelled, ...] = tuple(
    label
    for kind in (Feat, GoodNews, Act, Headline, WhyNoCard, Goal, *vars(labels).values())
    if isinstance(kind, type) and issubclass(kind, Labelled)
    for label in kind
)
QUESTIONS: tuple[Question[...], ...] = tuple(
    each for each in vars(questions).values() if isinstance(each, Question)
)


def every_line() -> Iterator[Line]:
    """Yield every line that the host can say, including the players' names and the numbers."""
    yield from NAMES.values()
    yield from (*(each for each in vars(Lines).values() if isinstance(each, Line)), *NUMBERS)
    declared: tuple[Labelled | Question[...] | Setting[Any], ...] = (*LABELS, *QUESTIONS, *SETTINGS)
    yield from dict.fromkeys(line for each in declared for line in each.lines)


def recording_names() -> Iterator[str]:
    """Yield every name that a family may give to a recording of its own.

    Each line has a name. A line that is said to a player also has a name for each seat, such as
    `last-heart`, for a recording of the whole sentence.
    """
    for line in every_line():
        yield line.clip
        if line.addressed:
            yield from (Utterance(line, seat).name for seat in SHAPES)
