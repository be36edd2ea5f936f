"""Head starts and magic cards: when the host offers them, and how many cards the next game has."""

from ...game.helping import magic_cards, needs_help
from ...settings.options import HEAD_STARTS, MAGIC_CARDS
from ...settings.setting import Setting
from .sitting import Session

STOPPED = 2  # the value of `help_refused` from which he never offers again


def helps_to_offer(session: Session) -> list[Setting[bool]]:
    """The settings that would help somebody, if this is a time to offer them."""
    if session.cups.help_offered or session.options.help_refused >= STOPPED:
        return []
    if not needs_help(session.past.results_of(session.cast), session.past.hats_of(session.cast)):
        return []
    return [each for each in (MAGIC_CARDS, HEAD_STARTS) if each.key in session.undecided]


def magic_for_the_next_game(session: Session) -> tuple[int, ...]:
    wanted = session.options.magic_cards
    cards = magic_cards(session.past.results_of(session.cast)) if wanted else {}
    return tuple(cards.get(each, 0) for each in session.cast.values()) if cards else ()
