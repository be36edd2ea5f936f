"""Every question that the host asks is declared here, with its words and its answers.

To have a question asked, a mode calls it and returns the result, as in `return questions.alone()`.
"""

from collections.abc import Callable, Mapping
from functools import partial

from ..game.ending import LEEWAY, cards_to_win
from ..game.entries import Seat
from ..labelled import says
from ..referee.game_in_hand import GameInHand
from ..referee.transitions import Transition
from ..settings.options import LANGUAGE, LAYOUT, MAGIC_CARDS
from .declaring_questions import Answers, CountInDoubt, Question, question
from .labels import ForLanguage, Item, Label
from .revising import accept_count, deck_is_empty, there_is_still_a_deck
from .sitting.helps import STOPPED, helps_to_offer
from .sitting.preferences import Preferences
from .sitting.sitting import Sitting
from .speech.lines import Lines, Utterance, number
from .speech.voice import Voice
from .transitions import (
    Back,
    ToCalm,
    ToCarryOn,
    ToCount,
    ToLesson,
    ToLobby,
    ToPrepare,
    ToQuickHats,
    ToSetUp,
)

# A new box


@question("Language")
def language(sitting: Sitting) -> Answers:
    """Offer every language, beginning with the one that is in use."""
    actions: dict[Label, Callable[[], Transition]] = {
        ForLanguage(code): partial(_set_up, sitting.preferences, LANGUAGE.key, code)
        for code in LANGUAGE.values
    }
    return Answers(actions, first=ForLanguage(sitting.in_hand.options.language))


@question("How does the screen stand?", LAYOUT.line("flat"))
def layout(sitting: Sitting) -> Answers:
    """Offer a screen that lies flat, a screen that stands up, or a return to the languages."""
    set_layout = partial(_set_up, sitting.preferences, LAYOUT.key)
    return Answers(
        {
            Item.FLAT: partial(set_layout, "flat"),
            Item.UPRIGHT: partial(set_layout, "upright"),
            Item.LANGUAGE: language,
        }
    )


def _set_up(preferences: Preferences, key: str, value: str) -> Transition:
    """Save one of a new box's settings, and return the transition to its next question, if any."""
    preferences.choose(key, value)
    return ToSetUp()


def next_for_a_new_box(preferences: Preferences) -> Transition | None:
    """Return the transition to a new box's next question, or None if all are answered."""
    if LANGUAGE.key in preferences.to_set_up:
        return language()
    return layout() if LAYOUT.key in preferences.to_set_up else None


# Before a game


@question(
    "Shall we finish this game?", says("ask-carry-on", "Hello! Shall we finish our last game?")
)
def carry_on(sitting: Sitting) -> Answers:
    """Offer to carry on with the saved game or to start anew, and wait for ever for an answer."""
    new_game = partial(ToLobby, emptied=True)
    return Answers({Item.CARRY_ON: ToCarryOn, Item.NEW_GAME: new_game}, unanswered=None)


@question("Shall I teach you?", says("offer-lesson", "Shall I teach you the game?"))
def offer_the_lesson(sitting: Sitting, first: Seat) -> Answers:
    """Offer the lesson, in which the seat `first` would have the first turn.

    *Teach us* is the first answer only if the box has neither taught nor seen a game before.
    """
    teach = partial(ToLesson, first)
    if sitting.preferences.memory.taught or sitting.past.seen_a_game:
        return Answers({Item.KNOW_IT: ToPrepare, Item.TEACH: teach})
    return Answers({Item.TEACH: teach, Item.KNOW_IT: ToPrepare})


@question(
    "Shall I help the little ones?",
    says("offer-help", "Shall I use a little magic to help the little ones?"),
)
def offer_help(sitting: Sitting) -> Answers:
    """Offer to turn on magic cards or head starts, and note that the offer has been made."""
    helps = tuple(helps_to_offer(sitting))
    sitting.note_offer_of_help()

    def yes() -> Transition:
        for each in helps:
            sitting.preferences.choose(each.key, True)
        return ToPrepare()

    def never() -> Transition:
        sitting.preferences.remember(help_refused=STOPPED)
        return ToPrepare()

    lines = (
        Lines.OFFER_MAGIC if each is MAGIC_CARDS else Lines.OFFER_HEAD_STARTS for each in helps
    )
    return Answers(
        {Item.NOT_NOW: ToPrepare, Item.YES: yes, Item.NEVER: never},
        unanswered=ToPrepare(),
        times=1,
        details=[*map(Utterance, lines)],
        helps=helps,
    )


