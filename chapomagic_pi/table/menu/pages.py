"""What the menu offers. Traces leave menus out, so this can change without a new format."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ...game.entries import ANIMALS, SEATS, Character, Entry, Joined, Recount, SatOut, Seat, Won
from ...game.ledger import Ledger
from ...settings.options import CARDS
from ..cues import Refused
from ..labels import ForCharacter, ForSeat, Item, Label, Lesson, Reading, SeatAction, Topic
from ..modes.mode import (
    Back,
    ToAsk,
    ToCount,
    ToLearning,
    ToLobby,
    ToMenu,
    ToPowerOff,
    ToPractice,
    Transition,
)
from ..session import Session
from ..view import Tally
from .paging import Action, Page
from .readings import Correction, correct, corrections
from .settings_pages import SettingsPages

MOST_ITEMS = 6  # on the first page


class Pages:
    def __init__(self, session: Session, opening: ToMenu) -> None:
        self._session, self._opening = session, opening
        self._settings = SettingsPages(session, self.main)

    def first(self) -> Page:
        game, opening = self._session.game, self._opening
        if game and opening.counted:
            return self._confirm_count(game, opening.counted)
        for offer in corrections(self._session, game) if game else ():
            if offer.reading is opening.about:
                return self._offering(Topic.CONFIRM, [offer], {Item.NO: Back})
        return self.main()

    def main(self) -> Page:
        """The first item is harmless, and the likeliest corrections follow it."""
        session, game, opener = self._session, self._session.game, self._opening.opener
        if not game:
            wanted = (Item.BACK, Item.LANGUAGE, Item.COACH, Item.PLAYERS, Item.POWER_OFF, Item.HELP)
            return self._with_door(Page(Topic.MENU, {}), *wanted)
        offers = corrections(session, game)
        topic = Topic.WHAT_HAPPENED if offers else Topic.MENU
        real_deck = Item.DECK_EMPTY if game.deck else Item.CARDS_LEFT
        ending: dict[Label, Action] = {real_deck: partial(self._count, real_deck)}
        if game.deck and self._opening.scored and opener:
            card = Correction(Reading.ONLY_A_CARD, 0, (Won(opener),))
            page = self._offering(topic, [card, *offers], ending)
        else:
            page = self._offering(topic, offers, ending)
            first: dict[Label, Action] = {Item.BACK: Back}
            page = replace(page, items=first | dict(page.items))
        return self._with_door(page, Item.BACK, Item.NEW_GAME, Item.RECOUNT)

    def _with_door(self, page: Page, *wanted: Item) -> Page:
        """With as many of these, from behind the door, as there is room for."""
        items, behind = dict(page.items), self._grown_ups().items
        for item in wanted:
            if item in behind and len(items) < MOST_ITEMS - 1:
                items[item] = behind[item]
        items[Item.GROWN_UPS] = self._grown_ups
        return replace(page, items=items)

    def _offering(self, topic: Topic, offers: list[Correction], more: dict[Label, Action]) -> Page:
        game = self._session.game
        assert game
        items: dict[Label, Action] = {each.reading: partial(self._correct, each) for each in offers}
        outcomes: dict[Label, Mapping[Seat, int]] = {
            each.reading: game.standing_with(*each.added, drop=each.drop).scores for each in offers
        }
        return Page(topic, items | more, outcomes=outcomes)

    def _grown_ups(self) -> Page:
        session, game, opener = self._session, self._session.game, self._opening.opener
        items: dict[Label, Action] = {Item.BACK: Back}
        personal = {}
        if game:
            if opener and session.scoring != "off":
                personal = {Item.ONE_FEWER: -1, Item.ONE_MORE: 1}
            # Touch cannot say for whom, so it leads to everybody's plus and minus.
            items |= dict.fromkeys((*personal, Item.RECOUNT), self._count)
        if len(self._players().items) > 1:
            items[Item.PLAYERS] = self._players
        if game:
            items[Item.NEW_GAME] = partial(self._ask, Topic.NEW_GAME, ToLobby)
        else:
            items[Item.LANGUAGE] = partial(ToAsk, Topic.LANGUAGE)
        items |= {
            Item.POWER_OFF: partial(self._ask, Topic.POWER_OFF, ToPowerOff),
            Item.SETTINGS: self._settings.first,
            Item.HELP: self._help,
            Item.COACH: self._teach,
            Item.PRACTICE: ToPractice,
            Item.RECORDS: self._records,
            Item.BUTTON_TEST: lambda: Page(Topic.BUTTON_TEST, {Item.BACK: self.main}, slides=True),
            Item.CHECKUP: self._checkup,
        }
        if session.equipment.encoder:
            items[Item.USB_BUTTONS] = ToLearning
        scores = game.standing.scores if game else {}
        return Page(
            Topic.GROWN_UPS,
            items,
            outcomes={
                item: {**scores, opener: max(scores[opener] + by, 0)}
                for item, by in personal.items()
                if opener in scores and opener
            },
            personal={item: partial(self._adjust, item, by) for item, by in personal.items()},
        )

    def _checkup(self) -> Page:
        slides: list[Label] = [*self._session.findings] or [Item.ALL_WELL]
        return Page(Topic.CHECKUP, dict.fromkeys((*slides, Item.BACK), self.main), slides=True)

    def _teach(self) -> Transition:
        self._session.teach()
        return Back()

    def _correct(self, correction: Correction) -> Transition:
        assert self._session.game
        correct(self._session, self._session.game, correction)
        return Back()

    def _enter(self, entry: Entry) -> Transition:
        self._session.amend(entry)
        return Back()

    def _adjust(self, item: Item, by: int, seat: Seat) -> Page | Transition:
        game = self._session.game
        assert game
        standing = game.standing
        scores = tuple(score + by if s == seat else score for s, score in standing.scores.items())
        entry = Recount(scores, standing.cards, standing.final)
        if seat in standing.scores and game.allows(entry):
            return self._enter(entry)
        self._session.tell(Refused())
        return self._grown_ups().at(item)

    def _count(self, about: Item | None = None) -> Transition:
        return ToCount(self._opening.opener, about)

    def _confirm_count(self, game: Ledger, scores: tuple[int, ...]) -> Page:
        cards, off = game.standing.cards, self._session.scoring == "off"
        tally = Tally(scores, game.standing.pool - sum(scores))
        outcomes = {} if off or tally.deck < 0 else {Item.YES: Recount(scores, cards)}
        if tally.deck > 0 or (off and not tally.deck):
            outcomes[Item.DECK_EMPTY] = Recount(scores, cards, final=True)
        elif not tally.deck:  # so this pack has more cards than the box was told
            outcomes[Item.CARDS_LEFT] = Recount(scores, cards + 1)
        about = self._opening.about if isinstance(self._opening.about, Item) else None
        if about is Item.DECK_EMPTY and tally.deck < 0 and cards - tally.deck in CARDS.values:
            outcomes[about] = Recount(scores, cards - tally.deck)  # a larger pack than it was told
            tally = Tally(scores, 0)
        items: dict[Label, Action] = {
            item: partial(self._enter, outcomes[item])
            for item in sorted(outcomes, key=lambda item: item is not about)
        }
        items |= {Item.RECOUNT: partial(self._count, about), Item.NO: Back}
        return Page(Topic.CONFIRM, items, tally=tally)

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
            Topic.HELP, items | {Item.PRACTICE: ToPractice, Item.BACK: self.main}, slides=True
        )

    def _players(self) -> Page:
        session, game = self._session, self._session.game

        def leave(seat: Seat) -> Transition:
            session.leave(seat)
            return Back()

        items: dict[Label, Action] = {Item.BACK: self.main}
        for seat in SEATS:
            if game:
                cast = game.standing.cast
                joined = Joined(seat, None if seat in cast else session.past.animal_for(seat, cast))
                for action, entry in (
                    (SeatAction.SIT_OUT, SatOut(seat)),
                    (SeatAction.JOIN, joined),
                ):
                    if game.allows(entry):
                        items[ForSeat(action, seat)] = partial(self._enter, entry)
            elif seat in session.joined:
                items[ForSeat(SeatAction.LEAVE, seat)] = partial(leave, seat)
        return Page(Topic.PLAYERS, items)
