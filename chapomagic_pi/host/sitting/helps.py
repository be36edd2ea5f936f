"""Head starts and magic cards: when the host offers them, and how many cards the next game has."""

from ...game.helping import magic_cards, needs_help
from ...settings.options import HEAD_STARTS, MAGIC_CARDS
from ...settings.setting import Setting
from .sitting import Sitting

STOPPED = 2  # the value of `help_refused` from which he never offers again


def helps_to_offer(sitting: Sitting) -> list[Setting[bool]]:
    """The settings that would help somebody, if this is a time to offer them."""
    if sitting.help_offered or sitting.preferences.memory.help_refused >= STOPPED:
        return []
    if not needs_help(sitting.past.results_of(sitting.cast), sitting.past.hats_of(sitting.cast)):
        return []
    return [
        each for each in (MAGIC_CARDS, HEAD_STARTS) if each.key in sitting.preferences.undecided
    ]


def magic_for_the_next_game(sitting: Sitting) -> tuple[int, ...]:
    wanted = sitting.in_hand.options.magic_cards
    cards = magic_cards(sitting.past.results_of(sitting.cast)) if wanted else {}
    return tuple(cards.get(each, 0) for each in sitting.cast.values()) if cards else ()
