"""How a question is declared. The questions themselves are in `questions.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec

from ..game.entries import Seat
from ..labelled import Line
from ..referee.transitions import Transition
from ..settings.setting import Setting
from .labels import Label
from .sitting.sitting import Sitting
from .speech.lines import Utterance
from .transitions import ToLobby

Arguments = ParamSpec("Arguments")
TO_THE_LOBBY = ToLobby()


@dataclass(frozen=True)
class CountInDoubt:
    scores: Mapping[Seat, int]
    total: int | None  # what they should add up to, unless that is not the trouble


@dataclass(frozen=True)
class Answers:
    """What a question offers at the moment when it is asked."""

    actions: Mapping[Label, Callable[[], Transition]]  # the first is the harmless one
    unanswered: Transition | None = TO_THE_LOBBY  # with None, the question waits for ever
    times: int = 3  # that it is asked before it counts as unanswered
    first: Label | None = None  # the answer that is selected at first, if not the first of all
    details: Sequence[Utterance] = ()  # are said after the question
    count: CountInDoubt | None = None  # is shown above the answers
    helps: tuple[Setting[bool], ...] = ()  # the settings that it would turn on, which are shown
    way_back: Transition | None = None  # where the table wakes up, if it dozes off meanwhile


@dataclass(frozen=True, eq=False)
class Question(Generic[Arguments]):
    """A question's words, and the function that gives its answers."""

    title: str
    lines: tuple[Line, ...]
    answers: Callable[Concatenate[Sitting, Arguments], Answers]

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> "ToAsk":
        """Return the transition that has the host ask this question."""
        return ToAsk(self, lambda sitting: self.answers(sitting, *args, **kwargs))


@dataclass(frozen=True)
class ToAsk(Transition):
    question: Question[...]
    answers: Callable[[Sitting], Answers]


def question(
    title: str, *lines: Line
) -> Callable[[Callable[Concatenate[Sitting, Arguments], Answers]], Question[Arguments]]:
    """Make a question of the function below, which is given the sitting and returns the answers."""
    return partial(Question, title, lines)
