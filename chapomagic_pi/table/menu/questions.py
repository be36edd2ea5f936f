"""What the host asks outside play, and what each answer does."""

from dataclasses import replace
from functools import partial

from ...game.entries import Recount, Seat
from ...settings.options import HELP_REFUSED, LANGUAGE, LAYOUT
from ..helps import helps_to_offer
from ..labels import ForLanguage, Item, Label, Topic
from ..modes.mode import (
    Back,
    ToAsk,
    ToCarryOn,
    ToLesson,
    ToLobby,
    ToNewGame,
    ToQuickHats,
    ToSetUp,
    Transition,
)
from ..session import Session
from .paging import Action, Page
from .question import LanguageQuestion, Question


def question(session: Session, topic: Topic, at: int, first: Seat | None = None) -> Question:
    def choose(key: str, value: str) -> Transition:
        session.choose(key, value)
        return ToSetUp()

    answers: dict[Label, Action]
    match topic:
        case Topic.LANGUAGE:
            codes = sorted(LANGUAGE.values, key=lambda code: code != session.options.language)
            answers = {ForLanguage(code): partial(choose, LANGUAGE.key, code) for code in codes}
            return LanguageQuestion(session, at, Page(topic, answers), ToLobby())
        case Topic.LAYOUT:
            answers = {
                Item.FLAT: partial(choose, LAYOUT.key, "flat"),
                Item.UPRIGHT: partial(choose, LAYOUT.key, "upright"),
                Item.LANGUAGE: partial(ToAsk, Topic.LANGUAGE),
            }
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.LESSON if first:
            answers = {
                Item.TEACH: partial(ToLesson, first),
                Item.KNOW_IT: partial(ToNewGame, first),
            }
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.DECK if session.game and isinstance(count := session.game.entries[-1], Recount):

            def empty() -> Transition:
                session.amend(replace(count, final=True), drop=1)
                return Back()

            answers = {Item.DECK_EMPTY: empty, Item.CARDS_LEFT: ToCarryOn}
            return Question(session, at, Page(topic, answers), None)
        case Topic.HELP_THEM if first:
            helps = helps_to_offer(session)
            session.note_offer_of_help()

            def answer(*changes: tuple[str, int]) -> Transition:
                for key, value in changes:
                    session.choose(key, value)
                return ToNewGame(first)

            answers = {
                Item.NO: partial(answer, (HELP_REFUSED, session.options.help_refused + 1)),
                Item.YES: partial(answer, *((key, True) for key in helps)),
            }
            return Question(session, at, Page(topic, answers), ToNewGame(first), times=1)
        case Topic.ALONE:
            answers = {Item.WAIT: ToLobby, Item.QUICK_HATS: ToQuickHats}
            return Question(session, at, Page(topic, answers), ToLobby())
        case Topic.AGAIN:
            answers = {Item.QUICK_HATS: ToQuickHats, Item.BACK: ToLobby}
            return Question(session, at, Page(topic, answers), ToLobby())
    answers = {Item.CARRY_ON: ToCarryOn, Item.NEW_GAME: partial(ToLobby, emptied=True)}
    return Question(session, at, Page(topic, answers), None)


def first_topic(session: Session) -> Topic | None:
    """What a new box has yet to ask."""
    topics = {LANGUAGE.key: Topic.LANGUAGE, LAYOUT.key: Topic.LAYOUT}
    return next((topic for key, topic in topics.items() if key in session.to_set_up), None)
