"""What the menu offers. Traces leave menus out, so this can change without a new format."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ...game.entries import (
    ANIMALS,
    SEATS,
    Character,
    Entry,
    Joined,
    SatOut,
    Seat,
    Stopped,
    Won,
)
from ...settings.options import VOLUME
from ...units import SECOND
from ..input.equipment import ROLES
from ..labels import ForCharacter, ForSeat, Item, Label, Lesson, Reading, SeatAction, Topic
from ..modes.counting import recount
from ..modes.mode import (
    Back,
    ToAsk,
    ToCount,
    ToLearning,
    ToLesson,
    ToLobby,
    ToMenu,
    ToPowerOff,
    ToQuickHats,
    Transition,
)
from ..session import Session
from .paging import Action, Page
from .readings import Correction, correct, corrections
from .settings_pages import SettingsPages

MOST_ITEMS = 7  # on the first page
STILL_WAITING = 90 * SECOND  # an empty seat that pressed this lately wants to join


class Pages:
    def __init__(self, session: Session, opening: ToMenu) -> None:
        self._session, self._opening = session, opening
        self._settings = SettingsPages(session, self.main)

    def first(self) -> Page:
        game, opening = self._session.game, self._opening
        for offer in corrections(self._session, game) if game else ():
            if offer.reading is opening.about:
                return self._offering(Topic.CONFIRM, [offer], {Item.NO: Back})
        return self.main()

    def main(self) -> Page:
        """In a game: something harmless, the door, and then the likeliest corrections."""
        session, game, opener = self._session, self._session.game, self._opening.opener
        behind = self._grown_ups().items
        if not game:
            wanted = (
                Item.BACK,
                Item.LANGUAGE,
                Item.TEACH,
                Item.QUICK_HATS,
                Item.PLAYERS,
                Item.POWER_OFF,
            )
            front: dict[Label, Action] = {item: behind[item] for item in wanted if item in behind}
            return Page(Topic.MENU, front | {Item.GROWN_UPS: self._grown_ups})
        offers = corrections(session, game)
        topic = Topic.WHAT_HAPPENED if offers else Topic.MENU
        first: Label = Item.BACK
        if game.running and self._opening.scored and opener:
            first = Reading.ONLY_A_CARD
            offers.append(Correction(Reading.ONLY_A_CARD, 0, (Won(opener),)))
        real_deck = Item.DECK_EMPTY if game.deck else Item.CARDS_LEFT
        page = self._offering(topic, offers, {real_deck: partial(self._real_deck, real_deck)})
        every = {**behind, **page.items, Item.GROWN_UPS: self._grown_ups}
        order: list[Label] = [first, *self._hoped_for(), Item.GROWN_UPS]
        if session.deck_doubted and session.deck_doubted[1] == game.entries:
            order.insert(0, real_deck)
        order += [offer.reading for offer in offers]
        order += list(self._seat_actions(SeatAction.JOIN))[-1:]
        order += [] if game.standing.stopped else [real_deck]
        order += [Item.BACK, Item.NEW_GAME]
        chosen = [label for label in dict.fromkeys(order) if label in every]
        fits = max(MOST_ITEMS, chosen.index(real_deck) + 1 if real_deck in chosen else 0)
        return replace(page, items={label: every[label] for label in chosen[:fits]})

    def _hoped_for(self) -> list[Label]:
        left_out = self._session.left_out
        waiting = left_out and self._session.now - left_out[1] < STILL_WAITING
        return [ForSeat(SeatAction.JOIN, left_out[0])] if left_out and waiting else []

    def _offering(self, topic: Topic, offers: list[Correction], more: dict[Label, Action]) -> Page:
        game = self._session.game
        assert game
        items: dict[Label, Action] = {each.reading: partial(self._correct, each) for each in offers}
        outcomes: dict[Label, Mapping[Seat, int]] = {
            each.reading: game.standing_with(*each.added, drop=each.drop).scores for each in offers
        }
        return Page(topic, items | more, outcomes=outcomes)

    def _grown_ups(self) -> Page:
        """What a game may need in a hurry comes first."""
        session, game, opener = self._session, self._session.game, self._opening.opener
        items: dict[Label, Action] = {}
        if session.options.volume > 1 and game:
            items[Item.QUIETER] = self._quieter
        else:
            items[Item.BACK] = Back
        if game and game.running:
            sitting_out = self._seat_actions(SeatAction.SIT_OUT).items()
            items |= {label: enter for label, enter in sitting_out if label.seat == opener}
            items[Item.FINISH] = partial(self._enter, Stopped())
            items.update(self._seat_actions(SeatAction.JOIN).items())
        items[Item.BACK] = Back
        if game and (game.winners or (game.running and session.scoring != "off")):
            items[Item.RECOUNT] = ToCount
        if len(self._players().items) > 1:
            items[Item.PLAYERS] = self._players
        if game:
            items[Item.NEW_GAME] = partial(self._ask, Topic.NEW_GAME, ToLobby)
        else:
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
            items[Item.USB_BUTTONS] = (
                self._usb_buttons if session.options.usb_buttons else ToLearning
            )
        return Page(Topic.GROWN_UPS, items)

    def _usb_buttons(self) -> Page:
        """All of them in turn, or one by itself."""
        items: dict[Label, Action] = {Item.BACK: self.main, Item.USB_BUTTONS: ToLearning}
        for role in ROLES:
            action = SeatAction.CARD_BUTTON if role.card else SeatAction.BIG_BUTTON
            items[ForSeat(action, role.seat)] = partial(ToLearning, role)
        return Page(Topic.USB_BUTTONS, items)

    def _quieter(self) -> Transition:
        self._session.choose(VOLUME.key, self._session.options.volume - 1)
        return Back()

    def _real_deck(self, said: Item) -> Transition:
        """Nobody is asked twice about one count."""
        game = self._session.game
        assert game
        scores = tuple(game.standing.scores.values())
        entry = said is Item.CARDS_LEFT and game.counted and recount(game, scores, said)
        return self._enter(entry) if entry else ToCount(said)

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
        if self._opening.opener or not self._session.joined:
            self._session.join(self._opening.opener or SEATS[0])
        return ToQuickHats()

    def _correct(self, correction: Correction) -> Transition:
        assert self._session.game
        correct(self._session, self._session.game, correction)
        return Back()

    def _enter(self, entry: Entry) -> Transition:
        self._session.amend(entry)
        return Back()

    def _ask(self, topic: Topic, yes: Action) -> Page:
        return Page(topic, {Item.NO: self.main, Item.YES: yes})

    def _records(self) -> Page:
        """Those who are at the table come first."""
        here = [each for each in self._session.cast.values() if each in ANIMALS]
        slides: list[Label] = [Item.WINS, *map(ForCharacter, (*here, *ANIMALS)), Item.CLOSEST]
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
            return Back()

        return replace(self._ask(Topic.SURE, yes), about=animal)

    def _help(self) -> Page:
        ways = {Lesson.HOLD, Lesson.TOUCH, Lesson.BUTTON, Lesson.KEY} - {self._session.card_lesson}
        lessons = [lesson for lesson in Lesson if lesson not in ways]
        items: dict[Label, Action] = dict.fromkeys(lessons, self.main)
        return Page(
            Topic.HELP, items | {Item.TEACH: self._teach, Item.BACK: self.main}, slides=True
        )

    def _players(self) -> Page:
        session, game = self._session, self._session.game

        def leave(seat: Seat) -> Transition:
            session.leave(seat)
            return Back()

        items: dict[Label, Action] = {Item.BACK: self.main}
        for action in (SeatAction.SIT_OUT, SeatAction.JOIN):
            items.update(self._seat_actions(action).items())
        for seat in () if game else session.joined:
            items[ForSeat(SeatAction.LEAVE, seat)] = partial(leave, seat)
        return Page(Topic.PLAYERS, items)

    def _seat_actions(self, action: SeatAction) -> dict[ForSeat, Action]:
        """Each seat that can sit out, or can join in."""
        game, actions = self._session.game, dict[ForSeat, Action]()
        for seat in SEATS if game else ():
            assert game
            cast = game.standing.cast
            animal = None if seat in cast else self._session.past.animal_for(seat, cast)
            entry = Joined(seat, animal) if action is SeatAction.JOIN else SatOut(seat)
            if game.allows(entry):
                actions[ForSeat(action, seat)] = partial(self._enter, entry)
        return actions
