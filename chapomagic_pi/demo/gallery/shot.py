"""Defines a shot, and the steps that several of the gallery's scripts share."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...game.entries import SEATS, SHAPES, Seat
from ...host.labels import ForSeat, HelpSlide
from ...host.view import Choosing, View
from ...screen.status import Status
from ...settings.options import Options
from ...words import english
from ..hands import Hands

STAR, MOON, HEART, DIAMOND = SEATS


class Shot(NamedTuple):
    """All that is needed to draw one screenshot, with the name of its file."""

    name: str
    view: View
    now: int
    status: Status = Status()


def snap(name: str, hands: Hands) -> Shot:
    """Return a shot, with this name, of what the table shows now."""
    return Shot(name, hands.view, hands.now)


def mid_game(options: Options) -> Hands:
    """Return hands at a game of four players, in which twelve cards have been won."""
    winners = [STAR] * 6 + [MOON] * 2 + [HEART] * 4
    return Hands(options).start(*SEATS).wins(*winners).wait(6_000)


def race(hands: Hands, last: Seat, *, by: float) -> Hands:
    """Make all four seats knock at a hat, with the seat `last` behind by `by` milliseconds."""
    order = [seat for seat in (HEART, DIAMOND, STAR, MOON) if seat != last] + [last]
    for seat, pause in zip(order, (41, 27, by, 1_180), strict=True):
        hands.slam(seat).wait(pause)
    return hands


def each_item(name: str, hands: Hands) -> Iterator[Shot]:
    """Select each item of the open menu in turn, and yield a shot that is named after the item."""
    scene = hands.view.scene
    assert isinstance(scene, Choosing)
    for label in scene.items:
        hands.select(label).wait(1_000 if isinstance(label, HelpSlide) else 0)
        words = label.name if isinstance(label, HelpSlide) else english(label)
        words += f" {SHAPES[label.seat]}" if isinstance(label, ForSeat) else ""
        yield snap(f"{name}-{re.sub(r'[^a-z]+', '-', words.lower()).strip('-')}", hands)
