"""Tells what was changed in the menu, and what that means for the cardboard."""

from collections import Counter

from .. import tunes
from ..game.entries import Knock, Recount, Stopped, Won
from ..game.ledger import Ledger
from ..lines import Line, Sentence
from .cues import CardSettled, CardWon, Finished
from .labels import Headline
from .modes.rounds import after_refund
from .session import Session
from .view import News, Scene, Turn, Verdict


def announce(session: Session, game: Ledger) -> Scene:
    if tuple(game.entries) == session.paused_with:
        return Turn(session.now)
    before, news = Ledger(game.setup, session.paused_with), None
    # By an entry or by undoing one, which is all the same to the cardboard.
    for seat in set(before.standing.players) ^ set(session.joined):
        playing = seat in session.joined
        session.play(tunes.DEAL)
        session.say(Sentence(Line.JOINED if playing else Line.SAT_OUT, seat))
        news = News(session.now, Headline.JOINED if playing else Headline.SAT_OUT, seat)
    if not game.running and isinstance(
        game.entries[-1] if game.entries else None, Recount | Stopped
    ):
        news = News(session.now, Headline.CORRECTED)  # the ending says all
    scene = news or _announce_correction(session, before, game)
    if game.winners:
        session.tell(Finished(game.winners))
    return scene


def _announce_correction(session: Session, before: Ledger, game: Ledger) -> Scene:
    """A won card already lies with its winner, so only forfeits have to be moved."""
    was, now = (
        Counter(seat for at in range(len(each.entries)) for seat in session.payers(each, at))
        for each in (before, game)
    )
    repaid, owing = tuple(sorted((was - now).elements())), tuple(sorted((now - was).elements()))
    undone = game.entries == before.entries[: len(game.entries)]
    if undone:
        session.play(tunes.UNDO)
    session.say(Line.UNDONE if undone else Line.CORRECTED, interrupt=True)
    if undone or not game.counted:
        moves = [Sentence(Line.TAKES_BACK, seat) for seat in repaid]
        moves += [Sentence(Line.PAYS, seat) for seat in owing]
        session.say(*moves or [Sentence(Line.NOTHING_MOVES)])
    news: Verdict | News = News(session.now, Headline.UNDONE if undone else Headline.CORRECTED)
    if not undone and isinstance(won := game.entries[-1], Won):
        session.tell(CardWon(won.seat))
        session.tell(CardSettled(won.seat, game.deck))
        news = News(session.now, Headline.WON, won.seat)
    if owing:
        knock = next(entry for entry in reversed(game.entries) if isinstance(entry, Knock))
        news = Verdict(session.now, knock, owing)
    return after_refund(repaid, news)
