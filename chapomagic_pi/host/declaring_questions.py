"""These are the types with which a question is declared. The questions are in `questions.py`."""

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
    """The counted scores that a question asks the players to check."""

    scores: Mapping[Seat, int]
    total: int | None  # the right sum of the scores, or None if the sum is not in doubt


@dataclass(frozen=True)
class Answers:
    """What a question offers at the moment when it is asked."""

    actions: Mapping[Label, Callable[[], Transition]]  # the first is the harmless one
    unanswered: Transition | None = TO_THE_LOBBY  # with None, the question waits for ever
    times: int = 3  # how often the question is asked before it counts as unanswered
    first: Label | None = None  # the answer that is selected at first, if not the first of all
    details: Sequence[Utterance] = ()  # what the host says after the question
    count: CountInDoubt | None = None  # the scores to show above the answers
    helps: tuple[Setting[bool], ...] = ()  # the settings that *Yes* turns on, to be shown
    way_back: Transition | None = None  # where the table wakes up, if it dozes off meanwhile


@dataclass(frozen=True, eq=False)
class Question(Generic[Arguments]):
    """A question that the host can ask: its title, its lines and a function for its answers."""

    title: str
    lines: tuple[Line, ...]
    answers: Callable[Concatenate[Sitting, Arguments], Answers]

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> "ToAsk":
        """Return the transition that has the host ask this question.

        The arguments are passed on to the function that gives the answers.
        """
        return ToAsk(self, lambda sitting: self.answers(sitting, *args, **kwargs))


@dataclass(frozen=True)
class ToAsk(Transition):
    """Leads to the page on which the host asks this question."""

    question: Question[...]
    answers: Callable[[Sitting], Answers]


def question(
    title: str, *lines: Line
) -> Callable[[Callable[Concatenate[Sitting, Arguments], Answers]], Question[Arguments]]:
    """Return a decorator that makes a `Question` with this title and these spoken lines.

    The decorated function is given the sitting, and returns the question's `Answers`.
    """
    return partial(Question, title, lines)