# Quick hats


@question(
    "Wait, or play with me?",
    says("needs-two", "We need one more player."),
    says("offer-quick-hats", "Or shall we two play Quick hats?"),
)
def alone(sitting: Sitting) -> Answers:
    """Offer a lone player the choice of waiting for others or playing Quick hats."""
    return Answers({Item.WAIT: ToLobby, Item.QUICK_HATS: ToQuickHats})


@question("Again?", says("ask-again", "Shall we play that again?"))
def quick_hats_again(sitting: Sitting) -> Answers:
    """Offer another go at Quick hats, or a return to the lobby."""
    return Answers({Item.QUICK_HATS: ToQuickHats, Item.BACK: ToLobby})


# After a count that the pack has not confirmed


@question("Are these right?", says("ask-count", "Are these numbers right?"))
def count_is_right(sitting: Sitting, count: ToCount, scores: Mapping[Seat, int]) -> Answers:
    """Offer to count again or to accept these scores, which have no total to reach."""
    again = partial(ToCount, count.reason)
    right = partial(_accept, sitting.in_hand, sitting.voice, count, scores)
    return Answers(
        {Item.COUNT_AGAIN: again, Item.RIGHT: right},
        unanswered=None,
        count=CountInDoubt(scores, total=None),
        way_back=count,
    )


def _impossible_count(sitting: Sitting, count: ToCount, scores: Mapping[Seat, int]) -> Answers:
    """Return the answers for counted scores that add up to too few or too many cards.

    The players can count again or say that there is still a deck. They can accept the scores only
    if the sum is within `LEEWAY` cards of the right total.
    """
    in_hand, game = sitting.in_hand, sitting.in_hand.game
    assert game
    total = cards_to_win(game, in_hand.options.cards)
    actions: dict[Label, Callable[[], Transition]] = {
        Item.COUNT_AGAIN: partial(ToCount, count.reason),
        Item.CARDS_LEFT: lambda: _calmly(there_is_still_a_deck(in_hand, sitting.voice, game)),
    }
    if abs(sum(scores.values()) - total) <= LEEWAY:
        actions[Item.RIGHT] = partial(_accept, in_hand, sitting.voice, count, scores)
    limit = Lines.SHOULD_BE if deck_is_empty(game, count.reason) else Lines.AT_MOST
    return Answers(
        actions,
        unanswered=None,
        details=[Utterance(limit), *number(total)],
        count=CountInDoubt(scores, total),
        way_back=count,
    )


too_few = Question(
    "Some cards are missing", (says("cards-missing", "Some cards are missing."),), _impossible_count
)
too_many = Question(
    "That is too many cards", (says("too-many", "That is too many cards."),), _impossible_count
)


def about_the_count(in_hand: GameInHand, count: ToCount, scores: Mapping[Seat, int]) -> Transition:
    """Return the transition to the question that fits these counted scores.

    This is not called for a count that adds up at an empty deck, since that count is accepted. A
    sum above the right total is too many cards. Any other sum is too few if the deck is taken to be
    empty, and otherwise the host asks whether the scores are right.
    """
    assert in_hand.game
    if sum(scores.values()) > cards_to_win(in_hand.game, in_hand.options.cards):
        return too_many(count, scores)
    return (too_few if deck_is_empty(in_hand.game, count.reason) else count_is_right)(count, scores)


def _accept(
    in_hand: GameInHand, voice: Voice, count: ToCount, scores: Mapping[Seat, int]
) -> Transition:
    """Write the counted scores into the game, and return the transition to what follows."""
    assert in_hand.game
    return _calmly(accept_count(in_hand, voice, in_hand.game, count.reason, scores))


def _calmly(answer: Transition) -> Transition:
    """Put a calm before a transition that returns to play, and return any other unchanged."""
    return ToCalm(answer) if isinstance(answer, Back) else answer
