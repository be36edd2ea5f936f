"""The preferences are what the family chose in the settings file, the menu or a question."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ...referee.equipment import CardInput, Equipment
from ...referee.game_in_hand import GameInHand
from ...settings.house_rules import HouseRules
from ...settings.memory import Memory
from ...settings.options import LANGUAGE, LAYOUT, SCORING, Scoring
from ..cues import Choice


class Preferences:
    """Changes the settings in force and the box's memory, and leaves a cue to have each saved."""

    def __init__(
        self,
        in_hand: GameInHand,
        house_rules: HouseRules,
        memory: Memory,
        undecided: Collection[str],
        *,
        new_box: bool,
    ) -> None:
        """Apply the volume limit and the equipment to the settings of the game in hand.

        `undecided` has the keys of the settings that neither the file nor the menu has chosen. A
        `new_box` asks for its language and layout if they are among them.
        """
        self._in_hand, self.house_rules, self.memory = in_hand, house_rules, memory
        self.undecided = frozenset(undecided)
        self.to_set_up = self.undecided & {LANGUAGE.key, LAYOUT.key} if new_box else frozenset()
        in_hand.follow(replace(in_hand.options, volume=house_rules.capped(in_hand.options.volume)))
        self.equip(in_hand.equipment)

    def equip(self, equipment: Equipment) -> None:
        """Take on this equipment, and let it decide the scoring if the family has not."""
        self._in_hand.equip(equipment)
        if SCORING.key in self.undecided:
            scoring: Scoring = "touch" if equipment.card_input is CardInput.BUTTON else "hold"
            self._in_hand.follow(replace(self._in_hand.options, scoring=scoring))

    def choose(self, key: str, value: int | str) -> None:
        """Put a new value of a setting in force, and leave a cue to have it saved."""
        change: dict[str, Any] = {key: value}
        self._in_hand.follow(replace(self._in_hand.options, **change))
        self.undecided -= {key}
        self.to_set_up -= {key}
        self._in_hand.tell(Choice(key, value))

    def remember(self, **learnt: Any) -> None:
        """Change these fields of the box's memory, and leave cues to have them saved."""
        self.memory = replace(self.memory, **learnt)
        for key, value in learnt.items():
            self._in_hand.tell(Choice(key, value))

    def stop_setting_up(self) -> None:
        """Drop a new box's remaining questions, because a box that has a game is no longer new."""
        self.to_set_up = frozenset()
