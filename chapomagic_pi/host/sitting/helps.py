"""This module decides when to offer head starts and magic cards, and who gets magic cards."""

from ...game.helping import magic_cards, needs_help
from ...settings.options import HEAD_STARTS, MAGIC_CARDS
from ...settings.setting import Setting
from .sitting import Sitting

STOPPED = 2  # once `help_refused` has reached this value, the host never offers help again


def helps_to_offer(sitting: Sitting) -> list[Setting[bool]]:
    """Return the helping settings that the host should now offer to turn on, if any.

    He offers them once in a sitting, when somebody needs help, and only if the family has neither
    chosen those settings nor told him to stop asking.
    """
    if sitting.help_offered or sitting.preferences.memory.help_refused >= STOPPED:
        return []
    if not needs_help(sitting.past.results_of(sitting.cast), sitting.past.hats_of(sitting.cast)):
        return []
    return [
        each for each in (MAGIC_CARDS, HEAD_STARTS) if each.key in sitting.preferences.undecided
    ]


def magic_for_the_next_game(sitting: Sitting) -> tuple[int, ...]:
    """Return each player's number of magic cards in seat order, or () if there are none."""
    wanted = sitting.in_hand.options.magic_cards
    cards = magic_cards(sitting.past.results_of(sitting.cast)) if wanted else {}
    return tuple(cards.get(each, 0) for each in sitting.cast.values()) if cards else ()
