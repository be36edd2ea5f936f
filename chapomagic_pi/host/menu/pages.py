"""These pages are what the menu offers, and their items always come in the same order.

The presses that work a menu are left out of a game's trace.
"""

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
from ...referee.transitions import ToMenu, Transition
from ...settings.options import VOLUME
from .. import questions
from ..labels import ForCharacter, ForSeat, HelpSlide, Item, Label, SeatAction, Topic
from ..revising import sit_out_or_join, take_back, the_deck_is_empty, there_is_still_a_deck
from ..sitting.sitting import Sitting
from ..speech import tunes
from ..transitions import (
    Back,
    ToCount,
    ToLesson,
    ToLobby,
    ToPause,
    ToPowerOff,
    ToQuickHats,
    ToUsbSetUp,
)
from ..usb_roles import ROLES
from .paging import Action, Page
from .settings_pages import SettingsPages

LOBBY_ITEMS = (Item.BACK, Item.LANGUAGE, Item.TEACH, Item.QUICK_HATS, Item.PLAYERS, Item.POWER_OFF)


class Pages:
    """Builds the pages of one opened menu, with the action of each item."""

    def __init__(self, sitting: Sitting, opening: ToMenu) -> None:
        self._sitting, self._opener = sitting, opening.opener
        self._way_back = opening.back or Back()
        self._in_hand, self._voice = sitting.in_hand, sitting.voice
        self._preferences = sitting.preferences
        self._settings = SettingsPages(self._in_hand, self._voice, self._preferences, self.main)

    def _back(self) -> Transition:
        return self._way_back

    def main(self) -> Page:
        """Return the menu's first page, which differs between the lobby and a game."""
        game, back = self._in_hand.game, self._way_back
        if not game:
            behind = self._grown_ups().items
            front: dict[Label, Action] = {item: behind[item] for item in LOBBY_ITEMS}
            return Page(Topic.MENU, front | {Item.GROWN_UPS: self._grown_ups})
        items: dict[Label, Action] = {Item.PLAY_ON: self._back}
        counting = isinstance(back.back if isinstance(back, ToPause) else back, ToCount)
        if game.running and not counting:
            items[Item.DECK_EMPTY] = partial(the_deck_is_empty, self._in_hand, game)
        else:
            items[Item.CARDS_LEFT] = partial(
                there_is_still_a_deck, self._in_hand, self._voice, game
            )
        items[Item.TAKE_BACK] = partial(self._take_back, game)
        items[Item.PAUSE] = self._back if isinstance(back, ToPause) else partial(ToPause, back)
        items[Item.GROWN_UPS] = self._grown_ups
        taken_back = game.standing_with(drop=taking_back(game).drop).scores
        return Page(Topic.MENU, items, taken_back=taken_back)

    def _take_back(self, game: Ledger) -> Page | Transition:
        """Undo the game's latest entry or, if it has none, refuse and return the main page."""
        if game.entries:
            return take_back(self._in_hand, self._voice, game)
        self._voice.play(tunes.REFUSED)
        return self.main()

    def _grown_ups(self) -> Page:
        """Return the page behind *Grown-ups*, which has the rarer and riskier items."""
        game = self._in_hand.game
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
            items[Item.LANGUAGE] = questions.language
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
        if self._in_hand.equipment.encoder:
            learn = partial(ToUsbSetUp, back=self._way_back)
            items[Item.USB_BUTTONS] = (
                self._usb_buttons if self._preferences.memory.usb_buttons else learn
            )
        return Page(Topic.GROWN_UPS, items)

    def _usb_buttons(self) -> Page:
        """Return the page that offers to learn all the USB buttons again, or any one of them."""
        learn = partial(ToUsbSetUp, back=self._way_back)
        items: dict[Label, Action] = {Item.BACK: self.main, Item.USB_BUTTONS: learn}
        for role in ROLES:
            action = SeatAction.CARD_BUTTON if role.card else SeatAction.BIG_BUTTON
            items[ForSeat(action, role.seat)] = partial(learn, role)
        return Page(Topic.USB_BUTTONS, items)

    def _quieter(self) -> Transition:
        """Turn the volume down one step, but never to silence, and leave the menu."""
        if (volume := self._in_hand.options.volume) > 1:
            self._preferences.choose(VOLUME.key, volume - 1)
        return self._way_back

    def _checkup(self) -> Page:
        """Return the page that has a slide for each trouble, or one that says that all is well."""
        slides: list[Label] = [*self._sitting.findings] or [Item.ALL_WELL]
        return Page(Topic.CHECKUP, dict.fromkeys((*slides, Item.BACK), self.main), slides=True)

    def _teach(self) -> Transition:
        """Begin the lesson if two or more players are seated, or else save it for the next game."""
        sitting = self._sitting
        if len(sitting.players) > 1:
            return ToLesson(sitting.players[0])
        sitting.want_teaching(True)
        return Back()

    def _quick_hats(self) -> Transition:
        """Seat the player who opened the menu, and begin Quick hats.

        If the menu was opened by touch and nobody is seated, the first seat plays.
        """
        if self._opener or not self._sitting.players:
            self._sitting.join(self._opener or SEATS[0])
        return ToQuickHats()

    def _ask(self, topic: Topic, yes: Action) -> Page:
        """Return a page that asks for confirmation, on which *Yes* does the action `yes`."""
        return Page(topic, {Item.NO: self.main, Item.YES: yes})

    def _records(self) -> Page:
        """Return the page whose slides show the family's records."""
        slides: list[Label] = [Item.WINS, *map(ForCharacter, ANIMALS), Item.CLOSEST]
        items: dict[Label, Action] = dict.fromkeys(slides, self.main)
        return Page(
            Topic.RECORDS,
            items | {Item.AFRESH: self._who_afresh, Item.BACK: self.main},
            slides=True,
        )

    def _who_afresh(self) -> Page:
        """Return the page that asks which animal's records are to start afresh."""
        items: dict[Label, Action] = {Item.BACK: self.main}
        for animal in ANIMALS:
            items[ForCharacter(animal, afresh=True)] = partial(self._ask_afresh, animal)
        return Page(Topic.AFRESH, items)

    def _ask_afresh(self, animal: Character) -> Page:
        """Return the page that asks for confirmation before this animal's records start afresh."""

        def yes() -> Transition:
            self._sitting.start_afresh(animal)
            return self._way_back if self._in_hand.game else Back()

        return replace(self._ask(Topic.SURE, yes), about=animal)

    def _help(self) -> Page:
        """Return the *How to play* page, with only the way of entering cards that is in use.

        If no scores are kept, the page shows no way of entering cards.
        """
        card_input = self._in_hand.card_input
        taught = HelpSlide.teaching(card_input) if card_input else None
        ways = {HelpSlide.HOLD, HelpSlide.TOUCH, HelpSlide.BUTTON, HelpSlide.KEY} - {taught}
        slides = [slide for slide in HelpSlide if slide not in ways]
        items: dict[Label, Action] = dict.fromkeys(slides, self.main)
        return Page(
            Topic.HELP, items | {Item.TEACH: self._teach, Item.BACK: self.main}, slides=True
        )

    def _players(self) -> Page:
        """Return the page that offers each seat the chance to join, or else to leave or sit out.

        During a game, a seat is offered only a change that the game allows.
        """
        sitting, game = self._sitting, self._in_hand.game
        items: dict[Label, Action] = {Item.BACK: self.main}
        for seat in SEATS:
            joins = seat not in sitting.players
            if not game:
                action = SeatAction.JOIN if joins else SeatAction.LEAVE
                items[ForSeat(action, seat)] = partial(self._join_or_leave, seat)
                continue
            cast = game.standing.cast
            animal = None if seat in cast else sitting.past.animal_for(seat, cast)
            entry = Joined(seat, animal) if joins else SatOut(seat)
            if game.allows(entry):
                action = SeatAction.JOIN if joins else SeatAction.SIT_OUT
                change = partial(sit_out_or_join, self._in_hand, self._voice, entry)
                items[ForSeat(action, seat)] = change
        return Page(Topic.PLAYERS, items)

    def _join_or_leave(self, seat: Seat) -> Transition:
        """Before a game, unseat this seat's player or, if the seat is empty, seat a newcomer.

        Both lead to the lobby, where a newcomer can choose an animal.
        """
        if seat not in self._sitting.players:
            return ToLobby(newcomer=seat)
        self._sitting.leave(seat)
        return Back()
