"""What the menu offers, always in the same order. Traces leave menus out."""

from dataclasses import replace
from functools import partial

from ...game.ending import taking_back
from ...game.entries import (
    ANIMALS,
    SEATS,
    Character,
    Joined,
    SatOut,
    Seat,
)
from ...game.ledger import Ledger
from ...referee.equipment import ROLES
from ...settings.options import VOLUME
from ..labels import ForCharacter, ForSeat, HelpSlide, Item, Label, SeatAction, Topic
from ..modes.mode import (
    Back,
    ToAsk,
    ToCount,
    ToLesson,
    ToLobby,
    ToMenu,
    ToPause,
    ToPowerOff,
    ToQuickHats,
    ToUsbSetUp,
    Transition,
)
from ..revising import sit_out_or_join, take_back, the_deck_is_empty, there_is_still_a_deck
from ..sitting.sitting import Session
from ..speech import tunes
from .paging import Action, Page
from .settings_pages import SettingsPages

LOBBY_ITEMS = (Item.BACK, Item.LANGUAGE, Item.TEACH, Item.QUICK_HATS, Item.PLAYERS, Item.POWER_OFF)


class Pages:
    def __init__(self, session: Session, opening: ToMenu) -> None:
        self._session, self._opener, self._way_back = session, opening.opener, opening.back
        self._settings = SettingsPages(session, self.main)

    def _back(self) -> Transition:
        return self._way_back

    def main(self) -> Page:
        session, game, back = self._session, self._session.game, self._way_back
        if not game:
            behind = self._grown_ups().items
            front: dict[Label, Action] = {item: behind[item] for item in LOBBY_ITEMS}
            return Page(Topic.MENU, front | {Item.GROWN_UPS: self._grown_ups})
        items: dict[Label, Action] = {Item.PLAY_ON: self._back}
        if game.running and not isinstance(
            back.back if isinstance(back, ToPause) else back, ToCount
        ):
            items[Item.DECK_EMPTY] = partial(the_deck_is_empty, session, game)
        else:
            items[Item.CARDS_LEFT] = partial(there_is_still_a_deck, session, game)
        items[Item.TAKE_BACK] = partial(self._take_back, game)
        items[Item.PAUSE] = self._back if isinstance(back, ToPause) else partial(ToPause, back)
        items[Item.GROWN_UPS] = self._grown_ups
        taken_back = game.standing_with(drop=taking_back(game).drop).scores
        return Page(Topic.MENU, items, taken_back=taken_back)

    def _take_back(self, game: Ledger) -> Page | Transition:
        if game.entries:
            return take_back(self._session, game)
        self._session.play(tunes.REFUSED)
        return self.main()

    def _grown_ups(self) -> Page:
        session, game = self._session, self._session.game
        items: dict[Label, Action] = {Item.BACK: self._back}
        if game:
            items[Item.QUIETER] = self._quieter
            if game.running:
                items[Item.FINISH] = partial(ToCount, Item.FINISH)
            items[Item.RECOUNT] = ToCount
            items[Item.PLAYERS] = self._players
            items[Item.NEW_GAME] = partial(self._ask, Topic.NEW_GAME, ToLobby)
        else:
            items[Item.PLAYERS] = self._players
            items[Item.LANGUAGE] = partial(ToAsk, Topic.LANGUAGE)
            items[Item.QUICK_HATS] = self._quick_hats
        items |= {
            Item.POWER_OFF: partial(self._ask, Topic.POWER_OFF, ToPowerOff),
            Item.SETTINGS: self._settings.first,
            Item.HELP: self._help,
            Item.TEACH: self._teach,
            Item.RECORDS: self._records,
            Item.BUTTON_TEST: lambda: Page(Topic.BUTTON_TEST, {Item.BACK: self.main}, slides=True),
            Item.CHECKUP: self._checkup,
        }
        if session.equipment.encoder:
            learn = partial(ToUsbSetUp, back=self._way_back)
            items[Item.USB_BUTTONS] = self._usb_buttons if session.options.usb_buttons else learn
        return Page(Topic.GROWN_UPS, items)

    def _usb_buttons(self) -> Page:
        """All of them in turn, or one by itself."""
        learn = partial(ToUsbSetUp, back=self._way_back)
        items: dict[Label, Action] = {Item.BACK: self.main, Item.USB_BUTTONS: learn}
        for role in ROLES:
            action = SeatAction.CARD_BUTTON if role.card else SeatAction.BIG_BUTTON
            items[ForSeat(action, role.seat)] = partial(learn, role)
        return Page(Topic.USB_BUTTONS, items)

    def _quieter(self) -> Transition:
        """It never mutes."""
        if (volume := self._session.options.volume) > 1:
            self._session.choose(VOLUME.key, volume - 1)
        return self._way_back

    def _checkup(self) -> Page:
        slides: list[Label] = [*self._session.findings] or [Item.ALL_WELL]
        return Page(Topic.CHECKUP, dict.fromkeys((*slides, Item.BACK), self.main), slides=True)

    def _teach(self) -> Transition:
        """At once if there are players to teach, or else before the next game."""
        session = self._session
        if len(session.joined) > 1:
            return ToLesson(session.joined[0])
        session.want_teaching(True)
        return Back()

    def _quick_hats(self) -> Transition:
        if self._opener or not self._session.joined:
            self._session.join(self._opener or SEATS[0])
        return ToQuickHats()

    def _ask(self, topic: Topic, yes: Action) -> Page:
        return Page(topic, {Item.NO: self.main, Item.YES: yes})

    def _records(self) -> Page:
        slides: list[Label] = [Item.WINS, *map(ForCharacter, ANIMALS), Item.CLOSEST]
        items: dict[Label, Action] = dict.fromkeys(slides, self.main)
        return Page(
            Topic.RECORDS,
            items | {Item.AFRESH: self._who_afresh, Item.BACK: self.main},
            slides=True,
        )

    def _who_afresh(self) -> Page:
        items: dict[Label, Action] = {Item.BACK: self.main}
        for animal in ANIMALS:
            items[ForCharacter(animal, afresh=True)] = partial(self._ask_afresh, animal)
        return Page(Topic.AFRESH, items)

    def _ask_afresh(self, animal: Character) -> Page:
        def yes() -> Transition:
            self._session.start_afresh(animal)
            return self._way_back if self._session.game else Back()

        return replace(self._ask(Topic.SURE, yes), about=animal)

    def _help(self) -> Page:
        ways = {HelpSlide.HOLD, HelpSlide.TOUCH, HelpSlide.BUTTON, HelpSlide.KEY} - {
            self._session.card_lesson
        }
        lessons = [lesson for lesson in HelpSlide if lesson not in ways]
        items: dict[Label, Action] = dict.fromkeys(lessons, self.main)
        return Page(
            Topic.HELP, items | {Item.TEACH: self._teach, Item.BACK: self.main}, slides=True
        )

    def _players(self) -> Page:
        """Each seat in turn, with the one thing that it can do, if the cards allow it."""
        session, game = self._session, self._session.game
        items: dict[Label, Action] = {Item.BACK: self.main}
        for seat in SEATS:
            joins = seat not in session.joined
            if not game:
                action = SeatAction.JOIN if joins else SeatAction.LEAVE
                items[ForSeat(action, seat)] = partial(self._join_or_leave, seat)
                continue
            cast = game.standing.cast
            animal = None if seat in cast else session.past.animal_for(seat, cast)
            entry = Joined(seat, animal) if joins else SatOut(seat)
            if game.allows(entry):
                action = SeatAction.JOIN if joins else SeatAction.SIT_OUT
                items[ForSeat(action, seat)] = partial(sit_out_or_join, session, entry)
        return Page(Topic.PLAYERS, items)

    def _join_or_leave(self, seat: Seat) -> Transition:
        """Before a game this leads to the lobby, where a newcomer can choose her animal."""
        if seat not in self._session.joined:
            return ToLobby(newcomer=seat)
        self._session.leave(seat)
        return Back()
