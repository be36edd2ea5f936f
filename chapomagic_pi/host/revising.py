"""These functions change a game as the family asks, and have the host announce each change."""

from collections.abc import Mapping

from ..game.ending import Revision, needs_a_count, recount, taking_back, with_a_deck
from ..game.entries import Joined, Knock, SatOut, Seat, Stopped, Won
from ..game.ledger import Ledger
from ..referee.cues import CardSettled, CardWon
from ..referee.game_in_hand import GameInHand
from ..referee.rounds import after_refund
from ..referee.scenes import Headline, News
from ..referee.transitions import ToEnd, Transition
from .labels import Announcement, Item
from .speech import tunes
from .speech.lines import Lines, Utterance
from .speech.voice import Voice
from .transitions import Back, ToCount


def take_back(in_hand: GameInHand, voice: Voice, game: Ledger) -> Transition:
    """Undo the game's latest entry, and say which real cards have to move.

    The game must have an entry, and an early finish is undone together with its count. Return the
    transition back to play, or to the game's end if it is still over.
    """
    struck, payers = game.entries[-1], in_hand.payers(game, -1)
    in_hand.revise(taking_back(game))
    voice.play(tunes.UNDO)
    voice.say(Lines.UNDONE, interrupt=True)
    if isinstance(struck, SatOut | Joined):
        return _announce_seat(in_hand, voice, struck.seat)
    # A won card already lies with its winner, so only forfeits have to be moved.
    fined = struck.at_fault if isinstance(struck, Knock) else ()
    moves = [Utterance(Lines.TAKES_BACK, seat) for seat in fined]
    voice.say(*moves or [Utterance(Lines.NOTHING_MOVES)])
    news = after_refund(payers, News(in_hand.now, Headline.UNDONE))
    return Back(news) if game.running else ToEnd()


def sit_out_or_join(in_hand: GameInHand, voice: Voice, entry: SatOut | Joined) -> Transition:
    """Record that a player sits out or joins in, and return the transition back to play."""
    in_hand.revise(Revision(0, (entry,)))
    return _announce_seat(in_hand, voice, entry.seat)


def _announce_seat(in_hand: GameInHand, voice: Voice, seat: Seat) -> Transition:
    """Say that this seat has joined or sat out, and return the transition back to play."""
    playing = seat in in_hand.players
    voice.play(tunes.DEAL)
    voice.say(Utterance(Lines.JOINED if playing else Lines.SAT_OUT, seat))
    return Back(News(in_hand.now, Announcement.JOINED if playing else Announcement.SAT_OUT, seat))


def the_deck_is_empty(in_hand: GameInHand, game: Ledger) -> Transition:
    """End the game because the players say that the real deck is empty.

    If the scores are too close to trust, return the transition to a count instead.
    """
    if needs_a_count(game):
        return ToCount(Item.DECK_EMPTY)
    scores = tuple(game.standing.scores.values())
    ending = recount(game, in_hand.options.cards, scores, deck_is_empty=True)
    in_hand.revise(Revision(0, (ending,)))
    return ToEnd()


def there_is_still_a_deck(in_hand: GameInHand, voice: Voice, game: Ledger) -> Transition:
    """Return to play because the real deck has cards, reopening the game if it had ended."""
    if not game.running:
        in_hand.revise(with_a_deck(game, in_hand.options.cards))
    voice.say(Item.PLAY_ON.line)
    return Back()


def give_the_card_again(in_hand: GameInHand, game: Ledger, seat: Seat) -> News:
    """Give a seat back the card that it lost when its hold opened the menu by accident.

    Return the news that shows the won card.
    """
    in_hand.revise(Revision(0, (Won(seat),)))
    in_hand.tell(CardWon(seat))
    in_hand.tell(CardSettled(seat, game.deck))
    return News(in_hand.now, Headline.WON, seat)


def deck_is_empty(game: Ledger, reason: Item) -> bool:
    """Tell whether the deck is taken to be empty in a count that was begun for this reason.

    Only then do the won cards have a total to reach.
    """
    return reason is Item.DECK_EMPTY or (reason is Item.RECOUNT and not game.deck)


def accept_count(
    in_hand: GameInHand, voice: Voice, game: Ledger, reason: Item, scores: Mapping[Seat, int]
) -> Transition:
    """Write the counted scores into the game, and return the transition to what follows.

    That is the game's end if the deck is now empty or the game has been finished early, as it is
    when `reason` is *Finish now*. Otherwise play goes on.
    """
    empty = deck_is_empty(game, reason)
    count = recount(game, in_hand.options.cards, tuple(scores.values()), deck_is_empty=empty)
    in_hand.revise(Revision(0, (Stopped(), count) if reason is Item.FINISH else (count,)))
    if not game.running:
        return ToEnd()
    voice.say(Lines.CORRECTED)
    return Back(News(in_hand.now, Announcement.CORRECTED))
