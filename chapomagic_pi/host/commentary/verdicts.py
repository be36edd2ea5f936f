"""Which sentences tell a verdict."""

from collections.abc import Iterator

from ...game.entries import Knock, Seat
from ...game.verdict import judge
from ...referee.cues import Judged
from ..speech.lines import Line, Sentence
from ..view import View


def about_verdict(verdict: Judged, view: View, *, first_doubt: bool) -> Iterator[Sentence]:
    knock = verdict.knock
    if saved := _saved_by_a_head_start(knock, view):
        yield Sentence(Line.HEAD_START, saved)
    if not knock.at_fault:
        yield Sentence(Line.DEAD_HEAT)
    elif knock.hat and knock.at_fault[0] in knock.order:
        yield Sentence(Line.LAST if verdict.payers else Line.LAST_NO_CARD, knock.at_fault[0])
    else:
        if verdict.doubted:  # he never tells the third to knock, because children obey
            yield Sentence(Line.MAYBE_HAT)
            yield from [Sentence(Line.STILL_IN_TIME)] if first_doubt else []
            yield Sentence(Line.IF_NOT)
        else:
            yield Sentence(Line.HAT if knock.hat else Line.NO_HAT)
        for seat in knock.at_fault:
            yield Sentence(Line.PAYS if seat in verdict.payers else Line.NO_CARD, seat)


def _saved_by_a_head_start(knock: Knock, view: View) -> Seat | None:
    """If head starts have changed who pays, return the slowest player whom they have spared."""
    if not knock.head_starts:
        return None
    times, resolutions = (
        dict(zip(knock.order, knock.after, strict=True)),
        view.equipment.resolutions,
    )
    plain = judge(times, knock.order, hat=True, tie=view.options.tie, resolutions=resolutions)
    if plain.at_fault == knock.at_fault:
        return None
    return next(seat for seat in reversed(knock.order) if seat not in knock.at_fault)


def reminders(verdict: Judged, view: View) -> Iterator[Line]:
    """What fits this verdict, of the few things that are said once in the game after a lesson."""
    knock = verdict.knock
    yield Line.FIRST_HAT if knock.hat else Line.FIRST_FALSE_KNOCK
    if len(verdict.payers) < len(knock.at_fault):
        yield Line.FIRST_NO_CARD
    if len(knock.order) == 1 and view.scoring == "hold":
        yield Line.FIRST_LONE_TAP
