"""This module says which mode each transition leads to. `__init__.py` has a diagram of it."""

from functools import partial
from typing import Any

from ..game.entries import Seat, Setup
from ..game.ledger import Ledger
from ..referee.scenes import Deal, News, Scene, Turn
from ..referee.transitions import ToEnd, ToMenu, Transition
from . import questions
from .cues import PowerOff
from .declaring_questions import ToAsk
from .labels import Announcement, Item, Label, Topic
from .menu.menu import Menu
from .menu.pages import Pages
from .menu.paging import Action, Page
from .menu.question_page import LanguagePage, QuestionPage
from .modes.bedtime import Dozing, Farewell
from .modes.calm import Calm, announce_start
from .modes.counting import Counting, calm_before_a_count
from .modes.ending import Ending, SwitchedOnAfterAGame, announce_winners
from .modes.lobby import Lobby
from .modes.mode import HostMode
from .modes.playing import Playing, PlayingAfterTheMenu
from .modes.usb_setup import UsbSetUp
from .modes.waiting import WaitingPage
from .performances.lesson import Lesson
from .performances.performance import Resume, ToInterrupt
from .performances.quick_hats import QuickHats
from .revising import give_the_card_again
from .sitting.helps import helps_to_offer, magic_for_the_next_game
from .sitting.sitting import Sitting
from .speech import tunes
from .speech.lines import Lines
from .transitions import (
    Back,
    MenuTimedOut,
    ToCalm,
    ToCarryOn,
    ToCount,
    ToDozing,
    ToLesson,
    ToLobby,
    ToNewGame,
    ToPause,
    ToPlayAgain,
    ToPowerOff,
    ToPrepare,
    ToQuickHats,
    ToSavedGame,
    ToSetUp,
    ToUsbSetUp,
)


def next_mode(sitting: Sitting, transition: Transition, at: int) -> HostMode[Any]:
    """Build the mode that a transition made at time `at` leads to.

    This also does whatever the change needs, such as opening a game or stopping play. A transition
    that leads to no mode raises `ValueError`.
    """
    in_hand, game = sitting.in_hand, sitting.in_hand.game
    match transition:
        case ToLesson(first):
            if game and game.winners:
                sitting.close()
            sitting.want_teaching(False)
            return Lesson(sitting, at, first)
        case ToQuickHats():
            return QuickHats(sitting, at)
        case ToInterrupt(performance, opener):
            items: dict[Label, Action] = {
                Item.BACK: partial(Resume, performance),
                Item.SKIP: performance.abandon,
            }
            return Menu(sitting, at, opener, Page(Topic.MENU, items), lambda _: Resume(performance))
        case Resume(performance):
            return performance.resume(at)
        case ToPlayAgain():
            sitting.close()
            return next_mode(sitting, ToPrepare(), at)
        case ToPrepare(dealt=False) if helps_to_offer(sitting):
            return next_mode(sitting, questions.offer_help(), at)
        case ToPrepare() | ToPause():
            return WaitingPage(sitting, at, transition)
        case ToNewGame(first):
            return _begin(sitting, first)
        case ToSetUp():
            asking = questions.next_for_a_new_box(sitting.preferences)
            return next_mode(sitting, asking, at) if asking else Lobby(sitting, at)
        case ToAsk(question):
            page = LanguagePage if question is questions.language else QuestionPage
            return page(sitting, at, transition)
        case ToSavedGame() | Back() if sitting.asks_to_carry_on:
            return next_mode(sitting, questions.carry_on(), at)
        case ToCarryOn(back):
            said, deal = sitting.carry_on(), Deal(at, resumed=True)
            if isinstance(back, ToCount):
                return Calm(sitting, at, deal, said, then=back)
            if game and game.running:
                return Calm(sitting, at, deal, said, then=Back(deal))
            return next_mode(sitting, back, at)
        case ToCalm(then):
            return Calm(sitting, at, then.news or Turn(at), at, then)
        case ToSavedGame():
            assert game
            return _return_to(sitting, game, Deal(in_hand.now, resumed=True))
        case Back(news) if game:
            return _return_to(sitting, game, news or Turn(in_hand.now))
        case ToMenu():
            return _open_menu(sitting, at, transition)
        case MenuTimedOut():
            return _close_menu(sitting, at, transition)
        case ToCount(reason, counted):
            assert game
            if counted is None:
                return calm_before_a_count(sitting, game, at, reason)
            return Counting(sitting, game, at, transition)
        case ToUsbSetUp():
            in_hand.stop_play()
            return UsbSetUp(sitting, at, transition)
        case ToEnd():
            assert game
            if not in_hand.playing:  # the trace has yet to hear of what ended it
                in_hand.snapshot()
            in_hand.stop_play()
            if not game.winners:
                return next_mode(sitting, ToCount(), at)
            return Ending(sitting, game, at, announce_winners(sitting.voice, in_hand, game))
        case ToDozing(waking):
            return Dozing(sitting, at, waking)
        case ToPowerOff():
            in_hand.tell(PowerOff())
            return Farewell(sitting, at)
        case ToLobby(newcomer, emptied):
            sitting.close()
            sitting.leave(*sitting.players if emptied else ())
            return Lobby(sitting, at, newcomer)
        case Back():
            return Lobby(sitting, at)
        case _:
            raise ValueError(f"{transition} leads to no mode")


