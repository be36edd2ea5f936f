"""Changing places in the lobby, as a family does it."""

from chapomagic_pi.game.entries import ANIMALS
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Asking


def start_as(table, cast):
    """Each seat taps until it is that animal, and the first of them starts a game."""
    for seat in cast:
        table.wait(10_000).tap(seat)
    if table.view.cast != cast:
        for seat in cast:  # nobody can step to an animal that another still is
            _step(table, seat, set(ANIMALS) - set(cast.values()))
        for seat, animal in cast.items():
            _step(table, seat, {animal})
    first = next(iter(cast))
    if isinstance(table.wait(500).hold(first).view.scene, Asking):
        table.choose(Item.KNOW_IT)
    table.begin(first)
    assert table.table.game.standing.cast == cast
    return table


def _step(table, seat, wanted):
    for _ in ANIMALS:
        if table.view.cast[seat] in wanted:
            return
        table.wait(10_000).tap(seat)
