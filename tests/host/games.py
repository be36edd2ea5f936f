"""Games that are already under way, for tests that begin near the end."""

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import HAND, SEATS, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.labels import Item
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.settings.options import Options
from tests.players import STAR, Players

WITH_CARD_BUTTONS = Equipment(touch_screen=True, card_buttons=frozenset(SEATS))


def ledger(*scores, deck, **setup):
    """The first seats have won so many cards, from a pack that leaves this deck."""
    players = SEATS[: len(scores)]
    cards = HAND * len(players) + sum(scores) + deck
    won = [Won(seat) for seat, score in zip(players, scores, strict=True) for _ in range(score)]
    return Ledger(Setup(players, STAR, cards, **setup), won)


def resumed(game, switched_on=False, house_rules=None, **options):
    """A table that has just been started with this saved game."""
    table, options = Players(), Options(**{"cards": game.setup.cards} | options)
    how = {"house_rules": house_rules, "game": game, "switched_on": switched_on}
    table.table = Hands(options, WITH_CARD_BUTTONS, **how).table
    return table


def playing(*scores, deck, magic=(), **options):
    return resumed(ledger(*scores, deck=deck, magic=magic), **options).wait(1_000)


def ended(*scores, **options):
    """The first seat has just won the last card in the box's deck."""
    return playing(scores[0] - 1, *scores[1:], deck=1, **options).wins(STAR)


def counting(*scores, deck, reason=Item.DECK_EMPTY, **options):
    """The family has asked for a count, and presses have just begun to count."""
    return (
        playing(*scores, deck=deck, **options).menu(STAR).choose(reason).count(*[0] * len(scores))
    )


def winners(table):
    return table.table.game.winners
