"""Which mode each transition leads to."""

from functools import partial
from typing import assert_never

from .. import tunes
from ..game.entries import Seat, Setup
from ..game.ledger import Ledger
from ..lines import Line
from .announcing import announce
from .cues import Finished, PowerOff
from .helps import helps_to_offer, magic_for_the_next_game
from .labels import Headline, Item, Label, Topic
from .menu.menu import Menu
from .menu.pages import Pages
from .menu.paging import Action, Page
from .menu.questions import first_topic, question
from .modes.after_the_menu import PlayAfterTheMenu
from .modes.bedtime import Dozing, Farewell
from .modes.calm import Beginning, announce_start
from .modes.counting import Counting
from .modes.ending import Ending, SwitchedOnAfterAGame
from .modes.learning import Learning
from .modes.lobby import Lobby
from .modes.mode import (
    Back,
    MenuTimedOut,
    Mode,
    Resume,
    ToAsk,
    ToCarryOn,
    ToCount,
    ToDozing,
    ToEnd,
    ToLearning,
    ToLesson,
    ToLobby,
    ToMenu,
    ToNewGame,
    ToPause,
    ToPlayAgain,
    ToPowerOff,
    ToQuickHats,
    ToSavedGame,
    ToSetUp,
    Transition,
)
from .modes.play import Play
from .rabbit.lesson import TheLesson
from .rabbit.quick_hats import QuickHats
from .session import Session
from .view import Deal, News, Refund, Scene, Turn, Verdict, Void


def next_mode(session: Session, transition: Transition, at: int) -> Mode:
    game = session.game
    match transition:
        case ToLesson(first):
            if game and game.winners:
                session.close()
            session.want_teaching(False)
            return TheLesson(session, at, first)
        case ToQuickHats():
            return QuickHats(session, at)
        case ToPause(performance, opener):
            items: dict[Label, Action] = {
                Item.BACK: partial(Resume, performance),
                Item.SKIP: performance.abandon,
            }
            return Menu(session, at, opener, Page(Topic.MENU, items), Resume(performance))
        case Resume(performance):
            return performance.resume(at)
        case ToNewGame(first, dealt):
            return _deal(session, first, dealt=dealt)
        case ToPlayAgain():
            assert game
            first = game.setup.first
            first = first if first in session.joined else session.joined[0]
            session.close()
            return _deal(session, first)
        case ToSetUp():
            topic = first_topic(session)
            return question(session, topic, at) if topic else Lobby(session, at)
        case ToAsk(topic, starter):
            return question(session, topic, at, starter)
        case ToSavedGame() | Back() if session.asks_to_carry_on:
            return question(session, Topic.CARRY_ON, at)
        case ToCarryOn():
            assert game
            session.carry_on()
            deal = Deal(at, resumed=True)
            return Beginning(session, at, deal) if game.running else _play(session, game, deal)
        case ToSavedGame():
            assert game
            return _play(session, game, Deal(session.now, resumed=True))
        case Back(Deal() | News() | Verdict() | Refund() | Void() as showing) if game:
            return _play(session, game, showing)
        case Back() if game:
            return _play(session, game, announce(session, game))
        case MenuTimedOut(opener) if game and game.running:
            news = announce(session, game)
            _announce_closing(session)
            session.play_on()
            if isinstance(news, Turn):
                news = News(session.now, Headline.MENU_CLOSED)
            return PlayAfterTheMenu(session, game, session.now, news, opener)
        case MenuTimedOut():
            _announce_closing(session)
            return next_mode(session, Back(), at)
        case ToCount():
            assert game
            return Counting(session, game, at, transition)
        case ToLearning(only):
            session.pause()
            return Learning(session, at, only)
        case ToEnd():
            assert game
            session.pause()
            if not game.winners:
                return Counting(session, game, at, ToCount())
            session.tell(Finished(game.winners))
            return Ending(session, game, at)
        case ToMenu():
            session.pause()
            return Menu(session, at, transition.opener, Pages(session, transition).first())
        case ToDozing(waking):
            return Dozing(session, at, waking)
        case ToPowerOff():
            session.tell(PowerOff())
            return Farewell(session, at)
        case ToLobby(newcomer, emptied):
            session.close()
            session.leave(*session.joined if emptied else ())
            return Lobby(session, at, newcomer)
        case Back():
            return Lobby(session, at)
        case _:
            assert_never(transition)


def _announce_closing(session: Session) -> None:
    session.play(tunes.UNDO)
    session.say(Line.MENU_CLOSED)


def _deal(session: Session, first: Seat, *, dealt: bool = False) -> Mode:
    if helps_to_offer(session) and not dealt:
        return question(session, Topic.HELP_THEM, session.now, first)
    animals = tuple(session.cast.values())
    game = Ledger(
        Setup(
            session.joined, first, session.options.cards, animals, magic_for_the_next_game(session)
        )
    )
    session.open(game, resumed=False)
    announce_start(session, game, dealt=dealt)
    return Beginning(session, session.now, Deal(session.now, resumed=False, dealt=dealt))


def _play(session: Session, game: Ledger, news: Scene) -> Mode:
    if game.running:
        session.play_on()
        return Play(session, game, session.now, news)
    session.stand_by()
    if not game.winners:
        return Counting(session, game, session.now, ToCount())
    return (SwitchedOnAfterAGame if isinstance(news, Deal) else Ending)(session, game, session.now)