def _begin(sitting: Sitting, first: Seat) -> HostMode[Any]:
    """Open a new game in which the seat `first` starts, and return the calm before its play."""
    in_hand = sitting.in_hand
    animals, magic = tuple(sitting.cast.values()), magic_for_the_next_game(sitting)
    game = Ledger(Setup(sitting.players, first, in_hand.options.cards, animals, magic))
    sitting.open(game, resumed=False)
    deal = Deal(in_hand.now, resumed=False)
    return Calm(sitting, in_hand.now, deal, announce_start(sitting.voice, game), then=Back(deal))


def _return_to(sitting: Sitting, game: Ledger, news: Scene) -> HostMode[Any]:
    """Return the mode in which this game goes on.

    A running game returns to play, with `news` on the screen at first. A game that has ended goes
    to a count of the cards if it has no winners yet, and otherwise shows its result.
    """
    in_hand, now = sitting.in_hand, sitting.in_hand.now
    if game.running:
        game.follow_todays_rules()
        in_hand.play_on()
        return Playing(sitting, now, news)
    if not game.winners:
        return next_mode(sitting, ToCount(), now)
    if isinstance(news, Deal):
        return SwitchedOnAfterAGame(sitting, game, now)
    return Ending(sitting, game, now, summed=now)


def _open_menu(sitting: Sitting, at: int, opening: ToMenu) -> HostMode[Any]:
    """Stop play and return the menu, open at its main page.

    If the host has just told how to end the game and the page offers *The deck is empty*, that item
    is already selected.
    """
    sitting.in_hand.stop_play()
    page = Pages(sitting, opening).main()
    expected = sitting.hinted_at_the_end and Item.DECK_EMPTY in page.items
    if expected:
        page = page.at(Item.DECK_EMPTY)
    left_alone = partial(MenuTimedOut, opening)
    return Menu(
        sitting, at, opening.opener, page, left_alone, expected=expected, way_back=opening.back
    )


def _close_menu(sitting: Sitting, at: int, closing: MenuTimedOut) -> HostMode[Any]:
    """Return the mode that follows when a menu closes because it was left alone.

    During play, a menu that somebody had used leads to a pause. A menu that nobody used was opened
    by accident, so the opener gets back any card that the hold cost, and play goes on unless that
    card ends the game. Outside play, the table returns to where it was.
    """
    in_hand, voice = sitting.in_hand, sitting.voice
    game, opening = in_hand.game, closing.opening
    back = opening.back or Back()
    in_play = game is not None and game.running and isinstance(back, Back)
    if in_play and closing.worked:
        return WaitingPage(sitting, at, ToPause())
    voice.play(tunes.UNDO)
    voice.say(Lines.MENU_CLOSED)
    if not (game and in_play):
        return next_mode(sitting, back, at)
    news = News(in_hand.now, Announcement.MENU_CLOSED)
    if opening.opener and opening.scored:
        news = give_the_card_again(in_hand, game, opening.opener)
    if not game.running:
        return next_mode(sitting, ToEnd(), at)
    in_hand.play_on()
    return PlayingAfterTheMenu(sitting, in_hand.now, news, opening.opener)
