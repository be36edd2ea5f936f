"""The menus as they worked in trace format 1.

A replay never shows them, so a page is only a list of what its items do, in their order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...game.entries import Knock, Recount, Seat
from ...game.ledger import Ledger
from ...host.sitting.sitting import Sitting
from ...host.transitions import Back, ToLobby, ToPowerOff
from ...referee.transitions import Transition
from ...referee.wire import Down
from .dial import Dialled, DialMode

Action = Callable[[], "PageOfFormat1 | Transition"]


@dataclass(frozen=True)
class PageOfFormat1:
    """A page of the old menu, whose items are functions that return a page or a transition."""

    items: Sequence[Action]
    selected: int = 0


class MenuOfFormat1(DialMode):
    """The old menu, in which any player's tap selects the next item and a hold chooses it."""

    def __init__(self, sitting: Sitting, at: int, page: PageOfFormat1) -> None:
        super().__init__(sitting, at)
        self._page, self._touched = page, at

    def down(self, press: Down) -> None:
        self._touched = press.at
        self.hold(press.seat, press.at, *[Dialled.YES] * 4)

    def tapped(self, seat: Seat, started: int, at: int) -> None:
        page = self._page
        self._turn_to(PageOfFormat1(page.items, (page.selected + 1) % len(page.items)), at)

    def chose(self, seat: Seat, choice: Dialled, started: int, at: int) -> Transition | None:
        outcome = self._page.items[self._page.selected]()
        if not isinstance(outcome, PageOfFormat1):
            return outcome
        self._turn_to(outcome, at)
        return None

    def deadline(self) -> int | None:
        # In format 1, the gentle pace did not lengthen the time after which a menu closes.
        return None if self.held else self._touched + self.in_hand.options.timing.menu_idle

    def on_deadline(self, at: int) -> Transition:
        return Back()

    def _turn_to(self, page: PageOfFormat1, at: int) -> None:
        self._page, self._touched = page, at
        # A hand that is still down was aiming at what was selected before, so it cannot choose.
        for seat, dial in self.held.items():
            if dial.since < at:
                self.held[seat] = replace(dial, choices=(Dialled.NOTHING,) * 4)


def main_menu(sitting: Sitting) -> PageOfFormat1:
    """Return the first page of format 1's menu."""
    home = partial(main_menu, sitting)
    recount_and_new_game: list[Action] = []
    if game := sitting.in_hand.game:
        recount_and_new_game = [
            partial(_recount, sitting, game, ()),
            lambda: PageOfFormat1([home, ToLobby]),
        ]
    return PageOfFormat1(
        [
            Back,
            *recount_and_new_game,
            lambda: PageOfFormat1([home] * 5),  # how to play
            lambda: PageOfFormat1([home] * 2),  # records
            partial(_settings, sitting, 0),
            lambda: PageOfFormat1([home]),  # button test
            lambda: PageOfFormat1([home, ToPowerOff]),
        ]
    )


def undo_knock(sitting: Sitting, game: Ledger) -> PageOfFormat1:
    """Return the page that corrects the latest verdict.

    Its items swap the verdict between a hat and false knocks, strike it out, or leave it alone.
    """
    knock = game.entries[-1]
    assert isinstance(knock, Knock)

    def replace_it(*added: Knock) -> Transition:
        sitting.in_hand.amend(*added, drop=1)
        return Back()

    other = sitting.in_hand.judge(
        dict(zip(knock.order, knock.after, strict=True)), hat=not knock.hat
    )
    return PageOfFormat1([partial(replace_it, other), replace_it, Back])


def _settings(sitting: Sitting, selected: int) -> PageOfFormat1:
    """Return the page of settings, with the item at the index `selected` selected."""

    def toggle(key: str, item: int) -> PageOfFormat1:
        sitting.preferences.choose(key, not getattr(sitting.in_hand.options, key))
        return _settings(sitting, item)

    items: list[Action] = [
        partial(main_menu, sitting),
        partial(_cards, sitting, 0),
        partial(toggle, "follow_turns", 2),
        partial(toggle, "gentle", 3),
        # The volume, the layout and the language have no bearing on a game.
        *(partial(_settings, sitting, item) for item in (4, 5, 6)),
    ]
    return PageOfFormat1(items, selected)


def _cards(sitting: Sitting, selected: int) -> PageOfFormat1:
    """Return the page that makes the pack one card smaller or larger.

    The pack stays between 13 and 99 cards.
    """

    def step(by: int, item: int) -> PageOfFormat1:
        cards, game = sitting.in_hand.options.cards + by, sitting.in_hand.game
        if 13 <= cards <= 99:
            sitting.preferences.choose("cards", cards)
            if game and game.deck and game.deck + cards - game.standing.cards >= 0:
                sitting.in_hand.amend(Recount(tuple(game.standing.scores.values()), cards))
        return _cards(sitting, item)

    return PageOfFormat1(
        [partial(_settings, sitting, 1), partial(step, -1, 1), partial(step, 1, 2)], selected
    )


def _recount(sitting: Sitting, game: Ledger, scores: tuple[int, ...]) -> PageOfFormat1:
    """Return the next page of a recount, given the `scores` that have been counted so far.

    Each player has a page, and taps once for each real card. The last page offers to cancel, to
    accept the scores if there are enough cards for them, or to count again.
    """
    cards = game.standing.cards
    pool = game.setup.pool(cards)
    if len(scores) < len(game.setup.players):
        return PageOfFormat1(
            [partial(_recount, sitting, game, (*scores, n)) for n in range(pool + 1)]
        )

    def confirm() -> Transition:
        sitting.in_hand.amend(Recount(scores, cards))
        return Back()

    again = partial(_recount, sitting, game, ())
    return PageOfFormat1([Back, confirm, again] if sum(scores) <= pool else [Back, again])
