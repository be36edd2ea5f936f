"""The pages that change settings."""

from functools import partial
from typing import Any

from ...game.entries import Recount
from ...settings.options import CARDS, SETTINGS, VOLUME
from ...settings.setting import Setting
from ..labels import Item, Label, Topic
from ..sitting.sitting import Sitting
from ..speech import tunes
from .paging import Action, Page


class SettingsPages:
    def __init__(self, sitting: Sitting, back: Action) -> None:
        self._sitting, self._back = sitting, back
        game = sitting.in_hand.game
        self._running = game if game and game.running else None
        self._entries = len(game.entries) if game else 0

    def first(self) -> Page:
        items: dict[Label, Action] = {Item.BACK: self._back}
        for setting in SETTINGS:
            items[setting] = self._cards if setting is CARDS else partial(self._cycle, setting)
        return Page(Topic.SETTINGS, items)

    def _cycle(self, setting: Setting[Any]) -> Page:
        values = list(setting.values)
        if setting is VOLUME:  # whoever comes here most likely finds it too loud
            values = [
                each
                for each in reversed(values)
                if each <= self._sitting.preferences.house_rules.max_volume
            ]
        position = values.index(setting.of(self._sitting.in_hand.options))
        self._sitting.preferences.choose(setting.key, values[(position + 1) % len(values)])
        return self.first().at(setting)

    def _cards(self) -> Page:
        items: dict[Label, Action] = {
            Item.BACK: lambda: self.first().at(CARDS),
            Item.FEWER: partial(self._change_cards, -1, Item.FEWER),
            Item.MORE: partial(self._change_cards, 1, Item.MORE),
        }
        return Page(Topic.CARDS, items)

    def _change_cards(self, by: int, item: Item) -> Page:
        """A card is usually missed in mid-game, so a running game follows, in a single entry."""
        sitting, game = self._sitting, self._running
        if sitting.in_hand.options.cards + by not in CARDS.values or (game and game.deck + by < 1):
            sitting.voice.play(tunes.REFUSED)
            return self._cards().at(item)
        sitting.preferences.choose(CARDS.key, sitting.in_hand.options.cards + by)
        if game:
            before, cards = game.standings[self._entries], game.standing.cards + by
            change = (
                [Recount(tuple(before.scores.values()), cards)] if cards != before.cards else []
            )
            sitting.in_hand.amend(*change, drop=len(game.entries) - self._entries)
        return self._cards().at(item)
