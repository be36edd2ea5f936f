"""The menu's changes to a game, each with what the host says and shows about it."""

from ..game.ending import Revision, needs_a_count, recount, taking_back, with_a_deck
from ..game.entries import Joined, Knock, SatOut, Seat, Won
from ..game.ledger import Ledger
from ..referee.cues import CardSettled, CardWon
from ..referee.rounds import after_refund
from .labels import Headline, Item
from .modes.mode import Back, ToCount, ToEnd, Transition
from .sitting.sitting import Session
from .speech import tunes
from .speech.lines import Lines, Utterance
from .view import News


def take_back(session: Session, game: Ledger) -> Transition:
    struck, payers = game.entries[-1], session.payers(game, -1)
    session.revise(taking_back(game))
    session.play(tunes.UNDO)
    session.say(Lines.UNDONE, interrupt=True)
    if isinstance(struck, SatOut | Joined):
        return _announce_seat(session, struck.seat)
    # A won card already lies with its winner, so only forfeits have to be moved.
    fined = struck.at_fault if isinstance(struck, Knock) else ()
    moves = [Utterance(Lines.TAKES_BACK, seat) for seat in fined]
    session.say(*moves or [Utterance(Lines.NOTHING_MOVES)])
    news = after_refund(payers, News(session.now, Headline.UNDONE))
    return Back(news) if game.running else ToEnd()


def sit_out_or_join(session: Session, entry: SatOut | Joined) -> Transition:
    session.revise(Revision(0, (entry,)))
    return _announce_seat(session, entry.seat)


def _announce_seat(session: Session, seat: Seat) -> Transition:
    playing = seat in session.joined
    session.play(tunes.DEAL)
    session.say(Utterance(Lines.JOINED if playing else Lines.SAT_OUT, seat))
    return Back(News(session.now, Headline.JOINED if playing else Headline.SAT_OUT, seat))


def the_deck_is_empty(session: Session, game: Ledger) -> Transition:
    if needs_a_count(game):
        return ToCount(Item.DECK_EMPTY)
    scores = tuple(game.standing.scores.values())
    ending = recount(game, session.options.cards, scores, deck_is_empty=True)
    session.revise(Revision(0, (ending,)))
    return ToEnd()


def there_is_still_a_deck(session: Session, game: Ledger) -> Transition:
    if not game.running:
        session.revise(with_a_deck(game, session.options.cards))
    session.say(Item.PLAY_ON.line)
    return Back()


def give_the_card_again(session: Session, game: Ledger, seat: Seat) -> News:
    """The hold that won it went on to open the menu by accident."""
    session.revise(Revision(0, (Won(seat),)))
    session.tell(CardWon(seat))
    session.tell(CardSettled(seat, game.deck))
    return News(session.now, Headline.WON, seat)
