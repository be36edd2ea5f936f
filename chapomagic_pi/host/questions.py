"""What the host asks outside play, and what each answer does."""

from functools import partial

from ..game.ending import LEEWAY, cards_to_win
from ..game.entries import Seat
from ..game.ledger import Ledger
from ..settings.options import HELP_REFUSED, LANGUAGE, LAYOUT, MAGIC_CARDS
from .labels import ForLanguage, Item, Label, Topic
from .menu.paging import Action, Page
from .menu.question_page import LanguageQuestion, Question
from .modes.counting import accept, deck_is_empty
from .modes.mode import (
    Back,
    ToAsk,
    ToCalm,
    ToCarryOn,
    ToCount,
    ToDoubtTheCount,
    ToLesson,
    ToLobby,
    ToPrepare,
    ToQuickHats,
    ToSetUp,
    Transition,
)
from .revising import there_is_still_a_deck
from .sitting.helps import STOPPED, helps_to_offer
from .sitting.sitting import Session
from .speech.lines import Lines, Utterance, number
from .view import CountInDoubt


def question(session: Session, topic: Topic, at: int, first: Seat | None = None) -> Question:
    def choose(key: str, value: str) -> Transition:
        session.choose(key, value)
        return ToSetUp()

    answers: dict[Label, Action]
    match topic:
        case Topic.LANGUAGE:
            answers = {
                ForLanguage(code): partial(choose, LANGUAGE.key, code) for code in LANGUAGE.values
            }
            page = Page(topic, answers).at(ForLanguage(session.options.language))
            return LanguageQuestion(session, at, page, ToLobby())
        case Topic.LAYOUT:
            answers = {
                Item.FLAT: partial(choose, LAYOUT.key, "flat"),
                Item.UPRIGHT: partial(choose, LAYOUT.key, "upright"),
                Item.LANGUAGE: partial(ToAsk, Topic.LANGUAGE),
            }
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.LESSON if first:
            answers = {Item.TEACH: partial(ToLesson, first), Item.KNOW_IT: ToPrepare}
            if session.options.taught or session.past.seen_a_game:
                answers = dict(reversed(answers.items()))
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.ALONE:
            answers = {Item.WAIT: ToLobby, Item.QUICK_HATS: ToQuickHats}
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.AGAIN:
            answers = {Item.QUICK_HATS: ToQuickHats, Item.BACK: ToLobby}
            return Question(session, at, Page(topic, answers), ToLobby())
    answers = {Item.CARRY_ON: ToCarryOn, Item.NEW_GAME: partial(ToLobby, emptied=True)}
    return Question(session, at, Page(topic, answers), None)


def offer_of_help(session: Session, at: int) -> Question:
    helps = tuple(helps_to_offer(session))
    session.note_offer_of_help()

    def answer(*changes: tuple[str, int]) -> Transition:
        for key, value in changes:
            session.choose(key, value)
        return ToPrepare()

    answers: dict[Label, Action] = {
        Item.NOT_NOW: ToPrepare,
        Item.YES: partial(answer, *((each.key, True) for each in helps)),
        Item.NEVER: partial(answer, (HELP_REFUSED, STOPPED)),
    }
    lines = (
        Lines.OFFER_MAGIC if each is MAGIC_CARDS else Lines.OFFER_HEAD_STARTS for each in helps
    )
    page, details = Page(Topic.HELP_THEM, answers), [*map(Utterance, lines)]
    return Question(session, at, page, ToPrepare(), times=1, details=details, helps=helps)


def about_the_count(session: Session, game: Ledger, at: int, doubt: ToDoubtTheCount) -> Question:
    """Ask what to do with a count that the pack has not confirmed."""
    reason, total = doubt.count.reason, cards_to_win(game, session.options.cards)
    empty, excess = deck_is_empty(game, reason), sum(doubt.scores.values()) - total
    impossible = empty or excess > 0
    answers: dict[Label, Action] = {Item.COUNT_AGAIN: partial(ToCount, reason)}
    topic, details = Topic.COUNTED, []
    if impossible:
        answers[Item.CARDS_LEFT] = lambda: _calmly(there_is_still_a_deck(session, game))
        topic = Topic.TOO_MANY if excess > 0 else Topic.TOO_FEW
        details = [Utterance(Lines.SHOULD_BE if empty else Lines.AT_MOST), *number(total)]
    if not impossible or abs(excess) <= LEEWAY:
        answers[Item.RIGHT] = lambda: _calmly(accept(session, game, reason, doubt.scores))
    count = CountInDoubt(doubt.scores, total if impossible else None)
    page = Page(topic, answers)
    return Question(session, at, page, None, details=details, count=count, way_back=doubt.count)


def _calmly(answer: Transition) -> Transition:
    return ToCalm(answer) if isinstance(answer, Back) else answer


def first_topic(session: Session) -> Topic | None:
    """What a new box has yet to ask."""
    topics = {LANGUAGE.key: Topic.LANGUAGE, LAYOUT.key: Topic.LAYOUT}
    return next((topic for key, topic in topics.items() if key in session.to_set_up), None)
