"""Who is last at the hats of a sitting of three games, with head starts and without.

Everybody moves one seat on after each game.
"""

from collections import Counter
from random import Random

from chapomagic_pi.game.entries import ANIMALS, SEATS
from chapomagic_pi.host.labels import Item
from tests.families.reactions import family
from tests.players import Players
from tests.seating import start_as

GAMES, HATS = 3, 10


def sitting(seed, size, head_starts):
    """How often the parent, and each child from the youngest up, paid."""
    random, paid = Random(seed), Counter()
    parent, *children = family(random, size)
    people = dict(zip(ANIMALS, [parent, *sorted(children)], strict=False))
    table = Players(scoring="off", head_starts=head_starts)
    for game in range(GAMES):
        cast = {SEATS[(place + game) % size]: animal for place, animal in enumerate(people)}
        start_as(table, cast)
        for _ in range(HATS):
            for seat, animal in cast.items():
                at = people[animal].reaction_ms(random)
                table.edges(seat, at, at + 90)
            table.wait(10_000)
        paid.update(cast[seat] for hat, _, at_fault in table.knocks if hat for seat in at_fault)
        table.pick(Item.MENU, Item.NEW_GAME, Item.YES)
    return paid


def shares(sittings, size, head_starts):
    paid = sum((sitting(seed, size, head_starts) for seed in range(sittings)), Counter())
    names = ("parent", "youngest child", "next child", "third child")
    return {
        name: paid[who] / paid.total() for who, name in zip(ANIMALS[:size], names, strict=False)
    }


def head_starts(_, options):
    return {
        size: {"off": shares(options.games, size, False), "on": shares(options.games, size, True)}
        for size in (2, 3, 4)
    }
