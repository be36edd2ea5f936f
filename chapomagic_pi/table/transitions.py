"""Which mode each transition leads to."""

from collections import Counter
from typing import assert_never

from ..game.entries import Knock, Seat, Setup, Won
from ..game.ledger import Ledger
from .cues import (
    CardSettled,
    CardsMove,
    CardWon,
    Corrected,
    Dealt,
    Finished,
    PowerOff,
    Reseated,
    Undone,
)
from .labels import Headline, Topic
from .menu.menu import Menu
from .menu.pages import Pages
from .menu.questions import first_topic, question
from .modes.bedtime import Dozing, Farewell
from .modes.beginning import Beginning
from .modes.briefing import Briefing
from .modes.counting import Counting
from .modes.ending import Ending, SwitchedOnAfterAGame
from .modes.learning import Learning
from .modes.lobby import Lobby
from .modes.mode import (
    Back,
    Mode,
    ToAsk,
    ToBriefing,
    ToCarryOn,
    ToCount,
    ToDozing,
    ToEnd,
    ToLearning,
    ToLobby,
    ToMenu,
    ToNewGame,
    ToPlayAgain,
    ToPowerOff,
    ToPractice,
    ToSavedGame,
    ToSetUp,
    Transition,
)
from .modes.play import Play
from .modes.practice import Practice
from .modes.rounds import after_refund
from .session import Session
from .view import Deal, News, Refund, Scene, Turn, Verdict, Void


def next_mode(session: Session, transition: Transition, at: int) -> Mode:
    game = session.game
    match transition:
        case ToBriefing(first):
            return Briefing(session, at, first)
        case ToNewGame(first, coached):
            return _deal(session, first, coached=coached)
        case ToPlayAgain():
            assert game
            first = game.setup.first
            first = first if first in session.joined else session.joined[0]
            session.close()
            return Briefing(session, at, first) if session.wants_teaching else _deal(session, first)
        case ToSetUp():
            topic = first_topic(session)
            return question(session, topic, at) if topic else Lobby(session, at)
        case ToAsk(topic):
            return question(session, topic, at)
        case ToSavedGame() | Back() if session.asks_to_carry_on:
            return question(session, Topic.CARRY_ON, at)
        case ToCarryOn():
            session.carry_on()
            return Beginning(session, at, Deal(at, resumed=True))
        case ToSavedGame():
            assert game
            return _play(session, game, Deal(session.now, resumed=True))
        case Back(Deal() | News() | Verdict() | Refund() | Void() as showing) if game:
            return _play(session, game, showing)
        case Back() if game:
            return _play(session, game, _announce(session, game))
        case ToCount():
            assert game
            return Counting(session, game, at, transition)
        case ToPractice():
            return Practice(session, at)
        case ToLearning():
            session.pause()
            return Learning(session, at)
        case ToEnd():
            assert game
            session.pause()
            return Ending(session, game, at)
        case ToMenu():
            session.pause()
            return Menu(session, at, transition.opener, Pages(session, transition).first())
        case ToDozing():
            return Dozing(session, at)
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


def _deal(session: Session, first: Seat, *, coached: bool = False) -> Mode:
    animals = tuple(session.cast.values())
    game = Ledger(Setup(session.joined, first, session.options.cards, animals))
    session.open(game, resumed=False)
    session.tell(Dealt(first, already=coached))
    if coached:
        session.teach()
    return Beginning(session, session.now, Deal(session.now, resumed=False, dealt=coached))


def _play(session: Session, game: Ledger, news: Scene) -> Mode:
    if game.deck:
        session.play_on()
        return Play(session, game, session.now, news)
    session.stand_by()
    return (SwitchedOnAfterAGame if isinstance(news, Deal) else Ending)(session, game, session.now)


def _announce(session: Session, game: Ledger) -> Scene:
    """Tell of what was changed in the menu."""
    if tuple(game.entries) == session.paused_with:
        return Turn(session.now)
    before, news = Ledger(game.setup, session.paused_with), None
    # By an entry or by undoing one, which is all the same to the cardboard.
    for seat in set(before.standing.players) ^ set(session.joined):
        playing = seat in session.joined
        session.tell(Reseated(seat, playing))
        news = News(session.now, Headline.JOINED if playing else Headline.SAT_OUT, seat)
    scene = news or _announce_correction(session, before, game)
    if not game.deck:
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
    session.tell(Undone() if undone else Corrected())
    session.tell(CardsMove(repaid, owing))
    news: Verdict | News = News(session.now, Headline.UNDONE if undone else Headline.CORRECTED)
    if not undone and isinstance(won := game.entries[-1], Won):
        session.tell(CardWon(won.seat))
        session.tell(CardSettled(won.seat, game.deck))
        news = News(session.now, Headline.WON, won.seat)
    if owing:
        knock = next(entry for entry in reversed(game.entries) if isinstance(entry, Knock))
        news = Verdict(session.now, knock, owing)
    return after_refund(repaid, news)
