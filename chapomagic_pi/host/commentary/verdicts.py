"""This module gives the utterances with which the host announces a verdict."""

from collections.abc import Iterator

from ...game.entries import Knock, Seat
from ...game.verdict import judge
from ...labelled import Line
from ...referee.cues import Judged
from ..speech.lines import Lines, Utterance
from ..view import View


def about_verdict(verdict: Judged, view: View, *, first_doubt: bool) -> Iterator[Utterance]:
    """Yield the utterances that say what happened in a round, and who pays.

    With `first_doubt`, a doubtful verdict also explains that a slow player can still knock.
    """
    knock = verdict.knock
    if saved := _saved_by_a_head_start(knock, view):
        yield Utterance(Lines.HEAD_START, saved)
    if not knock.at_fault:
        yield Utterance(Lines.DEAD_HEAT)
    elif knock.hat and knock.at_fault[0] in knock.order:
        yield Utterance(Lines.LAST if verdict.payers else Lines.LAST_NO_CARD, knock.at_fault[0])
    else:
        if verdict.doubted:  # the host never asks for the missing knock, since children obey
            yield Utterance(Lines.MAYBE_HAT)
            yield from [Utterance(Lines.STILL_IN_TIME)] if first_doubt else []
            yield Utterance(Lines.IF_NOT)
        else:
            yield Utterance(Lines.HAT if knock.hat else Lines.NO_HAT)
        for seat in knock.at_fault:
            yield Utterance(Lines.PAYS if seat in verdict.payers else Lines.NO_CARD, seat)


def _saved_by_a_head_start(knock: Knock, view: View) -> Seat | None:
    """Return the slowest player who does not pay, if head starts changed who pays, or else None."""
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
    """Yield the reminders of the rules that fit this verdict.

    The host says each reminder once, in the game that follows a lesson.
    """
    knock = verdict.knock
    yield Lines.FIRST_HAT if knock.hat else Lines.FIRST_FALSE_KNOCK
    if len(verdict.payers) < len(knock.at_fault):
        yield Lines.FIRST_NO_CARD
    if len(knock.order) == 1 and view.scoring == "hold":
        yield Lines.FIRST_LONE_TAP
