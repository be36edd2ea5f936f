"""These are the pages of the menu that change settings."""

from functools import partial
from typing import Any

from ...game.entries import Recount
from ...referee.game_in_hand import GameInHand
from ...settings.options import CARDS, SETTINGS, VOLUME
from ...settings.setting import Setting
from ..labels import Item, Label, Topic
from ..sitting.preferences import Preferences
from ..speech import tunes
from ..speech.voice import Voice
from .paging import Action, Page


class SettingsPages:
    """Builds the list of settings, and the page that changes the number of cards in the pack."""

    def __init__(
        self, in_hand: GameInHand, voice: Voice, preferences: Preferences, back: Action
    ) -> None:
        self._in_hand, self._voice, self._preferences = in_hand, voice, preferences
        self._back, game = back, in_hand.game
        self._running = game if game and game.running else None
        self._entries = len(game.entries) if game else 0

    def first(self) -> Page:
        """Return the page that lists every setting."""
        items: dict[Label, Action] = {Item.BACK: self._back}
        for setting in SETTINGS:
            items[setting] = self._cards if setting is CARDS else partial(self._cycle, setting)
        return Page(Topic.SETTINGS, items)

    def _cycle(self, setting: Setting[Any]) -> Page:
        """Give a setting its next value, and return the list with that setting selected.

        The first value follows the last. The volume steps down instead, and after silence returns
        to the loudest that the house rules allow.
        """
        values = list(setting.values)
        if setting is VOLUME:  # it steps down, since the box is most likely too loud
            values = [
                each
                for each in reversed(values)
                if each <= self._preferences.house_rules.max_volume
            ]
        position = values.index(setting.of(self._in_hand.options))
        self._preferences.choose(setting.key, values[(position + 1) % len(values)])
        return self.first().at(setting)

    def _cards(self) -> Page:
        """Return the page that makes the pack one card smaller or larger."""
        items: dict[Label, Action] = {
            Item.BACK: lambda: self.first().at(CARDS),
            Item.FEWER: partial(self._change_cards, -1, Item.FEWER),
            Item.MORE: partial(self._change_cards, 1, Item.MORE),
        }
        return Page(Topic.CARDS, items)

    def _change_cards(self, by: int, item: Item) -> Page:
        """Add `by` cards to the pack if possible, and return the page with `item` selected.

        The change is refused if the setting does not allow that size, or if it would empty a
        running game's deck. A lost card is usually noticed in mid-game, so such a deck changes too.
        All the changes that are made in one visit to the menu become a single entry.
        """
        game, pack = self._running, self._in_hand.options.cards + by
        if pack not in CARDS.values or (game and game.deck + by < 1):
            self._voice.play(tunes.REFUSED)
            return self._cards().at(item)
        self._preferences.choose(CARDS.key, pack)
        if game:
            before, cards = game.standings[self._entries], game.standing.cards + by
            change = (
                [Recount(tuple(before.scores.values()), cards)] if cards != before.cards else []
            )
            self._in_hand.amend(*change, drop=len(game.entries) - self._entries)
        return self._cards().at(item)
