"""Which mode each transition leads to."""

from functools import partial
from typing import assert_never

from ..game.entries import Seat, Setup
from ..game.ledger import Ledger
from ..referee.cues import PowerOff
from ..referee.play import Play
from .labels import Headline, Item, Label, Topic
from .menu.menu import Menu
from .menu.pages import Pages
from .menu.paging import Action, Page
from .modes.bedtime import Dozing, Farewell
from .modes.calm import Calm, announce_start
from .modes.counting import Counting, calm_before_a_count
from .modes.ending import Ending, SwitchedOnAfterAGame, announce_winners
from .modes.lobby import Lobby
from .modes.mode import (
    Back,
    MenuTimedOut,
    Mode,
    Resume,
    ToAsk,
    ToCalm,
    ToCarryOn,
    ToCount,
    ToDoubtTheCount,
    ToDozing,
    ToEnd,
    ToInterrupt,
    ToLesson,
    ToLobby,
    ToMenu,
    ToNewGame,
    ToPause,
    ToPlayAgain,
    ToPowerOff,
    ToPrepare,
    ToQuickHats,
    ToSavedGame,
    ToSetUp,
    ToUsbSetUp,
    Transition,
)
from .modes.playing import PlayAfterTheMenu
from .modes.usb_setup import UsbSetUp
from .modes.waiting import WaitingPage
from .performances.lesson import Lesson
from .performances.quick_hats import QuickHats
from .questions import about_the_count, first_topic, offer_of_help, question
from .revising import give_the_card_again
from .sitting.helps import helps_to_offer, magic_for_the_next_game
from .sitting.sitting import Session
from .speech import tunes
from .speech.lines import Lines
from .view import Deal, News, Scene, Turn


def next_mode(session: Session, transition: Transition, at: int) -> Mode:
    game = session.game
    match transition:
        case ToLesson(first):
            if game and game.winners:
                session.close()
            session.want_teaching(False)
            return Lesson(session, at, first)
        case ToQuickHats():
            return QuickHats(session, at)
        case ToInterrupt(performance, opener):
            items: dict[Label, Action] = {
                Item.BACK: partial(Resume, performance),
                Item.SKIP: performance.abandon,
            }
            return Menu(session, at, opener, Page(Topic.MENU, items), lambda _: Resume(performance))
        case Resume(performance):
            return performance.resume(at)
        case ToPlayAgain():
            session.close()
            return next_mode(session, ToPrepare(), at)
        case ToPrepare(dealt=False) if helps_to_offer(session):
            return offer_of_help(session, at)
        case ToPrepare() | ToPause():
            return WaitingPage(session, at, transition)
        case ToNewGame(first):
            return _begin(session, first)
        case ToSetUp():
            topic = first_topic(session)
            return question(session, topic, at) if topic else Lobby(session, at)
        case ToAsk(topic, starter):
            return question(session, topic, at, starter)
        case ToSavedGame() | Back() if session.asks_to_carry_on:
            return question(session, Topic.CARRY_ON, at)
        case ToCarryOn(back):
            said, deal = session.carry_on(), Deal(at, resumed=True)
            if isinstance(back, ToCount):
                return Calm(session, at, deal, said, then=back)
            if game and game.running:
                return Calm(session, at, deal, said, then=Back(deal))
            return next_mode(session, back, at)
        case ToCalm(then):
            return Calm(session, at, then.showing or Turn(at), at, then)
        case ToSavedGame():
            assert game
            return _return_to(session, game, Deal(session.now, resumed=True))
        case Back(showing) if game:
            return _return_to(session, game, showing or Turn(session.now))
        case ToMenu():
            return _open_menu(session, at, transition)
        case MenuTimedOut():
            return _close_menu(session, at, transition)
        case ToCount(reason, counted):
            assert game
            if counted is None:
                return calm_before_a_count(session, game, at, reason)
            return Counting(session, game, at, transition)
        case ToDoubtTheCount():
            assert game
            return about_the_count(session, game, at, transition)
        case ToUsbSetUp():
            session.pause()
            return UsbSetUp(session, at, transition)
        case ToEnd():
            assert game
            if not session.playing:  # the trace has yet to hear of what ended it
                session.snapshot()
            session.pause()
            if not game.winners:
                return next_mode(session, ToCount(), at)
            return Ending(session, game, at, announce_winners(session, game))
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


def _begin(session: Session, first: Seat) -> Mode:
    animals, magic = tuple(session.cast.values()), magic_for_the_next_game(session)
    game = Ledger(Setup(session.joined, first, session.options.cards, animals, magic))
    session.open(game, resumed=False)
    deal = Deal(session.now, resumed=False)
    return Calm(session, session.now, deal, announce_start(session, game), then=Back(deal))


def _return_to(session: Session, game: Ledger, news: Scene) -> Mode:
    now = session.now
    if game.running:
        game.follow_todays_rules()
        session.play_on()
        return Play(session, game, now, news)
    if not game.winners:
        return next_mode(session, ToCount(), now)
    session.snapshot()
    if isinstance(news, Deal):
        return SwitchedOnAfterAGame(session, game, now)
    return Ending(session, game, now, summed=now)


def _open_menu(session: Session, at: int, opening: ToMenu) -> Mode:
    session.pause()
    page = Pages(session, opening).main()
    expected = session.hinted_at_the_end and Item.DECK_EMPTY in page.items
    if expected:
        page = page.at(Item.DECK_EMPTY)
    left_alone = partial(MenuTimedOut, opening)
    return Menu(
        session, at, opening.opener, page, left_alone, expected=expected, way_back=opening.back
    )


def _close_menu(session: Session, at: int, closing: MenuTimedOut) -> Mode:
    """In play, a menu that was worked leads to a pause. One that was not was an accident."""
    game, opening = session.game, closing.opening
    in_play = game is not None and game.running and isinstance(opening.back, Back)
    if in_play and closing.worked:
        return WaitingPage(session, at, ToPause())
    session.play(tunes.UNDO)
    session.say(Lines.MENU_CLOSED)
    if not (game and in_play):
        return next_mode(session, opening.back, at)
    news = News(session.now, Headline.MENU_CLOSED)
    if opening.opener and opening.scored:
        news = give_the_card_again(session, game, opening.opener)
    if not game.running:
        return next_mode(session, ToEnd(), at)
    session.play_on()
    return PlayAfterTheMenu(session, game, session.now, news, opening.opener)
